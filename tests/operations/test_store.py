"""The store, on SQLite and on PostgreSQL."""

import asyncio
import inspect
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import partial

import pytest
import sqlalchemy as sa
from perceptron_lab.learning.errors import InvalidInputError
from perceptron_lab.sessions import audience, edits
from perceptron_lab.sessions.audience import Audience
from perceptron_lab.sessions.pruning import usage
from perceptron_lab.sessions.records import Record
from perceptron_lab.sessions.refusals import NotFoundError, NothingToDoError, StaleError
from perceptron_lab.sessions.session import UNDO_DEPTH, Session
from perceptron_lab.sessions.setup import SessionRequest
from perceptron_lab.sessions.store import SessionStore
from perceptron_lab.storage import tables
from perceptron_lab.storage.database import Database
from perceptron_lab.storage.failures import DatabaseError, StorageFullError

from tests.operations.calls import XOR, execute

pytestmark = pytest.mark.anyio


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def connect(url):
    """Each connection to the database stands for a process."""
    with ExitStack() as stack:
        yield lambda limit=10**9: stack.enter_context(closing(Database(url, limit)))


@pytest.fixture
def store(connect):
    return SessionStore(connect())


def cloud(seed):
    return {"name": "overlapping", "size": 2000, "seed": seed}


async def added(store, request=XOR, step=0):
    record = Record.start(SessionRequest(**request), step)
    await store.add(record)
    return record


async def change(store, session, action, versions=None):
    """`action` is a session's, or the store's own undo or redo."""

    async def work(record):
        is_async = inspect.iscoroutinefunction(action)
        after = await action(record) if is_async else record.after(action)
        return after, after

    return await store.change(session.id, work, versions)


step = partial(Session.stepped, count=1)


def edit(**fields):
    return partial(edits.replace, **fields)


def count(url, table):
    return execute(url, sa.select(sa.func.count()).select_from(table))[0][0]


def used(url):
    return execute(url, tables.ledger.select())[0].used


async def test_another_process_reads_what_was_stored(store, connect):
    session, other = await added(store, step=5), SessionStore(connect())
    assert await other.get(session.id) == await other.watch(session.watch_id) == session


@pytest.mark.parametrize("wanted", ["unknown", "", "nul\0", "é" * 99, "\ud800", "' OR ''='"])
async def test_an_unknown_id_is_not_found(store, wanted):
    await added(store)
    for call in (store.get, store.watch, store.delete):
        with pytest.raises(NotFoundError):
            await call(wanted)


async def test_a_refused_change_stores_nothing(store):
    session = await added(store)
    with pytest.raises(InvalidInputError):
        await change(store, session, partial(Session.at, step=10**12))
    with pytest.raises(StaleError):
        await change(store, session, step, {7})
    with pytest.raises(StaleError):
        await store.delete(session.id, {7})
    assert await store.get(session.id) == session


@pytest.mark.parametrize("url", ["postgresql"], indirect=True)
async def test_on_postgresql_a_step_does_not_wait_for_steps_elsewhere(store, connect):
    session = await added(store)
    with connect().writing(for_steps=True):
        assert (await change(store, session, step)).step == 1


async def test_two_writers_lose_no_change(store, connect):
    sessions, writers = [await added(store) for _ in range(3)], [store, SessionStore(connect())]
    changes = [change(writer, each, step) for each in sessions for writer in writers * 20]
    assert sorted(each.step for each in await asyncio.gather(*changes)) == sorted(
        [*range(1, 41)] * 3
    )


async def test_a_change_is_judged_by_what_another_process_has_stored_since(store, connect):
    session, other = await added(store), SessionStore(connect())
    await change(store, session, step)
    await change(other, session, edit(seed=1))
    assert (await change(store, session, store.undone)).step == 1
    latest = await change(other, session, step)
    assert (await change(store, session, step, {latest.version})).step == 3
    await change(other, session, step)
    with pytest.raises(StaleError):
        await change(store, session, step, {latest.version + 1})
    await change(store, session, step)
    await other.delete(session.id)
    with pytest.raises(NotFoundError):
        await change(store, session, step)


