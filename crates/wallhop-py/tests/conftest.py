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
    """A question that would take hours: four budgets trade against each other, and each runs short."""
    costs = np.random.default_rng(1).integers(1, 1000, (1500, 1500))
    walls = np.random.default_rng(2).random(costs.shape) < 0.3
    walls[0, 0] = walls[-1, -1] = False
    own = [wallhop.Ability("knight", uses=100), wallhop.Ability("square:2", uses=100)]
    return wallhop.Grid(costs=costs, walls=walls), {"breaks": 100, "jumps": 100, "ability": own}
