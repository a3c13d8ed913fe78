"""How far a session's next step has unfolded, and which neuron of a layer is on show."""

import sqlalchemy as sa
from alembic import op

revision, down_revision = "7", "6"


def upgrade() -> None:
    """Add the columns."""
    op.add_column("sessions", sa.Column("phase", sa.Integer, nullable=False, server_default="3"))
    op.add_column("sessions", sa.Column("neuron", sa.Integer, nullable=False, server_default="0"))
