"""What a class gives to be pickled: plain Python values. `_stored` has the format around them."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, ClassVar, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from wallhop import _native

State: TypeAlias = dict[str, Any]
PackedArray: TypeAlias = tuple[str, tuple[int, ...], bytes]


class Stored(ABC):
    """A class that pickles, and copies, through its state."""

    _opener: ClassVar[tuple[Callable[[str, int, State], "Stored"], str, int]]
    """The function that opens a state, and the tag and the version to give it. `_stored` sets it."""

    @abstractmethod
    def _state(self) -> State: ...

    @classmethod
    def _from_state(cls, state: State) -> Self:
        return cls(**state)

    def __reduce__(self) -> tuple[Any, ...]:
        restore, tag, version = self._opener
        return restore, (tag, version, self._state())


def pack(array: NDArray[Any] | _native.Cells | None) -> PackedArray | None:
    """NumPy's own pickles do not open in all of its older versions."""
    if isinstance(array, _native.Cells):
        array = array.array()
    return None if array is None else (array.dtype.str, array.shape, array.tobytes())


def unpack(packed: PackedArray) -> NDArray[Any]:
    """A read-only array."""
    dtype, shape, content = packed
    array = np.frombuffer(content, dtype).reshape(shape)
    array = np.require(array, array.dtype.newbyteorder("="), ["ALIGNED"])
    array.flags.writeable = False
    return array


def unpack_cells(packed: PackedArray) -> _native.Cells:
    return _native.Cells(unpack(packed))
