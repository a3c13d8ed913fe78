"""perceptron-lab grade."""

import typer

cli = typer.Typer()
