"""Anyone's own problem: from a playground's address, or typed from a textbook."""

import re
from typing import Annotated, Any
from urllib.parse import parse_qs, urlsplit

from pydantic import BaseModel, Field

from ...assignments.by_hand import check_size
from ...learning.errors import InvalidInputError
from ...learning.learner import Learner
from ...learning.rules import RULES, RuleName
from ...sessions.session import Session
from ...sessions.setup import SessionRequest
from ...sessions.store import SessionStore
from ...tables.choices import Choices
from ...tables.table import read_files
from ...training import RunRequest
from ...wording import typed
from ...wording.notations import NOTATIONS, NotationName
from ..playground.pages import unsaved
from ..playground.presets import starter
from ..server.worker_pool import IN_THREAD, Workers
from .menus import convention_named

SESSION_PATH = re.compile(r".*/s/([\w.~-]{1,64})", re.ASCII)
NO_PLAYGROUND = (
    "That is not the address of a playground. Set the problem up there, and copy the address "
    "from the browser's bar."
)
Epochs = Annotated[int, Field(ge=0, le=200)]


async def setup_at(link: str, store: SessionStore, work: Workers) -> SessionRequest:
    """The run at a playground's address, from its step 0. The address is read, never visited."""
    try:
        address = urlsplit(link.strip())
    except ValueError:
        raise InvalidInputError(NO_PLAYGROUND) from None
    described = parse_qs(address.query).get("setup", [""])[0]
    if found := SESSION_PATH.fullmatch(address.path):
        record = await store.watch(found[1])
    elif described or address.path.endswith("/"):
        check_size(starter(described).extent)
        record = await unsaved(work, described)
    else:
        raise InvalidInputError(NO_PLAYGROUND)
    check_size(record.extent)
    return await work.run(IN_THREAD, record.read, _from_the_start)


def run_of(setup: SessionRequest, index: int, epochs: int) -> RunRequest:
    """One learner's part of a set-up. With no epochs, it is a search for separating weights."""
    learners = setup.learners or []
    if not 0 <= index < len(learners):
        raise InvalidInputError("That playground has no such learner; choose another.")
    plan = {"order": setup.order, "seed": setup.seed}
    return _run(learners[index].changed(keep="last"), epochs, data=setup.data, **plan)


class PlaygroundProblem(BaseModel):
    """The fields of grading/playground_fields.html."""

    link: str = ""
    learner: int = 0
    epochs: Epochs = 2


class TextbookProblem(BaseModel):
    """The fields of the form that a problem is typed into."""

    patterns: str = Field(max_length=10_000)
    rule: RuleName = "perceptron"
    convention: str = "plain"
    rate: str = Field(default="", max_length=100)
    weights: str = Field(default="", max_length=1000)
    epochs: Epochs = 2

    def run(self) -> tuple[RunRequest, NotationName]:
        """The starting weights are listed as the book lists them."""
        book = convention_named(self.convention)
        data = read_files(self.patterns.encode(), Choices()).table().data
        settings: dict[str, Any] = {"rate": typed.number("rate", self.rate or "1")}
        if self.weights.strip():
            start = typed.numbers("weights", self.weights, len(data.x[0]) + 1)
            settings["weights"] = NOTATIONS[book.notation].bias_first(start)
        learner = book.applied_to(Learner(rule=self.rule)).changed(**settings)
        return _run(learner, self.epochs, data=data), book.notation


def _run(learner: Learner, epochs: int, **fields: Any) -> RunRequest:
    stops = RULES[learner.rule].stops_at == "clean_epoch"
    length = "steps" if not epochs else "max_epochs" if stops else "epochs"
    return RunRequest.model_validate({"learner": learner, length: epochs, **fields})


def _from_the_start(session: Session) -> SessionRequest:
    """A point edit carries the weights on, so the start may not be the one that was asked for."""
    stored = session.setup.definition
    learners = [
        learner.changed(rate=resolved.rate, weights=resolved.start)
        for learner, resolved in zip(stored.learners, stored.resolved, strict=True)
    ]
    return session.setup.request().model_copy(update={"learners": learners})
