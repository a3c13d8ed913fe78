"""The playground in front of a class, and on its followers' screens."""

from playwright.sync_api import expect

XOR = '/?projector&setup={"data":{"name":"xor"}}'


def test_step_goes_by_phases_which_show_what_the_room_needs(visit):
    lecturer = visit(XOR, (1024, 768))
    page = lecturer.page
    lecturer.press("Step")
    for phase in "01":
        expect(page.locator("html")).to_have_attribute("data-phase", phase)
        page.keyboard.press("ArrowRight")
    expect(page.locator("html")).to_have_attribute("data-phase", "2")
    expect(page.locator("#working-0 .going-in")).to_be_visible()
    expect(page.locator("#working-0 .going-in")).to_have_text("w = (0, 0, 0), η = 1")


def test_a_follower_gets_no_more_of_a_step_than_the_projector_shows(visit):
    lecturer = visit('/?projector&setup={"data":{"name":"lecture_four_points"}}')
    lecturer.press("Step")
    follower = visit(lecturer.page.url, (390, 664))
    for asked in ("What is the net?", "Is the neuron right?", "What are the new weights?"):
        follower.sees("#message-0", asked)
        assert "−2, −2" not in follower.page.content()
        assert follower.state()["learners"][0]["weights"] == [0, 0, 0]
        lecturer.page.reload()
        lecturer.sees("#message-0", asked)
        lecturer.press("Step")
    follower.sees("#working-0", "= (−1, −2, −2)")


def test_a_follower_sees_the_neuron_that_the_lecturer_has_chosen(visit):
    lecturer = visit('/?setup={"data":{"name":"iris_petals"}}&step=3')
    lecturer.choose("Perceptron: neuron for", "virginica")
    follower = visit(lecturer.page.url)
    follower.sees("#message-0", "“virginica” against the rest")
    lecturer.choose("Perceptron: neuron for", "versicolor")
    lecturer.press("Step")
    follower.sees("#message-0", "“versicolor” against the rest")


def test_a_verdict_leaves_the_weights_on_show_and_its_reason_can_be_put_away(visit):
    lecturer = visit(f"{XOR}&step=12", (1024, 768))
    page = lecturer.page
    for shown in ("#working-0 .line:last-of-type .result", "#message-0"):
        expect(page.locator(shown)).to_be_in_viewport(ratio=1)
    page.locator("#why-link-0").click()
    expect(page.locator("#why-0")).to_be_in_viewport(ratio=0.95)
    expect(page.locator("#drawer-close")).to_be_visible()
    lecturer.press("Reset")
    expect(page.locator("#why-0")).to_be_hidden()


def test_a_follower_cannot_play_but_can_scroll_and_download_the_step_on_screen(visit):
    lecturer = visit('/?setup={"data":{"name":"separable","size":60}}')
    lecturer.press("Step")
    follower = visit(lecturer.page.url)
    follower.sees("#live", "Following live")
    for key in ("Space", "p"):
        follower.page.keyboard.press(key)
        expect(follower.page.locator("#play-label")).to_have_text("Play")
    follower.open_tab("Points")
    follower.page.locator("#points").hover()
    follower.page.mouse.wheel(0, 200)
    follower.page.wait_for_function("() => document.getElementById('points').scrollTop > 0")
    follower.press("Share")
    lecturer.press("Step")
    expect(follower.page.locator("#downloads a[href*='step=2']").first).to_be_attached()


def test_a_copy_of_a_frozen_link_leads_back(visit):
    student = visit('/?setup={"data":{"name":"xor"}}')
    student.press("Share", "Make a frozen link")
    expect(student.page.locator("#frozen-link")).to_be_visible()
    link = student.page.locator("#frozen-link").input_value()
    marker = visit(link)
    marker.settle()
    marker.page.mouse.click(*marker.pixel(0.5, 0.5))
    back = marker.page.get_by_role("link", name="Back to the original")
    expect(back).to_be_visible()
    marker.page.reload()
    back.click()
    marker.page.wait_for_url(link)
