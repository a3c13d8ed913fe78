"""Every table as it is today. A change here needs a migration in migrations/versions."""

import sqlalchemy as sa

metadata = sa.MetaData()

# One row: the bytes that count towards the storage limit.
ledger = sa.Table("ledger", metadata, sa.Column("used", sa.BigInteger, nullable=False))
# One row, which says 3. It turns away the releases of formats 1 and 2, which know no migrations.
formats = sa.Table(
    "format", metadata, sa.Column("version", sa.Integer, primary_key=True, autoincrement=False)
)
sessions = sa.Table(
    "sessions",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("watch_id", sa.String, nullable=False, unique=True),
    sa.Column("version", sa.BigInteger, nullable=False),
    sa.Column("step", sa.BigInteger, nullable=False),
    sa.Column("run", sa.Integer, nullable=False),
    sa.Column("oldest", sa.Integer, nullable=False),
    sa.Column("newest", sa.Integer, nullable=False),
    sa.Column("changed_at", sa.BigInteger, nullable=False),  # seconds since 1970
    sa.Column("phase", sa.Integer, nullable=False, server_default="3"),
    sa.Column("neuron", sa.Integer, nullable=False, server_default="0"),
)
session_names = sa.Table(
    "session_names",
    metadata,
    sa.Column("session_id", sa.ForeignKey("sessions.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("name", sa.String, nullable=False),
)
# Each is stored once, and goes when the last run that uses it does.
datasets = sa.Table(
    "datasets",
    metadata,
    sa.Column("key", sa.String, primary_key=True),  # a hash of the JSON
    sa.Column("size", sa.BigInteger, nullable=False),  # of `content`
    sa.Column("content", sa.LargeBinary, nullable=False),  # JSON, compressed by zlib
)
runs = sa.Table(
    "session_runs",
    metadata,
    sa.Column("session_id", sa.ForeignKey("sessions.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("key", sa.String, nullable=False),  # a hash of the definition and its data
    sa.Column("left_at", sa.BigInteger, nullable=False),  # the step that undo and redo return to
    sa.Column("size", sa.BigInteger, nullable=False),  # of `settings`
    # This and `extent` are null in a run that was already damaged when it was upgraded.
    sa.Column("data_key", sa.ForeignKey("datasets.key"), index=True),
    sa.Column("extent", sa.JSON),
    sa.Column("settings", sa.Text, nullable=False),  # the definition as JSON, without its data
)
# How many follow a session through each server process. A row counts until it `expires_at`.
audiences = sa.Table(
    "audiences",
    metadata,
    sa.Column("watch_id", sa.String, primary_key=True),
    sa.Column("process", sa.String, primary_key=True),
    sa.Column("followers", sa.Integer, nullable=False),
    sa.Column("expires_at", sa.BigInteger, nullable=False),
)
# Times below are seconds since 1970, by the server's clock.
assignments = sa.Table(
    "assignments",
    metadata,
    sa.Column("id", sa.String, primary_key=True),  # the teacher's secret
    sa.Column("class_code", sa.String, nullable=False, unique=True),
    sa.Column("seed", sa.String, nullable=False),  # the secret that problems are drawn from
    sa.Column("homework", sa.Text, nullable=False),  # JSON
    sa.Column("roster", sa.LargeBinary),  # the teacher's file, as text in UTF-8
    sa.Column("created_at", sa.BigInteger, nullable=False),
    sa.Column("released_at", sa.BigInteger),
    sa.Column("size", sa.BigInteger, nullable=False),  # what the ledger counts for all of it
)


def _of_assignment() -> sa.Column[str]:
    key = sa.ForeignKey("assignments.id", ondelete="CASCADE")
    return sa.Column("assignment_id", key, primary_key=True)


enrolments = sa.Table(
    "enrolments",
    metadata,
    _of_assignment(),
    sa.Column("place", sa.Integer, primary_key=True),  # in the class
    sa.Column("ticket", sa.String, nullable=False, unique=True),  # the student's secret
    sa.Column("student", sa.JSON, nullable=False),  # their id, name and other ids
    sa.Column("is_claimed", sa.Boolean, nullable=False),
    sa.Column("extension", sa.BigInteger),  # their own deadline
)
# A problem as one student was set it. It is stored when first shown, and never drawn again.
posed_problems = sa.Table(
    "posed_problems",
    metadata,
    _of_assignment(),
    sa.Column("place", sa.Integer, primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("posed", sa.Text, nullable=False),  # JSON
    sa.Column("draft", sa.JSON),
    sa.Column("amendment", sa.JSON),  # the teacher's own score and comment
)
# A hand-in with the grade that it got then. It is never marked again.
attempts = sa.Table(
    "attempts",
    metadata,
    _of_assignment(),
    sa.Column("place", sa.Integer, primary_key=True),
    sa.Column("ordinal", sa.Integer, primary_key=True),  # among all of this student's
    sa.Column("number", sa.Integer, nullable=False),  # of the problem
    sa.Column("receipt", sa.String, nullable=False),
    sa.Column("received_at", sa.BigInteger, nullable=False),
    sa.Column("is_set_aside", sa.Boolean, nullable=False),  # made under a claim that was reset
    sa.Column("marked", sa.Text, nullable=False),  # JSON
)
lectures = sa.Table(
    "lectures",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("watch_id", sa.String, nullable=False, unique=True),  # the room's code
    sa.Column("public_id", sa.String, nullable=False, unique=True),
    sa.Column("edition", sa.BigInteger, nullable=False),  # of `content`
    sa.Column("version", sa.BigInteger, nullable=False),  # of `room`
    sa.Column("room", sa.Text, nullable=False),  # JSON: where the lecture has got to
    sa.Column("size", sa.BigInteger, nullable=False),  # with its polls and votes
    sa.Column("changed_at", sa.BigInteger, nullable=False),
    sa.Column("content", sa.Text, nullable=False),  # JSON: the title and the slides
)
polls = sa.Table(
    "polls",
    metadata,
    sa.Column("lecture_id", sa.ForeignKey("lectures.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("slide", sa.Integer, nullable=False),
    sa.Column("question", sa.Text, nullable=False),
    sa.Column("choices", sa.JSON, nullable=False),
    sa.Column("answer", sa.Integer),
    sa.Column("earlier", sa.Integer),  # the first vote, if this is a second
    sa.Column("asked_at", sa.BigInteger, nullable=False),
)
votes = sa.Table(
    "votes",
    metadata,
    sa.Column("lecture_id", sa.ForeignKey("lectures.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("poll", sa.Integer, primary_key=True),
    sa.Column("voter", sa.String, primary_key=True),  # a hash, different in each poll
    sa.Column("answer", sa.Text, nullable=False),  # JSON
)
