"""Compiling with Numba, so that training runs the same feature code as Hard does."""

from inspect import getmembers, isfunction
from types import ModuleType
from typing import NamedTuple

import numpy as np
from numba import njit, types
from numba.extending import intrinsic, overload_method, register_jitable

from games.bots.network import add

# Counting references to arrays would take most of the time. Without it, code cannot make an array.
_OPTIONS = {"fastmath": True, "error_model": "numpy", "_nrt": False, "forceinline": True}

compiled = register_jitable(**_OPTIONS)  # For a function that only compiled code calls.
entry = njit(**_OPTIONS)  # For one that Python calls.

compiled(add)


class Column(NamedTuple):
    """An array that compiled code can `append` to, in place of a list."""

    values: np.ndarray
    size: np.ndarray

    @classmethod
    def with_room_for(cls, most: int, kind: type) -> "Column":
        return cls(np.zeros(most, kind), np.zeros(1, np.uint64))

    def take(self) -> np.ndarray:
        """Empty the column, and return what it held."""
        size, self.size[0] = int(self.size[0]), 0
        return self.values[:size]


def compile_when_called(*modules: ModuleType) -> None:
    """Let compiled code call the functions of these modules."""
    for module in modules:
        for _, function in getmembers(module, isfunction):
            if function.__module__ == module.__name__:
                compiled(function)


@overload_method(types.BaseNamedTuple, "append", jit_options=_OPTIONS)
def _append(column, value):
    def append(column, value):
        size = column.size[0]
        column.values[size], column.size[0] = value, size + np.uint64(1)

    return append


@intrinsic
def _count_bits(_, mask):
    return mask(mask), lambda context, builder, signature, values: builder.ctpop(values[0])


@intrinsic
def _count_leading_zeros(_, mask):
    def generate(context, builder, signature, values):
        return builder.ctlz(values[0], context.get_constant(types.boolean, False))

    return mask(mask), generate


@overload_method(types.Integer, "bit_length")
def _bit_length(mask):
    return lambda mask: 64 - _count_leading_zeros(mask)


@overload_method(types.Integer, "bit_count")
def _bit_count(mask):
    return lambda mask: _count_bits(mask)
