"""Compiling functions with Numba, and the few machine instructions that Python lacks."""

import gc
import mmap
import sys
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core import cgutils, event
from numba.extending import intrinsic, register_jitable
from numpy.typing import DTypeLike, NDArray

from tilehall.engine.cache import cache_folder

Array = NDArray[Any]
F = TypeVar("F", bound=Callable[..., Any])

# An unsigned index spares the check for a negative one.
index = np.uint64
# A kernel is compiled again for each bare constant that another passes it, but not for signed(0).
signed = cast(Callable[[Any], int], np.int64)


def kernel(function: F) -> F:
    """Compile a function on first use, and cache it.

    It may not allocate, because no references are counted.
    """
    config: Any = numba.config
    elsewhere, config.CACHE_DIR = config.CACHE_DIR, str(_CACHE)
    try:
        return cast(F, numba.njit(cache=True, **_OPTIONS)(function))
    finally:
        config.CACHE_DIR = elsewhere


def step(function: F) -> F:
    """Mark a part of a kernel, which is compiled into it and is not for calling from Python."""
    return register_jitable(forceinline=True, **_OPTIONS)(function)


def room_for(size: int, kind: DTypeLike = np.int64) -> Array:
    """Return a long array that takes memory only as it is used."""
    if sys.platform == "linux":  # where NumPy would ask for it in pages of 2 MB
        return np.frombuffer(mmap.mmap(-1, size * np.dtype(kind).itemsize, mmap.MAP_PRIVATE), kind)
    else:  # noqa: RET505 - mypy checks one branch for each platform
        return np.empty(size, kind)


class _Sweeper(event.Listener):
    """Frees what compiling a kernel leaves behind, so that the next can use the same memory."""

    def on_start(self, compiling: Any) -> None:
        pass

    def on_end(self, compiling: Any) -> None:
        if compiling.data["dispatcher"].stats.cache_path:
            gc.collect()


def _instruction(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    def typed(context: Any, bits: Any) -> Any:
        return numba.int64(numba.int64), lambda _, builder, __, args: emit(builder, args[0])

    return cast(Callable[[int], int], intrinsic(typed))


_CACHE = cache_folder()
_OPTIONS: dict[str, Any] = {
    "nogil": True,
    "error_model": "numpy",
    "_nrt": False,
    "no_cfunc_wrapper": True,
}
event.register("numba:compile", _Sweeper())  # type: ignore[no-untyped-call]

count_bits = _instruction(lambda builder, bits: builder.ctpop(bits))
lowest_bit = _instruction(lambda builder, bits: builder.cttz(bits, cgutils.true_bit))
highest_bit = _instruction(
    lambda builder, bits: builder.xor(builder.ctlz(bits, cgutils.true_bit), bits.type(63))
)
