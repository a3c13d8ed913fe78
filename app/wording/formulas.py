"""A formula is written once, in LaTeX. From that come its MathML and its plain text."""

from collections.abc import Iterable
from functools import lru_cache
from html import unescape
from itertools import pairwise
from unicodedata import normalize
from xml.etree.ElementTree import Element, SubElement, tostring

lazy from latex2mathml.converter import convert_to_element

from .numbers import SUPERSCRIPTS

SPACED = frozenset("=≠<>≤≥≈←+−/")
STRETCHY = frozenset("←→^¯")
ACCENTS = {"^": "\N{COMBINING CIRCUMFLEX ACCENT}", "¯": "\N{COMBINING MACRON}"}


@lru_cache(maxsize=4096)
def mathml(latex: str) -> str:
    """For a page. Only the project's own formulas come here, never a user's text."""
    math = _parsed(latex)
    math.attrib.clear()  # HTML needs no namespace, and every step sends these again
    for root in math.findall(".//msqrt"):
        _spell_out(root)
    for sign in math.iter("mo"):
        if sign.text in STRETCHY:  # WebKit would stretch it with the page's font, or draw nothing
            sign.set("stretchy", "false")
        elif sign.text == "‖":  # Firefox would space it as a relation
            sign.attrib |= {"lspace": "0", "rspace": "0"}
    return tostring(math, encoding="unicode", short_empty_elements=False)


@lru_cache(maxsize=4096)
def plain(latex: str) -> str:
    r"""For a terminal or a message: η·e·x1 for `\eta e x_1`."""
    return _text(_parsed(latex))


def plain_sentence(words: str) -> str:
    """Words with `$LaTeX$` in them, as plain text."""
    return "".join(plain(piece) if i % 2 else piece for i, piece in enumerate(words.split("$")))


@lru_cache(maxsize=4096)
def base_and_index(latex: str) -> tuple[str, str]:
    """A symbol's two parts, for a drawing that lowers the index itself."""
    indexed = _parsed(latex).find("*/msub")
    return (plain(latex), "") if indexed is None else (_text(indexed[0]), _text(indexed[1]))


def _parsed(latex: str) -> Element:
    math = convert_to_element(latex)
    for element in math.iter():
        element.text = element.text and unescape(element.text)
    for row in math.iter("mrow"):
        for before, sign in pairwise(row):
            if sign.text == "−" and before.text in {*SPACED, "(", ",", "×"}:
                sign.set("form", "prefix")  # or else the minus of w = −1 is spaced as in w − 1
    return math


def _spell_out(root: Element) -> None:
    """Write √ before what it covers. With no font for mathematics, a browser draws no sign."""
    is_single = sum(bool(each.text) for each in root.iter()) == 1
    root.tag = "mrow"
    root.insert(0, Element("mtext"))
    root[0].text = "√" if is_single else "√("
    if not is_single:
        SubElement(root, "mtext").text = ")"


def _text(element: Element) -> str:
    parts = [_text(child) for child in element]
    match element.tag, parts:
        case "msub", [base, index]:
            return base + index if index.isdigit() else f"{base}_{index}"
        case "msup", [base, power]:
            return base + power.translate(SUPERSCRIPTS) if power.isdigit() else f"{base}^{power}"
        case "mover", [base, accent]:
            return normalize("NFC", base + ACCENTS.get(accent, accent))
        case "mfrac", [above, below]:
            return f"{_grouped(above)}/{_grouped(below)}"
        case "msqrt", _:
            return f"√{_grouped(_row(element))}"
    return _row(element) if parts else element.text or ""


def _row(elements: Iterable[Element]) -> str:
    """Signs get their spaces, and factors that stand side by side get a dot."""
    text, after_factor, is_parted = "", False, False
    for element in elements:
        piece = _text(element)
        if element.tag == "mspace":
            is_parted = True
            continue
        is_factor = element.tag != "mo" and piece[:1] not in (")", "‖", "|", "Σ")
        if piece in SPACED and text and text[-1] not in " (":
            piece = f" {piece} "
        elif piece in (",", "Σ"):
            piece += " "
        elif after_factor and (is_factor or is_parted):  # f(x) has no space, and η (t − y) has
            piece = f"·{piece}"
        text += piece
        after_factor, is_parted = is_factor or piece == ")", False
    return text


def _grouped(text: str) -> str:
    return text if text.isalnum() else f"({text})"
