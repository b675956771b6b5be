"""The one way that kernels are compiled."""

import functools
import hashlib
import inspect
import pickle
from collections.abc import Callable
from pathlib import Path
from types import FunctionType
from typing import Any, cast

import numba
from numba.extending import overload

_OPTIONS: Any = {"error_model": "numpy", "fastmath": {"contract"}, "no_cfunc_wrapper": True}


def kernel[Function: Callable[..., Any]](function: Function) -> Function:
    """Compile on first use, cache on disk and release the GIL. NaN and infinity keep their IEEE meaning."""

    @functools.cache
    def compiled() -> Any:
        # numba's cache watches only the kernel's own file, so the name stands for all that is compiled into it.
        named = FunctionType(function.__code__, function.__globals__, argdefs=function.__defaults__)
        named.__qualname__ = f"{function.__name__}_{_fingerprint(function)}"
        return numba.njit(cache=True, nogil=True, **_OPTIONS)(named)

    @functools.wraps(function)
    def called(*arguments: Any, **named: Any) -> Any:
        return compiled()(*arguments, **named)

    # Within other kernels it needs no Python wrapper, and no version of its own for each constant argument.
    overload(called, jit_options=_OPTIONS, strict=False)(lambda *_, **__: function)
    return cast(Function, called)


def _fingerprint(function: Callable[..., Any]) -> str:
    """Of its code, and of the kernels and constants that it leads to."""
    digest, reached = hashlib.sha256(), [function]
    for each in reached:
        names, scopes = each.__code__.co_names, [each.__globals__]
        for value in (scope.get(name) for scope in scopes for name in names):
            if inspect.ismodule(value):
                scopes += [vars(value)] if value.__name__.startswith("gesturemill") else []
            elif not inspect.isfunction(value):
                digest.update(pickle.dumps(value))
            elif (called := inspect.unwrap(value)) not in reached:
                reached.append(called)
    for file in dict.fromkeys(each.__code__.co_filename for each in reached):
        digest.update(Path(file).read_bytes())
    return digest.hexdigest()[:12]
