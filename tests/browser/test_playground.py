"""Stepping, playing and changing settings, as a student would."""

import re

import pytest
from playwright.sync_api import expect


def weights(state):
    return [learner["weights"] for learner in state["learners"]]


def test_the_first_screen_shows_two_wrong_lines_and_stores_nothing(visit):
    student = visit()
    student.sees("#panel-0 .score", "8 of 12 wrong")
    student.sees("#panel-1 .score", "7 of 12 wrong")
    student.settle()
    assert student.page.url == f"{student.base}/"
    student.press("Step")
    assert re.search(r"/s/[\w-]+$", student.page.url)


def test_a_step_shows_its_arithmetic_table_neuron_and_pseudocode(visit):
    student = visit()
    student.press("4 points", "Step")
    student.sees("#working-0", "= 0 + 0×2 + 0×2")
    student.sees("#working-0", "= (0, 0, 0) + 1×(−1)×(1, 2, 2) = (−1, −2, −2)")
    student.open_tab("Table")
    row = student.page.locator("#rows-0 > :last-child > *")
    expect(row).to_have_text(["1", "1", "2", "2", "0", "0", "1", "−1", "−1", "−2", "−2"])
    student.open_tab("Neuron")
    student.sees(".neuron[data-learner='0'] [aria-current]", "otherwise")
    student.press("Step")
    student.sees(".neuron[data-learner='0'] [aria-current]", "if there is no error")
    student.sees(".neuron[data-learner='0'] svg", "b = −1")
    student.sees("#announcer", "Pattern #2 was correct")


def test_the_table_grows_with_each_step_and_starts_afresh_after_a_jump(visit):
    student = visit()

    def steps():
        return [int(each) for each in student.page.locator("#rows-1 th").all_inner_texts()]

    student.open_tab("Table")
    student.press("Epoch", "Step", "Epoch", "Epoch", "Epoch", "Step")
    assert steps() == list(range(50))
    grown = student.page.locator("#rows-1 tr").all_inner_texts()
    student.page.reload()
    assert student.page.locator("#rows-1 tr").all_inner_texts()[1:] == grown[-36:]
    student.press("Back")
    assert steps() == list(range(12, 49))
    student.press(*["Epoch"] * 6)
    assert steps() == list(range(12, 121))
    student.press("Step")
    assert steps() == list(range(85, 122))
    slider = student.page.get_by_label("Timeline")
    slider.evaluate("slider => { slider.value = 60; slider.dispatchEvent(new Event('input')) }")
    student.settle()
    assert steps() == list(range(48, 61))  # only those in view, until it is let go
    slider.dispatch_event("change")
    student.settle()
    assert steps() == list(range(24, 61))
    student.press("Reset", "Step")
    assert steps() == [0, 1]


def test_each_button_and_its_key_go_to_the_same_step(visit):
    student = visit()
    student.press("6 points")
    student.show("Perceptron")
    expect(student.page.locator("#panel-1")).to_be_hidden()
    moves = [
        ("Step", "ArrowRight", 1),
        ("Next mistake", "m", 4),
        ("Back", "PageUp", 3),
        ("Epoch", "e", 6),
        ("Finish", "f", None),
        ("Reset", "r", 0),
    ]
    steps = []
    for name, _, _ in moves:
        student.press(name)
        steps.append(student.state()["step"])
    assert steps == [steps[4] if step is None else step for *_, step in moves]
    for (_, key, _), step in zip(moves, steps, strict=True):
        student.page.keyboard.press(key)
        assert student.state()["step"] == step


def test_quick_clicks_are_all_counted_in_one_session(visit):
    student = visit()
    student.page.evaluate("for (let i = 0; i < 9; i++) document.getElementById('step').click()")
    assert student.state()["step"] == 9


def test_play_pauses_at_each_verdict_and_can_go_on(visit):
    student = visit()
    student.press("XOR")
    student.page.get_by_label("Speed").select_option("Fastest")
    student.press("Play")
    student.sees("#message-0", "repeats these weights every epoch, so it will never finish")
    student.sees("#play", "Play")
    state = student.state()
    assert state["step"] == state["learners"][0]["verdict"]["step"]
    student.press("Play")
    student.sees("#message-1", "Settled")
    student.sees("#play", "Play")
    settled = student.state()["step"]
    student.press("Play")
    expect(student.page.locator("#position")).not_to_contain_text(f"Step {settled:,} ")
    student.press("Pause")
    student.sees("#position", f"Step {student.state()['step']:,} ")


def test_divergence_is_explained(visit):
    student = visit()
    student.press("4 points")
    student.type("Adaline Rate η", "0,2")
    student.press("Finish")
    student.sees("#message-1", "The rate 0.2 is too large")
    student.open_tab("Error curve")
    expect(student.page.locator("#curves canvas")).to_have_count(2)
    assert not re.search(r"\b(nan|inf|infinity)\b", student.page.inner_text("body"), re.IGNORECASE)


