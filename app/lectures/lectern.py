"""What a lecturer can do. Each action takes a sitting, and gives the room as it then is."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from ..figures.moment import Phase
from ..learning.errors import InvalidInputError, blaming
from ..lessons.beats import Beat
from ..limits import check_work
from ..sessions.refusals import NothingToDoError
from .questions import LAST_UNSPOILT, check_askable
from .room import Adjustment, Poll, PollKind, PollStage, Room
from .sitting import Sitting
from .slides import ClassData, Example, LessonPart, MultipleChoice, RunQuestion

Gesture = Callable[[Sitting], Room]
NO_ASIDE = {"aside": None}
STEPPER = ("step", "phase")
STAGES: list[PollStage] = ["open", "closed", "tally", "answer"]


def seek(slide: int, sitting: Sitting) -> Room:
    """Show a slide as it was prepared. A question that has closed is put afresh."""
    room, count = sitting.room, len(sitting.lecture.slides)
    if slide >= count:
        raise InvalidInputError("slide", f"this lecture has {count}, counted from 0.")
    polls = {at: poll for at, poll in room.polls.items() if at != slide or poll.stage == "open"}
    return _enter(sitting.within(room.but(polls=polls)), slide)


def restart(sitting: Sitting) -> Room:
    """Back to the title, for a new class. Earlier votes can still be downloaded."""
    return Room(count=sitting.room.count)


def forward(sitting: Sitting) -> Room:
    """One click on: a vote's tally and then its answer, or the next beat, or the next slide."""
    room, poll = sitting.room, sitting.room.poll
    if poll and poll.stage != "answer":
        has_tally = poll.kind != "point" and poll.stage != "tally"
        is_opinion = sitting.choice is not None and sitting.choice.answer is None
        if has_tally or not is_opinion:
            return advance("tally" if has_tally else "answer", sitting)
    if room.asked:
        phase = Phase.NET if room.asked.kind == "net" else Phase.UPDATE
        return _at(room, room.beat._replace(phase=phase))
    if beat := min((each for each in sitting.beats if each > room.beat), default=None):
        return _cued(sitting.within(_at(room, beat)))
    return _enter(sitting, min(room.slide + 1, len(sitting.lecture.slides)))


def back(sitting: Sitting) -> Room:
    """One click back. From a tally, that is to a second vote."""
    room, poll = sitting.room, sitting.room.poll
    if poll and poll.stage in ("closed", "tally"):
        return revote(sitting)
    if room.asked:
        return room.but(asked=None)
    if beat := max((each for each in sitting.beats if each < room.beat), default=None):
        return _at(room, beat)
    if isinstance(sitting.slide, ClassData) and not poll:
        return revote(sitting)
    before = sitting.within(_enter(sitting, max(room.slide - 1, -1)))
    # The votes of the slide before are not at hand, so the class's data open at their start.
    return before.room.but(beat=before.beats[-1])


def step(count: int, sitting: Sitting) -> Room:
    """Whole steps of an example, past the clicker's own way."""
    example = _example(sitting)
    reached = max(0, sitting.room.beat.step + count) if example.live().data.size else 0
    check_work(example.live().data, "step", reached)
    return _at(sitting.room, Beat(step=reached))


def finish(sitting: Sitting) -> Room:
    """To the step at which every learner has its verdict."""
    return _at(sitting.room, Beat(step=max(_example(sitting).live().verdict_steps(), default=0)))


def adjust(changes: Adjustment, sitting: Sitting) -> Room:
    """Change the fields that are given. New data or a new rate start the run again."""
    given = {name: getattr(changes, name) for name in changes.model_fields_set}
    given = {"neuron": None} | given if "data" in given else given
    room = sitting.room.but(asked=None, adjusted=sitting.room.adjusted.model_copy(update=given))
    if given.keys() - {"values"}:
        if given.keys() & {"data", "rate"}:
            room = room.but(beat=Beat())
        layers = _example(sitting.within(room)).live().layers
        counts = {"learner": len(layers), "neuron": len(layers[0].runs)}
        for name, count in counts.items():
            if (getattr(changes, name) or 0) >= count:
                raise InvalidInputError(name, f"this example has {count}, counted from 0.")
    if changes.values:
        if not (sitting.figure and sitting.part):
            raise NothingToDoError("There is no lesson's figure on screen.")
        with blaming("values"):
            sitting.part.read(changes.values)
    return room


