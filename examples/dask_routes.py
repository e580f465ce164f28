"""Spreads a large batch over a Dask cluster. Grids, rules and results pickle, so Dask needs no help.

    pip install "dask[distributed]"
    python examples/dask_routes.py [SCHEDULER_ADDRESS]

With no address it starts two worker processes on this computer.
"""

import sys

import numpy as np
from distributed import Client
from numpy.typing import NDArray

import wallhop

Cells = NDArray[np.intp]


def make_work(side: int, queries: int) -> tuple[wallhop.Grid, Cells, Cells]:
    random = np.random.default_rng(0)
    walls = random.random((side, side)) < 0.35
    starts, goals = random.choice(np.argwhere(~walls), (2, queries))
    return wallhop.Grid(walls=walls), starts, goals


def costs_on_cluster(
    client: Client, grid: wallhop.Grid, starts: Cells, goals: Cells, rules: wallhop.Rules, chunk: int
) -> NDArray[np.float64]:
    # The map goes to each worker once. Dask runs a task on each core, so a task takes one thread.
    shared = client.scatter(grid, broadcast=True)
    tasks = [
        client.submit(
            wallhop.Grid.batch, shared, starts[at : at + chunk], goals[at : at + chunk], threads=1, **rules
        )
        for at in range(0, len(starts), chunk)
    ]
    return np.concatenate([batch.costs for batch in client.gather(tasks)])


def main() -> None:
    grid, starts, goals = make_work(side=500, queries=2000)
    with Client(sys.argv[1]) if sys.argv[1:] else Client(n_workers=2, dashboard_address=None) as client:
        costs = costs_on_cluster(client, grid, starts, goals, wallhop.Rules(breaks=3), chunk=100)
    found = costs[np.isfinite(costs)]
    print(f"{len(found)} of {len(costs)} have a route, at a mean cost of {found.mean():.1f}")


if __name__ == "__main__":
    main()
