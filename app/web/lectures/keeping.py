"""What the API and the pages both do with a lecture: the work goes to the pool, then the store."""

import csv
import io
from datetime import UTC, datetime
from functools import partial
from operator import attrgetter
from typing import Annotated

from fastapi import Depends, Request, Response

from ... import costs
from ...exports.plain_text import inert
from ...lectures.ballots import PollText
from ...lectures.editing import check
from ...lectures.lectern import Gesture
from ...lectures.lecture_store import LectureStore, check_size
from ...lectures.room import DrawnLine, PlacedPoint, Reply, Room
from ...lectures.sitting import Sitting
from ...lectures.slides import Example, Lecture, cost_of
from ..api.routing import Posted
from ..server.keyring import Keyring
from ..server.worker_pool import Workers

KEYRING = Keyring("/teach/lectures", "l")
COLUMNS = ("poll", "asked_at", "slide", "question", "second_vote_on", "answer", "right", "votes")


async def _secret(request: Request, handle: str) -> str:
    return KEYRING.secret(request, handle)


Secret = Annotated[str, Depends(_secret)]


async def read_posted(work: Workers, body: Posted[Lecture]) -> Lecture:
    """A lecture from a request or a file. White space may take as much again as its content."""
    check_size(len(body.content) // 2)
    lecture: Lecture = await work.run(len(body.content) * costs.BYTE, attrgetter("value"), body)
    return lecture


async def checked(work: Workers, lecture: Lecture, before: Lecture | None = None) -> Lecture:
    """The lecture, if each of its new slides can be shown."""
    new = [each for each in lecture.slides if not (before and each in before.slides)]
    cost = sum(cost_of(each) for each in new if isinstance(each, Example))
    return await work.run(cost, check, lecture, before)


async def perform(store: LectureStore, work: Workers, secret: str, gesture: Gesture) -> Sitting:
    """Act on the room. It may lead to the slide on either side."""

    async def act(sitting: Sitting) -> tuple[Room, PollText | None]:
        at = sitting.room.slide
        beside = sitting.lecture.slides[max(at - 1, 0) : at + 2]
        cost = max(sitting.cost, *map(cost_of, beside), 0)
        return await work.run(cost, partial(_after, gesture), sitting)

    return await store.act(secret, act)


async def votes_file(store: LectureStore, secret: str) -> Response:
    """Every poll's answers, as CSV."""
    await store.find("id", secret)
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(COLUMNS)
    for asked, when, given in await store.ballots.history(secret):
        moment = datetime.fromtimestamp(when, UTC).isoformat()
        about = asked.number, moment, asked.slide + 1, inert(asked.question), asked.earlier
        for index, choice in enumerate(asked.choices):
            right = "" if asked.answer is None else "yes" if index == asked.answer else "no"
            count = sum(count for answer, count in given if answer == index)
            writer.writerow([*about, inert(choice), right, count])
        if not asked.choices:
            writer.writerows([*about, _in_words(answer), "", count] for answer, count in given)
    saved = {"Content-Disposition": 'attachment; filename="votes.csv"'}
    return Response(text.getvalue().encode("utf-8-sig"), headers=saved, media_type="text/csv")


def _after(gesture: Gesture, sitting: Sitting) -> tuple[Room, PollText | None]:
    room = gesture(sitting)
    return room, PollText.since(sitting.room, sitting.within(room))


def _in_words(answer: Reply) -> str:
    match answer:
        case DrawnLine(through=(start, end)):
            return f"through {start} and {end}"
        case PlacedPoint():
            return f"class {answer.y} at {answer.x}"
    return str(answer)
