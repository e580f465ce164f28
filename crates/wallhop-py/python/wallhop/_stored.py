"""The format of pickles: a call of `restore` with a tag, a version and plain Python values.

Stored pickles name this module, `restore` and the tags, so none of them may be renamed. To change what a
class stores, raise `VERSION` and have `restore` bring older states up to date.
"""

from abc import ABC, abstractmethod
from importlib import import_module
from typing import Any, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

VERSION = 1

State: TypeAlias = dict[str, Any]
PackedArray: TypeAlias = tuple[str, tuple[int, ...], bytes]

_CLASSES: dict[str, type["Stored"]] = {}


class Stored(ABC):
    """A class that pickles, and copies, through its state."""

    _tag: str

    def __init_subclass__(cls, tag: str = "") -> None:
        super().__init_subclass__()
        if tag:
            cls._tag = tag
            _CLASSES[tag] = cls

    @abstractmethod
    def _state(self) -> State: ...

    @classmethod
    @abstractmethod
    def _from_state(cls, state: State) -> Self: ...

    def __reduce__(self) -> tuple[Any, ...]:
        return restore, (self._tag, VERSION, self._state())


def restore(tag: str, version: int, state: State) -> Stored:
    import_module("wallhop._public")
    if version > VERSION or tag not in _CLASSES:
        raise ValueError(
            f"this {tag} is pickled in format {version}, which is newer than {VERSION}; upgrade wallhop"
        )
    return _CLASSES[tag]._from_state(state)


def pack(array: NDArray[Any]) -> PackedArray:
    """NumPy's own pickles do not open in all of its older versions."""
    return array.dtype.str, array.shape, array.tobytes()


def unpack(packed: PackedArray) -> NDArray[Any]:
    dtype, shape, content = packed
    array = np.frombuffer(content, dtype).reshape(shape)
    return np.require(array, array.dtype.newbyteorder("="), ["ALIGNED"])
