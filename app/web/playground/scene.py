"""The frames that the scripts draw. static/js/playground/types.js describes the same shapes."""

from typing import Annotated

from pydantic import BaseModel

from ...figures.images import ImageSet
from ...figures.moment import Phase
from ...limits import last_step
from ...sessions.session import Session
from ...sessions.setup import Setup
from ...wording.notations import NOTATIONS
from .pictures import IF_ANY, Picture, picture, pixels
from .world import kind_of


class Frame(BaseModel):
    """Every learner at one step."""

    step: int
    phase: Annotated[int | None, IF_ANY] = None  # of the next step, if that is unfolding
    pattern: int | None
    image: Annotated[str | None, IF_ANY] = None  # of the pattern; at step 0, of the first to come
    pictures: list[Picture]


class FrameBatch(BaseModel):
    """Frames in order. Play pauses on the last one if it `stops`."""

    frames: list[Frame]
    stops: bool


def frame(setup: Setup, step: int, *, in_detail: bool = True) -> Frame:
    """The picture at `step`. Fast Play leaves out the details, which would only flicker."""
    notation, in_detail = NOTATIONS[setup.definition.notation], in_detail and step > 0
    return Frame(
        step=step,
        pattern=setup.schedule.pattern_at(step) if in_detail else None,
        image=_image(setup, max(step, 1)),
        pictures=[picture(layer, step, notation, in_detail=in_detail) for layer in setup.layers],
    )


def frame_shown(setup: Setup, step: int, phase: int) -> Frame:
    """While the next step unfolds, its pattern is ringed, and no cross gives it away."""
    if phase == Phase.UPDATE:
        return frame(setup, step)
    shown = frame(setup, step, in_detail=False)
    shown.phase, shown.pattern = phase, setup.schedule.pattern_at(step + 1)
    shown.image = _image(setup, step + 1)
    for each in shown.pictures:
        each.wrong = ""
    return shown


def batch(session: Session, every: int, count: int) -> FrameBatch:
    """Frames `every` steps apart, as far as the next verdict."""
    setup, after = session.setup, session.step
    if not setup.data.size:
        return FrameBatch(frames=[], stops=True)
    until = min(after + every * count, last_step(setup.data))
    verdicts = [layer.kind(until) for layer in setup.layers]
    ends = [
        *setup.verdict_steps(),
        *(step for _, step in filter(None, verdicts)),
        last_step(setup.data),
    ]
    stop = min((step for step in ends if after < step <= until), default=None)
    last = stop or until
    frames = [frame(setup, s, in_detail=every == 1) for s in range(after + every, last, every)]
    frames.append(frame(setup, last, in_detail=every == 1 or stop is not None))
    return FrameBatch(frames=frames, stops=stop is not None or last == after)


def _image(setup: Setup, step: int) -> str | None:
    if kind_of(data := setup.data) != "image":
        return None
    return pixels(ImageSet(data).ink(data.x[setup.schedule.pattern_at(step)]))
