"""What a lecture's room may see, and its votes. Nothing here tells more than the projector has."""

from dataclasses import dataclass

from fastapi import Response
from pydantic import BaseModel, Field

from ...learning.outcomes import IfAny
from ...lectures.room import PollKind, PollStage, Vote
from ...lectures.sitting import Sitting
from ..dependencies import Lectures, Live, Work
from ..server.event_wording import Wording
from .events import STREAM
from .routing import api_router

router = api_router("lectures")


class RoomState(BaseModel):
    """The question's fields are there while one is on screen."""

    watch_id: str
    version: int
    title: str
    slide: int | None = Field(description="Null before the first slide and after the last.")
    step: IfAny[int] = None
    poll: IfAny[int] = None
    kind: IfAny[PollKind] = None
    stage: IfAny[PollStage] = None
    question: IfAny[str] = None
    choices: IfAny[list[str]] = None
    answered: IfAny[int] = None
    tally: IfAny[list[int]] = None
    answer: IfAny[int] = None


class Counted(BaseModel):
    """The vote is stored."""

    poll: int


def room_state(sitting: Sitting, answered: int | None = None) -> RoomState:
    """Only what is on screen."""
    room, choice = sitting.room, sitting.choice
    state = RoomState(
        watch_id=sitting.watch_id,
        version=sitting.version,
        title=sitting.lecture.title,
        slide=room.slide if sitting.slide else None,
        step=room.beat.step if sitting.example else None,
    )
    if poll := room.poll:
        state.poll, state.kind, state.stage = poll.number, poll.kind, poll.stage
        state.question, state.answered = sitting.question, answered
        if choice:
            state.choices = choice.choices
            state.tally = sitting.tally(poll.number) if poll.shows_tally else None
            state.answer = choice.answer if poll.stage == "answer" else None
    return state


@dataclass(frozen=True)
class RoomStates(Wording[Sitting]):
    """Each event is the room's state as JSON."""

    def describe(self, subject: Sitting, *, whole: bool) -> str:
        """Without `answered`, which changes with no new version."""
        return room_state(subject).model_dump_json()

    def cost(self, subject: Sitting) -> float:
        """A question may need the run."""
        return subject.cost


@router.post("/rooms/{watch_id}/votes")
async def cast_vote(watch_id: str, vote: Vote, store: Lectures) -> Counted:
    """`voter` is a random string that the phone makes up. Its latest vote counts."""
    return Counted(poll=await store.ballots.cast(watch_id, vote))


@router.get("/rooms/{watch_id}")
async def read_room(watch_id: str, store: Lectures, work: Work) -> RoomState:
    """What the room may see. `tally` and `answer` come only once the lecturer shows them."""
    row, sitting = await store.open("watch_id", watch_id)
    answered = await store.ballots.count(row.id, sitting.room)
    return await work.run(sitting.cost, room_state, sitting, answered)


@router.get("/rooms/{watch_id}/events", response_class=Response, responses={200: STREAM})
async def follow_room(watch_id: str, store: Lectures, broadcast: Live) -> Response:
    """The room's state on connecting and after each change. The event `deleted` ends the stream."""
    return await broadcast.follow(store, watch_id, RoomStates())
