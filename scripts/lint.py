"""Run every linter and type checker."""

from environment import ROOT, install, node, program, run

install(for_development=True)
run(program("ruff"), "check")
run(program("ruff"), "format", "--check")
run(program("lint-imports"))
for folder in ("app", "scripts", "benchmarks", "examples"):
    if any((ROOT / folder).rglob("*.py")):
        run(program("mypy"), folder)
node("npx", "biome", "ci", "--error-on-warnings")
node("npx", "tsc")
