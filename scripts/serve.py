"""Install Perceptron Lab, then serve it. Arguments go to `perceptron-lab serve`."""

import contextlib
import sys
from pathlib import Path

from environment import install, program, run

install()
with contextlib.suppress(KeyboardInterrupt):
    run(program("perceptron-lab"), "serve", *sys.argv[1:], cwd=Path.cwd())
