"""`python -m perceptron_lab` is the command line."""

from .cli import cli

cli(prog_name="perceptron-lab")
