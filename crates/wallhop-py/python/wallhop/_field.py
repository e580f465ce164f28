"""Costs over the whole map from one search, and the routes behind them."""

from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, Self, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from wallhop import _arrays, _checks, _native, _rules, _stored_grid
from wallhop._picture import Drawable, rounded
from wallhop._positions import Cells, Frame, Position, Positions, as_rows
from wallhop._route import Route
from wallhop._stored import State, Stored, pack, unpack

if TYPE_CHECKING:
    from wallhop._grid import Grid

_MOST_USES = 2**32 - 1


class Field(Drawable, Stored, tag="field"):
    """What a route costs from the starts to every cell, or from every cell to the goals.

    `Grid.reach` makes one. Later edits of the grid do not change it.

    >>> field = wallhop.loads("..#.").reach(to=(0, 3), breaks=1)
    >>> field.costs
    array([[ 3.,  2., inf,  0.]])
    >>> field.next_steps([(0, 0), (0, 1)], left={"break": [1, 0]}).tolist()
    [[0, 1], [0, 1]]
    """

    _map: _native.Snapshot
    _frame: Frame
    _ends: Cells
    _to_goals: bool
    _within: float | None
    _keywords: dict[str, Any]

    def __init__(self) -> None:
        raise TypeError("a Field is made by Grid.reach()")

    @classmethod
    def _search(
        cls, grid: _native.Grid, start: object, to: object, within: float | None, keywords: dict[str, Any]
    ) -> Self:
        question, frame, _ = _rules.ask(grid, keywords)
        field = cls.__new__(cls)
        field._map, field._frame, field._within, field._keywords = question.snapshot, frame, within, keywords
        field._to_goals = to is not None
        field._ends = frame.cells("to", to) if field._to_goals else frame.starts(start)
        field._searched = question.reach(field._ends, field._to_goals, within)
        return field

    @cached_property
    def _searched(self) -> _native.Field:
        """A pickle holds the costs and the question; the routes are found again if they are asked for."""
        question = _rules.ask(self._frame.grid, self._keywords).question
        return question.reach(self._ends, self._to_goals, self._within)

    @cached_property
    def _costs(self) -> NDArray[np.float64]:
        return _arrays.read_only(self._searched.costs())

    @property
    def costs(self) -> NDArray[np.float64]:
        """A read-only array over the map: inf out of reach and, with `to`, on all but open cells."""
        return self._costs

    def route(self, cell: Position, *, left: Mapping[str, int] | None = None) -> Route | None:
        """The best route from `cell` to the goals, or from the starts to `cell`; None where there is none.

        Args:
            cell: Written as the question's positions were.
            left: The uses left, by ability. One that is not named keeps its whole cap.
        """
        uses = [(name, int(each[0])) for name, each in _uses_left(left, 1)]
        parts = self._searched.route(self._frame.cell("cell", cell), uses)
        return None if parts is None else Route._of(parts, self._frame, self._map)

    @overload
    def next_steps(
        self,
        cells: Positions,
        *,
        left: Mapping[str, ArrayLike] | None = None,
        actions: Literal[False] = False,
    ) -> NDArray[Any]: ...

    @overload
    def next_steps(
        self, cells: Positions, *, left: Mapping[str, ArrayLike] | None = None, actions: Literal[True]
    ) -> tuple[NDArray[Any], list[str | None]]: ...

    def next_steps(
        self, cells: Positions, *, left: Mapping[str, ArrayLike] | None = None, actions: bool = False
    ) -> NDArray[Any] | tuple[NDArray[Any], list[str | None]]:
        """Where each of a crowd goes next, as an array with a row for each. The field must be one `to` goals.

        One that is at a goal, or can reach none with the uses it has left, stays where it is.

        Args:
            cells: Written as the question's positions were, as is the answer.
            left: The uses left, by ability: one number for all, or one for each cell.
            actions: Also return each move's name, or None for no move, to count the uses by.
        """
        if not self._to_goals:
            raise ValueError("next_steps() needs a field that leads to goals; make it with reach(to=...)")
        frame = self._frame
        crowd = as_rows(frame.cells("cells", cells))
        steps, names = self._searched.next_steps(crowd, _uses_left(left, len(crowd)))
        written: NDArray[Any] = (
            frame.grid.centers(steps) if frame.world else steps[:, :: -1 if frame.xy else 1]
        )
        return (written, names) if _checks.flag("actions", actions) else written

    def save(self, path: _checks.FilePath, *, title: str | None = None, grid: "Grid | None" = None) -> None:
        """Writes a heat map (.png, .svg) or the costs (.csv, .npy), whole or not at all."""
        path = _checks.path("path", path)
        if path.lower().endswith((".csv", ".npy")):
            _native.write_field(path, self._costs)
        elif path.lower().endswith((".png", ".svg")):
            super().save(path, title=title, grid=grid)
        else:
            raise ValueError(f"{path!r} names no format; end it with .png, .svg, .csv or .npy")

    def __repr__(self) -> str:
        rows, cols = self._costs.shape
        reached = np.count_nonzero(np.isfinite(self._costs))
        return f"<Field {rows} x {cols}: {self._summary()}, {reached} in reach>"

    def _summary(self) -> str:
        limit = "" if self._within is None else f" within {rounded(self._within)}"
        return f"costs {'to the goal' if self._to_goals else 'from the start'}{limit}"

    def _picture(self, on: _native.Snapshot, title: str) -> _native.Picture:
        starts, goals = (None, self._ends) if self._to_goals else (self._ends, None)
        return _native.Picture(on, title, starts=starts, goals=goals, costs=self._costs)

    def _state(self) -> State:
        return {
            "grid": _stored_grid.state_of(self._frame.grid.as_of(self._map)),
            "ends": pack(as_rows(self._ends)),
            "to_goals": self._to_goals,
            "within": self._within,
            "rules": self._keywords,
            "costs": pack(self._costs),
        }

    @classmethod
    def _from_state(cls, state: State) -> Self:
        grid, keywords = _stored_grid.from_state(state["grid"]), state["rules"]
        field = cls.__new__(cls)
        field._map, field._frame = (
            grid.snapshot(),
            Frame(grid, keywords.get("xy", False), keywords.get("world", False)),
        )
        field._ends, field._to_goals, field._within = (
            unpack(state["ends"]),
            state["to_goals"],
            state["within"],
        )
        field._keywords, field._costs = keywords, _arrays.read_only(unpack(state["costs"]))
        return field


def _uses_left(left: object, count: int) -> list[tuple[str, NDArray[np.uint32]]]:
    if left is None:
        return []
    if not isinstance(left, Mapping):
        raise _checks.wrong_type("left", left, 'a dictionary such as {"break": 1}')
    uses = []
    for name, value in left.items():
        label = f"left[{_checks.text('each key of left', name)!r}]"
        each = _arrays.one_each(label, value, count, whole=True)
        if count and not 0 <= int(each.min()) <= int(each.max()) <= _MOST_USES:
            stray = each.min() if each.min() < 0 else each.max()
            raise ValueError(f"{label} is {stray}; give from 0 to the ability's cap")
        uses.append((name, each.astype(np.uint32)))
    return uses
