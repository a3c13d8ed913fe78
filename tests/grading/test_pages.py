"""The practice page, Predict and the worksheets, in a browser."""

import json
import re
from typing import get_args
from urllib.parse import quote

import pytest
from perceptron_lab import exercise
from perceptron_lab.cli import cli
from perceptron_lab.grading.contract import Kind
from playwright.sync_api import expect
from typer.testing import CliRunner

from tests.grading.students import as_csv, rounded, solve

PRACTICE = "/practice?kind=perceptron_trace&convention=plain&number=7"
FOUR_POINTS = {"data": {"x": [[2, 2], [1, -2], [-2, 2], [-1, 1]], "y": [0, 1, 0, 1]}}
PLAYGROUND = "/?setup=" + quote(json.dumps(FOUR_POINTS))


def practice_exercise(kind="perceptron_trace", number=7):
    return exercise(kind, "practice", str(number), learner={"coding": "0/1"})


def type_rows(visitor, rows):
    visitor.page.get_by_label("Step 1, net").select_text()
    for row in rows:
        for value in (row["net"], row["output"], row["error"], *row["weights"]):
            visitor.page.keyboard.insert_text(f"{value:g}")
            visitor.page.keyboard.press("Enter")


def click(visitor, name):
    with visitor.page.expect_response(re.compile("/practice")):
        visitor.page.get_by_role("button", name=name).click()


def test_a_table_is_marked_mended_and_replayed(visit):
    visitor, problem = visit(PRACTICE), practice_exercise().problem
    page = visitor.page
    assert visitor.violations() == []
    type_rows(visitor, solve(problem, "frozen_bias")[:12])
    click(visitor, "Mark my table")
    visitor.sees("#feedback", "You left the bias as it was")
    step = next(row["step"] for row in solve(problem) if row["error"])
    expect(page.locator("[aria-invalid]").first).to_have_attribute("name", f"{step}-bias")
    assert visitor.violations() == []

    link = page.get_by_role("link", name="See it in the playground").get_attribute("href")
    visit(link).sees("#position", f"Step {step}")

    type_rows(visitor, solve(problem))
    click(visitor, "Mark my table")
    visitor.sees("#score", "100%")
    expect(page.get_by_role("img", name="right")).to_have_count(12)


def test_an_unfinished_table_does_not_give_the_next_row_away(client):
    row = solve(practice_exercise().problem)[0]
    cells = dict(zip(("1-bias", "1-w1", "1-w2"), row["weights"], strict=True))
    page = client.post(PRACTICE, data=cells).text
    assert "Carry on from step 2" in page
    assert "First error" not in page


def cells_of(rows):
    names = ("net", "output", "error", "bias", "w1", "w2")
    values = ([row["net"], row["output"], row["error"], *row["weights"]] for row in rows)
    return {
        f"{step}-{name}": value
        for step, row in enumerate(values, 1)
        for name, value in zip(names, row, strict=True)
    }


def marked(client, number, rows):
    return client.post(PRACTICE.replace("=7", f"={number}"), data=cells_of(rows)).text


def test_a_table_ends_at_the_students_own_clean_epoch(client):
    page = marked(client, 1, solve(practice_exercise(number=1).problem, nets={5: -0.25}))
    assert "7 of 8 rows right" in page
    assert "88%" in page


def test_one_wrong_output_is_not_blamed_on_a_mistake_that_gives_other_nets(client):
    rows = solve(practice_exercise(number=4).problem, nets={2: -1})
    page = marked(client, 4, [rows[0], rows[1] | {"net": 0}, *rows[2:]])
    assert "7 of 8 rows right" in page
    assert "Likely mistake" not in page


def test_empty_rows_are_not_marked(client):
    page = marked(client, 6, solve(practice_exercise(number=6).problem, "doubled")[:2])
    assert "Look again at step 1" in page
    assert page.count("✓") + page.count("✗") == 2


def test_nothing_typed_is_lost_offline_or_to_the_menus_and_hints_hold(visit):
    visitor = visit(PRACTICE)
    page, visitor.expects_refusals = visitor.page, True
    type_rows(visitor, solve(practice_exercise().problem)[:1])
    page.get_by_label("Hints only").check()
    typed, menu = page.get_by_label("Step 1, w2").input_value(), page.locator("[name=kind]")
    page.context.set_offline(True)
    page.get_by_role("button", name="Mark my table").click()
    visitor.sees("#notice", "out of reach")
    menu.select_option("adaline_trace")
    expect(menu).to_have_value("perceptron_trace")
    page.context.set_offline(False)
    for kind, text in (("adaline_trace", ""), ("perceptron_trace", typed)):
        menu.select_option(kind)
        page.wait_for_url(re.compile(f"kind={kind}.*number=7"))
        expect(page.get_by_label("Step 1, w2")).to_have_value(text)
    page.reload()
    expect(page.get_by_label("Hints only")).to_be_checked()
    click(visitor, "Mark my table")
    visitor.sees("#score", "Right so far")


