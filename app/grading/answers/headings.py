"""Which column of an answer each heading names, in the notations of the common textbooks."""

import re
import unicodedata
from functools import lru_cache
from itertools import zip_longest

SPELLINGS = {
    "step": "step steps stepno iteration iter",
    "epoch": "epoch",
    "target": "target desired desiredoutput desiredresponse targetoutput yd label",
    "net": "net netinput z v u yin sum weightedsum inducedlocalfield",
    "output": "output out outputy",
    "error": "error err e ty to ta tyin tnet dy du ydy yŷ",  # t − y, and so on
    "bias": "bias b w0 weight0 biasweight wb",
    "threshold": "θ theta threshold",
    "weights": "weights w",
}
# Books disagree on these, so only a column's cells can say which it holds.
MEANINGS = {
    "n": ("net", "step"),
    "y": ("target", "output", "class"),
    "a": ("output", "net", "class"),
    "o": ("output", "net", "class"),
    "ŷ": ("output", "class"),
    "d": ("target", "error", "step"),
    "t": ("target", "step"),
    "k": ("step",),
    "E": ("error", "squared error"),
}
COLUMNS = {word: name for name, words in SPELLINGS.items() for word in words.split()}
LIKE_Y_HAT = "yhat predicted prediction actualoutput actualresponse calculatedoutput"
LETTERS = {letter: letter for letter in MEANINGS} | dict.fromkeys(LIKE_Y_HAT.split(), "ŷ")
AFTER = re.compile(r"new|after|final|updated|['’′]|\( ?[nktip] ?\+ ?1 ?\)")
NOT_ASKED = re.compile(r"old\b(?<!threshold)|initial|before|change|delta|[δ∆]|squared|\)\^?2|e\^?2")
AT_THE_STEP = re.compile(r"(?<=\w)\([nktip]\)")  # as in y(n)
LONGEST_HEADING = 60


def columns(header: list[str]) -> list[str]:
    """What each heading names, or "". Of two columns for a weight, one is from before the step."""
    names = [column(heading) for heading in header]
    if not any(names):
        return names
    renewed = [bool(AFTER.search(_folded(heading))) for heading in header]
    if not any(renewed) and "error" in names:  # an update comes after its error
        renewed = [is_weight(name) and at > names.index("error") for at, name in enumerate(names)]
    pairs = list(zip(names, renewed, strict=True))
    later = {name for name, is_after in pairs if is_after}
    return [name if is_after or name not in later else "" for name, is_after in pairs]


def stacked(upper: list[str], lower: list[str]) -> list[str]:
    """A header in two rows, such as “Final weights” over w1 and w2, as one."""
    header, group = [], ""
    for above, below in zip_longest(upper, lower, fillvalue=""):
        group = above or (group if is_weight(column(below)) else "")  # as over merged cells
        header.append(f"{group} ({below})" if group and below else group or below)
    return header


def column(heading: str) -> str:
    """Such as w1 for “New W₁”, or bias for “Bias (b)”. A letter of `MEANINGS` stands for itself."""
    return _column(heading[:LONGEST_HEADING])


@lru_cache(maxsize=4096)  # any cell may be a heading, and a class's cells are much alike
def _column(heading: str) -> str:
    if heading == "E":
        return heading
    text = _folded(heading)
    if not any(map(str.isalpha, text)) or NOT_ASKED.search(text):
        return ""
    text = AFTER.sub("", text)
    if AT_THE_STEP.search(text):  # w(n) comes before step n in some books, and after it in others
        name = _named(AT_THE_STEP.sub("", text))
        return "" if is_weight(name) else name
    name, gloss = (_named(part) for part in text.partition("(")[::2])
    if name == "weights" and is_weight(gloss):
        return gloss
    return _named(text) or (name if gloss == name or gloss in MEANINGS else "")


def is_weight(name: str) -> bool:
    """Whether such a column holds one weight, or all."""
    return name == "bias" or name.startswith("w")


def _folded(heading: str) -> str:
    return unicodedata.normalize("NFKC", heading[:LONGEST_HEADING]).casefold().partition("=")[0]


def _named(text: str) -> str:
    word = re.sub(r"[\W_]", "", re.sub(r"1, ?(?=\d)", "", text))  # w1,2 is in a matrix's one row
    if numbered := re.fullmatch(r"w(?:eight)?([1-9][0-9]*)", word):
        return f"w{numbered[1]}"
    return COLUMNS.get(word) or LETTERS.get(word, "")
