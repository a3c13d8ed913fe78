"""Predict: asks for the next step of the session on screen, and marks the reply."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Form, Response
from fastapi.responses import HTMLResponse

from ...grading.answers.hand_in import WrittenRow, read_number
from ...grading.contract import WORKING
from ...grading.marking.prediction import Prediction
from ...grading.problem import weight_names
from ...learning.errors import InvalidInputError
from ...sessions.session import Session
from ...wording import typed
from ..playground.desk import AtDesk
from ..playground.panel import Panel
from ..rendering import fill

router = APIRouter(prefix="/page/predict")

MOST_INPUTS = 5  # more are no work for the hand
LearnerIndex = Annotated[int, Form(ge=0)]


@router.post("/question")
async def ask(desk: AtDesk, learner: LearnerIndex = 0) -> Response:
    """What is needed to work out the next step."""
    return HTMLResponse(await desk.ask(partial(_question, desk.root, learner)))


def _question(root: str, learner: int, session: Session) -> str:
    panel = _panel(session, learner)
    obstacle = _obstacle(panel)
    asked = None if obstacle else Prediction(panel.run, panel.step + 1)
    shown = {"panel": panel, "obstacle": obstacle, "asked": asked}
    return fill(root, "grading/question.html", **shown)


@router.post("/answer")
async def answer(desk: AtDesk, learner: LearnerIndex = 0) -> Response:
    """Whether the prediction holds. The browser then takes the step."""
    form = {name: str(text) for name, text in desk.form.items()}
    return HTMLResponse(await desk.ask(partial(_outcome, desk.root, learner, form)))


def _outcome(root: str, learner: int, form: dict[str, str], session: Session) -> str:
    panel = _panel(session, learner)
    if obstacle := _obstacle(panel):
        raise InvalidInputError(obstacle)
    names = panel.notation.listed(weight_names(len(panel.now.weights)))
    working = {
        name: read_number(name, form[name]) for name in WORKING if form.get(name, "").strip()
    }
    if not form.get("weights", "").strip():
        raise InvalidInputError(
            "weights", f"type {', '.join(names)} as they will be after the step."
        )
    weights = typed.numbers("weights", form["weights"], len(names))
    if len(weights) != len(names):
        raise InvalidInputError("weights", f"type {len(names)} numbers: {', '.join(names)}.")
    row = WrittenRow(panel.notation.bias_first(weights), **working)
    outcome = Prediction(panel.run, panel.step + 1, panel.notation).outcome(row)
    return fill(root, "grading/outcome.html", outcome=outcome, step=panel.step + 1)


def _panel(session: Session, learner: int) -> Panel:
    return Panel(session.setup, min(learner, len(session.setup.runs) - 1), session.step)


def _obstacle(panel: Panel) -> str:
    if not panel.neuron.data.size:
        return "There is nothing to predict yet: add a point first."
    if len(panel.now.weights) > MOST_INPUTS + 1:
        return f"Predict is for up to {MOST_INPUTS} inputs."
    if panel.run.diverged_at(panel.step):
        return "This learner has diverged, so it takes no more steps."
    return ""
