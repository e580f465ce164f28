"""What wallhop aims at, and how each aim is read off the results."""

from dataclasses import dataclass
from statistics import geometric_mean

from results import Tables, figure, times


@dataclass(frozen=True)
class Speedup:
    """wallhop beside a peer. Without a `peer` it is the fastest in each case."""

    work: str
    beside: str
    table: str
    peer: str | None = None
    mean: float | None = None
    least: float | None = None
    without: str | None = None
    """Leaves out the cases whose names begin so."""

    def ratios(self, tables: Tables) -> list[float]:
        rows = tables.get(self.table, [])
        return [
            row.ratio(self.peer) for row in rows if not (self.without and row.case.startswith(self.without))
        ]

    def summary(self, tables: Tables) -> list[str]:
        aims = [f"mean {self.mean:g}x"] if self.mean else []
        aims += [f"each {self.least:g}x"] if self.least else []
        line = [self.work, self.beside, ", ".join(aims)]
        if not (ratios := self.ratios(tables)):
            return [*line, "not measured", ""]
        mean, least = geometric_mean(ratios), min(ratios)
        met = mean >= (self.mean or 0) and least >= (self.least or 0)
        measured = f"**{times(mean)}** ({times(least)} to {times(max(ratios))})"
        return [*line, measured, verdict(met) if aims else ""]


@dataclass(frozen=True)
class Ceiling:
    """A bound on the worst case: on the figure of one `side`, or without one on the ratio."""

    work: str
    beside: str
    table: str
    most: float
    unit: str = "x"
    side: str | None = None
    scale: float = 1

    def summary(self, tables: Tables) -> list[str]:
        line = [self.work, self.beside, f"at most {self.most:g}{self.unit}"]
        if not (rows := tables.get(self.table)):
            return [*line, "not measured", ""]
        values = [row.value(self.side) * self.scale if self.side else row.ratio() for row in rows]
        worst = max(values)
        measured = f"**{figure(worst)}{self.unit}**"
        if len(values) > 1:
            measured += f" at worst (mean {figure(geometric_mean(values))}{self.unit})"
        return [*line, measured, verdict(worst <= self.most)]


def verdict(met: bool) -> str:
    return "met" if met else "missed"


SPEEDUPS = [
    Speedup("Suite, cost only", "dominance BFS", "suite-cost", "dominance BFS", mean=4, least=0.7),
    Speedup(
        "Suite without `sealed`, cost only", "dominance BFS", "suite-cost", "dominance BFS", without="sealed"
    ),
    Speedup("Suite, cost only", "layered BFS", "suite-cost", "layered BFS"),
    Speedup("Suite, with the route", "`pathfinding` A*", "suite-route", mean=30),
    Speedup("Suite without `sealed`, with the route", "`pathfinding` A*", "suite-route", without="sealed"),
    Speedup("Inner ends, cost only", "dominance BFS", "ends-cost"),
    Speedup("Inner ends, with the route", "`pathfinding` A*", "ends-route"),
    Speedup("One jump, cost only", "two-layer BFS", "jump-cost", mean=4),
    Speedup("One jump without `sealed`, cost only", "two-layer BFS", "jump-cost", without="sealed"),
    Speedup("`judge boj-14442`", "Java, an object a state", "judge", "Java, objects", mean=100),
    Speedup("`judge boj-14442`", "Java, flat arrays", "judge", "Java, flat arrays"),
    Speedup("Moving AI", "`pathfinding` A*", "movingai", "pathfinding", mean=65),
    Speedup("Moving AI", "`grid_pathfinding`", "movingai", "grid_pathfinding", least=1),
    Speedup("Weighted route", "`pathfinding` A*", "weighted", "pathfinding"),
    Speedup("Weighted route", "bucket queue", "weighted", "bucket queue"),
    Speedup("Full field", "`pathfinding` Dijkstra", "field", "pathfinding"),
    Speedup("Full field", "bucket queue", "field", "bucket queue"),
    Speedup("Python, weighted route", "best of pyastar2d, tcod, dijkstra3d", "python-route", mean=4),
    Speedup("Python, fractions or diagonals", "best of pyastar2d, tcod, dijkstra3d", "python-other"),
    Speedup("Python, full field", "best of tcod, dijkstra3d", "python-field", mean=4),
    Speedup("Python, 10 breaks", "tcod's layered graph", "python-breaks"),
    Speedup("Batch on 2 threads", "1 thread", "batch", mean=1.7),
]

CEILINGS = [
    Ceiling("Peak memory, cost only", "", "memory", 32, " MiB", "cost only"),
    Ceiling("Peak memory, with the route", "", "memory", 64, " MiB", "with the route"),
    Ceiling("Time for 10x the cells", "1000 x 1000", "scale-time", 15),
    Ceiling("Memory for 10x the cells", "1000 x 1000", "scale-memory", 11),
    Ceiling("Time for 20 moves on 4096 x 4096", "64 x 64", "short", 3),
    Ceiling("`stress` catches a small infinity", "", "stress", 30, " s", "wallhop", scale=1e-3),
]
