"""A session as the templates see it."""

from collections.abc import Collection
from functools import cached_property
from typing import Any

from ...learning.data.built_in import GENERATORS
from ...learning.rules import RULES
from ...limits import most_rows
from ...sessions.session import Session
from ...wording.notations import NOTATIONS
from ...wording.numbers import counted, in_full
from . import scene
from .books import CONVENTIONS
from .class_labels import ClassLabel, class_labels, spare_label
from .data_edits import SHARES, held_share
from .error_curves import curves
from .guide import Move, next_move
from .panel import Panel
from .presets import CREDITS, DATA_PRESETS, PRESET_GROUPS, REAL_DATA, DataPreset
from .step_table import StepTable
from .traits import FEATURES
from .world import drawn_patterns, drawn_world, kind_of

# Parts of the page that cost much to fill, and are often closed: by what changes them.
STEP_PARTS, EDIT_PARTS = ("traces", "curves", "neurons"), ("points", "fields")
POINTS_PER_PAGE = 60
MOST_TYPED_INPUTS = 8


class View:
    """Holds no edit id that a template could leak: only the set-up and the position."""

    presets, preset_groups = DATA_PRESETS, PRESET_GROUPS
    conventions, features, credits = CONVENTIONS, FEATURES, CREDITS
    shares = frozendict({each: f"{each:.0%} for testing" if each else "None" for each in SHARES})
    notations = frozendict({name: each.title for name, each in NOTATIONS.items()})

    def __init__(
        self,
        session: Session,
        *,
        points_from: int = 0,
        table: StepTable | None = None,
        opened: Collection[str] = STEP_PARTS + EDIT_PARTS,
        whole: bool = True,
        left: Session | None = None,
    ) -> None:
        """Only a `whole` view has what edits change. `left` is the session before a point edit."""
        self.setup, self.step, self.phase = session.setup, session.step, session.phase
        self.table, self.is_whole = table or StepTable.up_to(self.step), whole
        changed = STEP_PARTS + EDIT_PARTS if whole else STEP_PARTS
        self.filled = {part: part in opened for part in changed}
        self._left = left
        self.definition, self.data = self.setup.definition, self.setup.data
        self.notation = NOTATIONS[self.definition.notation]
        self.version, self.run = session.version, session.run
        self.can_undo, self.can_redo = session.run > session.oldest, session.run < session.newest
        self.is_frozen = session.is_frozen
        self.is_layer = self.data.task == "multiclass"
        self.neuron = session.neuron if session.neuron < len(self.setup.layers[0].runs) else 0
        self.has_classes = self.data.task != "regression" and self.data.y.ndim == 1
        self.has_books, self.most_rows = self.data.task != "regression", most_rows(self.data)
        self.kind = kind_of(self.data)
        self.can_draw = self.has_classes and self.kind == "plane"
        self.can_type = self.data.width <= MOST_TYPED_INPUTS
        self.pages = range(0, self.data.size, POINTS_PER_PAGE)
        first = points_from if points_from in self.pages else 0
        self.listed = range(first, min(first + POINTS_PER_PAGE, self.data.size))

    @cached_property
    def panels(self) -> list[Panel]:
        """One for each learner."""
        learners = range(len(self.setup.layers))
        return [Panel(self.setup, index, self.step, self.neuron, self.phase) for index in learners]

    @cached_property
    def classes(self) -> list[ClassLabel]:
        """By their own names, or else as the first learner's targets."""
        return class_labels(self.setup.layers[0])

    @property
    def new_class(self) -> ClassLabel | None:
        """The class that the next point could begin."""
        return spare_label(len(self.classes))

    @property
    def held_share(self) -> float | None:
        """How much of the data is held out, if the menu has that share."""
        return held_share(self.data)

    @property
    def next_move(self) -> Move:
        """What to suggest."""
        return next_move(self.setup, self.panels, can_draw=self.can_draw)

    @cached_property
    def book(self) -> str | None:
        """The name of the convention that the learners follow, if any."""
        return next((name for name, each in CONVENTIONS.items() if each.holds_in(self.setup)), None)

    @property
    def book_label(self) -> str:
        """A worked example brings a book's rules, and leaves the reader's symbols."""
        if self.book:
            return CONVENTIONS[self.book].label
        ruling = (each for each in CONVENTIONS.values() if each.rules_hold_in(self.setup))
        return next((f"{each.label} rules" for each in ruling), "Custom")

    @cached_property
    def preset(self) -> DataPreset | None:
        """The built-in set that the data still equal, or that real data were drawn from."""
        source = self.definition.source
        if source:
            return DATA_PRESETS.get(source.name)
        return next((each for each in REAL_DATA if each.describes(self.data)), None)

    @property
    def data_label(self) -> str:
        """What the picker calls the data."""
        return self.preset.label if self.preset else f"Your {counted(self.data.size, 'point')}"

    @property
    def generator(self) -> dict[str, float]:
        """The size, noise and seed of the data, while they are a generated set."""
        source = self.definition.source
        if source is None or source.name not in GENERATORS:
            return {}
        return {"size": self.data.size, "noise": source.noise, "seed": source.seed}

    @property
    def rules(self) -> dict[str, str]:
        """A menu of the rules that can learn these data."""
        any_rule = self.data.task != "regression"
        able = [name for name, rule in RULES.items() if any_rule or rule.is_linear]
        return {name: name.replace("_", " ").capitalize() for name in able}

    def shared(self, setting: str) -> object:
        """A setting's value if every learner has the same, else None."""
        values = {getattr(panel.settings, setting) for panel in self.panels}
        return values.pop() if len(values) == 1 else None

    def typed_target(self, index: int) -> str:
        """A real-valued target, or a layer's row of them, as it would be typed."""
        return ", ".join(map(in_full, self.data.y[index].reshape(-1).tolist()))

    def world(self) -> dict[str, Any]:
        """For the scripts: what stays the same throughout a run."""
        return {
            "run": self.run,
            "carriedOn": self.definition.carried_on,
            "canDraw": self.can_draw,
            "preset": self.preset and self.preset.name,
            "book": self.book,
            "length": self.setup.schedule.length,
            "verdictSteps": self.setup.verdict_steps(),
            **drawn_world(self.setup, [panel.name for panel in self.panels]),
        }

    def patterns(self) -> dict[str, Any]:
        """For the scripts: the patterns of that world."""
        return drawn_patterns(self.setup, self._left.setup if self._left else None)

    def moment(self) -> dict[str, Any]:
        """For the scripts: the current step."""
        said = " ".join(f"{panel.name}: {panel.message}" for panel in self.panels)
        return {
            "version": self.version,
            "neuron": self.neuron,
            "frame": scene.frame_shown(self.setup, self.step, self.phase),
            "curves": curves(self.setup, self.step) if self.filled["curves"] else None,
            "curvesLeft": self._left and curves(self._left.setup, self._left.step),
            "filled": self.filled,
            "spoken": f"Step {self.step}, {counted(self.data.size, 'point')}. {said}",
        }
