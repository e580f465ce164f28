"""The contest problems."""

import os
from pathlib import Path

from wallhop import _checks, _native, _rules


def judge(
    problem: str | int,
    input: str | bytes | os.PathLike[str],
    *,
    max_memory: int | None = None,
    time_limit: float | None = None,
) -> str:
    r"""A contest problem's answer, as `wallhop judge` prints it but for the last newline.

    Args:
        problem: Its name, such as "boj-14442", or its number. `wallhop judge --list` has them all.
        input: The problem's input, or the `Path` of a file with it.
        max_memory: As in `Rules`.
        time_limit: As in `Rules`.

    >>> judge("boj-14442", "1 3 1\n010")
    '3'
    """
    name = (
        problem
        if isinstance(problem, str)
        else str(_checks.whole("problem", problem, 0, "a name or a number"))
    )
    if isinstance(input, os.PathLike):
        input = Path(input).read_bytes()
    if not isinstance(input, str | bytes):
        raise _checks.wrong_type("input", input, "a string, bytes or a Path")
    limits = _checks.keywords({"max_memory": max_memory, "time_limit": time_limit}, _rules.CHECKS)
    return _native.judge(name, input.encode() if isinstance(input, str) else input, limits)
