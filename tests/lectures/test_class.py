"""A whole lecture, given with a clicker's keys to three phones."""

import httpx2
import pytest
from perceptron_lab.figures.class_styles import COLOURS
from playwright.sync_api import expect

from tests.lectures.hall import AND, QUESTION, Hall

PHONE = {"size": (360, 700), "has_touch": True}
SLIDES = [
    {"lesson": "neuron", "part": "no-bias"},
    QUESTION,
    AND | {"title": "Learn AND", "steps": 3, "unfolded": 1, "ask": [{"step": 2, "kind": "net"}]},
    {"collect": "Defeat the perceptron"},
]
FITS = """() => [...document.querySelectorAll("#slide :is(p, li, h2, canvas)")].every((each) =>
    each.getBoundingClientRect().bottom <= document.querySelector("footer").offsetTop + 1
    && (each.matches("canvas") || each.scrollHeight < each.offsetHeight + 12))"""


class Lecturer:
    def __init__(self, visitor, phones):
        self.visitor, self.page, self.phones = visitor, visitor.page, phones

    def click(self, *keys):
        """Press keys, and wait until the projector and every phone show what they lead to."""
        version = int(self.page.locator("#slide").get_attribute("data-version"))
        if self.page.locator("[data-vote]").count():
            self.page.wait_for_timeout(500)  # or it would pass for a double click
        for key in keys:
            self.page.keyboard.press(key)
        for page in (self.page, *(phone.page for phone in self.phones)):
            expect(page.locator("#slide")).to_have_attribute("data-version", str(version + 1))
        assert self.page.evaluate(FITS)

    def until(self, words):
        while words not in self.page.locator("#slide").inner_text():
            self.click("PageDown")

    def choose(self, words):
        """From the menu."""
        self.page.keyboard.type("..")
        while not self.page.locator(":focus").inner_text().startswith(words):
            self.page.keyboard.press("PageDown")
        self.look()
        self.click(".")

    def look(self):
        for visitor in (self.visitor, self.phones[0]):
            assert visitor.violations() == []
            assert not visitor.scrolls_sideways()


def answer(phones, *letters):
    for phone, letter in zip(phones, letters, strict=False):
        phone.page.locator("button.offered").nth("ABCD".index(letter)).tap()
        phone.sees("#receipt", "Counted")


def touch(phone, across, down):
    box = phone.page.locator("#pad").bounding_box()
    phone.page.locator("#pad").tap(position={"x": across * box["width"], "y": down * box["height"]})
    phone.sees("#receipt", "Counted")


@pytest.fixture
def lecturer(visit, server):
    with httpx2.Client(base_url=server.url, timeout=60) as client:
        hall = Hall(client, SLIDES)
    teacher = visit(f"/teach/lectures#{hall.made['id']}", size=(1280, 720))
    teacher.page.get_by_role("button", name="Give it from the start").click()
    code = teacher.page.locator(".code").inner_text()
    phones = [visit(f"/join/{hall.code}", **PHONE), visit(f"/join/{hall.code}", **PHONE)]
    phones.append(visit("/join", **PHONE))
    phones[-1].page.get_by_label("The code on the screen").fill(code.lower())
    phones[-1].page.keyboard.press("Enter")
    teacher.sees("#joined", "3 joined")
    return Lecturer(teacher, phones)


def test_a_clicker_alone_gives_a_lecture_that_phones_follow_and_answer(lecturer):
    screen, phones = lecturer.visitor, lecturer.phones
    lecturer.look()
    lecturer.until("The point".upper())
    expect(phones[0].page.locator(".point")).to_be_in_viewport(ratio=1)
    lecturer.look()

    screen.page.keyboard.press("PageDown")
    screen.page.keyboard.press("PageDown")  # a double click must not close the vote
    screen.sees("#slide", QUESTION["question"])
    answer(phones, "A", "A", "C")
    screen.sees(".count", "3 answered")
    lecturer.look()
    lecturer.click("PageDown")
    phones[0].sees(".mine", "67%")
    lecturer.click("PageUp")
    answer(phones, "C", "A", "C")
    phones[1].page.reload()
    expect(phones[1].page.locator(".mine")).to_contain_text("AND")
    lecturer.click("PageDown")
    lecturer.click("PageDown")
    screen.sees(".right", "33% → 67%")
    lecturer.look()

    lecturer.until("What is the net? step 2")
    answer(phones, "B", "B", "A")
    lecturer.look()
    lecturer.until("You left out the bias")
    lecturer.look()
    lecturer.until("no change")
    lecturer.choose("The line?")
    for number, phone in enumerate(phones):
        touch(phone, 0.3 + number / 10, 0.2)
    lecturer.look()
    lecturer.until("came close")
    lecturer.look()
    screen.page.reload()
    screen.sees("#slide", "of 3 lines")
    lecturer.click("PageDown")
    lecturer.choose("XOR")
    lecturer.until("No line separates")
    lecturer.look()
    lecturer.choose("Why")
    screen.sees("#slide", "One spot is both")
    lecturer.look()

    lecturer.until("Defeat the perceptron")
    phones[0].page.get_by_text("Type it instead").tap()
    for field in phones[0].page.locator("[name=at]").all():
        field.fill("99")
    field.press("Enter")
    phones[0].sees("#receipt", "within ±5")
    for number, phone in enumerate(phones):
        phone.page.get_by_label(f"Class {number % 2}").check()
        touch(phone, 0.3 + number / 5, 0.2 + number**2 / 8)
    screen.sees(".count", "3 added")
    lecturer.look()
    lecturer.until("had no mistake")
    lecturer.look()
    lecturer.until("That is the end")


def test_the_wordiest_slides_fit_and_every_class_has_its_colour(visit, server):
    long = {"question": "word " * 60, "choices": ["choice " * 12] * 6, "answer": 0}
    setups = [
        {"data": {"name": "rings"}, "learners": [{"features": "quadratic"}]},
        {"data": {"name": "digits"}, "learners": [{}], "max_epochs": 1},
    ]
    with httpx2.Client(base_url=server.url, timeout=60) as client:
        hall = Hall(client, [long, *({"setup": each} for each in setups)])
    teacher = visit(f"/teach/lectures#{hall.made['id']}", size=(1024, 768))
    teacher.page.get_by_role("button", name="Give it from the start").click()
    expect(teacher.page.locator("#slide")).to_be_attached()
    for key in ("PageDown", "s", "e", "s", "e"):
        Lecturer(teacher, []).click(key)
    style = "getComputedStyle(document.documentElement)"
    assert all(teacher.page.evaluate(f"{style}.getPropertyValue('--{name}')") for name in COLOURS)
