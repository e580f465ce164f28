"""The model as a networkx graph over (cell, uses of each ability). It shares no code with wallhop."""

import itertools
import math
from dataclasses import dataclass, replace

import networkx as nx
import numpy as np
from hypothesis import strategies as st

import wallhop

OPEN, WALL, PIT, ROCK = range(4)
STRAIGHT = [(0, 1), (1, 0), (0, -1), (-1, 0)]
SLANTED = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
KNIGHT = [(r, c) for r in (-2, -1, 1, 2) for c in (-2, -1, 1, 2) if abs(r) != abs(c)]
OPEN_SIDES_NEEDED = {"never": 3, "strict": 2, "loose": 1, "always": 0}


@dataclass
class World:
    kinds: np.ndarray
    costs: np.ndarray
    diagonal: str
    caps: dict
    prices: dict
    start: tuple
    goal: tuple

    def grid(self):
        return wallhop.Grid(kinds=self.kinds, costs=self.costs)

    def rules(self):
        rules = {"diagonal": self.diagonal, "diagonal_cost": 1.5}
        for name, cap in self.caps.items():
            if name == "knight":
                rules["ability"] = wallhop.Ability("knight", uses=cap, price=self.prices[name])
            else:
                rules |= {f"{name}s": cap, f"{name}_price": self.prices[name]}
        return rules

    def with_caps(self, caps):
        return replace(self, caps=self.caps | caps)

    def kind(self, row, col):
        rows, cols = self.kinds.shape
        return self.kinds[row, col] if 0 <= row < rows and 0 <= col < cols else ROCK

    def moves(self, cell):
        """Each move from a cell, whatever is left of the budget, as (cell, action, cost)."""
        row, col = cell
        steps = [(r, c, 1) for r, c in STRAIGHT]
        for r, c in SLANTED:
            open_sides = [self.kind(row + r, col), self.kind(row, col + c)].count(OPEN)
            steps += [(r, c, 1.5)] * (open_sides >= OPEN_SIDES_NEEDED[self.diagonal])
        tries = [(*step, "walk", OPEN) for step in steps] + [(*step, "break", WALL) for step in steps]
        tries += [(2 * r, 2 * c, 1, "jump", OPEN) for r, c in STRAIGHT if self.kind(row + r, col + c) != ROCK]
        tries += [(r, c, 1, "knight", OPEN) for r, c in KNIGHT]
        for r, c, length, action, lands_on in tries:
            to = (row + r, col + c)
            if self.kind(*to) == lands_on and (action == "walk" or action in self.caps):
                yield to, action, self.costs[to] * length + self.prices.get(action, 0)

    def costs_from(self, start):
        """The least cost of each (cell, uses) that can be reached."""
        graph, unspent = nx.DiGraph(), (0,) * len(self.caps)
        graph.add_node((start, unspent))
        budgets = set(itertools.product(*(range(cap + 1) for cap in self.caps.values())))
        for cell in np.ndindex(self.kinds.shape):
            for (to, action, cost), uses in itertools.product(self.moves(cell), budgets):
                after = tuple(count + (name == action) for name, count in zip(self.caps, uses, strict=True))
                if after in budgets:
                    graph.add_edge((cell, uses), (to, after), weight=cost)
        return nx.single_source_dijkstra_path_length(graph, (start, unspent))

    def arrivals(self, start=None):
        """The least cost to the goal for each vector of uses."""
        return {
            uses: cost
            for (cell, uses), cost in self.costs_from(start or self.start).items()
            if cell == self.goal
        }

    def best(self, start=None):
        return min(self.arrivals(start).values(), default=math.inf)

    def replay(self, route):
        """The route's cost by the model, having checked each of its moves."""
        cells = [tuple(cell) for cell in route.cells.tolist()]
        assert len(cells) == route.moves + 1
        assert route.uses == {name: route.actions.count(name) for name in self.caps}
        assert all(route.uses[name] <= cap for name, cap in self.caps.items())
        moves = zip(cells, cells[1:], route.actions, strict=False)
        return sum({move[:2]: move[2] for move in self.moves(cell)}[to, action] for cell, to, action in moves)


@st.composite
def worlds(draw):
    # Costs are multiples of a quarter, so that sums of floats are exact and ties are true ties.
    shape = draw(st.tuples(st.integers(1, 6), st.integers(1, 7)))
    random = np.random.default_rng(draw(st.integers(0, 2**32)))
    kinds = random.choice([OPEN, WALL, PIT, ROCK], shape, p=[0.55, 0.3, 0.08, 0.07])
    costs = random.choice(draw(st.sampled_from([[1], [1, 2, 9], [0.5, 1, 2.5]])), shape)
    start, goal = (tuple(random.integers(shape).tolist()) for _ in range(2))
    kinds[start] = OPEN
    caps = {name: draw(st.integers(0, 2)) for name in ("break", "jump", "knight") if draw(st.booleans())}
    prices = {name: draw(st.sampled_from([0, 0, 0.5, 3])) for name in caps}
    return World(kinds, costs, draw(st.sampled_from(list(OPEN_SIDES_NEEDED))), caps, prices, start, goal)
