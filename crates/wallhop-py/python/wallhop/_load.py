"""Maps from files, through the loader of the command line."""

import os
from collections.abc import Iterable, Mapping
from typing import Literal, TypeAlias, TypedDict, Unpack

import numpy as np
from numpy.typing import ArrayLike

from wallhop import _arrays, _checks, _native
from wallhop._grid import Grid
from wallhop._kinds import KindLike, kind_of

Symbols: TypeAlias = str | float | Iterable[str | float]
Names: TypeAlias = str | Iterable[str]


class LoadOptions(TypedDict, total=False):
    open: Symbols | None
    wall: Symbols | None
    pit: Symbols | None
    rock: Symbols | None
    cost: Mapping[str, float] | Mapping[int, float] | Mapping[float, float] | None
    costs: bool
    format: str | None
    header: Literal["none", "row", "column", "both"] | None
    threshold: float | None
    invert: bool
    cell_size: int | None
    unknown: KindLike | None
    layer: Names | None
    rock_layer: Names | None
    pit_layer: Names | None
    property: Names | None


def load(source: _checks.FilePath | ArrayLike, **options: Unpack[LoadOptions]) -> Grid:
    """Reads a map: text, CSV, JSON, .npy, Moving AI, an image, a ROS map or a Tiled map, told by its content.

    The source is a path, or an array to read as its .npy file would be. What is skipped or doubtful in it is
    reported as a `MapWarning`. A file that cannot be opened raises OSError.

    Keyword Args:
        open, wall, pit, rock: Symbols or values to read as that kind, as in `wall="x"` or `wall=[0, 255]`.
        cost: The cost of each symbol, as in `{"m": 3}`.
        costs: Each number is its cell's cost.
        format: The format's name, where the content leaves a doubt.
        header: Which of a text map's first row and first column are labels.
        threshold, invert, cell_size: For images: the grey below which a pixel is a wall, whether light is
            wall instead, and the side of a cell in pixels.
        unknown: For ROS maps, the kind of the unknown cells.
        layer, rock_layer, pit_layer, property: For Tiled maps, the layers whose tiles are walls, rocks or
            pits, and the properties that make a tile a wall.
    """
    if isinstance(source, str | os.PathLike):
        path = _checks.path("source", source)
        if "\n" in path and not os.path.exists(path):
            raise ValueError("load() takes a file's path; wallhop.loads() reads a map from text")
        return _grid_of(*_native.Grid.load_file(path, _compiled(options)))
    if hasattr(source, "read"):
        return loads(source.read(), **options)
    return _grid_of(*_native.Grid.load_array(_arrays.table("source", source), _compiled(options)))


def loads(content: str | bytes, **options: Unpack[LoadOptions]) -> Grid:
    r"""As `load`, from the content of a file.

    >>> loads("S.#\n..G")
    <Grid 2 x 3: 1 wall>
    """
    if not isinstance(content, str | bytes | bytearray | memoryview):
        raise _checks.wrong_type("content", content, "a string or bytes")
    data = content.encode() if isinstance(content, str) else bytes(content)
    return _grid_of(*_native.Grid.load_bytes(data, _compiled(options)))


def _grid_of(cells: _native.Grid, notes: list[str]) -> Grid:
    _checks.warn(notes)
    grid = Grid._of(cells)
    grid._may_lack_walls = True
    return grid


def _symbol(name: str, value: object) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, int | np.integer | np.bool_):
        return str(int(value))
    return repr(_checks.number(name, value)).removesuffix(".0")


def _several(value: object) -> list[object]:
    if value is None:
        return []
    return list(value) if isinstance(value, Iterable) and not isinstance(value, str | bytes) else [value]


def _compiled(options: Mapping[str, object]) -> _native.LoadOptions:
    for name in options:
        if name not in LoadOptions.__annotations__:
            raise TypeError(
                f"unexpected keyword {name!r}; the options are {', '.join(LoadOptions.__annotations__)}"
            )
    given = {name: value for name, value in options.items() if value is not None}
    prices = given.get("cost", {})
    if not isinstance(prices, Mapping):
        raise _checks.wrong_type("cost", prices, 'a dictionary such as {"m": 3}')

    def symbols(name: str) -> list[str]:
        return [_symbol(name, symbol) for symbol in _several(given.get(name))]

    def names(name: str) -> list[str]:
        return [_checks.text(name, each) for each in _several(given.get(name))]

    return _native.LoadOptions(
        open=symbols("open"),
        wall=symbols("wall"),
        pit=symbols("pit"),
        rock=symbols("rock"),
        cost=[
            (_symbol("cost", symbol), _checks.number(f"cost[{symbol!r}]", cost))
            for symbol, cost in prices.items()
        ],
        costs=_checks.flag("costs", given.get("costs", False)),
        format=_checks.text("format", given["format"]) if "format" in given else None,
        header=_checks.text("header", given["header"]) if "header" in given else None,
        threshold=_checks.number("threshold", given["threshold"]) if "threshold" in given else None,
        invert=_checks.flag("invert", given.get("invert", False)),
        cell_size=_checks.whole("cell_size", given["cell_size"], 1) if "cell_size" in given else None,
        unknown=kind_of("unknown", given["unknown"]) if "unknown" in given else None,
        layer=names("layer"),
        rock_layer=names("rock_layer"),
        pit_layer=names("pit_layer"),
        property=names("property"),
    )
