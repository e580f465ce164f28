"""A grid's cells in a pickle."""

import numpy as np

from wallhop import _native
from wallhop._stored import State, pack, unpack


def state_of(grid: _native.Grid) -> State:
    # Another thread may edit the grid between the two reads.
    grid = grid.as_of(grid.snapshot())
    return {"kinds": pack(grid.kinds()), "costs": _packed_costs(grid), "info": grid.info()}


def _packed_costs(grid: _native.Grid) -> object:
    if not grid.has_costs():
        return None
    costs = grid.costs()
    # Grids travel to every worker of a cluster, and most costs fit a smaller type exactly.
    for dtype in (np.uint8, np.float32):
        if dtype is np.float32 or costs.max() < 256:
            smaller = costs.astype(dtype)
            if np.array_equal(smaller, costs):
                return pack(smaller)
    return pack(costs)


def from_state(state: State) -> _native.Grid:
    kinds = unpack(state["kinds"])
    costs = state["costs"] and unpack(state["costs"])
    if kinds.ndim != 2 or (costs is not None and costs.shape != kinds.shape):
        raise ValueError("this pickled grid is damaged; make it again from its map")
    return _native.Grid((kinds.shape[0], kinds.shape[1]), kinds=kinds, costs=costs, info=state["info"])
