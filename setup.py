"""Adds one build step: bundle the front end with its libraries, so the app needs no network."""

import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from setuptools import find_namespace_packages, setup
from setuptools.command.build_py import build_py

ROOT = Path(__file__).parent
BUILT = "static/built"


class BuildWithBundles(build_py):
    """Makes static/built."""

    def run(self) -> None:
        """Bundle with the locked libraries in a scratch folder, then build as usual."""
        if not (npm := shutil.which("npm")):
            raise SystemExit("Building Perceptron Lab needs Node.js 26 or newer, with its npm.")
        with TemporaryDirectory() as scratch:
            for name in (".npmrc", "package.json", "package-lock.json", "bundle.js"):
                shutil.copy(ROOT / name, scratch)
            for name in ("static/js", "static/css"):
                shutil.copytree(ROOT / name, Path(scratch, name))
            subprocess.check_call([npm, "ci", "--omit=dev", "--no-audit"], cwd=scratch)
            subprocess.check_call([npm, "run", "build"], cwd=scratch)
            shutil.rmtree(ROOT / BUILT, ignore_errors=True)
            shutil.copytree(Path(scratch, BUILT), ROOT / BUILT, copy_function=shutil.copy)
        super().run()


packages = ["static", "templates", *find_namespace_packages("app", exclude=["*__pycache__"])]
setup(
    packages=["perceptron_lab", *(f"perceptron_lab.{name}" for name in packages)],
    cmdclass={"build_py": BuildWithBundles},
)