def ask(kind: RunQuestion, sitting: Sitting) -> Room:
    """Ask about the step on screen, or about the next if the answer is already showing."""
    now, room = sitting.moment, sitting.room
    if now is None:
        raise NothingToDoError("There is no step on screen to ask about.")
    if room.asked and (room.asked.kind, room.asked.stage) == (kind, "open"):
        return room
    is_spoilt = now.phase > LAST_UNSPOILT[kind] or (room.asked and room.asked.stage == "answer")
    beat = Beat(step=now.step + 1, phase=0) if is_spoilt else Beat(step=now.step, phase=now.phase)
    if sitting.part and beat.step > sitting.beats[-1].step:
        raise NothingToDoError("This figure has no more steps to ask about.")
    check_askable(kind, now.run, beat.step)
    room = _at(room, beat)
    return _open(sitting.within(room.but(adjusted=room.adjusted.model_copy(update=NO_ASIDE))), kind)


def advance(stage: PollStage, sitting: Sitting) -> Room:
    """Close the vote, and show as much as `stage` does. What has been shown stays shown."""
    if not (poll := sitting.room.poll):
        raise NothingToDoError("There is no question on screen.")
    reached = max(stage, poll.stage, key=STAGES.index)
    return sitting.room.with_poll(poll.model_copy(update={"stage": reached}))


def revote(sitting: Sitting) -> Room:
    """A second vote, whose tally is shown beside the first. The class's points are reopened."""
    poll = _latest(sitting)
    if poll.stage == "open":
        return sitting.room
    if poll.kind == "point":
        reopened = poll.model_copy(update={"stage": "open"})
        return sitting.room.but(beat=Beat(), adjusted=Adjustment()).with_poll(reopened)
    is_empty = not len(sitting.votes[poll.number])  # as after a click too many
    return _open(sitting, poll.kind, earlier=poll.earlier if is_empty else poll.number)


def clear(sitting: Sitting) -> Room:
    """Ask again, with no answers."""
    poll = _latest(sitting)
    if poll.kind == "point":
        sitting = sitting.within(sitting.room.but(beat=Beat(), adjusted=Adjustment()))
    return _open(sitting, poll.kind)


MoveName = Literal[
    "next", "back", "close", "tally", "reveal", "revote", "clear", "finish", "restart"
]
MOVES: dict[MoveName, Gesture] = {
    "next": forward,
    "back": back,
    "close": partial(advance, "closed"),
    "tally": partial(advance, "tally"),
    "reveal": partial(advance, "answer"),
    "revote": revote,
    "clear": clear,
    "finish": finish,
    "restart": restart,
}


def _enter(sitting: Sitting, index: int) -> Room:
    there = sitting.within(Room(slide=index, polls=sitting.room.polls, count=sitting.room.count))
    match there.slide:
        case MultipleChoice() | ClassData() if index not in there.room.polls:
            return _open(there, "point" if isinstance(there.slide, ClassData) else "choice")
        case Example(step=first):
            return there.room.but(beat=Beat(step=first))
        case LessonPart() if there.part:
            return there.room.but(beat=there.beats[0])
    return there.room


def _at(room: Room, beat: Beat) -> Room:
    """A move along a lesson takes its stepper back from the lecturer's hand."""
    values = {name: text for name, text in room.adjusted.values.items() if name not in STEPPER}
    adjusted = room.adjusted.model_copy(
        update={"values": {} if beat.stop != room.beat.stop else values}
    )
    return room.but(beat=beat, asked=None, adjusted=adjusted)


def _cued(sitting: Sitting) -> Room:
    """Put any question that was prepared for the step just begun."""
    beat, cues = sitting.room.beat, sitting.example.ask if sitting.example else []
    due = [cue for cue in cues if (cue.step, Phase.PATTERN) == (beat.step, beat.phase)]
    is_about_first = not sitting.room.adjusted.learner
    return ask(due[0].kind, sitting) if due and is_about_first else sitting.room


def _open(sitting: Sitting, kind: PollKind, earlier: int | None = None) -> Room:
    poll = Poll(number=sitting.room.count + 1, kind=kind, earlier=earlier)
    choice = sitting.within(sitting.room.with_poll(poll)).choice
    counted = poll.model_copy(update={"choices": len(choice.choices) if choice else 0})
    return sitting.room.with_poll(counted)


def _latest(sitting: Sitting) -> Poll:
    if poll := sitting.room.asked or sitting.room.polls.get(sitting.room.slide):
        return poll
    raise NothingToDoError("There is no question on screen.")


def _example(sitting: Sitting) -> Example:
    if not sitting.example:
        raise NothingToDoError("There is no example on screen.")
    return sitting.example
