"""The map, and the questions that it answers."""

from typing import Any, Literal, Self, Unpack

import numpy as np
from numpy.typing import ArrayLike, NDArray

from wallhop import _arrays, _batch, _checks, _native, _rules, _stored_grid, _verdict
from wallhop._field import Field
from wallhop._kinds import Kind, KindLike, kind_of
from wallhop._picture import Drawable, counted
from wallhop._positions import Frame, Position, Positions, as_rows, as_tuples
from wallhop._route import Route, Tradeoff
from wallhop._rules import Rules
from wallhop._stored import State, Stored


class Grid(Drawable, Stored, tag="grid"):
    """A map, from 2-D arrays or nested lists of one shape. The arrays are read once, and never changed.

    Args:
        walls: True, or any number but 0, is a wall.
        passable: False, or 0, is a wall. In place of `walls`.
        pits: True is a pit, also where there is a wall.
        rocks: True is a rock, also where there is a wall or a pit.
        costs: What entering each cell costs; for a wall, its hardness. 0, a negative number or inf makes
            the cell a wall of hardness 1.
        kinds: The numbers of `Kind`, as in another grid's `kinds`.

    A position is (row, col), from (0, 0) at the top left. A start or a goal may also be a list of them, a
    boolean mask, or "object:NAME" on a Tiled map. Left out, they are the map's markers, else its top left and
    bottom right. The keywords of the questions are listed in `Rules`.

    Threads can share a grid. A search sees it as it was when the search began.

    >>> grid = Grid(costs=[[1, 9, 1], [1, 1, 1]])
    >>> grid.route((0, 0), (0, 2)).cost
    4.0
    >>> grid[1, 1] = wallhop.WALL
    >>> grid.route((0, 0), (0, 2)).cost
    10.0
    """

    # Else iteration would call __getitem__ with 0, 1, 2, ...
    __iter__ = None

    _may_lack_walls = False
    """Whether a loaded map has yet to be checked for rocks that were meant as walls."""

    def __init__(
        self,
        *,
        walls: ArrayLike | None = None,
        passable: ArrayLike | None = None,
        pits: ArrayLike | None = None,
        rocks: ArrayLike | None = None,
        costs: ArrayLike | None = None,
        kinds: ArrayLike | None = None,
    ) -> None:
        if walls is not None and passable is not None:
            raise ValueError("walls and passable say the same thing; give one of them")
        given = {
            "walls": walls,
            "passable": passable,
            "pits": pits,
            "rocks": rocks,
            "costs": costs,
            "kinds": kinds,
        }
        tables: dict[str, Any] = {
            name: _arrays.table(name, rows) for name, rows in given.items() if rows is not None
        }
        if not tables:
            raise TypeError("a Grid needs an array: walls=, passable=, pits=, rocks=, costs= or kinds=")
        shape, *others = {table.shape for table in tables.values()}
        if others:
            shapes = ", ".join(f"{name} is {table.shape}" for name, table in tables.items())
            raise ValueError(f"the arrays differ in shape: {shapes}; give them all the same")
        self._cells = _native.Grid(shape, **tables)

    @classmethod
    def _of(cls, cells: _native.Grid) -> Self:
        grid = cls.__new__(cls)
        grid._cells = cells
        return grid

    @property
    def shape(self) -> tuple[int, int]:
        """(rows, cols)"""
        return self._cells.shape()

    @property
    def kinds(self) -> NDArray[np.uint8]:
        """A read-only copy of every cell's `Kind`."""
        return _arrays.read_only(self._cells.kinds())

    @property
    def costs(self) -> NDArray[np.float64]:
        """A read-only copy of every cell's cost."""
        return _arrays.read_only(self._cells.costs())

    @property
    def starts(self) -> list[tuple[int, int]]:
        """The cells that the map's file marks as starts."""
        return as_tuples(self._cells.markers()[0])

    @property
    def goals(self) -> list[tuple[int, int]]:
        """The cells that the map's file marks as goals."""
        return as_tuples(self._cells.markers()[1])

    def __getitem__(self, cell: Position) -> Kind:
        return Kind(self._cells.kind(self._index(cell)))

    def __setitem__(self, cell: Position, kind: KindLike) -> None:
        self._cells.set(self._index(cell), kind_of("the kind", kind), None)

    def _index(self, cell: object) -> tuple[int, int]:
        if isinstance(cell, slice) or (
            isinstance(cell, tuple) and any(isinstance(part, slice) for part in cell)
        ):
            raise TypeError(
                "a Grid takes no slices; slice grid.kinds to read, and give grid.set() a mask to write"
            )
        return Frame(self._cells).cell("the position", cell)

    def set(self, cells: Positions, *, kind: KindLike | None = None, cost: ArrayLike | None = None) -> None:
        """Edits cells. What is not given stays as it is, and on an error nothing changes.

        Args:
            cells: A position, a list of them, or a boolean mask of the map's shape.
            kind: Their new kind.
            cost: Their new cost: one for all, or one for each.
        """
        if kind is None and cost is None:
            raise TypeError("set() has nothing to change; give kind=, cost= or both")
        chosen = as_rows(Frame(self._cells).cells("cells", cells))
        costs = (
            None
            if cost is None
            else _arrays.one_each("cost", cost, len(chosen), whole=False).astype(np.float64)
        )
        self._cells.set(chosen, None if kind is None else kind_of("kind", kind), costs)

    def copy(self) -> Self:
        """A grid that is edited apart from this one. The cells are copied at the first edit of either."""
        return self._of(self._cells.as_of(self._cells.snapshot()))

    __copy__ = copy

    def _checked(self, rules: Rules) -> dict[str, Any]:
        keywords = _rules.checked(rules)
        if self._may_lack_walls and keywords.get("breaks", "1" if "break_price" in keywords else "0") != "0":
            self._may_lack_walls = False
            _checks.warn(filter(None, [self._cells.breaks_warning()]))
        return keywords

    def _ask(self, rules: Rules) -> _rules.Asking:
        return _rules.ask(self._cells, self._checked(rules))

    def route(
        self,
        start: Positions | None = None,
        goal: Positions | None = None,
        *,
        nearest: bool = False,
        **rules: Unpack[Rules],
    ) -> Route | None:
        """The best route from any start to any goal: least cost, then fewest uses. None when there is none.

        With `nearest=True` there is always one: failing a goal, it ends at the reachable open cell that is
        closest to one, and its `found` is false.
        """
        question, frame, _ = self._ask(rules)
        starts, goals = frame.starts(start), frame.goals(goal)
        if _checks.flag("nearest", nearest):
            closest, found = question.nearest(starts, goals)
            return Route._of(closest, frame, question.snapshot, missed_goals=None if found else goals)
        best = question.route(starts, goals)
        return None if best is None else Route._of(best, frame, question.snapshot)

    def route_cost(
        self, start: Positions | None = None, goal: Positions | None = None, **rules: Unpack[Rules]
    ) -> float | None:
        """The cost of the best route, or None. It takes less time and memory than the route itself."""
        question, frame, _ = self._ask(rules)
        return question.cost(frame.starts(start), frame.goals(goal))

    def needs(
        self, start: Positions | None = None, goal: Positions | None = None, **rules: Unpack[Rules]
    ) -> dict[str, int | None]:
        """For "break" and each ability given, the least cap with which a route exists, the others unchanged.

        It is None for an ability that cannot help alone.

        >>> wallhop.loads("S##G").needs(jumps=1)
        {'break': 1, 'jump': None}
        """
        question, frame, _ = self._ask(rules)
        return dict(question.needs(frame.starts(start), frame.goals(goal)))

    def tradeoff(
        self, start: Positions | None = None, goal: Positions | None = None, **rules: Unpack[Rules]
    ) -> Tradeoff:
        r"""What each further use buys. With no ability given, it means unlimited breaks.

        >>> wallhop.loads("S#G\n...").tradeoff()
        <Tradeoff: 0 breaks, cost 4; 1 break, cost 2>
        """
        question, frame, _ = self._ask(rules)
        found = question.tradeoff(frame.starts(start), frame.goals(goal))
        options = Tradeoff(Route._of(parts, frame, question.snapshot) for parts in found)
        options._map = question.snapshot
        return options

    def reach(
        self,
        start: Positions | None = None,
        *,
        to: Positions | None = None,
        within: float | None = None,
        **rules: Unpack[Rules],
    ) -> Field:
        """The cost of the best route from `start` to every cell, or from every open cell `to` the goals.

        With `within`, cells that cost more are left out of reach, and the search stops there.
        """
        if start is not None and to is not None:
            raise ValueError("reach() runs one way; give a start or to=, not both")
        limit = None if within is None else _checks.number("within", within)
        return Field._search(self._cells, start, to, limit, self._checked(rules))

    def batch(
        self,
        starts: Positions | None = None,
        goals: Positions | None = None,
        *,
        queries: _checks.FilePath | None = None,
        threads: int | None = None,
        steps: bool = False,
        errors: Literal["raise", "keep"] = "raise",
        **rules: Unpack[Rules],
    ) -> _batch.Batch:
        """The best route from each start to its own goal, on all cores.

        Args:
            starts: One position for each query, or one for all.
            goals: The same.
            queries: In their place, a table or a Moving AI scenario, which means `diagonal="strict"`.
            threads: By default, one for each core.
            steps: Keep the routes, and not only their costs, moves and uses.
            errors: Whether a query that fails raises, or is noted in the answer's `errors`.
        """
        if errors not in ("raise", "keep"):
            raise ValueError(f'errors is {errors!r}; give "raise" or "keep"')
        if (starts is None, goals is None) != (queries is not None,) * 2:
            raise TypeError("batch() takes starts and goals, or else a file as queries=")
        keywords = self._checked(rules)
        xy, world = keywords.get("xy", False), keywords.get("world", False)
        if queries is None:
            asked = _batch.Queries.paired(Frame(self._cells, xy, world), starts, goals)
        else:
            asked = _batch.Queries.read(self._cells, queries, xy=xy, world=world)
        if asked.published is not None:
            keywords.setdefault("diagonal", "strict")
        return _batch.run(
            _rules.ask(self._cells, keywords),
            asked,
            threads=None if threads is None else _checks.whole("threads", threads, 1),
            steps=_checks.flag("steps", steps),
            keep_errors=errors == "keep",
        )

    def verify(
        self,
        plan: Route | Positions | _checks.FilePath,
        start: Positions | None = None,
        goal: Positions | None = None,
        **rules: Unpack[Rules],
    ) -> _verdict.Verdict:
        """Whether a plan is legal, and its cost beside the best; or its first illegal move, and why.

        The plan is a `Route`, a file from `wallhop route --json`, or a list of positions with the start, for
        which the best choice of abilities within the caps is taken. The ends are those given, else the map's
        markers, else the plan's own.
        """
        return _verdict.verify(self._ask(rules), plan, start, goal)

    def __eq__(self, other: object) -> bool:
        return self._cells.same_as(other._cells) if isinstance(other, Grid) else NotImplemented

    def __repr__(self) -> str:
        return f"<Grid {self._summary()}>"

    def _summary(self) -> str:
        kinds = self._cells.kinds()
        counts = {
            kind: int(np.count_nonzero(kinds == kind.value)) for kind in (Kind.WALL, Kind.PIT, Kind.ROCK)
        }
        held = [counted(count, kind.name.lower()) for kind, count in counts.items() if count] or ["all open"]
        costs = ", with costs" if self._cells.has_costs() else ""
        return f"{kinds.shape[0]} x {kinds.shape[1]}: {', '.join(held)}{costs}"

    def _own_map(self) -> _native.Snapshot:
        return self._cells.snapshot()

    def _picture(self, on: _native.Snapshot, title: str) -> _native.Picture:
        starts, goals = self._cells.markers()
        return _native.Picture(on, title, starts=starts, goals=goals)

    def _state(self) -> State:
        return _stored_grid.state_of(self._cells)

    @classmethod
    def _from_state(cls, state: State) -> Self:
        return cls._of(_stored_grid.from_state(state))
