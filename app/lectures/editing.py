"""What saving a lecture involves: checking its slides, and keeping the room's place."""

from ..learning.errors import InvalidInputError, blaming
from ..limits import check_work
from ..sessions.refusals import NothingToDoError
from .lectern import seek
from .questions import check_askable
from .room import Room
from .sitting import Sitting
from .slides import Example, Lecture, LessonPart, check_part


def after_edit(room: Room, before: Lecture, after: Lecture) -> Room:
    """The room stays with its slide, wherever that has moved. A rewritten one starts afresh.

    If the slide has gone, so has the place.
    """
    moved = {-1: -1}
    for index, slide in enumerate(before.slides):
        if after.slides[index : index + 1] == [slide]:
            moved[index] = index
        elif slide in after.slides:
            moved[index] = after.slides.index(slide)
    polls = {moved[at]: poll for at, poll in room.polls.items() if at in moved}
    if room.slide in moved:
        return room.but(slide=moved[room.slide], polls=polls)
    at_title = Room(polls=polls, count=room.count)
    is_rewritten = room.slide < len(before.slides) == len(after.slides)
    return seek(room.slide, Sitting(after, at_title)) if is_rewritten else at_title


def check(lecture: Lecture, before: Lecture | None = None) -> Lecture:
    """Refuse a new slide that could not be shown, so that none fails in front of a class."""
    for index, slide in enumerate(lecture.slides):
        with blaming("slides", index):
            if before and slide in before.slides:
                continue
            if isinstance(slide, LessonPart):
                check_part(slide)
            elif isinstance(slide, Example):
                _check_example(slide)
    return lecture


def _check_example(example: Example) -> None:
    with blaming("setup"):
        setup = example.live()
    check_work(setup.data, "step", max([example.step, *(cue.step for cue in example.ask)]))
    if example.step and not setup.data.size:
        raise InvalidInputError("step", "with no points, an example stays at step 0.")
    for cue in example.ask:
        if cue.step <= example.step:
            raise InvalidInputError("ask", f"give steps after {example.step}, where it opens.")
        try:
            check_askable(cue.kind, setup.runs[0], cue.step)
        except NothingToDoError as error:
            raise InvalidInputError("ask", str(error)) from None