def test_scrubbing_and_reloading_return_to_the_same_editable_step(visit):
    student = visit()
    student.page.get_by_label("Timeline").fill("57")
    assert student.state()["step"] == 57
    student.page.reload()
    student.sees("#position", "Step 57 · epoch 5")
    student.press("Step")
    assert student.state()["step"] == 58


def test_the_curve_gives_values_on_hover_and_keeps_the_run_before_an_edit(visit):
    student = visit()
    student.press("Epoch", "Epoch", "Epoch")
    student.open_tab("Error curve")
    chart = student.page.locator(".chart .u-over").first
    chart.hover(position={"x": 2, "y": 20})
    student.sees(".chart:first-child p", "epoch 0 ── Perceptron 8 ╌╌ Adaline 7")
    student.sees(".chart:last-child p", "floor 0.0311")
    student.open_tab("Table")
    student.press("Epoch")
    student.page.mouse.click(*student.pixel(3, 3))
    student.open_tab("Error curve")
    student.settle()
    chart.hover(position={"x": 2, "y": 20})
    student.sees(".chart:first-child p", "before the edit")


def test_settings_and_conventions_reach_the_learners(visit):
    student = visit()
    student.type("Perceptron Start", "(1; −0,5; 2)")
    student.choose("Bias", "Off")
    student.choose("Order", "Shuffled")
    student.reach(student.page.locator("#convention-fausett")).click()
    state = student.state()
    perceptron, adaline = (learner["settings"] for learner in state["learners"])
    assert (perceptron["weights"], perceptron["band"], state["order"]) == (
        [1, -0.5, 2],
        0.2,
        "shuffled",
    )
    assert (adaline["coding"], adaline["bias_input"]) == ("-1/+1", 0)
    student.press("Undo", "Undo")
    expect(student.page.get_by_label("Order", exact=True)).to_have_value("listed")


def test_what_was_closed_during_an_edit_is_current_once_opened(visit):
    student = visit()
    student.press("6 points", "Step")
    expect(student.page.locator("#presets [aria-pressed=true]")).to_have_text("6 points")
    student.press("Settings")
    expect(student.page.locator("#learner-0-weights")).to_have_value("1, 0, 0")
    student.open_tab("Table")
    expect(student.page.locator("#rows-0 th")).to_have_text(["0", "1"])


def test_an_extra_input_cures_xor(visit):
    student = visit()
    student.press("XOR")
    student.choose("Extra inputs", "product")
    student.press("Finish")
    student.sees("#message-0", "All 4 correct")


def test_a_bad_value_is_explained_in_place_and_kept(visit):
    student = visit()
    student.expects_refusals = True
    student.type("Perceptron Rate η", "fast")
    student.press("Step", "AND")
    student.sees("#learner-0-rate-problem", "“fast” is not a number")
    expect(student.page.get_by_label("Perceptron Rate η")).to_have_value("fast")
    student.type("Perceptron Rate η", "0.5")
    expect(student.page.locator("#learner-0-rate-problem")).to_be_empty()


@pytest.mark.parametrize(
    "request_",
    [
        {"data": {"name": "parity"}},
        {"data": {"x": [[1], [2], [4]], "y": [1.5, 2, 5], "task": "regression"}},
        {"data": {"x": [[1, 0], [2, 1], [4, 1]], "y": [1.5, 2, 5], "task": "regression"}},
        {
            "data": {"x": [[1, 1], [-1, 2]], "y": [[0, 1], [1, 1]]},
            "learners": [{}, {"output": 1}, {"timing": "epoch_mean"}],
        },
        {"data": {"x": [[i * j % 7 for j in range(30)] for i in range(5)], "y": [0, 1, 1, 0, 1]}},
        {"data": {"x": [[1e-6, 2e-6], [3e-6, 1e-6], [3e-6, 1e-6]], "y": [0, 1, 0]}},
        {"data": {"x": [[1e6, 0], [0, 0], [-1e6, 0]], "y": [0, 1, 0]}},
        {"data": {"x": [[0, 0]], "y": [1]}, "learners": [{"rule": "adaline", "bias_input": 0}]},
    ],
    ids=["three inputs", "fit", "regression", "layer", "wide", "tiny", "huge", "zero"],
)
def test_any_session_from_the_api_opens_by_its_edit_link(visit, request_):
    student = visit()
    made = student.page.request.post(f"{student.base}/api/v1/sessions", data=request_).json()
    student.goto(f"/s/{made['watch_id']}#edit={made['id']}")
    student.becomes_editor()
    student.press("Step", "Finish")
    assert made["id"] not in student.page.url
    for tab, content in (
        ("Why", ".reason"),
        ("Weight space", ".reason"),
        ("Rates", ".bars"),
        ("Error curve", "canvas"),
    ):
        student.open_tab(tab)
        expect(student.page.get_by_role("tabpanel").locator(content).first).to_be_visible()
    assert all(learner["verdict"] for learner in student.state()["learners"])


def test_the_api_docs_work_with_no_other_host(visit):
    page = visit("/docs").page
    page.get_by_role("button", name="POST /api/v1/runs").first.click()
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text("converged")
