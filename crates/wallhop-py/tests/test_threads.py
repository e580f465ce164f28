"""Limits, signals and threads. Where a signal ends a search, the time limit only prevents a hang."""

import signal
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import wallhop

QUESTIONS = {
    "tradeoff": lambda grid, **rules: grid.tradeoff(**rules),
    "reach": lambda grid, **rules: grid.reach(**rules),
    "batch": lambda grid, **rules: grid.batch([(0, 0)] * 3, (1499, 1499), **rules),
}
each_question = pytest.mark.parametrize("ask", QUESTIONS.values(), ids=QUESTIONS)


@each_question
@pytest.mark.parametrize(
    ("limit", "error"), [({"time_limit": 0.05}, TimeoutError), ({"max_memory": 1 << 20}, MemoryError)]
)
def test_a_passed_limit_raises_and_the_next_question_works(endless, level, ask, limit, error):
    grid, rules = endless
    with pytest.raises(error, match=next(iter(limit))):
        ask(grid, **rules, **limit)
    assert level.route().cost == 8


@each_question
def test_ctrl_c_ends_a_search(endless, level, ask):
    grid, rules = endless
    # The timer's thread needs the GIL, so this also shows that the search gave it up.
    threading.Timer(0.3, signal.raise_signal, [signal.SIGINT]).start()
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt) as caught:
        ask(grid, **rules, time_limit=30)
    signal.signal(signal.SIGINT, previous)
    assert caught.value.__context__ is None
    assert level.route().cost == 8


LARGE = (8192, 8192)
BUILDS = {
    "walls": lambda: wallhop.Grid(walls=np.broadcast_to(0, LARGE)),
    "costs": lambda: wallhop.Grid(costs=np.broadcast_to(1.5, LARGE)),
    "array": lambda: wallhop.load(np.broadcast_to(0, LARGE)),
    "file": lambda: wallhop.loads(b"P5 8192 8192 255\n".ljust(17 + 8192**2, b"\xff")),
}


@pytest.mark.parametrize("build", BUILDS.values(), ids=BUILDS)
def test_ctrl_c_ends_the_making_of_a_large_grid(build):
    """Waiting signals are merged, so two calls of the handler at one instruction show that it listens."""
    calls = []

    def handler(_, frame):
        calls.append(frame.f_globals["__name__"] in ("wallhop._map", "wallhop._load") and frame.f_lasti)
        if calls[-1] and calls[-2:] == [calls[-1]] * 2:
            signal.setitimer(signal.ITIMER_REAL, 0)
            raise KeyboardInterrupt

    previous = signal.signal(signal.SIGALRM, handler)
    signal.setitimer(signal.ITIMER_REAL, 0.002, 0.002)
    try:
        with pytest.raises(KeyboardInterrupt):
            build()
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, previous)


def test_a_signal_handler_may_use_the_grid_that_is_being_searched(endless):
    grid, rules = endless[0].copy(), endless[1]

    def handler(*_):
        grid.set((0, 1), kind=wallhop.OPEN, cost=7)
        raise LookupError(grid.route((0, 0), (0, 1)).cost)

    previous = signal.signal(signal.SIGINT, handler)
    threading.Timer(0.3, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(LookupError, match=r"7\.0"):
        grid.reach(**rules, time_limit=30)
    signal.signal(signal.SIGINT, previous)


def test_threads_share_a_grid_while_it_is_edited():
    walls = np.zeros((60, 60), bool)
    walls[:, 30] = True
    grid = wallhop.Grid(walls=walls)
    grid[0, 30] = wallhop.OPEN
    with ThreadPoolExecutor(4) as pool:
        costs = [pool.submit(grid.route_cost, (59, 0), (59, 59)) for _ in range(300)]
        while not costs[-1].done():
            grid[59, 30] = wallhop.OPEN
            grid[59, 30] = wallhop.WALL
    assert {cost.result() for cost in costs} <= {59, 59 * 3}
