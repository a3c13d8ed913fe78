"""What the playground does when a request is late, lost, refused or stale."""

import pytest
from playwright.sync_api import expect

from tests.server import Server


@pytest.fixture
def student(visit):
    """At step 1 of a stored session, with a clock that the test can wind on."""
    student = visit()
    student.expects_refusals = True
    student.press("Step")
    student.page.clock.install()
    return student


def answer_steps(student, **reply):
    """Answer each Step in the server's place. Gives the requests as they come."""
    asked = []

    def answer(route):
        asked.append(route.request)
        route.fulfill(**reply)

    student.page.route("**/page/step", answer)
    return asked


def refusal(detail):
    return {"status": 503, "content_type": "application/problem+json", "json": {"detail": detail}}


def test_the_servers_own_refusal_is_shown_as_text_and_not_tried_again(student):
    asked = answer_steps(student, **refusal("That took <b>too</b> long."))
    student.press("Step")
    student.sees("#notice", "That took <b>too</b> long.")
    assert len(asked) == 1


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        ({"status": 503, "body": "<h1>No upstream</h1>"}, "is unavailable (error 503)"),
        (refusal("Busy.") | {"headers": {"Retry-After": "1"}}, "Busy."),
    ],
)
def test_a_server_that_is_away_is_tried_for_half_a_minute(student, reply, words):
    asked = answer_steps(student, **reply)
    student.page.click("#step")
    student.sees("#connection", "Trying again")
    student.page.clock.fast_forward(31_000)
    student.sees("#notice", words)
    expect(student.page.locator("#connection")).to_be_empty()
    assert len(asked) > 1
    student.page.unroute("**/page/step")
    student.press("Step")
    assert student.state()["step"] == 2


def test_a_stalled_request_is_announced_and_given_up_with_the_edits_behind_it(student):
    size = len(student.state()["data"]["x"])
    stalled = []
    student.page.route("**/page/step", lambda route: stalled.append(route))
    student.page.click("#step")
    student.page.mouse.click(*student.pixel(3, 3))
    student.page.clock.fast_forward(6000)
    student.sees("#connection", "slow to answer")
    student.page.clock.fast_forward(35_000)
    student.sees("#notice", "did not answer within 40 seconds")
    assert (len(stalled), len(student.state()["data"]["x"])) == (1, size)
    student.press("Reset")
    assert student.state()["step"] == 0


def test_an_action_whose_reply_is_lost_happens_once_and_is_not_called_unapplied(student):
    def lose_reply(route):
        route.fetch()
        route.abort()

    student.page.route("**/page/step", lose_reply, times=1)
    student.press("Step")
    student.sees("#position", "Step 2")
    student.sees("#notice", "shows what the server has stored")
    assert student.state()["step"] == 2


def test_play_stops_and_says_why_when_its_step_cannot_be_stored(student):
    student.page.route("**/page/keep", lambda route: route.fulfill(**refusal("The disk is full.")))
    student.page.click("#play")
    student.sees("#notice", "The disk is full.")
    student.sees("#play", "Play")


def test_edits_made_while_the_server_is_down_arrive_when_it_is_back(visit, database):
    with Server(database) as server:
        student = visit(base=server.url)
        student.expects_refusals = True
        student.press("Step", "Settings")
        server.kill()
        student.page.mouse.click(*student.pixel(3, 3))
        student.page.get_by_label("Perceptron Rate η").fill("0.7")
        student.page.keyboard.press("Enter")
        student.sees("#connection", "connection to the server is lost")
        server.start()
        state = student.state()
        assert (state["data"]["x"][-1], state["learners"][0]["settings"]["rate"]) == ([3, 3], 0.7)
        expect(student.page.locator("#connection")).to_be_empty()
        student.page.close()


def test_a_stale_tab_is_brought_up_to_date_instead_of_overwriting(visit):
    student = visit()
    student.expects_refusals = True
    student.press("Step")
    other_tab = student.page.context.new_page()
    other_tab.goto(student.page.url)
    other_tab.get_by_role("button", name="XOR").click()
    expect(other_tab.locator("#panel-0 .score")).to_contain_text("of 4")
    student.page.evaluate("document.getElementById('clear').click()")
    student.sees("#notice", "had changed")
    assert len(student.state()["data"]["x"]) == 4


def test_a_script_that_an_upgrade_has_replaced_asks_for_a_reload(student):
    student.page.route("**/built/chart-*", lambda route: route.fulfill(status=404))
    student.open_tab("Error curve")
    student.sees("#notice", "Reload it")

    student.complaints.clear()  # the failed import