@pytest.mark.parametrize("first_line", [0, 1])
def test_a_pasted_range_fills_the_grid(visit, first_line):
    visitor = visit(PRACTICE)
    lines = as_csv(solve(practice_exercise().problem)).replace(",", "\t").splitlines()
    visitor.page.get_by_label("Step 1, net").evaluate(
        """(cell, text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text", text);
            cell.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
        }""",
        "\r\n".join([*lines[first_line:], ""]),
    )
    click(visitor, "Mark my table")
    visitor.sees("#score", "100%")


def test_typing_outlasts_a_reload_and_a_cell_that_is_no_number(visit):
    visitor = visit(PRACTICE)
    page, start = visitor.page, practice_exercise().problem["learner"]["weights"]
    page.get_by_label("Step 1, net").fill("<b>1")
    page.get_by_label("Step 1, bias").press("Enter")
    page.reload()
    expect(page.get_by_label("Step 1, bias")).to_have_value(f"{start[0]:g}".replace("-", "−"))
    click(visitor, "Mark my table")
    visitor.sees("#feedback", "Step 1, net: “<b>1” is not a number")
    expect(page.locator("[aria-invalid]")).to_have_value("<b>1")


def test_adaline_on_a_phone_with_hints_only(visit):
    visitor = visit("/practice?kind=adaline_trace&number=7", (390, 664), color_scheme="dark")
    type_rows(visitor, rounded(solve(practice_exercise("adaline_trace").problem, "doubled"))[:7])
    visitor.page.get_by_label("Hints only").check()
    expect(visitor.page.locator(".reminder")).to_be_in_viewport(ratio=1)
    click(visitor, "Mark my table")
    visitor.sees("#feedback", "factor of two")
    visitor.sees("#score", "Look again at step 1")
    expect(visitor.page.locator("#feedback")).not_to_contain_text(re.compile("should be|too soon"))
    expect(visitor.page.locator("#score")).to_be_in_viewport()
    assert not visitor.scrolls_sideways()
    assert visitor.violations() == []


def test_a_new_problem_asks_for_separating_weights(visit):
    visitor = visit("/practice")
    first = visitor.page.url.rpartition("=")[2]
    visitor.page.get_by_role("combobox", name="Problem").select_option("separating_weights")
    visitor.page.wait_for_url(re.compile(f"kind=separating_weights.*number={first}$"))
    click(visitor, "New problem")
    expect(visitor.page).not_to_have_url(re.compile(f"number={first}$"))
    expect(visitor.page).to_have_url(re.compile(r"kind=separating_weights.*number=\d+"))
    number = next(
        n for n in range(1, 20) if "weights" in practice_exercise("separating_weights", n).key
    )
    visitor.goto(f"/practice?kind=separating_weights&number={number}")
    visitor.page.get_by_label("No line separates").check()
    click(visitor, "Mark my answer")
    visitor.sees("#feedback", "There are weights that separate")
    visitor.page.get_by_label("No line separates").uncheck()
    key = practice_exercise("separating_weights", number).key["weights"]
    for name, weight in zip(("bias", "w1", "w2"), key, strict=True):
        visitor.page.get_by_label(name, exact=True).fill(str(weight))
    visitor.page.reload()
    click(visitor, "Mark my answer")
    visitor.sees("#score", "100%")
    line = visitor.page.locator(".plane line")
    for end in "12":
        x1, down = (float(line.get_attribute(axis + end)) for axis in "xy")
        assert key[0] + key[1] * x1 - key[2] * down == pytest.approx(0, abs=1e-9)
    assert visitor.violations() == []


@pytest.mark.parametrize(
    ("patterns", "said"),
    [
        ("1,2,0\n3,4", "Row 2, column 3: the target is empty; fill it in."),
        (
            "1;3,125;0\n2;4,125;1",
            "Row 1, column 2: “3,125” could be 3125 or 3.125; write it so that it is clear.",
        ),
        ("1,1,a\n2,2,b\n3,1,c", "Only one neuron's work can be marked; give two classes."),
    ],
)
def test_a_textbooks_problem_is_refused_in_the_forms_words(client, patterns, said):
    reply = client.post("/practice/own/textbook", data={"patterns": patterns})
    assert reply.json()["detail"] == said


