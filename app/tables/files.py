"""From any file's bytes to its text."""

import codecs
from typing import NamedTuple

import chardet

from ..learning.errors import InvalidInputError
from .workbooks import is_workbook, worksheet_text


class FileText(NamedTuple):
    """What a file holds. `notes` name the encoding or the worksheet, where there was a choice."""

    text: str
    notes: list[str]


def file_text(content: bytes, encoding: str | None = None, sheet: str | None = None) -> FileText:
    """A text file in any encoding, or a worksheet with tabs between its cells."""
    if is_workbook(content):
        return FileText(*worksheet_text(content, sheet))
    encoding = encoding or _likely_encoding(content)
    try:
        text = content.decode(encoding).removeprefix("\ufeff")
    except UnicodeError:
        raise InvalidInputError(
            "encoding", f"the file is not in {encoding}; choose the one that it was saved in."
        ) from None
    except LookupError, ValueError:
        raise InvalidInputError(
            "encoding", f"“{encoding[:40]}” is not known; give one such as utf-8 or windows-1252."
        ) from None
    if text.isascii() or codecs.lookup(encoding).name.startswith("utf"):
        return FileText(text, [])
    return FileText(text, [f"The text was read as {encoding}."])


def _likely_encoding(content: bytes) -> str:
    found = chardet.detect(
        content,
        encoding_era=chardet.EncodingEra.MODERN_WEB,
        max_bytes=len(content) + 1,  # the only accent may be in the last row
        prefer_superset=True,
    )
    if found["encoding"] is None:
        raise InvalidInputError(
            "file", "this is not a text file or a workbook; save the sheet as CSV or xlsx."
        )
    return found["encoding"]
