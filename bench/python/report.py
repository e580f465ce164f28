"""Rewrites the tables in the performance page, and the chart beside it, from kept results."""

import argparse
from collections.abc import Iterable, Iterator
from pathlib import Path

import chart
from results import Row, Side, Tables, figure, load, times
from targets import CEILINGS, SPEEDUPS

BEGIN, END = "<!-- table -->", "<!-- /table -->"

KEY = """\
Times are in milliseconds unless a heading says otherwise. In brackets is a side's set-up, paid once \
for a map: building its own form of the map, and what its first query took beyond the later ones. \
In bold is the side's figure divided by the first one in its group."""

# A heading, and the tables that share its lines, each with a name for its first side.
SECTIONS: list[tuple[str, dict[str, str | None]]] = [
    ("Suite, corner to corner", {"suite-cost": "cost only", "suite-route": "with the route"}),
    ("One jump (the BFS keeps no route)", {"jump-cost": "cost only", "jump-route": "with the route"}),
    ("`judge boj-14442` with K = 10, as a whole process", {"judge": None}),
    ("Moving AI, a query with its route", {"movingai": None}),
    ("Weighted route, costs 1 to 9", {"weighted": None}),
    ("Full field", {"field": None}),
    ("Python, weighted route", {"python-route": None}),
    ("Python, other weighted routes", {"python-other": None}),
    ("Python, full field", {"python-field": None}),
    ("Python, route with breaks", {"python-breaks": None}),
    ("Batch", {"batch": None}),
    (
        "Ten times the cells, K = 10, cost only",
        {"scale-time": None, "scale-peer": "1000 x 1000, dominance BFS", "scale-memory": "1000 x 1000, MiB"},
    ),
    ("A route of 20 moves", {"short": None}),
    ("Peak MiB of the whole process, K = 10", {"memory": None}),
]


def markdown(header: list[str], lines: Iterable[list[str]]) -> str:
    rows = [header, ["---"] * len(header), *lines]
    return "\n".join("| " + " | ".join(row) + " |" for row in rows)


def cell(side: Side, first: Side) -> str:
    text = figure(side.value)
    if side.setup is not None:
        text += f" ({figure(side.setup, 2)})"
    return text if side is first else f"{text} **{times(side.value / first.value)}**"


def side_by_side(tables: Tables, names: dict[str, str | None]) -> str:
    header = ["case"]
    for table, first_name in names.items():
        first, *peers = tables[table][0].sides
        header += [first_name or first.name, *(peer.name for peer in peers)]
    cases: list[tuple[Row, ...]] = list(zip(*(tables[table] for table in names), strict=True))
    has_engines = any(rows[0].note for rows in cases)
    lines = []
    for rows in cases:
        engines = " / ".join(dict.fromkeys(row.note for row in rows))
        cells = [cell(side, row.sides[0]) for row in rows for side in row.sides]
        lines.append([rows[0].case, *cells, *[engines] * has_engines])
    return markdown(header + ["engine"] * has_engines, lines)


def inner_ends(tables: Tables) -> str:
    """Ratios alone, the four directions of a case in one cell."""
    cases: dict[str, dict[str, list[str]]] = {}
    for table in ("ends-cost", "ends-route"):
        for row in tables[table]:
            case = row.case.rsplit(" ", 1)[0]
            cases.setdefault(case, {}).setdefault(table, []).append(times(row.ratio()))
    ways = ", ".join(dict.fromkeys(row.case.split()[-1] for row in tables["ends-cost"]))
    header = ["case", "cost only, beside dominance BFS", "with the route, beside pathfinding"]
    lines = ([case, *map(" / ".join, ratios.values())] for case, ratios in cases.items())
    return f"Ratios for travel {ways}.\n\n{markdown(header, lines)}"


def blocks(tables: Tables, machine: str, picture: str) -> Iterator[str]:
    yield f"Measured by `bench/run` on: {machine}"
    yield f"![How many times faster wallhop is than each peer, on a log scale]({picture})"
    summaries = [line.summary(tables) for lines in (SPEEDUPS, CEILINGS) for line in lines]
    yield "A ratio is the geometric mean over the cases, with the least and the greatest."
    yield markdown(["work", "beside", "target", "measured", ""], summaries)
    yield KEY
    for heading, names in SECTIONS:
        if names.keys() <= tables.keys():
            yield f"### {heading}"
            yield side_by_side(tables, names)
        if "suite-cost" in names and "ends-cost" in tables:
            yield "### Suite, inner ends"
            yield inner_ends(tables)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", type=Path)
    parser.add_argument("page", type=Path)
    options = parser.parse_args()
    page: Path = options.page
    machine: Path = options.results / "machine.txt"

    tables = load(options.results)
    if not tables or not machine.exists():
        raise SystemExit(f"{options.results} holds no finished run; run bench/run first")
    before, _, rest = (page.read_text(encoding="utf-8") if page.exists() else "").partition(BEGIN)
    _, end, after = rest.partition(END)
    if not end:
        raise SystemExit(f"{page} needs a line {BEGIN} and, after it, a line {END}")

    picture = page.with_suffix(".svg")
    body = "\n\n".join(blocks(tables, machine.read_text().strip(), picture.name))
    chart.draw(tables, picture)
    page.write_text(f"{before}{BEGIN}\n\n{body}\n\n{END}{after}", encoding="utf-8")
    print(f"wrote {page} and {picture}")


if __name__ == "__main__":
    main()
