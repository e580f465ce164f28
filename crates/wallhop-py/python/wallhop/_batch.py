"""Many route questions on one map."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from wallhop import _native
from wallhop._route import Route
from wallhop._state import State, Stored, pack, unpack


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Batch(Stored):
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

    @classmethod
    def _of(cls, answers: "_native._Answers", via: _native.Cells | None, *, has_routes: bool) -> Self:
        return cls(
            costs=answers["costs"],
            moves=answers["moves"],
            uses=dict(answers["uses"]),
            routes=[parts and Route._of(parts, via) for parts in answers["routes"]] if has_routes else None,
            errors=answers["errors"],
            published=answers["published"],
        )

    @property
    def found(self) -> NDArray[np.bool_]:
        """Which queries have a route."""
        return self.moves >= 0

    def __len__(self) -> int:
        return len(self.costs)

    def __repr__(self) -> str:
        failed = f", {_native.counted(len(self.errors), 'error')}" if self.errors else ""
        return f"<Batch: {np.count_nonzero(self.found)} of {len(self)} found{failed}>"

    def _state(self) -> State:
        return {
            "costs": pack(self.costs),
            "moves": pack(self.moves),
            "uses": {name: pack(uses) for name, uses in self.uses.items()},
            "routes": self.routes,
            "errors": self.errors,
            "published": pack(self.published),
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
