"""Routes, and lists of them to choose from."""

from typing import Any, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from wallhop import _native
from wallhop._arrays import read_only
from wallhop._picture import Drawable, counted, rounded, spent
from wallhop._positions import CellArray, Cells, Frame, as_rows
from wallhop._stored import State, Stored, pack, unpack

RouteParts: TypeAlias = tuple[float, dict[str, int], CellArray, NDArray[np.uint8]]


class Route(Drawable, Stored, tag="route"):
    """A plan from a start to a goal: each move, and by which ability. `Grid.route` makes one.

    >>> route = wallhop.loads("S#.G").route(breaks=1)
    >>> route
    <Route from (0, 0) to (0, 3): cost 3, 3 moves, 1 break>
    >>> route.cells.tolist(), route.actions
    ([[0, 0], [0, 1], [0, 2], [0, 3]], ['break', 'walk', 'walk'])
    """

    _cost: float
    _uses: dict[str, int]
    _cells: CellArray
    """Rows first."""
    _codes: NDArray[np.uint8]
    """For each move 0 for a walk, else 1 + its ability's place in `_uses`."""
    _xy: bool
    _world: NDArray[np.float64] | None
    _missed_goals: CellArray | None = None

    def __init__(self) -> None:
        raise TypeError("a Route is made by Grid.route(); Grid.verify() turns a list of cells into one")

    @classmethod
    def _of(
        cls, parts: RouteParts, frame: Frame, on: _native.Snapshot, missed_goals: Cells | None = None
    ) -> Self:
        route = cls.__new__(cls)
        route._cost, route._uses, route._cells, route._codes = parts
        route._xy = frame.xy
        route._world = read_only(frame.grid.centers(route._cells)) if frame.world else None
        route._map = on
        if missed_goals is not None:
            route._missed_goals = as_rows(missed_goals)
        return route

    @property
    def cost(self) -> float:
        """The costs of the cells entered, and the prices of the abilities used."""
        return self._cost

    @property
    def moves(self) -> int:
        """The number of moves; a jump is one."""
        return len(self._codes)

    @property
    def uses(self) -> dict[str, int]:
        """How often each ability of the rules is used."""
        return dict(self._uses)

    @property
    def cells(self) -> CellArray:
        """The start and where each move lands, as a read-only array of the shape (moves + 1, 2)."""
        return read_only(self._cells[:, :: -1 if self._xy else 1])

    @property
    def actions(self) -> list[str]:
        """For each move "walk", "break", "jump" or the name of an ability of your own."""
        names = ["walk", *self._uses]
        return [names[code] for code in self._codes.tolist()]

    @property
    def world(self) -> NDArray[np.float64] | None:
        """With `world=True`, the centre of each of `cells` as (x, y) in metres."""
        return self._world

    @property
    def found(self) -> bool:
        """False only where `nearest=True` had to stop short of every goal."""
        return self._missed_goals is None

    def __eq__(self, other: object) -> bool:
        return self._state() == other._state() if isinstance(other, Route) else NotImplemented

    def __hash__(self) -> int:
        return hash((self._cost, self._cells.tobytes()))

    def __repr__(self) -> str:
        start, end = (tuple(cell) for cell in self.cells[[0, -1]].tolist())
        return f"<Route from {start} to {end}: {self._summary()}>"

    def _summary(self) -> str:
        summary = ", ".join([f"cost {rounded(self._cost)}", counted(self.moves, "move"), *spent(self._uses)])
        return summary if self.found else f"{summary}, short of the goal"

    def _plan(self) -> _native.Plan:
        return _native.Plan(self._cells, self.actions)

    def _picture(self, on: _native.Snapshot, title: str) -> _native.Picture:
        return _native.Picture(on, title, goals=self._missed_goals, plans=[("", self._plan())])

    def _state(self) -> State:
        arrays: dict[str, NDArray[Any] | None] = {
            "cells": self._cells,
            "codes": self._codes,
            "world": self._world,
            "missed_goals": self._missed_goals,
        }
        packed = {name: None if array is None else pack(array) for name, array in arrays.items()}
        return {"cost": self._cost, "uses": list(self._uses.items()), "xy": self._xy, **packed}

    @classmethod
    def _from_state(cls, state: State) -> Self:
        route = cls.__new__(cls)
        route._cost, route._uses, route._xy = state["cost"], dict(state["uses"]), state["xy"]
        route._cells, route._codes = unpack(state["cells"]), unpack(state["codes"])
        route._world = state["world"] and unpack(state["world"])
        route._missed_goals = state["missed_goals"] and unpack(state["missed_goals"])
        return route


class Tradeoff(list[Route], Drawable, Stored, tag="tradeoff"):
    """The routes that no other matches or beats in cost and in the uses of each ability, fewest uses first.

    `Grid.tradeoff` makes one. It is a list that can be drawn.
    """

    def __repr__(self) -> str:
        return f"<Tradeoff: {'; '.join(map(_caption, self)) or 'no route'}>"

    def _summary(self) -> str:
        return "What each further use buys" if self else "No route"

    def _picture(self, on: _native.Snapshot, title: str) -> _native.Picture:
        return _native.Picture(on, title, plans=[(_caption(route), route._plan()) for route in self])

    def _state(self) -> State:
        return {"options": list(self)}

    @classmethod
    def _from_state(cls, state: State) -> Self:
        return cls(state["options"])


def _caption(route: Route) -> str:
    return ", ".join([*spent(route.uses), f"cost {rounded(route.cost)}"])
