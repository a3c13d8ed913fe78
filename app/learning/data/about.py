"""What is known about data besides their numbers."""

from operator import is_none
from typing import Annotated, Any, Literal

from pydantic import Field

from ..errors import InvalidInputError
from ..fields import MAX_CLASSES, MAX_INPUTS, WHOLE, Model, Number, Positive, Whole

LONGEST_LABEL = 200

Label = Annotated[str, Field(max_length=LONGEST_LABEL)]
Side = Annotated[Whole, Field(ge=1, le=MAX_INPUTS), WHOLE]


def _optional(description: str, **limits: Any) -> Any:
    return Field(default=None, exclude_if=is_none, description=description, **limits)


class Scaling(Model):
    """How each input was standardised: `x` holds `(measured − mean) / spread`."""

    mean: list[Number] = Field(max_length=MAX_INPUTS)
    spread: list[Positive] = Field(max_length=MAX_INPUTS)


class About(Model):
    """None of it changes what is learned."""

    columns: list[Label] | None = _optional(
        "The inputs' names, for axes and exports.", max_length=MAX_INPUTS
    )
    classes: list[Label] | None = _optional(
        "The classes' names, the low one first.",
        min_length=2,
        max_length=MAX_CLASSES,
    )
    image: list[Side] | None = _optional(
        "Rows and columns, if the inputs are an image's pixels.", min_length=2, max_length=2
    )
    credit: str | None = _optional("Whose data they are, and their licence.", max_length=1000)
    scaling: Scaling | None = _optional("Present once the inputs have been standardised.")
    test_drawn: Literal[True] | None = _optional("Present if `holdout` drew the test patterns.")

    def check(self, width: int | None, class_count: int) -> None:
        """Refuse a description that does not fit data of this width, if they have one."""
        if self.classes and len(self.classes) != class_count:
            raise InvalidInputError("classes", f"give {class_count} names, one for each class.")
        scaling = self.scaling
        described = {
            "columns": self.columns and len(self.columns),
            "image": self.image and self.image[0] * self.image[1],
            "scaling.mean": scaling and len(scaling.mean),
            "scaling.spread": scaling and len(scaling.spread),
        }
        for name, count in described.items():
            if width and count not in (None, [], width):
                raise InvalidInputError(
                    name, f"it describes {count:,} inputs, and the patterns have {width:,}."
                )


UNDESCRIBED = About()
