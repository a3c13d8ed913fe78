"""POST /tables: data from a text file or a workbook."""

from typing import Annotated

from fastapi import Depends, Query, Request, Response

from ... import costs
from ...learning.errors import InvalidInputError
from ...tables.choices import Choices
from ...tables.table import Table, read_files
from ..dependencies import Work
from .routing import api_router, json_reply

router = api_router("tables")

EXAMPLE = "length,width,species\n1.4,0.2,setosa\n4.7,1.4,versicolor\n"
FILE = {"type": "string", "format": "binary"}
PARTS = {"type": "object", "properties": {"file": FILE, "test": FILE}, "required": ["file"]}
BODY = {
    "required": True,
    "content": {
        "text/csv": {"schema": {"type": "string"}, "example": EXAMPLE},
        "multipart/form-data": {"schema": PARTS},
    },
}


async def _files(request: Request) -> dict[str, bytes]:
    if not request.headers.get("content-type", "").startswith("multipart/form-data"):
        return {"file": await request.body()}
    async with request.form(max_files=2, max_fields=2) as form:
        parts = [(name, part) for name, part in form.multi_items() if part != ""]
        files = {name: await part.read() for name, part in parts if not isinstance(part, str)}
    if sorted(name for name, _ in parts) != sorted(files) or set(files) - {"test"} != {"file"}:
        raise InvalidInputError("body", "upload the table as “file”, and any test table as “test”.")
    return files


@router.post("/tables", openapi_extra={"requestBody": BODY}, response_model=Table)
async def read_file(
    files: Annotated[dict[str, bytes], Depends(_files)],
    choices: Annotated[Choices, Query()],
    work: Work,
) -> Response:
    """The body is the file's bytes, or a form that uploads `file` and `test`.

    A bad cell is refused by its row and column.
    """
    return await work.run(sum(map(costs.of_table, files.values())), _table, files, choices)


def _table(files: dict[str, bytes], choices: Choices) -> Response:
    return json_reply(read_files(files["file"], choices, files.get("test")).table())
