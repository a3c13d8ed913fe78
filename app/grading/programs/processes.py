"""Checks a student's file in a process of its own. That contains accidents, and is no sandbox.

The process only runs the program. The marking is done here, out of the program's reach.
"""

import json
import os
import signal
import site
import subprocess
import sys
import time
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from pydantic import BaseModel, TypeAdapter, ValidationError

from ...learning.errors import InvalidInputError
from ..answers.submissions import LARGEST_FILE, File, only_file
from ..contract import ProgramGrade
from . import loading
from .checker import Checker
from .program_grades import not_gradable
from .trials import Outcome

ENDINGS = (".py", ".ipynb")
SECONDS_TO_LOAD = 30
BETWEEN_LOOKS = 0.02  # seconds
INHERITED = ("PATH", "SYSTEMROOT", "LD_LIBRARY_PATH", "PYTHONPATH")
OUTCOMES = TypeAdapter[list[Outcome] | str](list[Outcome] | str)


class _Cell(BaseModel):
    cell_type: str
    source: list[str] | str


class _Notebook(BaseModel):
    cells: list[_Cell]


def check_files(
    checker: Checker, files: list[File], name: str | None, megabytes: int
) -> ProgramGrade:
    """`name` is that of the function or class, if the assignment gives one."""
    seconds = SECONDS_TO_LOAD + sum(trial.seconds for trial in checker.trials)
    try:
        job = {
            "cells": _cells(only_file(files, ENDINGS)),
            "name": name,
            "rule": checker.options.learner.rule,
            "needs_rate": checker.needs_rate,
            "trials": [asdict(trial) for trial in checker.trials],
        }
        outcomes = _run(json.dumps(job), seconds, megabytes)
    except InvalidInputError as error:
        return not_gradable(error)
    return not_gradable(outcomes) if isinstance(outcomes, str) else checker.report(outcomes)


def _cells(file: File) -> list[str]:
    if not file.name.lower().endswith(ENDINGS):
        raise InvalidInputError(f"Hand in a .py or .ipynb file, not {file.name!r}.")
    if file.name.lower().endswith(".py"):
        return [file.text()]
    try:
        cells = _Notebook.model_validate_json(file.text()).cells
    except ValidationError:
        raise InvalidInputError("This is not a whole notebook; save it again.") from None
    return ["".join(cell.source) for cell in cells if cell.cell_type == "code"]


def _run(job: str, seconds: float, megabytes: int) -> list[Outcome] | str:
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        asked, answered, folder = (Path(scratch, name) for name in ("job", "outcomes", "work"))
        asked.write_text(job)
        folder.mkdir()
        with asked.open() as stdin:
            process = subprocess.Popen(
                [sys.executable, "-P", "-m", loading.__name__, answered],
                cwd=folder,
                env=_environment(scratch),
                stdin=stdin,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )
        try:
            _watch(process, seconds, megabytes)
        finally:
            _end(process)
        try:
            with answered.open("rb") as file:
                return OUTCOMES.validate_python(json.loads(file.read(LARGEST_FILE)))
        except OSError, ValueError:
            raise InvalidInputError("Your program ended Python before it was checked.") from None


def _environment(home: str) -> dict[str, str]:
    """Only what Python needs to start: never the course's secret, or the teacher's keys."""
    return {
        **{name: os.environ[name] for name in INHERITED if name in os.environ},
        **dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", "TEMP"), home),
        **dict.fromkeys(("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS"), "1"),
        "PYTHONUSERBASE": site.getuserbase(),
        "MPLBACKEND": "Agg",  # draws in no window
    }


def _watch(process: subprocess.Popen[bytes], seconds: float, megabytes: int) -> None:
    deadline = time.monotonic() + seconds
    while process.poll() is None:
        if time.monotonic() > deadline:
            raise InvalidInputError(f"Your file was stopped after {seconds:g} s.")
        with suppress(psutil.Error):  # it has just ended
            parent = psutil.Process(process.pid)
            family = [parent, *parent.children(recursive=True)]
            if sum(each.memory_info().rss for each in family) > megabytes * 1_000_000:
                raise InvalidInputError(f"Your file was stopped at {megabytes:,} MB of memory.")
        time.sleep(BETWEEN_LOOKS)


def _end(process: subprocess.Popen[bytes]) -> None:
    """With whatever it started, where the system has process groups."""
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    process.wait()
