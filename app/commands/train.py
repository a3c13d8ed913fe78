"""perceptron-lab train."""

import sys
from pathlib import Path
from typing import Annotated, Any, get_args

import typer

from ..learning.advice import Words, with_options
from ..learning.rules import RULES
from .terminal import option, refusals, write
from .waiting import Waiting
lazy from ..exports.plain_text import printable
lazy from ..figures.run_plots import run_plot
lazy from ..learning.data.source import BuiltIn
lazy from ..learning.errors import InvalidInputError
lazy from ..notebook.digest import Digest
lazy from ..notebook.listing import listing
lazy from ..notebook.renderer import check_format, picture_file
lazy from ..tables.choices import Choices
lazy from ..tables.table import WOULD_STALL, Reading, read_files
lazy from ..training import Result, Training, check_names, learner_and
lazy from ..wording import typed

cli = typer.Typer()

Text = str | None


def _table(text: str, metavar: Text, *names: str) -> Any:
    return option(text, *names, panel="The table", metavar=metavar)


def _unseen(text: str, metavar: str) -> Any:
    return option(text, panel="Unseen patterns", metavar=metavar)


def _learner(text: str, metavar: str, *names: str) -> Any:
    return option(text, *names, panel="The learner", metavar=metavar)


@cli.command()
def train(
    file: Annotated[
        Path,
        typer.Argument(
            help="A CSV file, a workbook, - for standard input, or a built-in set such as iris, "
            "digits or xor.",
            allow_dash=True,
            metavar="DATA",
        ),
    ],
    rule: Annotated[
        Text, _learner(f"{', '.join(RULES)}. By default the first that can do the task.", "RULE")
    ] = None,
    rate: Annotated[Text, _learner("By default 1, or one that suits the data.", "NUMBER")] = None,
    weights: Annotated[Text, _learner("The start.", "zeros|random|BIAS,W1,…")] = None,
    order: Annotated[Text, _learner("Patterns count from 0.", "listed|shuffled|2,0,1,…")] = None,
    epochs: Annotated[Text, _learner("Run exactly this far, not to the verdict.", "COUNT")] = None,
    keep: Annotated[Text, _learner("The weights to score with.", "last|best|average")] = None,
    more: Annotated[
        list[str] | None, _learner("Any other field, such as tie=low.", "FIELD=VALUE", "--set")
    ] = None,
    test: Annotated[Path | None, _unseen("A table that is never trained on.", "FILE")] = None,
    holdout: Annotated[Text, _unseen("Or test on this share, such as 0.2.", "SHARE")] = None,
    seed: Annotated[Text, _unseen("Decides that share, and any shuffles.", "NUMBER")] = None,
    target: Annotated[Text, _table("By default the last.", "COLUMN")] = None,
    inputs: Annotated[Text, _table("By default the other columns.", "COLUMN,…")] = None,
    classes: Annotated[Text, _table("Those to keep, the low one first.", "CLASS,…")] = None,
    task: Annotated[
        Text, _table("classification, multiclass or regression. By default as found.", "TASK")
    ] = None,
    skip_missing: Annotated[
        bool, _table("Leave out rows with missing values.", None, "--skip-missing")
    ] = False,
    indicators: Annotated[Text, _table("Make a 0/1 input of each value.", "COLUMN,…")] = None,
    standardise: Annotated[
        bool, _table("Give each input mean 0, spread 1.", None, "--standardise")
    ] = False,
    header: Annotated[bool | None, _table("Whether the first row holds names.", None)] = None,
    decimal: Annotated[Text, _table("For cells such as 1,234.", "point|comma")] = None,
    encoding: Annotated[Text, _table("Such as windows-1251, if it is misjudged.", "NAME")] = None,
    sheet: Annotated[Text, _table("A workbook's; by default the first.", "NAME")] = None,
    plot: Annotated[
        Path | None, option("Draw the boundary or the error curve: PNG, SVG, PDF.", metavar="FILE")
    ] = None,
    whole: Annotated[bool, option("Print every step and weight.", "--all")] = False,
    as_json: Annotated[bool, option("Print what POST /runs would.", "--json")] = False,
) -> None:
    """Train on a table, and print the verdict, the scores and the steps."""
    named = {"rule": rule, "rate": rate, "weights": weights, "order": order, "epochs": epochs}
    named |= {"keep": keep, "holdout": holdout, "seed": seed}
    fields = {name: text for name, text in named.items() if text is not None}
    fields |= dict(pair.partition("=")[::2] for pair in more or ())
    chosen: dict[str, Any] = {"target": target, "task": task, "header": header, "sheet": sheet}
    chosen |= {"decimal": decimal, "encoding": encoding}
    chosen |= {"skip_missing": skip_missing, "standardise": standardise}
    lists = {"inputs": inputs, "classes": classes, "indicators": indicators}
    chosen |= {name: fields.pop(name) for name in chosen.keys() & fields.keys()}
    chosen |= {name: [text] for name in lists if (text := fields.pop(name, lists[name]))}
    with refusals():
        check_names(fields, Training)
        if plot:
            _check_drawable(plot)
        draw = {"seed": fields.get("seed", "0"), "holdout": fields.pop("holdout", "0")}
        reading = _read(file, test, Choices.model_validate(chosen | typed.fields(draw)))
        data = reading.data
        keywords = typed.fields(fields, weight_count=1 + data.width) | {"trace": as_json and whole}
        learner, training = learner_and(Training, keywords, is_regression=not data.coding)
        for note in reading.notes:
            if note != WOULD_STALL or RULES[learner.rule].slope:
                _note(note)
        with Waiting() as waiting:
            result = Result(data, learner, training, watcher=waiting.follow)
            waiting.say("Scoring")
            if as_json:
                text = result.report().model_dump_json()
            else:
                text = _for_people(result, reading.target, whole=whole)
        write(text + "\n")
        if plot:
            write(picture_file(run_plot(result.layer, result.step), plot.suffix), plot)


def _note(words: Words) -> None:
    typer.echo(printable(with_options(words)), err=True)


def _for_people(result: Result, target: str, *, whole: bool) -> str:
    digest = Digest(result)
    lines = listing(digest, target, whole=whole)
    if digest.is_cut_short() and not whole:
        lines += ["", "--all prints every step and weight."]
    return printable("\n".join(lines))


def _check_drawable(plot: Path) -> None:
    """Before the work, and not after it."""
    try:
        check_format(plot.suffix)  # which imports matplotlib
    except ImportError as error:
        raise InvalidInputError("plot", str(error)) from None


def _read(file: Path, test: Path | None, choices: Choices) -> Reading:
    """A file, or where there is none by that name, a built-in set."""
    names = get_args(BuiltIn.model_fields["name"].annotation)
    if file.is_file() or str(file) not in names:
        if str(file).isidentifier() and not file.exists():
            raise InvalidInputError(
                str(file), f"no such file, and the built-in sets are {', '.join(names)}."
            )
        content = sys.stdin.buffer.read() if str(file) == "-" else file.read_bytes()
        return read_files(content, choices, test.read_bytes() if test else None)
    unused = choices.model_dump(exclude_defaults=True, exclude={"holdout", "seed", "standardise"})
    if unused or test:
        raise InvalidInputError(min(unused, default="test"), "it is for a file; leave it out.")
    data = BuiltIn.model_validate({"name": str(file)}).dataset()
    return Reading.of(data, "class", [data.about.credit] if data.about.credit else [], choices)
