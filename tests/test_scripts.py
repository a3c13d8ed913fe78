"""The scripts that install the project."""

import ast
from pathlib import Path

import pytest

SCRIPTS = sorted((Path(__file__).parent.parent / "scripts").glob("*.py"))


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda path: path.name)
def test_an_old_python_can_parse_a_script_and_so_reach_the_check_of_its_version(script):
    assert ast.parse(script.read_text(), feature_version=(3, 8)).body
