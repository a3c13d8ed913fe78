"""perceptron-lab train."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

if TYPE_CHECKING:
    from ..learning.training import Result
    from ..tables.reader import Table

cli = typer.Typer()

SHOWN_STEPS = 60


def _option(text: str, *names: str, panel: str = "The table") -> Any:
    return typer.Option(*names, help=text, show_default=False, rich_help_panel=panel)


def _setting(text: str, *names: str) -> Any:
    return _option(text, *names, panel="The learner")


@cli.command()
def train(
    file: Annotated[
        Path, typer.Argument(help="A CSV or TSV file, or - for standard input.", allow_dash=True)
    ],
    rule: Annotated[
        str, _setting("perceptron (default), fixed_increment or adaline.")
    ] = "perceptron",
    rate: Annotated[str | None, _setting("By default 1, or for adaline a stable one.")] = None,
    weights: Annotated[str | None, _setting("zeros, random, or bias,w1,w2…")] = None,
    order: Annotated[str | None, _setting("listed, shuffled, or pattern indices.")] = None,
    epochs: Annotated[str | None, _setting("Run exactly this far, not to the verdict.")] = None,
    more: Annotated[
        list[str] | None, _setting("Any other field of a run, such as --set tie=low.", "--set")
    ] = None,
    target: Annotated[str | None, _option("The target's column; by default the last.")] = None,
    inputs: Annotated[str | None, _option("The inputs' columns, as a,b.")] = None,
    classes: Annotated[str | None, _option("The two classes to keep, as low,high.")] = None,
    task: Annotated[str, _option("classification (default) or regression.")] = "classification",
    standardise: Annotated[
        bool, _option("Give each input mean 0, spread 1.", "--standardise")
    ] = False,
    header: Annotated[bool | None, _option("Whether the first row holds names.")] = None,
    decimal: Annotated[str | None, _option("point or comma, for cells such as 1,234.")] = None,
    every_step: Annotated[
        bool, typer.Option("--all", help=f"Print every step, not only {SHOWN_STEPS} of them.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print what POST /runs would.")] = False,
) -> None:
    """Train on a table, and print the steps and the verdict."""
    from pydantic import ValidationError

    from ..learning import training, typed
    from ..learning.errors import InvalidInputError, explain
    from ..learning.records import RunReport
    from ..tables.cells import decode
    from ..tables.reader import Choices, read_table

    named = {"rule": rule, "rate": rate, "weights": weights, "order": order, "epochs": epochs}
    fields = {name: text for name, text in named.items() if text is not None}
    fields |= dict(pair.partition("=")[::2] for pair in more or ())
    chosen = {"target": target, "task": task, "standardise": standardise, "header": header}
    lists = {"inputs": [inputs] if inputs else [], "classes": [classes] if classes else []}
    try:
        if taken := {"x", "y"} & fields.keys():
            raise InvalidInputError(f"{min(taken)}: no such field; the file gives the points.")
        content = sys.stdin.buffer.read() if str(file) == "-" else file.read_bytes()
        choices = Choices.model_validate(chosen | lists | {"decimal": decimal})
        table = read_table(decode(content), choices)
        keywords = typed.fields(fields) | {"task": task, "trace": as_json and every_step}
        result = training.train(table.data.x, table.data.y, **keywords)
    except (InvalidInputError, ValidationError, OSError) as error:
        typer.echo(
            explain(error.errors()) if isinstance(error, ValidationError) else error, err=True
        )
        raise typer.Exit(2) from None

    for note in table.notes:
        typer.echo(note, err=True)
    if as_json:
        typer.echo(RunReport.model_validate(result).model_dump_json())
    else:
        _print(table, result, result.step if every_step else SHOWN_STEPS)


def _print(table: "Table", result: "Result", most: int) -> None:
    from ..learning.notation import counted
    from ..learning.working import number_style, vector

    run, show = result.run, number_style(result.run.neuron)
    head = min(result.step, most - most // 3)
    tail = min(result.step - head, most // 3)
    rows = [["step", "epoch", "x", "target", "net", "output", "error", "weights"]]
    for row in run.trace(1, head) + run.trace(result.step - tail + 1, tail):
        x, weights = vector(run.neuron.x[row.pattern].tolist(), show), vector(row.weights, show)
        numbers = map(show, (row.target, row.net, row.output, row.error))
        rows.append([str(row.step), str(row.epoch), x, *numbers, weights])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.rjust, cells, widths)) for cells in rows]
    if hidden := result.step - head - tail:
        lines.insert(head + 1, f"… {counted(hidden, 'step')} not shown; --all prints them …")

    # Printed as Python writes strings, so that a cell cannot steer the terminal.
    classes = f", low to high: {table.classes}" if table.classes else ""
    lines[:0] = [f"Inputs: {table.columns}. Target: {table.target!r}{classes}.", ""]
    verdict = result.verdict
    ending = f"{verdict.kind.capitalize()}: {verdict.text}" if verdict else "No verdict yet."
    typer.echo("\n".join([*lines, "", f"Weights, bias first: {result.weights}", ending]))
