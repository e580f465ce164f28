import numpy as np
import pytest
from hypothesis import HealthCheck, settings

import wallhop

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=150,
    suppress_health_check=HealthCheck,
)
settings.load_profile("seeded")


@pytest.fixture
def level():
    """The way round the wall takes 8 moves; a break or a jump is shorter."""
    return wallhop.loads("S.#.G\n..#..\n.....")


@pytest.fixture(scope="session")
def endless():
    """A question that would take hours: the goal is shut in, and four budgets trade against each other."""
    costs = np.random.default_rng(1).integers(1, 1000, (1500, 1500))
    rocks = np.zeros(costs.shape, bool)
    rocks[-8:, -8:] = True
    rocks[-1, -1] = False
    walls = np.random.default_rng(2).random(costs.shape) < 0.3
    walls[0, 0] = walls[-1, -1] = False
    own = [wallhop.Ability("knight", uses=500), wallhop.Ability("square:2", uses=500)]
    return wallhop.Grid(costs=costs, walls=walls, rocks=rocks), {"breaks": 500, "jumps": 500, "ability": own}
