"""What the learners make of a pattern that they have not been shown. Nothing is stored."""

from functools import partial

from fastapi import APIRouter
from pydantic import BaseModel

from ...figures.images import ImageSet
from ...learning.data.dataset import Dataset
from ...learning.engine.layer import Layer
from ...learning.errors import InvalidInputError
from ...sessions.session import Session
from ...wording.numbers import rounded
from . import forms
from .desk import AtDesk
from .handwriting import Handwriting
from .pictures import called, pixels
from .world import kind_of

router = APIRouter()


class DrawingRead(BaseModel):
    """A drawing as the learners see it, and the class that each calls it."""

    image: str
    answers: list[str]


@router.post("/probe")
async def probe(desk: AtDesk) -> list[str]:
    """A point of the plane."""
    return await desk.ask(partial(_probe, desk.form))


@router.post("/read")
async def read(desk: AtDesk) -> DrawingRead:
    """A drawing."""
    return await desk.ask(partial(_read, desk.form))


def _probe(form: forms.Form, session: Session) -> list[str]:
    unseen = Dataset([forms.inputs(session, form)], [1])
    return [
        f"net {rounded(layer.nets(session.step, unseen).max())}: {_name(layer, session, unseen)}"
        for layer in session.setup.layers
    ]


def _read(form: forms.Form, session: Session) -> DrawingRead:
    data = session.setup.data
    if kind_of(data) != "image":
        raise InvalidInputError("drawing", "these patterns are not images.")
    images = ImageSet(data)
    x = Handwriting.model_validate_json(form.get("drawing", "")).pattern(images)
    answers = [_name(layer, session, Dataset([x], [1])) for layer in session.setup.layers]
    return DrawingRead(image=pixels(images.ink(x)), answers=answers)


def _name(layer: Layer, session: Session, unseen: Dataset) -> str:
    return called(layer, int(layer.classify(session.step, unseen)[0]))
