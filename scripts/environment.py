"""The checkout's virtual environment, made and kept current on demand."""

import hashlib
import os
import platform
import shutil
import subprocess
import sys
import venv
from pathlib import Path

# An old Python must get this far, so the check comes first and the file uses no newer syntax.
if sys.version_info < (3, 15):
    sys.exit(
        f"Perceptron Lab needs Python 3.15 or newer, and this is {platform.python_version()}.\n"
        f"Run it with a newer one, such as: python3.15 {sys.argv[0]}\n"
        "https://www.python.org/downloads/ has one for every system."
    )

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
NODE_VERSION = 26
INPUTS = ("pyproject.toml", "constraints.txt", "package-lock.json", "setup.py")
COMPILE = "from perceptron_lab.learning.engine.compiler import compile_loop; compile_loop()"


def program(name: str, environment: Path = VENV) -> str:
    """The path of a program in a virtual environment."""
    return str(environment / ("Scripts" if os.name == "nt" else "bin") / name)


def run(*command: str | Path, cwd: Path = ROOT) -> None:
    """Run a command, and stop with its status if it fails."""
    status = subprocess.call(command, cwd=cwd)
    if status:
        sys.exit(status)


def environment_python() -> str | None:
    """The version of Python that the environment runs; none if it is missing or broken."""
    try:
        return subprocess.check_output([program("python"), "-V"], text=True).split()[-1]
    except (OSError, subprocess.CalledProcessError):
        return None


def install(*, for_development: bool = False) -> None:
    """Install the project, unless nothing has changed since the last time."""
    stamp = VENV / ("installed-dev" if for_development else "installed")
    inputs = [os.fsencode(ROOT), *((ROOT / name).read_bytes() for name in INPUTS)]
    digest, python = hashlib.sha256(b"".join(inputs)).hexdigest(), environment_python()
    if python and stamp.exists() and stamp.read_text() == digest:
        if not is_bundled() and (VENV / "installed-dev").exists():
            node("node", "bundle.js")
        if is_bundled():  # otherwise installing does it
            return
    need_node()
    print("Installing into .venv. This takes a minute or two, once.", flush=True)
    # An environment keeps the Python that made it, so another Python has to start afresh.
    is_foreign = python != platform.python_version()
    venv.create(VENV, clear=is_foreign, with_pip=True, symlinks=os.name != "nt")
    target = ".[dev]" if for_development else "."
    run(program("python"), "-m", "pip", "install", "-q", "-c", "constraints.txt", "-e", target)
    if for_development:
        node("npm", "ci", "--no-audit")
    run(program("python"), "-c", COMPILE)  # or the first large run would wait for it
    stamp.write_text(digest)


def is_bundled() -> bool:
    """Whether static/built is newer than every script and style sheet."""
    manifest = ROOT / "static" / "built" / "manifest.json"
    sources = [ROOT / "bundle.js", *ROOT.glob("static/js/**/*"), *ROOT.glob("static/css/**/*")]
    return manifest.exists() and all(
        source.stat().st_mtime <= manifest.stat().st_mtime for source in sources
    )


def need_node() -> None:
    """Stop, unless there is a Node.js new enough to bundle the page."""
    path = shutil.which("node")
    found = subprocess.check_output([path, "-v"], text=True).strip() if path else ""
    if not found or int(found[1:].partition(".")[0]) < NODE_VERSION:
        sys.exit(
            f"Installing Perceptron Lab needs Node.js {NODE_VERSION} or newer, and the PATH has "
            f"{found or 'none'}.\nhttps://nodejs.org/ has one for every system."
        )


def node(tool: str, *arguments: str) -> None:
    """Run node, npm or npx. On Windows, only `which` finds the last two."""
    need_node()
    run(shutil.which(tool) or tool, *arguments)
