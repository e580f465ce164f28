from collections.abc import Sequence
from typing import Any, Self, TypeAlias, TypedDict, final, type_check_only

import numpy as np
from numpy.typing import NDArray

__all__ = [
    "VERSION",
    "Ability",
    "Field",
    "Grid",
    "Limits",
    "LoadOptions",
    "Picture",
    "Plan",
    "Question",
    "Rules",
    "Snapshot",
    "check_size",
    "judge",
    "run_command",
    "write_field",
]

_CellArray: TypeAlias = NDArray[np.int64]
_Cells: TypeAlias = tuple[int, int] | _CellArray
_Route: TypeAlias = tuple[float, dict[str, int], _CellArray, NDArray[np.uint8]]

VERSION: str

def check_size(rows: int, cols: int) -> None: ...
def judge(problem: str, input: bytes, limits: Limits) -> str: ...
def run_command(arguments: Sequence[str]) -> int: ...
def write_field(path: str, costs: NDArray[np.float64]) -> None: ...

@type_check_only
class _Queries(TypedDict):
    starts: _CellArray
    goals: _CellArray
    faults: dict[int, str]
    published: list[float] | None
    notes: list[str]

@type_check_only
class _Answers(TypedDict):
    costs: NDArray[np.float64]
    counts: NDArray[np.int64]
    routes: list[_Route | None]
    errors: dict[int, str]

@final
class Snapshot: ...

@final
class LoadOptions:
    def __new__(
        cls,
        *,
        open: Sequence[str],
        wall: Sequence[str],
        pit: Sequence[str],
        rock: Sequence[str],
        cost: Sequence[tuple[str, float]],
        costs: bool,
        format: str | None,
        header: str | None,
        threshold: float | None,
        invert: bool,
        cell_size: int | None,
        unknown: int | None,
        layer: Sequence[str],
        rock_layer: Sequence[str],
        pit_layer: Sequence[str],
        property: Sequence[str],
    ) -> Self: ...

@final
class Grid:
    def __new__(
        cls,
        shape: tuple[int, int],
        *,
        costs: NDArray[Any] | None = None,
        passable: NDArray[Any] | None = None,
        walls: NDArray[Any] | None = None,
        kinds: NDArray[Any] | None = None,
        pits: NDArray[Any] | None = None,
        rocks: NDArray[Any] | None = None,
        info: str | None = None,
    ) -> Self: ...
    @staticmethod
    def load_file(path: str, options: LoadOptions) -> tuple[Grid, list[str]]: ...
    @staticmethod
    def load_bytes(content: bytes, options: LoadOptions) -> tuple[Grid, list[str]]: ...
    @staticmethod
    def load_array(array: NDArray[Any], options: LoadOptions) -> tuple[Grid, list[str]]: ...
    def as_of(self, snapshot: Snapshot) -> Grid: ...
    def snapshot(self) -> Snapshot: ...
    def same_as(self, other: Grid) -> bool: ...
    def shape(self) -> tuple[int, int]: ...
    def info(self) -> str: ...
    def has_costs(self) -> bool: ...
    def kind(self, cell: tuple[int, int]) -> int: ...
    def kinds(self) -> NDArray[np.uint8]: ...
    def costs(self) -> NDArray[np.float64]: ...
    def set(self, cells: _Cells, kind: int | None, costs: NDArray[np.float64] | None) -> None: ...
    def markers(self) -> tuple[_CellArray, _CellArray]: ...
    def default_starts(self) -> _CellArray: ...
    def default_goals(self) -> _CellArray: ...
    def object_cells(self, name: str) -> _CellArray: ...
    def cells_at(self, points: Sequence[Sequence[float]]) -> _CellArray: ...
    def centers(self, cells: _Cells) -> NDArray[np.float64]: ...
    def breaks_warning(self) -> str | None: ...
    def read_queries(self, path: str, xy: bool, world: bool) -> _Queries: ...
    def read_plan(self, path: str, xy: bool, world: bool) -> Plan: ...

@final
class Ability:
    def __new__(
        cls,
        shape: str | Sequence[tuple[int, int]],
        name: str | None,
        uses: str | None,
        price: float | None,
        over: Sequence[int] | None,
    ) -> Self: ...
    @staticmethod
    def parse(text: str) -> Ability: ...
    def name(self) -> str: ...

@final
class Rules:
    def __new__(
        cls,
        *,
        breaks: str | None = None,
        jumps: str | None = None,
        break_price: float | None = None,
        jump_price: float | None = None,
        ability: Sequence[Ability] | None = None,
        diagonal: str | None = None,
        diagonal_cost: float | None = None,
        minimize: str | None = None,
        fewest_turns: bool = False,
        xy: bool = False,
    ) -> Self: ...
    def names(self) -> list[str]: ...

@final
class Limits:
    def __new__(cls, *, max_memory: int | None = None, time_limit: float | None = None) -> Self: ...

@final
class Plan:
    def __new__(cls, cells: _Cells, actions: Sequence[str | None] | None) -> Self: ...
    def cells(self) -> _CellArray: ...
    def actions(self) -> list[str | None]: ...

@final
class Field:
    def costs(self) -> NDArray[np.float64]: ...
    def route(self, cell: tuple[int, int], left: Sequence[tuple[str, int]]) -> _Route | None: ...
    def next_steps(
        self, cells: _Cells, left: Sequence[tuple[str, NDArray[np.uint32]]]
    ) -> tuple[_CellArray, list[str | None]]: ...

@final
class Question:
    def __new__(cls, grid: Grid, rules: Rules, limits: Limits) -> Self: ...
    @property
    def snapshot(self) -> Snapshot: ...
    def route(self, starts: _Cells, goals: _Cells) -> _Route | None: ...
    def cost(self, starts: _Cells, goals: _Cells) -> float | None: ...
    def nearest(self, starts: _Cells, goals: _Cells) -> tuple[_Route, bool]: ...
    def needs(self, starts: _Cells, goals: _Cells) -> list[tuple[str, int | None]]: ...
    def tradeoff(self, starts: _Cells, goals: _Cells) -> list[_Route]: ...
    def reach(self, ends: _Cells, to_goals: bool, within: float | None) -> Field: ...
    def verify(
        self, starts: _Cells, goals: _Cells, plan: Plan
    ) -> tuple[tuple[_Route, float] | None, tuple[int, str] | None]: ...
    def batch(
        self, starts: _Cells, goals: _Cells, *, threads: int | None, keep_routes: bool, keep_errors: bool
    ) -> _Answers: ...

@final
class Picture:
    def __new__(
        cls,
        snapshot: Snapshot,
        title: str,
        *,
        starts: _Cells | None = None,
        goals: _Cells | None = None,
        plans: Sequence[tuple[str, Plan]] | None = None,
        illegal_move: int | None = None,
        costs: NDArray[np.float64] | None = None,
    ) -> Self: ...
    def png(self) -> bytes: ...
    def save(self, path: str) -> None: ...
