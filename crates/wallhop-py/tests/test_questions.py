import math
import re

import numpy as np
import pytest

import wallhop
from wallhop import Ability, Grid, loads


def test_a_route_and_its_parts(level):
    route = level.route(breaks=1, jumps=0)
    assert (route.cost, route.moves, route.uses) == (4.0, 4, {"break": 1, "jump": 0})
    assert route.actions == ["walk", "break", "walk", "walk"]
    assert (route.cells.dtype, route.cells.tolist()) == (np.int64, [[0, col] for col in range(5)])
    assert route.found
    assert route.world is None


def test_the_empty_route_is_true(level):
    route = level.route((1, 1), (1, 1))
    assert route
    assert (route.cost, route.cells.tolist(), route.actions) == (0, [[1, 1]], [])


@pytest.mark.parametrize(
    "goal",
    [
        [1, 4],
        (np.int8(1), np.uint64(4)),
        np.array([1, 4], np.uint16),
        [(1, 4)],
        {(1, 4), (0, 4)},
        [np.array([0, 4]), np.array([1, 4])],
        np.arange(15).reshape(3, 5) == 9,
    ],
)
def test_ways_to_write_a_position(level, goal):
    assert level.route((0, 0), goal).cells[-1].tolist() == [1, 4]


def test_ends_default_to_markers_then_corners():
    marked = loads("..S\nG..")
    assert (marked.starts, marked.goals) == ([(0, 2)], [(1, 0)])
    assert marked.route().cells[[0, -1]].tolist() == [[0, 2], [1, 0]]
    assert Grid(walls=np.zeros((2, 3))).route().cells[[0, -1]].tolist() == [[0, 0], [1, 2]]


@pytest.mark.parametrize("rules", [{"breaks": "unlimited"}, {"breaks": math.inf}, {"break_price": 0}])
def test_ways_to_say_unlimited(rules):
    assert loads("S###G").route(**rules).uses == {"break": 3}


def test_own_abilities():
    dash = Ability("line:3", name="dash", over=[wallhop.PIT], price=0.5)
    for ability in (dash, [dash], "name=dash,shape=line:3,over=pit,price=0.5"):
        assert loads("S~~.~G").route(ability=ability).cost == 3
        assert loads("S~#G").route(ability=ability) is None
    right = Ability([(0, 2)])
    assert loads("S@G").route(ability=right).actions == ["offsets"]
    assert loads("S\n@\nG").route(ability=right, xy=True).cells.tolist() == [[0, 0], [0, 2]]


def test_fewest_turns():
    steps = np.diff(Grid(walls=np.zeros((5, 5))).route(fewest_turns=True).cells, axis=0)
    assert np.diff(steps, axis=0).any(axis=1).sum() == 1


def test_nearest_says_whether_it_arrived():
    grid = loads("S..#G")
    short = grid.route(nearest=True)
    assert (short.found, short.cells[-1].tolist()) == (False, [0, 2])
    assert grid.route(nearest=True, breaks=1).found


def test_a_crowd_spends_its_own_uses(level):
    field = level.reach(to=(0, 4), breaks=1)
    cells, actions = field.next_steps([(0, 1), (0, 1), (0, 4)], left={"break": [1, 0, 0]}, actions=True)
    assert (cells.tolist(), actions) == ([[0, 2], [1, 1], [0, 4]], ["break", "walk", None])
    assert field.next_steps([]).shape == (0, 2)
    with pytest.raises(ValueError, match="to="):
        level.reach((0, 4)).next_steps([(0, 1)])
    assert level.reach(to=(4, 0), breaks=1, xy=True).next_steps((1, 0)).tolist() == [[2, 0]]


@pytest.mark.parametrize(
    ("left", "error"),
    [({"break": -1}, ValueError), ({"dash": 1}, ValueError), ({"break": 0.5}, TypeError), (1, TypeError)],
)
def test_bad_uses_left(level, left, error):
    with pytest.raises(error, match=r"left|dash"):
        level.reach(to=(0, 4), breaks=1).route((0, 0), left=left)


def test_batch_answers_in_order():
    batch = loads("S#.@G").batch(
        [(0, 0), (0, 0), (0, 2)], [(0, 2), (0, 4), (0, 2)], breaks=1, steps=True, threads=2
    )
    assert batch.costs.tolist() == [2, math.inf, 0]
    assert (batch.moves.tolist(), batch.uses["break"].tolist()) == ([2, -1, 0], [1, -1, 0])
    assert [route and route.actions for route in batch.routes] == [["break", "walk"], None, []]
    assert (batch.found.tolist(), len(batch)) == ([True, False, True], 3)


def test_a_field_lists_its_cells_cheapest_first(level):
    field = level.reach((0, 1), within=2, breaks=1)
    assert field.cell_costs.tolist() == [0, 1, 1, 1, 2, 2, 2, 2]
    assert sorted(field.cells.tolist()) == np.argwhere(np.isfinite(field.costs)).tolist()
    assert np.array_equal(field.costs[tuple(field.cells.T)], field.cell_costs)
    assert np.array_equal(level.reach((1, 0), within=2, breaks=1, xy=True).cells, field.cells[:, ::-1])


def test_a_bad_query_raises_or_is_kept_apart(level):
    starts = [(0, 0), (0, 2), (0, 3)]
    with pytest.raises(ValueError, match=re.escape("query 1: start (0, 2) is a wall")):
        level.batch(starts, (0, 4))
    batch = level.batch(starts, (0, 4), errors="keep")
    assert np.array_equal(batch.costs, [8, math.nan, 1], equal_nan=True)
    assert list(batch.errors) == [1]
    with pytest.raises(ValueError, match="3 starts and 2 goals"):
        level.batch(starts, starts[:2])
    assert len(level.batch([], [], breaks=1)) == 0


