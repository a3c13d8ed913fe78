"""What the page's controls post to. Each reply holds the parts of the page that changed."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Form, Query, Response

from ...learning.fields import MAX_CLASSES, MAX_STEPS
from ...sessions import edits
from ...sessions.refusals import NotFoundError
from ...sessions.session import Session
from ...wording.notations import NotationName
from . import data_edits, forms, scene
from .books import CONVENTIONS
from .desk import AtDesk
from .pages import at_step, known_extent
from .presets import DATA_PRESETS

router = APIRouter(prefix="/page")


@router.post("/step")
async def step(desk: AtDesk, count: Annotated[int, Form()] = 1) -> Response:
    """Step and Back."""
    return await desk.move(partial(Session.stepped, count=count))


@router.post("/unfold")
async def unfold(desk: AtDesk, count: Annotated[int, Form()] = 1) -> Response:
    """Step and Back, by phases."""
    return await desk.move(partial(Session.unfolded, count=count))


@router.post("/neuron")
async def choose_neuron(
    desk: AtDesk, neuron: Annotated[int, Form(ge=0, lt=MAX_CLASSES)]
) -> Response:
    """Whose arithmetic a layer shows."""
    return await desk.move(partial(Session.showing, neuron=neuron), whole=True)


@router.post("/seek")
async def seek(desk: AtDesk, step: Annotated[int, Form(ge=0)]) -> Response:
    """The timeline."""
    return await desk.move(partial(Session.at, step=step))


@router.post("/keep")
async def keep(desk: AtDesk) -> Response:
    """Store the step that Play has reached."""
    return await desk.move()


@router.post("/refresh")
async def refresh(desk: AtDesk) -> Response:
    """Draw everything again, such as for another page of points."""
    return await desk.move(whole=True)


@router.post("/copy")
async def copy(desk: AtDesk) -> Response:
    """Make a frozen copy one's own, at the step on screen."""
    return await desk.move(keeps=True)


@router.post("/mistake")
async def next_mistake(desk: AtDesk, show: Annotated[str, Form()] = "") -> Response:
    """Next mistake: of the learner shown alone, or else of any."""
    return await desk.apply(partial(_to_next_mistake, show))


@router.post("/epoch")
async def epoch(desk: AtDesk) -> Response:
    """Epoch."""
    return await desk.move(Session.at_epoch_end)


@router.post("/finish")
async def finish(desk: AtDesk) -> Response:
    """Finish."""
    return await desk.apply(Session.finished)


@router.post("/reset")
async def reset(desk: AtDesk) -> Response:
    """Reset."""
    return await desk.apply(edits.replace)


@router.post("/undo")
async def undo(desk: AtDesk) -> Response:
    """Undo."""
    return await desk.revisit(desk.store.undone)


@router.post("/redo")
async def redo(desk: AtDesk) -> Response:
    """Redo."""
    return await desk.revisit(desk.store.redone)


@router.post("/clear")
async def clear(desk: AtDesk) -> Response:
    """Clear."""
    return await desk.apply(forms.clear)


@router.post("/points")
async def add_point(desk: AtDesk) -> Response:
    """A click on the plot, or a typed point."""
    return await desk.apply(partial(forms.add_point, form=desk.form))


@router.post("/points/{index}")
async def move_point(index: int, desk: AtDesk) -> Response:
    """A drag, or a change in the table."""
    return await desk.apply(partial(forms.move_point, form=desk.form, index=index))


@router.post("/points/{index}/delete")
async def remove_point(index: int, desk: AtDesk) -> Response:
    """The eraser."""
    return await desk.apply(partial(edits.remove_point, index=index))


@router.post("/learners")
async def change_learners(desk: AtDesk) -> Response:
    """A setting that the learners share."""
    return await desk.apply(partial(forms.change_learners, form=desk.form))


@router.post("/learners/{index}")
async def change_learner(index: int, desk: AtDesk) -> Response:
    """One learner's setting."""
    return await desk.apply(partial(forms.change_learners, form=desk.form, only=index))


@router.post("/learners/{index}/line")
async def set_line(index: int, desk: AtDesk) -> Response:
    """A drag of the decision line, or of its arrow."""
    return await desk.apply(partial(forms.set_line, form=desk.form, index=index))


@router.post("/learners/{index}/start")
async def set_start(index: int, desk: AtDesk) -> Response:
    """A click in weight space."""
    return await desk.apply(partial(forms.set_start, form=desk.form, index=index))


@router.post("/plan")
async def change_plan(desk: AtDesk) -> Response:
    """The order, the seed or the limit on epochs."""
    return await desk.apply(partial(forms.change_plan, form=desk.form))


@router.post("/generator")
async def change_generator(desk: AtDesk) -> Response:
    """The size, noise or seed of generated data."""
    return await desk.apply(partial(forms.change_generator, form=desk.form))


@router.post("/holdout")
async def hold_out(desk: AtDesk, share: Annotated[float, Form()]) -> Response:
    """The share of the patterns to keep for testing."""
    return await desk.apply(partial(data_edits.hold_out, share=share))


@router.post("/standardise")
async def standardise(desk: AtDesk) -> Response:
    """Standardise the inputs."""
    return await desk.apply(data_edits.standardise)


@router.post("/classes/{index}")
async def name_class(index: int, desk: AtDesk, name: Annotated[str, Form()] = "") -> Response:
    """A class's name."""
    return await desk.apply(partial(data_edits.name_class, index=index, name=name))


@router.post("/data/{name}")
async def choose_data(name: str, desk: AtDesk) -> Response:
    """A thumbnail."""
    if name not in DATA_PRESETS:
        raise NotFoundError("There is no such data set.")
    return await desk.apply(DATA_PRESETS[name].apply)


@router.post("/conventions/{name}")
async def choose_convention(name: str, desk: AtDesk) -> Response:
    """A named convention."""
    if name not in CONVENTIONS:
        raise NotFoundError("There is no such convention.")
    return await desk.apply(CONVENTIONS[name].apply)


@router.post("/notation")
async def choose_notation(desk: AtDesk, notation: Annotated[NotationName, Form()]) -> Response:
    """A book's symbols, without its rules."""
    return await desk.apply(partial(edits.change_notation, notation=notation))


@router.get("/frames")
async def frames(
    desk: AtDesk,
    after: Annotated[int, Query(ge=0, le=MAX_STEPS)],
    every: Annotated[int, Query(ge=1, le=10_000)],
    count: Annotated[int, Query(ge=1, le=60)],
) -> scene.FrameBatch:
    """The pictures that Play will show next."""
    record, batch = await desk.record(), partial(scene.batch, every=every, count=count)
    cost = known_extent(record).drawing(record.steps_to(after) + every * count, frames=count)
    return await desk.work.run(cost, record.read, partial(at_step, after, batch))


def _to_next_mistake(show: str, session: Session) -> Session:
    every = range(len(session.setup.runs))
    return session.at_next_mistake([i for i in every if str(i) == show] or every)
