"""The process that runs one student's file: a job on standard input, and its outcomes to a file."""

import ast
import inspect
import json
import re
import sys
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from types import ModuleType
from typing import Any

from .interface import Interface, InterfaceError
from .trials import OutOfTime, Trial, hushed, run_trial, within

MODULE = "submission"
# What a program may need. The rest of a file plots, prints and experiments.
DEFINITIONS = (
    ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef, ast.Assign, ast.AnnAssign, ast.Try,
)  # fmt: skip
FOR_NOTEBOOKS = re.compile(r"^([ \t]*)(?=[%!]\w|%%)", re.MULTILINE)
SECONDS_TO_ASSIGN = 1


def load(cells: list[str]) -> tuple[ModuleType, list[Exception]]:
    """Runs the definitions. One that fails, as for want of a data file, does not stop the rest."""
    module = sys.modules[MODULE] = ModuleType(MODULE)
    errors: list[Exception] = []
    for cell in cells:
        try:
            statements = ast.parse(FOR_NOTEBOOKS.sub(r"\1pass  # ", cell), MODULE).body
        except (SyntaxError, ValueError) as error:
            errors.append(error)
            continue
        for statement in filter(lambda each: isinstance(each, DEFINITIONS), statements):
            is_import = isinstance(statement, ast.Import | ast.ImportFrom)
            try:
                with suppress(OutOfTime, SystemExit), within(0 if is_import else SECONDS_TO_ASSIGN):
                    exec(compile(ast.Module([statement], []), MODULE, "exec"), vars(module))
            except Exception as error:
                errors.append(error)
    return module, errors


def find_program(module: ModuleType, name: str | None, rule: str, *, needs_rate: bool) -> Interface:
    """The one with that name; or else the only one that trains, or the one named for its job."""
    own = {
        each.__name__: each
        for each in vars(module).values()
        if (inspect.isclass(each) or inspect.isfunction(each)) and each.__module__ == MODULE
    }
    if name and name not in vars(module):
        raise InterfaceError(f"The file does not define {name}.")
    if name or len(own) == 1:
        return Interface(vars(module)[name] if name else own.popitem()[1], needs_rate=needs_rate)
    usable = {}
    for each, program in own.items():
        with suppress(InterfaceError):
            usable[each] = Interface(program, needs_rate=needs_rate)
    for hint in ("", rule, "^(train|fit)$"):
        if len(named := [each for each in usable if re.search(hint, each.lower())]) == 1:
            return usable[named[0]]
    if usable:
        raise InterfaceError(f"Several could be the program: {', '.join(usable)}. Call it train.")
    raise InterfaceError("No function or class was found that takes x, y, a rate and epochs.")


def run_job(job: dict[str, Any]) -> list[dict[str, Any]] | str:
    """Each trial's outcome, or why there are none."""
    module, errors = load(job["cells"])
    try:
        interface = find_program(module, job["name"], job["rule"], needs_rate=job["needs_rate"])
    except InterfaceError as error:
        syntax = [f"SyntaxError: {each}." for each in errors if isinstance(each, SyntaxError)]
        return " ".join([*syntax[:1], str(error)])
    outcomes = [run_trial(interface, Trial(**trial)) for trial in job["trials"]]
    missing = [each for each in errors if isinstance(each, ImportError)]
    if missing and any(each.lacks_a_name for each in outcomes):
        return f"It needs a library that is not installed here: {missing[0]}."
    return [asdict(each) for each in outcomes]


if __name__ == "__main__":
    with hushed():
        Path(sys.argv[1]).write_text(json.dumps(run_job(json.load(sys.stdin))))
