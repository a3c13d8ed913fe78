"""The one grammar of numbers as people write them, with lists and settings on top of it."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Any, Literal

from ..learning.errors import InvalidInputError
from ..learning.fields import LARGEST

Mark = Literal["point", "comma"]  # what stands before the decimals; the other groups thousands

MINUS_SIGNS = str.maketrans(dict.fromkeys("−–—‐‑‒﹣－", "-"))
PLAIN = MINUS_SIGNS | str.maketrans(
    "⁻⁺⁰¹²³⁴⁵⁶⁷⁸⁹＋．，；⁄’\u00a0\u2009\u202f", "-+0123456789+.,;/'   "
)
RAISED = re.compile("(?=[⁻⁺⁰¹²³⁴-⁹])(?<![⁻⁺⁰¹²³⁴-⁹])")
TIMES_TEN = re.compile(r"(?<=\d) ?[×x*·⋅] ?10(?:\^|\*\*)(?:\(([-+]?\d+)\)|([-+]?\d+))")
SPACE_AFTER_SIGN = re.compile(r"(?<=^[-+]) ")
GROUPING_SPACE = re.compile(r"(?<=\d)[ '](?=\d{3}(?!\d))")
_GROUPED = r"(?!0)(\d{{1,3}}({group}\d{{3}})+|\d\d?({group}\d\d)+{group}\d{{3}})"  # or as in India
_SHAPE = r"[-+]?((\d+|" + _GROUPED + r")({mark}\d*)?|{mark}\d+)([eE][-+]?\d+)?"
SHAPES: dict[Mark, re.Pattern[str]] = {
    "point": re.compile(_SHAPE.format(group=",", mark=r"\.")),
    "comma": re.compile(_SHAPE.format(group=r"\.", mark=",")),
}
ONE_SIGN_FRACTION = re.compile("[¼-¾⅐-⅞]")
CLEAR_SEPARATOR = re.compile(r"\s*[;,]\s+|\s*;\s*|\s+,?|,(?=[-+])")
ZERO_AFTER_COMMA = re.compile(r"\d,0\d")
LIKE_DECIMALS = re.compile(r"(?<!\d)0,[1-9]|\d,\d+\D+\d+,\d")  # 0,5, or two such as 1,5
LONGEST_NUMBER = 64
WORDS = {"rule", "coding", "tie", "normalise", "timing", "arithmetic", "features", "keep"}
LIST_OR_WORDS = {"weights": ("zeros", "random"), "order": ("listed", "shuffled")}


def readings(text: str) -> dict[Mark, float]:
    """What a decimal number is worth under each mark that makes it one."""
    if len(text) > LONGEST_NUMBER:
        return {}
    text = GROUPING_SPACE.sub("", SPACE_AFTER_SIGN.sub("", plain(text)))
    digits: dict[Mark, str] = {
        "point": text.replace(",", ""),
        "comma": text.replace(".", "").replace(",", "."),
    }
    return {mark: float(digits[mark]) for mark, shape in SHAPES.items() if shape.fullmatch(text)}


def number(field: str, text: str) -> float:
    """One number, such as 0.5, 0,5, 1/2 or −5×10⁻¹."""
    if not (text := text.strip()):
        raise InvalidInputError(field, "type a number, such as 0.5.")
    above, is_fraction, below = plain(text).partition("/")
    value = _decimal(field, above.strip(), text)
    divisor = _decimal(field, below.strip(), text) if is_fraction else 1.0
    if not divisor:
        raise InvalidInputError(field, "a fraction cannot have 0 below the line.")
    if not abs(value / divisor) <= LARGEST:
        raise InvalidInputError(field, f"“{text}” is too large; the limit is {LARGEST:g}.")
    return value / divisor


def numbers(field: str, text: str, count: int | None = None) -> list[float]:
    """A list, in brackets or not.

    A comma between digits may part two numbers, or stand within one. The `count` of numbers
    wanted settles that, or else the way in which the rest of the list is written.
    """
    text = plain(text).strip().strip("()[]{}⟨⟩").strip().strip(",;").strip()
    return [number(field, part) for part in _parts(field, text, count)]


def _parts(field: str, text: str, count: int | None) -> list[str]:
    joined = CLEAR_SEPARATOR.split(text)
    parted = [piece for part in joined for piece in part.split(",")]
    may_join = "." not in text and all(part.count(",") <= 1 for part in joined)
    may_part = not ZERO_AFTER_COMMA.search(text)
    if joined == parted or (may_join and len(joined) == count):
        return joined
    if may_part and (len(parted) == count or not may_join):
        return parted
    commas_part = len(joined) == 1 or any("," in each for each in CLEAR_SEPARATOR.findall(text))
    if may_join and not commas_part:
        return joined
    if may_part and not (len(joined) > 1 and " " in text and LIKE_DECIMALS.search(text)):
        return parted
    raise InvalidInputError(
        field,
        f"“{text[:40]}” can be read two ways, as a comma may part two numbers or stand "
        "within one; write decimals with a point, and a space after each comma.",
    )


def plain(text: str) -> str:
    """The same numbers, in the signs of a keyboard."""
    if not text.isascii():
        text = ONE_SIGN_FRACTION.sub(_spelt_fraction, RAISED.sub("^", text)).translate(PLAIN)
    return TIMES_TEN.sub(r"e\1\2", text)


def _spelt_fraction(found: re.Match[str]) -> str:
    """½ becomes 1/2. After a digit it stays, since 1½ is not 11/2."""
    is_mixed = found.string[: found.start()].rstrip()[-1:].isdigit()
    return found[0] if is_mixed else unicodedata.normalize("NFKC", found[0])


def _decimal(field: str, text: str, whole: str) -> float:
    """A lone point is a decimal point, as this product prints it. A lone comma may be either."""
    found = readings(text)
    if not found:
        raise InvalidInputError(field, f"“{whole[:30]}” is not a number; type one such as 0.5.")
    if "," in text and len(set(found.values())) > 1:
        either = f"{text.replace(',', '')} or {text.replace(',', '.')}"
        raise InvalidInputError(field, f"“{text}” can be read two ways; type {either}.")
    return next(iter(found.values()))


def fields(form: Mapping[str, str], weight_count: int | None = None) -> dict[str, Any]:
    """Each field as the value that the API would be sent."""
    return {name: _value(name, text, weight_count) for name, text in form.items()}


def _value(name: str, text: str, weight_count: int | None) -> object:
    word = text.strip().lower()
    if name in WORDS or word in LIST_OR_WORDS.get(name, ()):
        return word
    if name in LIST_OR_WORDS:
        count = weight_count if name == "weights" else None
        return numbers(name, text, count) if word else LIST_OR_WORDS[name][0]
    if name in ("rate", "goal") and word in ("", "auto"):
        return None
    if name == "holdout" and word.endswith("%"):
        return number(name, word[:-1]) / 100
    value = number(name, text)
    return int(value) if value.is_integer() else value
