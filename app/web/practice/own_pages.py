"""The page where a problem of one's own is chosen for Practice."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated
from urllib.parse import urlencode

from fastapi import APIRouter, Form, Request, Response

from ...assignments.by_hand import by_hand
from ...grading.marking.feedback import LONGEST_LINK
from ...learning.advice import without_settings
from ...learning.errors import InvalidInputError
from ...training import RunRequest
from ...wording.notations import NotationName
from ...wording.numbers import rounded
from ...wording.rule_words import RULE_WORDS
from ..dependencies import Sessions, Work
from ..playground.books import CONVENTIONS
from ..rendering import render, root_of
from ..server.keyring import go_to
from ..server.worker_pool import IN_THREAD
from .own_problems import PlaygroundProblem, TextbookProblem, run_of, setup_at

router = APIRouter(prefix="/practice")

Link = Annotated[str, Form()]


@router.get("/own")
async def choosing_page(request: Request, playground: str = "") -> Response:
    """With a playground's address, that is filled in."""
    shown = {"playground": playground, "conventions": CONVENTIONS, "rules": RULE_WORDS}
    return render(request, "grading/own_problem.html", 200, **shown)


@router.post("/learners")
async def learners_at(link: Link, store: Sessions, work: Work) -> list[str]:
    """The names for a menu."""
    learners = (await setup_at(link, store, work)).learners or []
    return [f"{RULE_WORDS[each.rule].title}, rate {rounded(each.rate)}" for each in learners]


@router.post("/own/playground")
async def from_playground(
    request: Request, store: Sessions, work: Work, chosen: Annotated[PlaygroundProblem, Form()]
) -> Response:
    """Go to Practice with one of its learners."""
    setup = await setup_at(chosen.link, store, work)
    run = run_of(setup, chosen.learner, chosen.epochs)
    return go_to(await work.run(IN_THREAD, _address, root_of(request), run, setup.notation))


@router.post("/own/textbook")
async def from_textbook(
    request: Request, work: Work, typed: Annotated[TextbookProblem, Form()]
) -> Response:
    """Go to Practice with what was typed."""
    with _for_the_form():
        run, notation = await work.run(IN_THREAD, typed.run)
    return go_to(await work.run(IN_THREAD, _address, root_of(request), run, notation))


@contextmanager
def _for_the_form() -> Iterator[None]:
    """A refusal without the fields and options that only the API has."""
    try:
        yield
    except InvalidInputError as error:
        is_whole = error.path[:1] in (("file",), ("problem",))
        said = without_settings(error.reason if is_whole else error.words)
        raise InvalidInputError(said[0].upper() + said[1:]) from None


def _address(root: str, run: RunRequest, notation: NotationName) -> str:
    with _for_the_form():
        problem = by_hand(run).model_dump_json(exclude_unset=True)
    query = urlencode({"problem": problem, "notation": notation}, safe=",:[]")
    if len(query) > LONGEST_LINK:
        raise InvalidInputError("These patterns have too many digits to work by hand; round them.")
    return f"{root}/practice?{query}"
