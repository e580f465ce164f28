"""The keywords that every question takes."""

import difflib
import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal, NamedTuple, Self, TypeAlias, TypedDict

import numpy as np

from wallhop import _arrays, _checks, _native
from wallhop._kinds import KindLike, kind_of
from wallhop._positions import Frame
from wallhop._stored import State, Stored

Cap: TypeAlias = int | float | np.integer[Any] | Literal["unlimited"]


def _cap(name: str, value: object) -> str:
    if isinstance(value, float) and value == math.inf:
        return "unlimited"
    if isinstance(value, str):
        return value
    return str(_checks.whole(name, value, 0, 'a whole number or "unlimited"'))


@dataclass(frozen=True, repr=False)
class Ability(Stored, tag="ability"):
    """A kind of move of your own, for the keyword `ability`.

    Args:
        shape: "line:N", "knight", "square:N", or a list of (row, col) offsets.
        name: Its name in `uses` and `actions`. By default the shape's word, such as "line".
        uses: The cap, or "unlimited". By default 1, or unlimited when there is a price.
        price: Added to the cost of each use.
        over: The kinds of cell that a line may pass. By default all but rock.

    >>> Ability("line:3", name="dash", uses=2, over=["open", "pit"])
    Ability('line:3', name='dash', uses=2, over=(wallhop.OPEN, wallhop.PIT))
    """

    shape: str | Sequence[tuple[int, int]]
    _: KW_ONLY
    name: str | None = None
    uses: Cap | None = None
    price: float | None = None
    over: Iterable[KindLike] | None = None
    _compiled: _native.Ability = field(init=False, compare=False)

    def __post_init__(self) -> None:
        shape = self.shape if isinstance(self.shape, str) else _offsets(self.shape)
        name = None if self.name is None else _checks.text("name", self.name)
        uses = None if self.uses is None else _cap("uses", self.uses)
        price = None if self.price is None else _checks.number("price", self.price)
        over = None if self.over is None else tuple(kind_of("over", kind) for kind in _listed(self.over))
        compiled = _native.Ability(shape, name, uses, price, over)
        cap = int(uses) if uses and uses.isdecimal() else uses
        vars(self).update(
            shape=shape, name=compiled.name(), uses=cap, price=price, over=over, _compiled=compiled
        )

    def __repr__(self) -> str:
        given = {key: getattr(self, key) for key in ("name", "uses", "price", "over")}
        keywords = ", ".join(f"{key}={value!r}" for key, value in given.items() if value is not None)
        return f"Ability({self.shape!r}, {keywords})"

    def _state(self) -> State:
        over = None if self.over is None else [int(kind) for kind in self.over]
        return {"shape": self.shape, "name": self.name, "uses": self.uses, "price": self.price, "over": over}

    @classmethod
    def _from_state(cls, state: State) -> Self:
        return cls(**state)


def _offsets(shape: object) -> tuple[tuple[int, int], ...]:
    offsets = _arrays.as_array("shape", shape)
    if offsets.size and (offsets.dtype.kind not in "iu" or offsets.shape[1:] != (2,)):
        raise _checks.wrong_type("shape", shape, 'a word such as "line:3", or a list of (row, col) offsets')
    if offsets.size and not -(2**31) < offsets.min() <= offsets.max() < 2**31:
        raise ValueError("shape has an offset that is larger than any map; give smaller ones")
    return tuple((row, col) for row, col in offsets.reshape(-1, 2).tolist())


def _listed(value: object) -> list[Any]:
    return list(value) if isinstance(value, Iterable) and not isinstance(value, str) else [value]


class Rules(TypedDict, total=False):
    """The keywords of every question. An instance is a plain dictionary: `grid.route(a, b, **rules)`.

    Attributes:
        breaks: How many wall cells may be entered, or "unlimited".
        jumps: How many two-cell jumps may be made, or "unlimited".
        break_price: Added to the cost of each break. With no cap it means unlimited breaks.
        jump_price: The same for jumps.
        ability: An `Ability`, the text of the command's `--ability`, or a list of them.
        diagonal: How many of the two cells beside a diagonal step must be open: both ("strict"), one
            ("loose") or neither ("always"). By default there are no diagonal steps ("never").
        diagonal_cost: From 1 to 2; by default the square root of 2.
        minimize: Whether the least "cost" (the default) or the fewest "uses" comes first.
        fewest_turns: Among equally good routes, take one with the fewest turns.
        xy: Positions and offsets are (x, y), in and out. Arrays over the map stay rows first.
        world: Positions are (x, y) in metres, on a ROS map.
        max_memory: The search's working memory in bytes, by default 4 GiB. Passing it raises MemoryError.
        time_limit: In seconds. Passing it raises TimeoutError.
    """

    breaks: Cap | None
    jumps: Cap | None
    break_price: float | None
    jump_price: float | None
    ability: Ability | str | Iterable[Ability | str] | None
    diagonal: Literal["never", "strict", "loose", "always"] | None
    diagonal_cost: float | None
    minimize: Literal["cost", "uses"] | None
    fewest_turns: bool
    xy: bool
    world: bool
    max_memory: int | None
    time_limit: float | None


def _abilities(name: str, value: object) -> list[Ability | str]:
    abilities = _listed(value)
    if not all(isinstance(ability, Ability | str) for ability in abilities):
        raise _checks.wrong_type(name, value, "a wallhop.Ability, or a list of them")
    return abilities


def _diagonal(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise _checks.wrong_type(name, value, '"never", "strict", "loose" or "always"')
    return value


_CHECKS: dict[str, Callable[[str, object], Any]] = {
    "breaks": _cap,
    "jumps": _cap,
    "break_price": _checks.number,
    "jump_price": _checks.number,
    "ability": _abilities,
    "diagonal": _diagonal,
    "diagonal_cost": _checks.number,
    "minimize": _checks.text,
    "fewest_turns": _checks.flag,
    "xy": _checks.flag,
    "world": _checks.flag,
    "max_memory": lambda name, value: _checks.whole(name, value, 1, "a whole number of bytes"),
    "time_limit": _checks.number,
}


def checked(keywords: Mapping[str, object]) -> dict[str, Any]:
    """The keywords that are given, as plain values that can be stored."""
    for name in keywords:
        if name not in _CHECKS:
            close = difflib.get_close_matches(name, _CHECKS, n=1, cutoff=0.5)
            cure = f"did you mean {close[0]!r}?" if close else f"the rules are {', '.join(_CHECKS)}"
            raise TypeError(f"unexpected keyword {name!r}; {cure}")
    return {name: _CHECKS[name](name, value) for name, value in keywords.items() if value is not None}


class Asking(NamedTuple):
    """A question that lacks only its ends."""

    question: _native.Question
    frame: Frame
    rules: _native.Rules


def ask(grid: _native.Grid, checked_keywords: Mapping[str, Any]) -> Asking:
    keywords = dict(checked_keywords)
    limits = _native.Limits(
        max_memory=keywords.pop("max_memory", None), time_limit=keywords.pop("time_limit", None)
    )
    frame = Frame(grid, keywords.get("xy", False), keywords.pop("world", False))
    if "ability" in keywords:
        keywords["ability"] = [
            _native.Ability.parse(ability) if isinstance(ability, str) else ability._compiled
            for ability in keywords["ability"]
        ]
    rules = _native.Rules(**keywords)
    return Asking(_native.Question(grid, rules, limits), frame, rules)
