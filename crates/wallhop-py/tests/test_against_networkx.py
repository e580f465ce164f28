import math
from dataclasses import replace

import numpy as np
from hypothesis import given, settings

import wallhop
from state_graph import OPEN, worlds


@given(worlds())
def test_route_has_the_least_cost_then_the_fewest_uses(world):
    grid = world.grid()
    route = grid.route(world.start, world.goal, **world.rules())
    best = min(((cost, sum(uses)) for uses, cost in world.arrivals().items()), default=None)
    assert (route and (route.cost, sum(route.uses.values()))) == best
    assert grid.route_cost(world.start, world.goal, **world.rules()) == (best and best[0])
    if route:
        assert route.cells[[0, -1]].tolist() == [list(world.start), list(world.goal)]
        assert world.replay(route) == route.cost
        for plan in (route, route.cells):
            verdict = grid.verify(plan, world.start, world.goal, **world.rules())
            assert (verdict.legal, verdict.cost, verdict.best) == (True, route.cost, route.cost)


@given(worlds())
def test_minimize_uses_swaps_the_order(world):
    route = world.grid().route(world.start, world.goal, minimize="uses", **world.rules())
    best = min(((sum(uses), cost) for uses, cost in world.arrivals().items()), default=None)
    assert (route and (sum(route.uses.values()), route.cost)) == best


@given(worlds().filter(lambda world: world.caps))
def test_tradeoff_is_the_pareto_front(world):
    points = {(*uses, cost) for uses, cost in world.arrivals().items()}
    front = {
        point
        for point in points
        if not any(max(np.subtract(other, point)) <= 0 for other in points - {point})
    }
    options = world.grid().tradeoff(world.start, world.goal, **world.rules())
    assert sorted((*option.uses.values(), world.replay(option)) for option in options) == sorted(front)


@given(worlds())
def test_reach_and_batch_give_the_cost_of_every_cell(world):
    expected = np.full(world.kinds.shape, math.inf)
    for (cell, _), cost in world.costs_from(world.start).items():
        expected[cell] = min(expected[cell], cost)
    grid, rules = world.grid(), world.rules()
    assert np.array_equal(grid.reach(world.start, **rules).costs, expected)
    assert np.array_equal(
        grid.reach(world.start, within=3, **rules).costs, np.where(expected <= 3, expected, math.inf)
    )
    assert np.array_equal(grid.batch(world.start, np.ndindex(grid.shape), **rules).costs, expected.ravel())


@settings(max_examples=60)
@given(worlds())
def test_a_field_leads_to_the_goal_within_the_uses_left(world):
    field = world.grid().reach(to=world.goal, **world.rules())
    left = {name: cap // 2 for name, cap in world.caps.items()}
    for cell in map(tuple, np.argwhere(world.kinds == OPEN)[:4].tolist()):
        assert field.costs[cell] == world.best(cell)
        route = field.route(cell, left=left)
        poorer = world.with_caps(left)
        assert (poorer.replay(route) if route else math.inf) == poorer.best(cell)
        step = route.cells[min(1, route.moves)].tolist() if route else list(cell)
        assert field.next_steps([cell], left=left).tolist() == [step]


@settings(max_examples=60)
@given(worlds())
def test_needs_is_the_least_cap_that_gives_a_route(world):
    needed = world.grid().needs(world.start, world.goal, **world.rules())["break"]
    others = {name: cap for name, cap in world.caps.items() if name != "break"}
    ample = replace(world, caps={"break": int((world.kinds == wallhop.WALL).sum()), **others})
    assert needed == min((uses[0] for uses in ample.arrivals()), default=None)


@given(worlds())
def test_xy_mirrors_every_position(world):
    grid = world.grid()
    route = grid.route(world.start, world.goal, **world.rules())
    mirrored = grid.route(world.start[::-1], world.goal[::-1], xy=True, **world.rules())
    assert (mirrored and mirrored.cells[:, ::-1].tolist()) == (route and route.cells.tolist())
