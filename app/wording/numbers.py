"""Numbers as a textbook prints them."""

from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Decimal
from functools import lru_cache

SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


@lru_cache(maxsize=4096)  # a table shows the same numbers step after step
def in_full(value: float) -> str:
    """Every digit, with a true minus sign."""
    return _plain(Decimal(repr(float(value))))


@lru_cache(maxsize=4096)
def rounded(value: float) -> str:
    """Four decimals; fewer in the hundreds, and three digits for the very large or small."""
    number = _without_noise(value)
    size = number.adjusted()
    if not number or -5 < size < 6:
        places = min(max(4, 2 - size), 5 - size)
        return _plain(number.quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP))
    digits, exponent = f"{number:.2e}".split("e")
    return f"{_plain(Decimal(digits))}×10{str(int(exponent)).translate(SUPERSCRIPTS)}"


@lru_cache(maxsize=4096)
def is_rounded(value: float) -> bool:
    """Whether `rounded` drops digits that work by hand would have."""
    return rounded(value) != _plain(_without_noise(value))


def counted(count: int, noun: str) -> str:
    """1 epoch, 2 epochs."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def pattern_label(index: int) -> str:
    """#1 for the pattern at index 0. The sign keeps it from being taken for a class."""
    return f"#{index + 1}"


def listed(items: Sequence[object], most: int = 6) -> str:
    """1, 2 and 3."""
    names = [str(item) for item in items]
    if len(names) > most:
        names[most - 1 :] = [f"{len(names) - most + 1:,} more"]
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def _without_noise(value: float) -> Decimal:
    return Decimal(f"{value:.12g}")


def _plain(number: Decimal) -> str:
    style = "f" if -10 < number.adjusted() < 16 else "e"
    return format(number.normalize(), style).replace("-", "−") if number else "0"