def test_a_rate_is_practised(client):
    rate = practice_exercise("converging_rate").key["rate"]
    for typed, words in ((rate, "100%"), (2 * rate, "The limit is")):
        assert (
            words
            in client.post("/practice?kind=converging_rate&number=7", data={"rate": typed}).text
        )


@pytest.mark.parametrize("kind", get_args(Kind))
@pytest.mark.parametrize("convention", ["hagan", "fixed_increment", "fausett", "scikit_learn"])
def test_every_convention_can_be_practised(client, kind, convention):
    reply = client.get("/practice", params={"kind": kind, "convention": convention, "number": 1})
    assert "Practice problem 1" in reply.text


@pytest.mark.parametrize("size", [(1366, 650), (390, 664)])
def test_predict_marks_a_step_and_then_takes_it(visit, size):
    visitor = visit(PLAYGROUND, size)
    visitor.press("Predict")
    visitor.sees("#predict-question", "Step 1 shows pattern #1")
    visitor.type("new weights", "0, 0, 0")
    visitor.sees("#predict-outcome", "For bias you have 0, but it should be −1. At a tie")
    visitor.sees("#predict-question", "(b,w1,w2) = (−1, −2, −2)")
    assert visitor.state()["step"] == 1
    assert visitor.violations() == []
    assert not visitor.scrolls_sideways()

    visitor.page.locator("#predict [name=net]").fill("1")
    visitor.type("new weights", "(−1; −2; −2)")
    visitor.sees("#predict-outcome", "Step 2 is right")
    visitor.sees("#predict-question", "Step 3")

    visitor.expects_refusals = True
    visitor.type("new weights", "1, 2")
    visitor.sees("#predict-outcome", "type 3 numbers")
    assert visitor.state()["step"] == 2
    visitor.press("Predict")
    expect(visitor.page.locator("#predict")).to_be_hidden()


def test_predict_holds_through_step_and_a_reload_and_a_double_click_is_one_action(visit):
    visitor = visit(PLAYGROUND)
    page, picture = visitor.page, "document.getElementById('plot-0').toDataURL()"
    visitor.settle()
    crossed = page.evaluate(picture)
    visitor.press("Predict")
    page.reload()
    visitor.sees("#predict-question", "Step 1 shows")
    visitor.press("Step")
    visitor.sees("#position", "Step 0")
    assert page.evaluate(picture) != crossed
    page.get_by_label("new weights").fill("1/4, -2,-2")
    page.get_by_role("button", name="Check and step").dblclick(delay=150)
    visitor.sees("#predict-question", "Step 2 shows")
    visitor.sees("#predict-outcome", "For bias you have 0.25")
    assert visitor.state()["step"] == 1


def test_predict_follows_the_chosen_learner(visit):
    learners = [{}, {"rule": "adaline", "rate": 0.1, "weights": [0, 1, 0]}]
    visitor = visit("/?setup=" + quote(json.dumps(FOUR_POINTS | {"learners": learners})))
    visitor.press("Predict")
    visitor.page.get_by_label("Learner to predict").select_option("Adaline")
    visitor.sees("#predict-question", "η = 0.1")
    visitor.type("new weights", "-0.1, 0.8, -0.2")
    visitor.sees("#predict-outcome", "after a step function")


WORDIEST = ["--order=shuffled", '--learner={"tie":"mistake","timing":"epoch_mean","threshold":0.5}']


@pytest.mark.parametrize(
    ("kind", "more"),
    [("perceptron_trace", []), ("perceptron_trace", WORDIEST), ("separating_weights", [])],
)
def test_worksheets_print_one_page_for_each_student(browser, tmp_path, kind, more):
    (roster := tmp_path / "roster.txt").write_text("s001\n<b>s002</b>\ns003\n")
    arguments = ["worksheets", str(roster), "--out", str(tmp_path), "--kind", kind, *more]
    result = CliRunner().invoke(cli, arguments, env={"PERCEPTRON_LAB_SECRET": "hush-hush"})
    assert result.exit_code == 0, result.output
    with browser.new_page() as page:
        for name in ("worksheets", "keys"):
            page.goto((tmp_path / f"{name}.html").as_uri())
            expect(page.locator("header p")).to_have_text(["s001", "<b>s002</b>", "s003"])
            assert "hush" not in page.content()
            for paper in ("A4", "Letter"):
                assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 3
        if kind == "perceptron_trace" and not more:
            last = page.locator("article").first.locator(".work tr").last.locator("td")
            shown = [float(text.replace("−", "-")) for text in last.all_inner_texts()[-3:]]
            assert shown == exercise(kind, "hush-hush", "s001").key["weights"]
