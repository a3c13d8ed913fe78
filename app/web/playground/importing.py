"""The dialog that brings in a table."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated
from urllib.parse import parse_qsl

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import HTMLResponse
from pydantic import BaseModel
from starlette.datastructures import FormData

from ... import costs
from ...learning.data.source import Points
from ...learning.errors import InvalidInputError
from ...sessions.session import Session
from ...tables.choices import Choices
from ...tables.files import file_text
from ...tables.reader import Reader
from ...tables.sheet import Sheet
from ...tables.table import Reading
from ...tables.workbooks import worksheet_names
from ..dependencies import Work
from ..rendering import fill
from . import forms
from .desk import MOST_FIELDS, AtBareDesk

router = APIRouter(prefix="/page/table")

MOST_CLASSES = 30
SINGLE_CHOICES = ("task", "header", "decimal", "target", "skip_missing", "holdout", "standardise")
LISTED_CHOICES = ("inputs", "classes", "indicators")


@dataclass
class Preview:
    """As much of a reading as succeeded, so that the user can mend the rest."""

    reader: Reader | None = None
    reading: Reading | None = None
    problem: str = ""

    @property
    def classes(self) -> list[str]:
        """The classes to choose from."""
        if self.reader is None or self.reader.task == "regression":
            return []
        names = list(self.reader.classes.names().values())
        return names if 2 <= len(names) <= MOST_CLASSES else []

    @property
    def text_inputs(self) -> list[int]:
        """The inputs that could become indicators."""
        if (reader := self.reader) is None:
            return []
        return [i for i in reader.inputs if i in reader.categorical or reader.sheet.holds_words(i)]


class OpenedFile(BaseModel):
    """A file's text, for the box in which it can be mended, and a workbook's other sheets."""

    text: str
    notes: list[str]
    sheets: list[str]


def _preview(form: FormData) -> Preview:
    """The form holds the choices that the user has made. The others take their defaults."""
    given = {name: str(form[name]) for name in SINGLE_CHOICES if form.get(name)}
    lists = {name: list(filter(None, form.getlist(name))) for name in LISTED_CHOICES}
    choices, preview = Choices.model_validate(given | lists), Preview()
    try:
        sheet = Sheet(str(form.get("text", "")), header=choices.header)
        preview.reader = Reader(sheet, choices)
        test_text = str(form.get("test", ""))
        reading = Reading.by(preview.reader, test_text if test_text.strip() else None)
        if "inputs" in form and not choices.inputs:
            raise InvalidInputError("inputs", "tick at least one column.")
        preview.reading = reading
    except InvalidInputError as error:
        preview.problem = str(error)
    return preview


async def _content(request: Request) -> bytes:
    return await request.body()


FileContent = Annotated[bytes, Depends(_content)]


@router.post("/text")
async def open_file(
    content: FileContent, work: Work, encoding: str = "", sheet: str = ""
) -> OpenedFile:
    """The body is the file's bytes."""
    return await work.run(costs.of_table(content), _opened, content, encoding, sheet)


def _opened(content: bytes, encoding: str, sheet: str) -> OpenedFile:
    text, notes = file_text(content, encoding, sheet)
    return OpenedFile(text=text, notes=notes, sheets=worksheet_names(content))


@router.post("/preview")
async def preview(desk: AtBareDesk, body: FileContent) -> Response:
    """The choices on offer, and the first rows as they would be read."""
    return HTMLResponse(await desk.work.run(costs.of_table(body), _shown, desk.root, body))


@router.post("")
async def use_table(desk: AtBareDesk, body: FileContent) -> Response:
    """Replace the session's data."""
    return await desk.apply(partial(_with_table, body), extra=costs.of_table(body))


def _form(body: bytes) -> FormData:
    """It holds the whole table, so it is read in the pool. Each escape left in it takes room."""
    text = body.replace(b"%2C", b",").decode(errors="replace")
    try:
        return FormData([*parse_qsl(text, keep_blank_values=True, max_num_fields=MOST_FIELDS)])
    except ValueError:
        raise InvalidInputError("body", f"a form has {MOST_FIELDS:,} fields at most.") from None


def _shown(root: str, body: bytes) -> str:
    return fill(root, "partials/table_preview.html", preview=_preview(_form(body)))


def _with_table(body: bytes, session: Session) -> Session:
    read = _preview(_form(body))
    if read.reader is None or read.reading is None:
        raise InvalidInputError(read.problem)
    points = Points.of(read.reading.data)
    if not read.reader.sheet.has_header and not read.reader.categorical:
        points = points.model_copy(update={"columns": None})
    return forms.with_data(session, points, own_scale=True)
