"""Checking a plan."""

import os
from dataclasses import dataclass, field
from typing import Self

from wallhop import _checks, _native
from wallhop._picture import Drawable, rounded
from wallhop._positions import CellArray, Cells, as_rows
from wallhop._route import Route
from wallhop._rules import Asking
from wallhop._stored import State, Stored, pack, unpack


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Verdict(Drawable, Stored, tag="verdict"):
    """What `Grid.verify` found. It is true when the plan is legal.

    Attributes:
        route: A legal plan, with the ability of each move filled in.
        best: For a legal plan, the cost of the best route.
        move: The first illegal move, counted from 1. A wrong start is 0, and a wrong end the last + 1.
        why: What is wrong with that move.
    """

    route: Route | None = None
    best: float | None = None
    move: int | None = None
    why: str | None = None
    _starts: CellArray
    _goals: CellArray
    _cells: CellArray
    _actions: list[str | None]
    _map: _native.Snapshot | None = field(default=None)

    @property
    def legal(self) -> bool:
        """Whether the plan keeps the rules and joins a start to a goal."""
        return self.route is not None

    @property
    def cost(self) -> float | None:
        """The cost of a legal plan."""
        return None if self.route is None else self.route.cost

    def __bool__(self) -> bool:
        return self.legal

    def __repr__(self) -> str:
        return f"<Verdict: {self._summary()}>"

    def _summary(self) -> str:
        if self.route is None or self.best is None:
            return f"move {self.move} is illegal: {self.why}"
        return f"legal, cost {rounded(self.route.cost)}, best {rounded(self.best)}"

    def _picture(self, on: _native.Snapshot, title: str) -> _native.Picture:
        plan = _native.Plan(self._cells, self._actions) if self.route is None else self.route._plan()
        return _native.Picture(
            on, title, starts=self._starts, goals=self._goals, plans=[("", plan)], illegal_move=self.move
        )

    def _state(self) -> State:
        found = {"route": self.route, "best": self.best, "move": self.move, "why": self.why}
        asked = {"starts": pack(self._starts), "goals": pack(self._goals), "cells": pack(self._cells)}
        return {**found, **asked, "actions": self._actions}

    @classmethod
    def _from_state(cls, state: State) -> Self:
        found = {name: state[name] for name in ("route", "best", "move", "why")}
        starts, goals, cells = (unpack(state[name]) for name in ("starts", "goals", "cells"))
        return cls(**found, _starts=starts, _goals=goals, _cells=cells, _actions=state["actions"])


def _plan_of(asking: Asking, plan: object) -> _native.Plan:
    frame = asking.frame
    if isinstance(plan, Route):
        return plan._plan()
    if isinstance(plan, str | os.PathLike):
        return frame.grid.read_plan(_checks.path("plan", plan), frame.xy, frame.world)
    return _native.Plan(frame.cells("plan", plan), None)


def verify(asking: Asking, plan: object, start: object, goal: object) -> Verdict:
    question, frame, _ = asking
    moves = _plan_of(asking, plan)
    cells = moves.cells()

    def ends(name: str, given: object, marked: CellArray, own: CellArray) -> CellArray:
        chosen: Cells = frame.cells(name, given) if given is not None else marked if len(marked) else own
        return as_rows(chosen)

    marked_starts, marked_goals = frame.grid.markers()
    starts, goals = (
        ends("start", start, marked_starts, cells[:1]),
        ends("goal", goal, marked_goals, cells[-1:]),
    )
    legal, illegal = question.verify(starts, goals, moves)
    return Verdict(
        route=None if legal is None else Route._of(legal[0], frame, question.snapshot),
        best=None if legal is None else legal[1],
        move=None if illegal is None else illegal[0],
        why=None if illegal is None else illegal[1],
        _starts=starts,
        _goals=goals,
        _cells=cells,
        _actions=moves.actions(),
        _map=question.snapshot,
    )