async def test_a_refused_write_is_undone_alone_among_those_committed_with_it(connect, url):
    database = connect(100)

    def write(connection, name, size):
        row = {"watch_id": name, "process": "", "followers": 1, "expires_at": 0}
        connection.execute(tables.audiences.insert(), row)
        database.charge(connection, size)

    writes = [("a", 60), ("too large", 60), ("a", 1), ("b", 30)]
    results = await asyncio.gather(
        *(database.commit(write, *each) for each in writes), return_exceptions=True
    )
    assert [type(each) for each in results[1:3]] == [StorageFullError, sa.exc.IntegrityError]
    assert {row.watch_id for row in execute(url, tables.audiences.select())} == {"a", "b"}
    assert used(url) == 90


async def test_undo_and_redo_return_to_where_each_run_was_left(store, connect):
    session = await added(store, step=3)
    await change(store, session, edit(seed=1))
    await change(store, session, step)
    other = SessionStore(connect())
    assert (await change(other, session, other.undone)).step == 3
    assert (await change(other, session, other.redone)).step == 1
    await change(other, session, other.undone)
    await change(other, session, edit(seed=2))
    assert (await store.get(session.id)).setup.unpack().definition.seed == 2
    with pytest.raises(NothingToDoError):
        await change(store, session, store.redone)


async def test_undo_has_a_depth_and_older_runs_are_dropped(store, url):
    session = await added(store)
    for _ in range(UNDO_DEPTH + 2):
        await change(store, session, edits.replace)
    for _ in range(UNDO_DEPTH):
        await change(store, session, store.undone)
    with pytest.raises(NothingToDoError):
        await change(store, session, store.undone)
    assert count(url, tables.runs) == UNDO_DEPTH + 1


async def test_a_data_set_is_stored_once_and_goes_with_its_last_run(connect, url):
    store = SessionStore(database := connect())
    session = await added(store, {"data": cloud(1)})
    for seed in range(5):
        await change(store, session, edit(seed=seed))
    await store.add(copy := session.copied(frozen=True))
    assert count(url, tables.datasets) == 1
    await change(store, session, edit(data=cloud(2)))
    await change(store, session, store.undone)
    await change(store, session, edit(data=cloud(3)))  # in place of the run that was undone
    assert (count(url, tables.datasets), used(url)) == (2, usage(database).size)
    await store.delete(session.id)
    assert await SessionStore(connect()).watch(copy.watch_id) == copy
    await store.delete(copy.id)
    assert (count(url, tables.datasets), used(url)) == (0, 0)


async def test_one_sessions_history_takes_a_tenth_of_the_storage_at_most(connect, url):
    size = len(Record.start(SessionRequest(data=cloud(0))).setup.data.content)
    store = SessionStore(connect(40 * size))
    session = await added(store)
    for seed in range(45):
        await change(store, session, edit(data=cloud(seed)))
    assert 3 * size < used(url) < 5.1 * size
    assert await change(store, session, store.undone)


async def test_full_storage_warns_then_refuses_whatever_is_new(connect, url, caplog):
    session = await added(SessionStore(connect()))
    store = SessionStore(connect(limit := used(url) + 9 * len(session.setup.settings)))
    for _ in range(6):
        await store.add(session.copied())
    assert "full" not in caplog.text
    copies = [await added(store) for _ in range(3)]
    assert "storage is 90% full" in caplog.text
    with pytest.raises(StorageFullError, match="perceptron-lab prune"):
        await added(store)
    with pytest.raises(StorageFullError):
        await change(store, session, edit(seed=1))
    assert ((await change(store, session, step)).version, used(url)) == (2, limit)
    await store.delete(copies[0].id)
    assert (await change(store, session, edit(seed=1))).version == 3


async def test_a_session_whose_run_is_missing_is_called_damaged(store, url):
    session = await added(store)
    execute(url, tables.runs.delete())
    with pytest.raises(DatabaseError, match="missing from the database"):
        await store.get(session.id)
    await store.delete(session.id)


async def test_a_killed_process_stops_counting_followers(connect, monkeypatch):
    database = connect()
    await Audience(database).report({"a": 2, "b": 1})
    await Audience(database).report({"a": 3})
    await (own := Audience(database)).report({"a": 100})
    monkeypatch.setattr(audience, "REPORT_LIFE_SECONDS", -1)
    await Audience(database).report({"a": 10})
    assert await own.elsewhere("a") == 5


async def test_servers_may_start_together_on_an_empty_database(connect):
    with ThreadPoolExecutor(4) as pool:
        first, *others = pool.map(lambda _: SessionStore(connect()), range(4))
    session = await added(first)
    assert [await other.get(session.id) for other in others] == [session] * 3