def test_verify_names_the_first_illegal_move(level):
    straight = [(0, col) for col in range(5)]
    verdict = level.verify(straight)
    assert (bool(verdict), verdict.move, verdict.cost) == (False, 2, None)
    assert "wall" in verdict.why
    assert level.verify(straight, breaks=1).route.actions[1] == "break"
    assert level.verify(straight[1:], breaks=1).move == 0
    detour = level.verify(level.route(), breaks=1)
    assert (detour.cost, detour.best) == (8, 4)


@pytest.mark.parametrize(
    ("ends", "error", "words"),
    [
        (((-1, 0), (0, 0)), ValueError, "never from the end"),
        (((0, 0), [(0, 0), (0, -2)]), ValueError, "goal (0, -2)"),
        (
            ((4, 0), (0, 0)),
            ValueError,
            "(4, 0) is off the map: rows run from 0 to 2, columns from 0 to 4; if you meant x,y, give xy",
        ),
        (((0, 2), (0, 0)), ValueError, "(0, 2) is a wall"),
        (((0, 10**30), (0, 0)), ValueError, "off the map"),
        (((0, 2**63 - 1), (0, 0)), ValueError, "off the map"),
        (((0, 0), np.array([0, 2**63], np.uint64)), ValueError, "off the map"),
        (((0.0, 1.0), (0, 0)), TypeError, "whole numbers"),
        (((True, False), (0, 0)), TypeError, "whole numbers"),
        (((0, 0, 0), (0, 0)), ValueError, "shape"),
        (("0,0", (0, 0)), TypeError, "pair of numbers"),
        ((0, 0), TypeError, "(row, col)"),
        (([], (0, 0)), ValueError, "at least one"),
        (((0, 0), np.where([[1, 0], [0, 1]])), TypeError, "argwhere"),
    ],
)
def test_bad_ends(level, ends, error, words):
    with pytest.raises(error, match=re.escape(words)):
        level.route(*ends)


@pytest.mark.parametrize(
    ("rules", "error", "words"),
    [
        ({"brakes": 1}, TypeError, "did you mean 'breaks'"),
        ({"breaks": -1}, ValueError, "breaks"),
        ({"breaks": 65536}, ValueError, "65,535"),
        ({"breaks": 10**40}, ValueError, "breaks"),
        ({"breaks": 1.5}, TypeError, "whole number"),
        ({"breaks": True}, TypeError, "whole number"),
        ({"jumps": "many"}, ValueError, "jumps"),
        ({"break_price": math.nan}, ValueError, "price"),
        ({"jump_price": 10**400}, ValueError, "jump_price"),
        ({"diagonal": True}, TypeError, '"strict"'),
        ({"diagonal": "yes"}, ValueError, "strict"),
        ({"diagonal": "strict", "diagonal_cost": 3}, ValueError, "diagonal"),
        ({"minimize": "time"}, ValueError, "uses"),
        ({"fewest_turns": "no"}, TypeError, "True or False"),
        ({"ability": 3}, TypeError, "Ability"),
        ({"ability": ["shape=knight"] * 2}, ValueError, "knight"),
        ({"time_limit": 0}, ValueError, "above 0"),
        ({"time_limit": math.nan}, ValueError, "above 0"),
        ({"max_memory": "1G"}, TypeError, "bytes"),
        ({"world": True}, ValueError, "ROS"),
    ],
)
def test_bad_rules(level, rules, error, words):
    with pytest.raises(error, match=re.escape(words)):
        level.route((0, 0), (0, 4), **rules)
    assert level.route(time_limit=math.inf).cost == 8


@pytest.mark.parametrize(
    ("shape", "keywords", "error"),
    [
        ("circle", {}, ValueError),
        ([], {}, ValueError),
        ([(0, 65)], {}, ValueError),
        ([(0, 2**40)], {}, ValueError),
        ([(0, 0.5)], {}, TypeError),
        (3, {}, TypeError),
        ("knight", {"name": "walk"}, ValueError),
        ("knight", {"price": -1}, ValueError),
        ("line:3", {"over": "lava"}, ValueError),
    ],
)
def test_a_bad_ability_is_refused_when_it_is_made(shape, keywords, error):
    with pytest.raises(error):
        Ability(shape, **keywords)


def test_reprs(level):
    assert repr(level) == "<Grid 3 x 5: 2 walls>"
    assert repr(level.reach(within=1)) == "<Field 3 x 5: costs from the start within 1, 3 in reach>"
    assert repr(level.batch((0, 0), [(0, 1), (0, 2)])) == "<Batch: 1 of 2 found>"
    assert repr(level.verify(level.route(), jumps=1)) == "<Verdict: legal, cost 8, best 3>"


def test_judge(tmp_path):
    (tmp_path / "input").write_text("2 2 1\n01\n10\n")
    assert wallhop.judge(14442, tmp_path / "input") == "3"
    assert wallhop.judge("programmers-1844", b"[[1,0],[0,1]]") == "-1"
    with pytest.raises(ValueError, match="line"):
        wallhop.judge("boj-14442", "2 2 1\n01\n1")
    with pytest.raises(ValueError, match="boj-0"):
        wallhop.judge("boj-0", "")
