"""perceptron-lab prune."""

import typer

cli = typer.Typer()
