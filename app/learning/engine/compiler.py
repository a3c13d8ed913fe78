"""Runs the loop as plain Python until compiling it pays, and always where numba is missing.

Each rule gets a compiled loop of its own, in which the rule's fields are constants.
"""

import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import blake2b
from inspect import getsource, isfunction
from types import ModuleType
from typing import Any, Concatenate

import numpy as np

from .. import conventions, rules
from ..rules import RULES, Rule
from . import loop, measures, sums
from .views import viewed

Kernel = Callable[..., None]

# Work is counted in weights visited. This much takes Python about as long as loading numba.
PATIENCE = 4_000_000
COMPILED_MODULES = (conventions, rules, sums, measures, loop)
# The loop makes no arrays, so it needs none of numba's reference counting (`_nrt`).
OPTIONS = {"error_model": "numpy", "forceinline": True, "no_cfunc_wrapper": True, "_nrt": False}

_compiled: dict[tuple[Kernel, Rule], Kernel] = {}
_compiling = threading.Lock()
_interpreted = 0


def fastest[**P](
    function: Callable[Concatenate[Rule, P], None], rule: Rule, work: int
) -> Callable[P, None]:
    """`function` for this rule, in the form that will finish this much work soonest."""
    global _interpreted
    if kernel := _compiled.get((function, rule)):
        return kernel
    _interpreted += work
    if work > PATIENCE or (_interpreted > PATIENCE and not _compiling.locked()):
        _prepare(function, rule)
    return _compiled.get((function, rule)) or _in_python(function, rule)


def work_of(patterns: int, size: int) -> int:
    """Of showing so many patterns to `size` weights. Each has a cost beside its weights'."""
    return patterns * (size + 8)


def expect(work: int) -> None:
    """So much is sure to come. If it will need compiling, Python need not try it first."""
    global _interpreted
    if work > PATIENCE:
        _interpreted += work


def compile_loop() -> None:
    """Compile the loop for every rule, or load it from numba's cache."""
    for rule in RULES.values():
        for function in (loop.present, measures.score_each):
            _prepare(function, rule)
        if rule.is_linear:
            _prepare(loop.first_epochs, rule)


def _in_python(function: Kernel, rule: Rule) -> Kernel:
    return np.errstate(all="ignore")(lambda *arguments: function(rule, *map(viewed, arguments)))


def _prepare(function: Kernel, rule: Rule) -> None:
    with _compiling:
        if (function, rule) not in _compiled:
            try:
                _compiled[function, rule] = _compile(function, rule)
            except ImportError:
                _compiled[function, rule] = _in_python(function, rule)


def _compile(function: Kernel, rule: Rule) -> Kernel:
    # numba imports a part of this, which would deadlock with a proof that imports the whole.
    import scipy.linalg  # noqa: F401
    from numba import njit

    name = next(name for name, each in RULES.items() if each == rule)
    constants: Any = ModuleType(name)  # numba takes a module's attributes as constants
    vars(constants).update(rule._asdict())

    def for_rule(arguments: tuple[Any, ...]) -> None:
        function(constants, *arguments)

    # numba finds its cache by this name, and would not notice a change to another file.
    for_rule.__qualname__ = f"{function.__name__}_{name}_{_register_sources()}"
    kernel = njit(nogil=True, no_cfunc_wrapper=True)(for_rule)
    with suppress(RuntimeError):  # a read-only install with no cache folder
        kernel.enable_caching()
    with suppress(OSError):  # a full disk: it is compiled, though not saved
        kernel.compile((_argument_types(function),))
    kernel.disable_compile()
    return lambda *arguments: kernel(arguments)


@cache
def _register_sources() -> str:
    """Let compiled code call every function of these modules. Gives a digest of their source."""
    from numba.extending import overload, register_jitable

    for module in COMPILED_MODULES:
        for each in vars(module).values():
            if each is sums.is_compiled:
                overload(each, jit_options=OPTIONS)(lambda: lambda: True)
            elif isfunction(each) and each.__module__ == module.__name__:
                liberties = {"reassoc"} if each is sums.sum_in_any_order else False
                register_jitable(**OPTIONS, fastmath=liberties)(each)
    return blake2b("".join(map(getsource, COMPILED_MODULES)).encode(), digest_size=6).hexdigest()


def _argument_types(function: Kernel) -> object:
    from numba import typeof

    vector, matrix, cube = np.empty(0), np.empty((0, 0)), np.empty((0, 0, 0))
    book = conventions.Conventions(0, 0, *[0.0] * 6)
    patterns = measures.Patterns(matrix, vector, vector, vector, 0.0, 0.0)
    stretch = loop.Stretch(loop.State(0, vector, vector, vector), matrix, matrix)
    examples: dict[Kernel, tuple[object, ...]] = {
        loop.present: (matrix.astype(np.uint64), 0, stretch),
        loop.first_epochs: (vector.astype(np.int64), matrix, vector, cube, cube),
        measures.score_each: (vector, matrix, vector),
    }
    return typeof((book, patterns, *examples[function]))
