"""A worksheet of an xlsx, xls or ods file, as text."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from ..learning.errors import InvalidInputError
from ..wording.numbers import listed
from .unpacking import DAMAGED_ZIP, check_area, check_zip

ZIP, COMPOUND_FILE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
LIKE_THOUSANDS = re.compile(r"-?[1-9][0-9]{0,2}\.[0-9]{3}")


def is_workbook(content: bytes) -> bool:
    """Whether a file starts as workbooks do."""
    return content.startswith((ZIP, COMPOUND_FILE))


def worksheet_names(content: bytes) -> list[str]:
    """The sheets that a spreadsheet shows. A text file has none."""
    if not is_workbook(content):
        return []
    with _opened(content) as workbook:
        return _visible(workbook)


def worksheet_text(content: bytes, wanted: str | None) -> tuple[str, list[str]]:
    """The worksheet with that name, or else the first that holds something; and notes."""
    with _opened(content) as workbook:
        names = _visible(workbook)
        if wanted and wanted not in names:
            raise InvalidInputError("sheet", f"there is no “{wanted[:40]}”, only {listed(names)}.")
        for name in [wanted] if wanted else names:
            worksheet = workbook.get_sheet_by_name(name, load_merged_cells=False)
            if worksheet.end is not None:
                check_area(worksheet.end[0] + 1, worksheet.end[1] + 1)
                note = f"The sheet “{name}” was read, of {listed(names)}."
                return _as_text(worksheet), [note] if len(names) > 1 else []
    return "", []


@contextmanager
def _opened(content: bytes) -> Iterator[CalamineWorkbook]:
    try:
        if content.startswith(ZIP):
            check_zip(content)
        with CalamineWorkbook.from_filelike(io.BytesIO(content)) as workbook:
            yield workbook
    except PasswordError:
        raise InvalidInputError("file", "the workbook has a password; save it without.") from None
    except (CalamineError, *DAMAGED_ZIP):
        raise InvalidInputError(
            "file",
            "this is not a text file, nor a workbook that can be opened; "
            "save the sheet as CSV or xlsx.",
        ) from None


def _visible(workbook: CalamineWorkbook) -> list[str]:
    return [
        each.name
        for each in workbook.sheets_metadata
        if each.typ == SheetTypeEnum.WorkSheet and each.visible == SheetVisibleEnum.Visible
    ]


def _as_text(worksheet: CalamineSheet) -> str:
    """Each cell keeps its row and column."""
    text = io.StringIO()
    is_alone = worksheet.width == 1  # with no tab to show, its commas would be split
    quoting: Final = csv.QUOTE_ALL if is_alone else csv.QUOTE_MINIMAL
    writer = csv.writer(text, delimiter="\t", lineterminator="\n", quoting=quoting)
    margin = [""] * (worksheet.start or (0, 0))[1]
    for row in worksheet.iter_rows(preserve_errors=True):
        writer.writerow([*margin, *map(_cell_text, row)])
    return text.getvalue()


def _cell_text(cell: object) -> str:
    if isinstance(cell, float):
        text = f"{cell:.15g}"  # the digits that a spreadsheet keeps
        return f"{text}0" if LIKE_THOUSANDS.fullmatch(text) else text  # 1.2340 is never 1234
    if isinstance(cell, bool):
        return str(cell).upper()
    return cell.value if isinstance(cell, CellError) else " ".join(str(cell).split())
