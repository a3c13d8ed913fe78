"""Finds the templates, and renders HTML."""

from functools import lru_cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup
from pydantic_core import to_json

from ..figures.neuron_plots import paper_unit, squared_paper
from ..wording import formulas, numbers
from .server.assets import built

TEMPLATES = Path(str(files("perceptron_lab.templates")))


@lru_cache(maxsize=4096)
def math(latex: str) -> Markup:
    """One of the project's own formulas, as MathML."""
    return Markup(formulas.mathml(latex))


def with_math(words: str) -> Markup:
    """The project's own words, with `$LaTeX$` in them."""
    pieces = enumerate(words.split("$"))
    return Markup().join(math(piece) if i % 2 else piece for i, piece in pieces)


class _Environment(Environment):
    def make_globals(self, d: object) -> dict[str, Any]:
        """No template has its own. Jinja's chain of two mappings is slow to copy for each reply."""
        return self.globals


environment = _Environment(
    loader=FileSystemLoader(TEMPLATES),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
environment.policies["json.dumps_function"] = lambda value, **_: to_json(value).decode()
environment.globals |= {"built": built, "paper_unit": paper_unit, "squared_paper": squared_paper}
environment.filters |= {
    "math": math,
    "with_math": with_math,
    "plain_math": formulas.plain,
    "base_and_index": formulas.base_and_index,
    "grouped": "{:,}".format,
    "in_full": numbers.in_full,
    "rounded": numbers.rounded,
    "pattern_label": numbers.pattern_label,
}


def root_of(request: Request) -> str:
    """The path that the app is served under."""
    root: str = request.scope.get("root_path", "")
    return root


def fill(root: str, template: str, **context: object) -> str:
    """A template's HTML. It needs no request, so the worker pool can do it."""
    return environment.get_template(template).render(root=root, **context)


def render(request: Request, template: str, status: int = 200, **context: object) -> HTMLResponse:
    """A template as a reply."""
    return HTMLResponse(fill(root_of(request), template, **context), status)
