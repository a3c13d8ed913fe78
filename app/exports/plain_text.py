"""Keeps a user's text as text, in a terminal, in XML and in a spreadsheet."""

import re

UNPRINTABLE = re.compile("[^\t\n\x20-\x7e\xa0-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")
BEFORE_FORMULA = re.compile(r'(?:^|(?<=[;\t\r\n]))(?=[ "]*[=+\-@])')


def printable(text: str) -> str:
    """XML cannot hold control characters, and a terminal would obey them."""
    return UNPRINTABLE.sub("\ufffd", text)


def inert(text: str) -> str:
    """A spreadsheet runs what looks like a formula, wherever it takes a cell to begin."""
    return BEFORE_FORMULA.sub("'", printable(text))
