"""The server's settings, from environment variables named PERCEPTRON_LAB_*."""

from platformdirs import user_data_path
from pydantic import Field
from pydantic_settings import BaseSettings, SettingsConfigDict


def _default_database() -> str:
    return f"sqlite:///{user_data_path('perceptron-lab', appauthor=False) / 'sessions.db'}"


class Config(BaseSettings):
    """Each field is documented in docs/api.md."""

    model_config = SettingsConfigDict(env_prefix="PERCEPTRON_LAB_", env_ignore_empty=True)

    database: str = Field(default_factory=_default_database)
