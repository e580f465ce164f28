"""The format of pickles: a call of `restore` with a tag, a version and plain Python values.

Stored pickles name this module, `restore` and the tags, so none of them may be renamed. To change what a
class stores, raise `VERSION`, and say in `_ADDED` what older states lack.
"""

from wallhop._batch import Batch
from wallhop._field import Field
from wallhop._grid import Grid
from wallhop._items import Cracked, Door, Key, Pickup
from wallhop._route import Route, Tradeoff
from wallhop._rules import Ability
from wallhop._state import State, Stored
from wallhop._verdict import Verdict

VERSION = 2

_CLASSES: dict[str, type[Stored]] = {
    "ability": Ability,
    "batch": Batch,
    "cracked": Cracked,
    "door": Door,
    "field": Field,
    "grid": Grid,
    "key": Key,
    "pickup": Pickup,
    "route": Route,
    "tradeoff": Tradeoff,
    "verdict": Verdict,
}

_ADDED: dict[str, State] = {
    "field": {"initial": None},
    "route": {"costs": None, "waypoints": None, "gets": [], "via": None, "trapped_goals": None},
    "verdict": {"via": None},
}
"""What version 2 added, as it stands for version 1. A grid stores only the parts that it has."""


def restore(tag: str, version: int, state: State) -> Stored:
    if version > VERSION or tag not in _CLASSES:
        raise ValueError(
            f"this {tag} is pickled in format {version}, which is newer than {VERSION}; upgrade wallhop"
        )
    return _CLASSES[tag]._from_state(_ADDED.get(tag, {}) | state)


for _tag, _class in _CLASSES.items():
    _class._opener = restore, _tag, VERSION
