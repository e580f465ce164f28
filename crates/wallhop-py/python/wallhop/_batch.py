"""Many route questions on one map."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from wallhop import _checks, _native
from wallhop._picture import counted
from wallhop._positions import CellArray, Cells, Frame, as_rows
from wallhop._route import Route
from wallhop._rules import Asking
from wallhop._stored import State, Stored, pack, unpack


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Batch(Stored, tag="batch"):
    """The answers of `Grid.batch`. Each array has one value for each query, in the order asked.

    Attributes:
        costs: inf where there is no route, and nan for a query in `errors`.
        moves: -1 where there is no route.
        uses: For each ability of the rules, its uses; -1 where there is no route.
        routes: With `steps=True`, each query's route or None.
        errors: With `errors="keep"`, why a query was not answered, by its index.
        published: For a Moving AI scenario, the lengths that it states.
    """

    costs: NDArray[np.float64]
    moves: NDArray[np.int64]
    uses: dict[str, NDArray[np.int64]]
    routes: list[Route | None] | None
    errors: dict[int, str]
    published: NDArray[np.float64] | None

    @property
    def found(self) -> NDArray[np.bool_]:
        """Which queries have a route."""
        return self.moves >= 0

    def __len__(self) -> int:
        return len(self.costs)

    def __repr__(self) -> str:
        failed = f", {counted(len(self.errors), 'error')}" if self.errors else ""
        return f"<Batch: {np.count_nonzero(self.found)} of {len(self)} found{failed}>"

    def _state(self) -> State:
        return {
            "costs": pack(self.costs),
            "moves": pack(self.moves),
            "uses": {name: pack(uses) for name, uses in self.uses.items()},
            "routes": self.routes,
            "errors": self.errors,
            "published": None if self.published is None else pack(self.published),
        }

    @classmethod
    def _from_state(cls, state: State) -> Self:
        return cls(
            costs=unpack(state["costs"]).copy(),
            moves=unpack(state["moves"]).copy(),
            uses={name: unpack(uses).copy() for name, uses in state["uses"].items()},
            routes=state["routes"],
            errors=state["errors"],
            published=state["published"] and unpack(state["published"]).copy(),
        )


@dataclass(frozen=True)
class Queries:
    starts: CellArray
    goals: CellArray
    faults: dict[int, str]
    """Why a line of a file is no query, by its index."""
    published: list[float] | None = None

    @classmethod
    def paired(cls, frame: Frame, starts: object, goals: object) -> Self:
        ends: list[Cells] = [frame.cells("starts", starts), frame.cells("goals", goals)]
        counts = [len(cells) for cells in ends if not isinstance(cells, tuple)] or [1]
        if counts[0] != counts[-1]:
            raise ValueError(
                f"there are {counts[0]} starts and {counts[-1]} goals; give as many, or one position"
            )
        all_starts, all_goals = (np.broadcast_to(as_rows(cells), (counts[0], 2)) for cells in ends)
        return cls(all_starts, all_goals, {})

    @classmethod
    def read(cls, grid: _native.Grid, path: object, *, xy: bool, world: bool) -> Self:
        file = grid.read_queries(_checks.path("queries", path), xy, world)
        _checks.warn(file["notes"])
        return cls(file["starts"], file["goals"], file["faults"], file["published"])


def run(asking: Asking, queries: Queries, *, threads: int | None, steps: bool, keep_errors: bool) -> Batch:
    question, frame, rules = asking
    if queries.faults and not keep_errors:
        raise ValueError(f'{queries.faults[min(queries.faults)]}; errors="keep" answers the others')
    count, names = len(queries.starts), rules.names()
    asked = np.delete(np.arange(count), list(queries.faults))
    answers = question.batch(
        queries.starts[asked],
        queries.goals[asked],
        threads=threads,
        keep_routes=steps,
        keep_errors=keep_errors,
    )
    costs = np.full(count, np.nan)
    costs[asked] = answers["costs"]
    counts = np.full((1 + len(names), count), -1, dtype=np.int64)
    counts[:, asked] = answers["counts"].reshape(-1, 1 + len(names)).T
    routes: list[Route | None] = [None] * count if steps else []
    for index, parts in zip(asked, answers["routes"], strict=False):
        routes[index] = None if parts is None else Route._of(parts, frame, question.snapshot)
    errors = queries.faults | {int(asked[index]): why for index, why in answers["errors"].items()}
    return Batch(
        costs=costs,
        moves=counts[0],
        uses=dict(zip(names, counts[1:], strict=True)),
        routes=routes if steps else None,
        errors=dict(sorted(errors.items())),
        published=None if queries.published is None else np.array(queries.published),
    )
