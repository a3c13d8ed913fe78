"""Making a lecture in the browser, and going through it afterwards."""

from playwright.sync_api import expect


def slides(teacher):
    return teacher.page.locator(".slides .name")


def click(teacher, name, role="button"):
    teacher.page.get_by_role(role, name=name, exact=True).first.click()


def test_a_lecture_is_built_wherever_one_is_and_then_read_alone(visit, tmp_path):
    teacher = visit('/?setup={"data":{"name":"xor"}}&step=3')
    page = teacher.page
    teacher.press("Share")
    click(teacher, "Add to lecture", "link")
    page.get_by_label("The slide’s title").fill("XOR fails")
    page.get_by_label("new lecture’s title").fill("Week 3")
    click(teacher, "Start a lecture with it")
    expect(slides(teacher)).to_have_text(["XOR fails"])

    teacher.goto("/lessons/descent")
    click(teacher, "Add to lecture", "link")
    click(teacher, "Add to Week 3")
    page.get_by_text("A question", exact=True).click()
    for label, text in {"Question": "Why?", "Choice A": "Luck", "Choice C": "No line"}.items():
        page.get_by_label(label, exact=True).fill(text)
    page.get_by_label("C is right").check()
    assert teacher.violations() == []
    click(teacher, "Add a question")
    click(teacher, "Earlier: slide 3")
    expect(slides(teacher).nth(1)).to_have_text("Why?")
    slides(teacher).first.click()
    click(teacher, "Duplicate slide 1")
    expect(slides(teacher)).to_contain_text(["XOR fails", "XOR fails", "Why?", ""])
    slides(teacher).last.click()
    page.get_by_label("Place").last.fill("1")
    page.keyboard.press("Enter")
    expect(slides(teacher)).to_contain_text(["How big a step", "XOR fails", "XOR fails", "Why?"])
    private, public = (
        page.get_by_label(f"The {kind} link").input_value() for kind in ("private", "public")
    )
    with page.expect_download() as saved:
        click(teacher, "Export", "link")
    saved.value.save_as(tmp_path / "lecture.json")

    elsewhere = visit(private)
    expect(slides(elsewhere)).to_have_count(4)
    elsewhere.goto("/teach")
    elsewhere.page.get_by_label("exported lecture").set_input_files(tmp_path / "lecture.json")
    click(elsewhere, "Import the lecture")
    expect(slides(elsewhere)).to_have_count(4)

    student = visit(public, (360, 700))
    student.page.get_by_text("All the slides").click()
    click(student, "XOR fails", "link")
    student.sees("#heading", "XOR fails step 3")
    click(student, "Next", "link")
    student.sees("#heading", "step 4")
    student.goto(f"{public}?slide=4")
    student.page.get_by_role("link", name="Luck").click()
    student.sees(".right", "No line")
    assert (student.violations(), student.scrolls_sideways()) == ([], False)


def test_a_stale_page_cannot_remove_the_wrong_slide(client):
    here = client.post("/teach/lectures/new", data={"like": "the-two-rules"}).headers["location"]
    removal = {"edition": 1, "does": "remove"}
    statuses = [client.post(f"{here}/slides/0", data=removal).status_code for _ in range(2)]
    assert statuses == [204, 409]
