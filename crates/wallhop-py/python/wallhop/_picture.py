"""What all that can be drawn has in common."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import TYPE_CHECKING

from wallhop import _checks, _native

if TYPE_CHECKING:
    from wallhop._grid import Grid


class Drawable(ABC):
    """Shows as a picture in a notebook, and saves as one."""

    _map: _native.Snapshot | None = None
    """The map as it was when the question was asked."""

    @abstractmethod
    def _summary(self) -> str: ...

    @abstractmethod
    def _picture(self, on: _native.Snapshot, title: str) -> _native.Picture: ...

    def _own_map(self) -> _native.Snapshot | None:
        return self._map

    def save(self, path: _checks.FilePath, *, title: str | None = None, grid: "Grid | None" = None) -> None:
        """Writes a picture, whole or not at all.

        Args:
            path: Ends in .png or .svg.
            title: The text above the map, in place of a summary.
            grid: The map to draw on, in place of the map as it was when the question was asked. A route
                that was pickled, or that came in a pickled result, has no map and needs this.
        """
        path = _checks.path("path", path)
        if grid is not None and not isinstance(grid, Drawable):
            raise _checks.wrong_type("grid", grid, "a wallhop.Grid")
        on = (self if grid is None else grid)._own_map()
        if on is None:
            raise ValueError("a pickled route leaves its map behind; give save() the map as grid=")
        self._picture(on, self._summary() if title is None else _checks.text("title", title)).save(path)

    def _repr_png_(self) -> bytes | None:
        on = self._own_map()
        return None if on is None else self._picture(on, self._summary()).png()


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def spent(uses: Mapping[str, int]) -> list[str]:
    return [
        counted(count, name) if name in ("break", "jump") else f"{count} x {name}"
        for name, count in uses.items()
    ]


def rounded(cost: float) -> str:
    return f"{cost:.{6 if cost < 1 else 3}f}".rstrip("0").rstrip(".")
