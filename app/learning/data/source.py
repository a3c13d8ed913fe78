"""Data as a request writes it: the points themselves, or the name of a built-in set."""

import struct
from itertools import starmap
from operator import is_none
from typing import Annotated, Any, Literal, Self, cast

import numpy as np
from numpy.typing import ArrayLike
from pydantic import Discriminator, Field, GetPydanticSchema, Tag, model_validator

from ..fields import MAX_INPUTS, ONE_OR_LIST, WHOLE, Model, Number, Seed, Whole
from .about import About
from .built_in import EXAMPLES, GENERATORS, Name, generate
from .dataset import Dataset, Task
from .real_sets import REAL_SETS, RealName, load

MAX_POINTS = 100_000

Row = Annotated[list[Number], Field(max_length=MAX_INPUTS, fail_fast=True)]
Target = Annotated[Annotated[Number, Tag("<one>")] | Annotated[Row, Tag("<list>")], ONE_OR_LIST]


def _first_target(y: object) -> str:
    first = y[0] if isinstance(y, list | tuple) and y else None
    return "<rows>" if isinstance(first, list | tuple) else "<list>"


def _either(schema: dict[str, Any]) -> None:
    """An empty list is of both kinds, which `oneOf` would forbid."""
    schema["anyOf"] = schema.pop("oneOf")


PER_PATTERN = Field(max_length=MAX_POINTS, fail_fast=True)
# The first target decides for all, since asking each in turn would take longer than training.
ALL_OF_ONE_KIND = Annotated[
    Annotated[list[Number], PER_PATTERN, Tag("<list>")]
    | Annotated[list[Row], PER_PATTERN, Tag("<rows>")],
    Discriminator(_first_target),
]
Targets = Annotated[list[Target], GetPydanticSchema(lambda _, schema: schema(ALL_OF_ONE_KIND))]


class Labelled(Model):
    """Patterns and their targets."""

    x: list[Row] = Field(
        max_length=MAX_POINTS, fail_fast=True, description="A row of inputs for each pattern."
    )
    y: Targets = Field(
        json_schema_extra=_either,
        description="For each pattern a class (0/1, -1/+1, or from 0 if there are more than two), "
        "a real number, or a row of targets.",
    )


class Points(About, Labelled):
    """Patterns to learn from, and what is known about them."""

    task: Task = Field(default="classification", exclude_if=lambda task: task == "classification")
    test: Labelled | None = Field(
        default=None, exclude_if=is_none, description="Patterns that are never trained on."
    )

    @classmethod
    def of(cls, dataset: Dataset) -> Self:
        """Write a dataset out again."""
        test = dataset.test and Labelled.model_construct(**_listed(dataset.test))
        return cls.model_construct(
            **_listed(dataset), **dict(dataset.about), task=dataset.task, test=test
        )

    def dataset(self) -> Dataset:
        """The checked arrays."""
        about = About.model_construct(**{name: getattr(self, name) for name in About.model_fields})
        test = (_matrix(self.test.x), self.test.y) if self.test else None
        return Dataset(_matrix(self.x), self.y, self.task, about, test)


def _matrix(rows: list[Row]) -> ArrayLike:
    """Quicker than letting NumPy find the shape. Uneven rows are left for `Dataset` to refuse."""
    try:
        cells = b"".join(starmap(struct.Struct(f"{len(rows[0])}d").pack, rows))
    except IndexError, struct.error:
        return rows
    return np.frombuffer(cells).reshape(len(rows), len(rows[0]))


def _listed(dataset: Dataset) -> dict[str, Any]:
    return {"x": dataset.x.tolist(), "y": dataset.y.tolist()}


class BuiltIn(Model):
    """A built-in set. Only the generators take `size`, `noise` and `seed`."""

    name: Literal[Name, RealName]
    size: Annotated[Whole, Field(ge=4, le=MAX_POINTS), WHOLE] | None = Field(
        default=None, exclude_if=is_none
    )
    noise: float = Field(default=0, strict=True, ge=0, le=10, description="Standard deviation.")
    seed: Seed = 0

    @model_validator(mode="after")
    def _only_generators_vary(self) -> Self:
        if self.name not in GENERATORS and (self.size or self.noise or self.seed):
            raise ValueError(f'"{self.name}" is a fixed set; leave out size, noise and seed')
        return self

    def dataset(self) -> Dataset:
        """The checked arrays."""
        if self.name in GENERATORS:
            size = self.size or GENERATORS[self.name].size
            return generate(self.name, size, self.noise, self.seed)
        if self.name in REAL_SETS:
            return load(self.name)
        return EXAMPLES[cast("Name", self.name)]


def _kind(value: object) -> str:
    named = "name" in value if isinstance(value, dict) else isinstance(value, BuiltIn)
    return "<built-in>" if named else "<points>"


Data = Annotated[
    Annotated[Points, Tag("<points>")] | Annotated[BuiltIn, Tag("<built-in>")], Discriminator(_kind)
]
