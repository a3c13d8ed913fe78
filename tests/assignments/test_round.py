"""The whole round in browsers: a teacher with no shell, and three students."""

import csv
import io
import re
import zipfile

import httpx2
import pytest
from playwright.sync_api import expect

from tests.assignments.course import API, Course, key_of, slipped

PHONE = (375, 700)
CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section,HW 1 (5501)
Points Possible,,,,,20
"Lee, Ann",101,u1,ann@example.edu,A,
"Lee, Ann",102,u2,ann2@example.edu,A,
"<i>Cy</i>",103,u3,cy@example.edu,A,
"""


def click(visitor, name, role="button"):
    visitor.page.get_by_role(role, name=name, exact=True).first.click()


def downloaded(visitor, name, role="link"):
    with visitor.page.expect_download() as download:
        click(visitor, name, role)
    return download.value.path().read_bytes()


def rows_of(content):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


def is_well_made(visitor):
    return (visitor.violations(), visitor.scrolls_sideways()) == ([], False)


def paste_table(student, answer):
    lines = [[row["net"], row["output"], row["error"], *row["weights"]] for row in answer["trace"]]
    expect(student.page.locator("#grid")).to_be_visible()
    student.page.wait_for_load_state()
    student.page.get_by_label("Step 1, net").evaluate(
        """(cell, text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text", text);
            cell.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
        }""",
        "\n".join("\t".join(f"{value:g}" for value in line) for line in lines),
    )


@pytest.fixture
def person(visit):
    """Someone who answers yes when the page asks."""

    def arrive(*arguments, **options):
        visitor = visit(*arguments, **options)
        visitor.page.on("dialog", lambda dialog: dialog.accept())
        return visitor

    return arrive


def test_from_the_roster_to_the_gradebook(person):
    teacher = person("/teach", timezone_id="America/New_York")
    click(teacher, "Set homework", "link")
    teacher.page.get_by_label("Title").fill("Week 3")
    teacher.page.get_by_label("Deadline").fill("2099-07-01T17:00")
    roster = {"name": "grades.csv", "mimeType": "text/csv", "buffer": CANVAS.encode()}
    teacher.page.get_by_label("A roster").first.set_input_files(roster)
    assert is_well_made(teacher)
    with teacher.page.expect_popup() as preview:
        click(teacher, "Preview")
    expect(preview.value.locator("#grid")).to_be_visible()
    teacher.page.get_by_role("button", name="Set the homework").dblclick()
    teacher.sees(".figures", "0 of 3")
    links = [row["link"] for row in rows_of(downloaded(teacher, "Download the links"))]

    def key(link):
        work = teacher.page.request.get(f"{teacher.base}{API}/work/{link.partition('#')[2]}")
        return key_of(work.json()["problem"])

    ann = person(links[0], PHONE, timezone_id="Europe/London", color_scheme="dark")
    ann.sees("time", "22:00")
    assert links[0].partition("#")[2] not in ann.page.url + ann.page.evaluate("document.cookie")
    paste_table(ann, key(links[0]))
    ann.sees("#saved", "Draft saved")
    assert is_well_made(ann)
    at_home = person(links[0])
    click(at_home, "Hand in")
    at_home.sees("#feedback", "10 of 10")
    at_home.page.get_by_label("Step 1, net").fill("41")
    at_home.sees("#saved", "Draft saved")
    ann.page.evaluate("dispatchEvent(new Event('focus'))")
    expect(ann.page.get_by_label("Step 1, net")).to_have_value("41")

    namesake = person(links[1], PHONE)
    paste_table(namesake, slipped(key(links[1])))
    click(namesake, "Hand in")
    namesake.sees("#feedback", "does not follow")
    assert is_well_made(namesake)

    cy = person(links[2])
    cy.expects_refusals = True
    expect(cy.page.locator("#grid")).to_be_visible()
    cy.page.context.set_offline(True)
    cy.page.get_by_label("Step 1, net").fill("one")
    cy.sees("#saved", "No connection")
    cy.page.context.set_offline(False)
    cy.page.reload()
    click(cy, "Hand in")
    cy.sees("#answer .problem", "Step 1, net")

    teacher.page.reload()
    teacher.sees(".students", "First error: step 12")
    teacher.sees(".students", "<i>Cy</i>")
    assert is_well_made(teacher)
    with teacher.page.expect_popup() as example:
        click(teacher, "Project an example", "link")
    expect(example.value.locator(".at-fault")).to_have_text("77")
    assert not re.search(r"Lee|\b102\b", example.value.content())
    teacher.page.get_by_role("link", name="Lee, Ann").last.click()
    teacher.page.get_by_label("Your mark").fill("9,5")
    teacher.page.get_by_label("Comment").fill("Only a slip.")
    click(teacher, "Save")
    teacher.sees("h2 >> nth=0", "9.5 of 10")
    assert is_well_made(teacher)
    click(teacher, "← Week 3", "link")
    click(teacher, "Release the feedback")
    teacher.sees(".desk > header", "Feedback released")
    book = rows_of(downloaded(teacher, "Download the gradebook for Canvas", "button"))
    assert [row["HW 1 (5501)"] for row in book] == ["20", "20", "19", ""]
    pages = zipfile.ZipFile(io.BytesIO(downloaded(teacher, "Download the feedback")))
    assert b"Only a slip." in pages.read("102.html")

    namesake.page.reload()
    namesake.sees("#feedback", "should be")
    namesake.sees("#feedback", "Only a slip.")
    teacher.goto("/teach")
    expect(teacher.page.get_by_role("link", name="Week 3")).to_have_count(1)


def test_a_line_is_dragged_and_a_proof_is_tapped(person, server):
    problems = [
        {"kind": "line_or_proof", "problem": {"data": {"name": name}, "steps": 0}}
        for name in ("or", "xor")
    ]
    with httpx2.Client(base_url=server.url, timeout=60) as client:
        course = Course(client, [], problems=problems, class_link=True)
    student = person(course.made["class_link"], PHONE)
    student.page.get_by_label("Your student id").fill("ann")
    click(student, "Start")
    page = student.page
    page.locator("#drawing").scroll_into_view_if_needed()
    box = page.locator("#drawing svg").bounding_box()
    for ring, (x1, x2) in zip(page.locator(".ring").all(), ((-2, 2.5), (2.5, -2)), strict=True):
        ring.hover()
        page.mouse.down()
        square = box["width"] / 8
        page.mouse.move(box["x"] + (4 + x1) * square, box["y"] + (4 - x2) * square, steps=3)
        page.mouse.up()
    expect(page.get_by_label("bias")).to_have_value("-2.25")
    assert is_well_made(student)
    click(student, "Hand in")
    student.sees("#feedback", "10 of 10")
    click(student, "Problem 2", "link")
    page.get_by_label("No line separates").check()
    for pattern in page.locator("#drawing .pattern").all():
        pattern.click()
    assert is_well_made(student)
    click(student, "Hand in")
    student.sees("#feedback", "no line separates patterns #1, #2, #3 and #4")


def test_the_playgrounds_run_is_set_or_practised(person):
    teacher = person("/")
    teacher.press("Share")
    assert is_well_made(teacher)
    practice = teacher.page.get_by_role("link", name="Practise this").get_attribute("href")
    click(teacher, "Set as homework", "link")
    teacher.page.get_by_label("Learner").select_option(index=1)
    teacher.page.get_by_label("Title").fill("Mine")
    teacher.page.get_by_label("One link for the class").check()
    click(teacher, "Set the homework")
    teacher.goto(teacher.page.get_by_label("The class link").input_value())
    teacher.page.get_by_label("Your student id").fill("me")
    click(teacher, "Start")
    teacher.sees(".task", "Adaline")
    teacher.goto(practice)
    click(teacher, "Work this one")
    teacher.sees(".task", "perceptron")


def test_a_textbooks_problem_is_practised(person):
    student = person("/practice/own", PHONE)
    assert is_well_made(student)
    student.page.get_by_label("The patterns").fill("2, 2, 0\n1, -2, 1\n-2, 2, 0\n-1, 1, 1")
    click(student, "Work this problem")
    problem = {"data": {"x": [[2, 2], [1, -2], [-2, 2], [-1, 1]], "y": [0, 1, 0, 1]}}
    paste_table(student, key_of(problem | {"learner": {}, "epochs": 2}))
    click(student, "Mark my table")
    student.sees("#feedback", "100%")
