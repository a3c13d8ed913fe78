"""Reads a lesson's Markdown. docs/writing-lessons.md describes the format."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from markdown_it import MarkdownIt

from .passages import Derivation, Passage, Prose, QuizQuestion

HEADING = re.compile(r"(.*?)(?: \{#([\w-]+)\})?")
CODE = ("python", "text")  # fenced blocks that are shown as they stand


@dataclass
class Section:
    """What stands under one heading. With a `name`, it is the words of the part of that name.

    A reader meets the `lead`, then the `task` with its figure, and after trying it the `point`
    and the `explanation`. A room sees only the `slide`, the figure and the point.
    """

    heading: str
    name: str = ""
    slide: str = ""
    lead: list[Passage] = field(default_factory=list)
    task: str | None = None
    point: str = ""
    explanation: list[Passage] = field(default_factory=list)

    @property
    def prose(self) -> list[Prose]:
        """Its running text, in order."""
        return [each for each in (*self.lead, *self.explanation) if isinstance(each, Prose)]

    @property
    def questions(self) -> list[QuizQuestion]:
        """Its predictions and checks, in order."""
        return [each for each in (*self.lead, *self.explanation) if isinstance(each, QuizQuestion)]

    def add(self, passage: Passage) -> None:
        """Put a passage before the figure, or after it once the figure has been placed."""
        (self.lead if self.task is None else self.explanation).append(passage)

    def add_fenced(self, label: str, source: str) -> None:
        """Take in a fenced block, by its label."""
        match label:
            case "slide" | "task" | "point":
                setattr(self, label, " ".join(source.split()))
            case "check" | "predict":
                self.add(QuizQuestion.read(label, source))
            case "derivation":
                self.add(Derivation.read(source))
            case _:
                known = ", ".join(
                    ["slide", "predict", "task", "point", "derivation", "check", *CODE]
                )
                raise ValueError(f"a block is labelled “{label}”; choose from {known}")


def read_sections(file: Path) -> list[Section]:
    """The title's section, and then one for each `##` heading."""
    source = file.read_text(encoding="utf-8-sig")
    lines, sections = source.split("\n"), list[Section]()
    for token in MarkdownIt().enable("table").parse(source):
        if token.level or not token.map:
            continue
        text = "\n".join(lines[slice(*token.map)]).strip()
        try:
            if token.tag in ("h1", "h2") and (found := HEADING.fullmatch(text.strip("# "))):
                sections.append(Section(found[1], found[2] or ""))
            elif not sections:
                raise ValueError("begin with the title, as in “# XOR”")
            elif token.type == "fence" and token.info not in CODE:
                sections[-1].add_fenced(token.info, token.content)
            else:
                sections[-1].add(Prose(text))
        except ValueError as error:
            raise ValueError(f"{file.name}, line {token.map[0] + 1}: {error}.") from None
    return sections
