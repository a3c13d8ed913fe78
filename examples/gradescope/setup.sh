#!/usr/bin/env bash
# Gradescope runs this once, to build the image. Its own Python is too old, so uv brings one.
set -euo pipefail
root="$(cd "$(dirname "$0")/.." && pwd)" # /autograder

python3 -m pip install --target "$root/uv" uv
"$root/uv/bin/uv" venv --python ">=3.15" "$root/venv"
"$root/uv/bin/uv" pip install --python "$root/venv" --compile-bytecode "$root"/source/*.whl
