"""Turns the ways that callers name cells into `(row, col)`, and back."""

import sys
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from wallhop import _arrays, _checks, _native

Position: TypeAlias = Sequence[float | np.number[Any]] | NDArray[Any] | str
Positions: TypeAlias = Position | Iterable[Position]
CellArray: TypeAlias = NDArray[np.int64]
Cells: TypeAlias = tuple[int, int] | CellArray
"""Rows first, and none negative: what the compiled half takes."""


class Frame(NamedTuple):
    """How the caller of one question writes positions."""

    grid: _native.Grid
    xy: bool = False
    world: bool = False

    def cells(self, name: str, value: object) -> Cells:
        """A tuple for one position, an array for several."""
        if type(value) is tuple and len(value) == 2 and not self.world:
            first, second = value
            if type(first) is type(second) is int and 0 <= first | second <= sys.maxsize:
                return (second, first) if self.xy else (first, second)
        if isinstance(value, str):
            return self._object(name, value)
        if isinstance(value, np.ndarray) and value.dtype == bool:
            return self._masked(name, value)
        pairs = self._pairs(name, value)
        if self.world:
            cells = self.grid.cells_at(pairs.reshape(-1, 2).tolist())
        else:
            cells = pairs.reshape(-1, 2).astype(np.int64)[:, :: -1 if self.xy else 1]
        return (int(cells[0, 0]), int(cells[0, 1])) if pairs.ndim == 1 else cells

    def cell(self, name: str, value: object) -> tuple[int, int]:
        cells = self.cells(name, value)
        if isinstance(cells, tuple):
            return cells
        if len(cells) != 1:
            raise ValueError(f"{name} names {len(cells)} cells; give one")
        return int(cells[0, 0]), int(cells[0, 1])

    def starts(self, value: object) -> Cells:
        return self.grid.default_starts() if value is None else self.cells("start", value)

    def goals(self, value: object) -> Cells:
        return self.grid.default_goals() if value is None else self.cells("goal", value)

    def _object(self, name: str, value: str) -> CellArray:
        if not value.startswith("object:"):
            raise _checks.wrong_type(name, value, 'a pair of numbers or "object:NAME"')
        return self.grid.object_cells(value.removeprefix("object:"))

    def _masked(self, name: str, mask: NDArray[Any]) -> CellArray:
        if mask.shape != self.grid.shape():
            raise ValueError(
                f"{name} is a mask of the shape {mask.shape}; give the map's, {self.grid.shape()}"
            )
        return np.argwhere(mask).astype(np.int64, copy=False)

    def _pairs(self, name: str, value: object) -> NDArray[Any]:
        pattern = "(x, y)" if self.xy or self.world else "(row, col)"
        if (
            isinstance(value, tuple)
            and len(value) == 2
            and all(isinstance(v, np.ndarray) and v.ndim for v in value)
        ):
            # np.where's rows and columns look just like two positions when there are two of them.
            raise TypeError(
                f"{name} is a tuple of two arrays; use np.argwhere for np.where, or a list of positions"
            )
        if not isinstance(value, Iterable) or isinstance(value, bytes | bytearray | dict):
            raise _checks.wrong_type(name, value, f"{pattern}, or a list of them")
        listed = value if hasattr(value, "__array__") else list(value)
        pairs = _arrays.as_array(name, listed)
        if pairs.shape == (0,):
            pairs = pairs.reshape(0, 2)
        if pairs.dtype.kind in "fO":
            pairs = _exact(name, listed, pairs)
        if pairs.size and pairs.dtype.kind not in ("iuf" if self.world else "iu"):
            raise _checks.wrong_type(
                name, value, f"{pattern} in {'metres' if self.world else 'whole numbers'}"
            )
        if pairs.ndim not in (1, 2) or pairs.shape[-1] != 2:
            raise ValueError(f"{name} has the shape {pairs.shape}; give {pattern}, or a list of them")
        if pairs.size and not self.world and (pairs.min() < 0 or pairs.max() > sys.maxsize):
            rows = pairs.reshape(-1, 2)
            stray = tuple(rows[((rows < 0) | (rows > sys.maxsize)).any(axis=1)][0].tolist())
            raise ValueError(f"{name} {stray} is off the map; positions count from 0, never from the end")
        return pairs


def _exact(name: str, listed: object, pairs: NDArray[Any]) -> NDArray[Any]:
    """NumPy makes floats of a mix of signed and unsigned integers, and objects of huge ones."""
    values = np.asarray(listed, dtype=object).ravel()
    if not all(isinstance(value, int | np.integer) for value in values):
        return pairs
    indices = [int(value) for value in values]
    if any(abs(index) > sys.maxsize for index in indices):
        raise ValueError(f"{name} is far off the map; give a position within it")
    return np.array(indices, dtype=np.int64).reshape(pairs.shape)


def as_rows(cells: Cells) -> CellArray:
    return np.array([cells], dtype=np.int64) if isinstance(cells, tuple) else cells


def as_tuples(cells: CellArray) -> list[tuple[int, int]]:
    return [(first, second) for first, second in cells.tolist()]
