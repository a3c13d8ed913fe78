"""Worksheets and keys for a roster, as one page that needs no server."""

from collections.abc import Mapping

import segno

from ...assignments.by_hand import MOST_INPUTS, MOST_STEPS
from ...grading.platforms.archives import file_name
from ...grading.platforms.rosters import Student
from ...grading.questions.question import Question
from ...learning.errors import InvalidInputError
from ..rendering import environment
from ..server.assets import STATIC


def for_printing(
    sheets: list[tuple[Student, Question]],
    title: str,
    *,
    with_keys: bool,
    links: Mapping[str, str] | None = None,
) -> str:
    """A sheet of paper for each student. `links`, by id, are where they hand in."""
    problems = [question.problem for _, question in sheets]
    if any(each.steps > MOST_STEPS or each.width > MOST_INPUTS + 1 for each in problems):
        raise InvalidInputError(
            "problem", f"a worksheet has room for {MOST_STEPS} steps and {MOST_INPUTS} inputs."
        )
    return environment.get_template("grading/worksheets.html").render(
        sheets=sheets,
        title=title,
        with_keys=with_keys,
        links=links or {},
        file_name=file_name,
        qr_code=_qr_code,
        style=paper_style(),
    )


def paper_style() -> str:
    """The CSS of a page that stands alone."""
    return (STATIC / "css" / "worksheet.css").read_text()


def _qr_code(link: str) -> str:
    """A fixed mask spares trying all eight, for each of a thousand sheets."""
    return segno.make_qr(link, error="l", mask=0).svg_data_uri(light="white", omitsize=True)
