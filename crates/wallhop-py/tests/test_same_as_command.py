"""On good and bad questions, the command and the package give the same answers, warnings and causes."""

import json
import re
import subprocess
import sys
import warnings
from pathlib import Path

import numpy as np
import pytest

import wallhop
from wallhop._load import LoadOptions

LEVEL = "S.#.G\n..#..\n....."
DUNGEON = "k.S.#.G\n@#@.K.@\n@b..@@@"
ITEMS = {"key": "k", "pickup": "b=break+1"}
RASTER = "ncols 3\nnrows 2\nxllcorner 10\nyllcorner 20\ncellsize 0.5\n0 1 0\n0 0 0\n"
DASH = "name=dash,shape=line:3,uses=1"
SCENARIO = "version 1\n0\tmap\t5\t3\t0\t1\t1\t2\t{}\n"

# The question, the map, the keywords, and words that a warning or the error must hold.
QUESTIONS = [
    ("route", LEVEL, {}, ""),
    ("route", LEVEL, {"breaks": 1, "jumps": 0}, ""),
    ("route", LEVEL, {"ability": DASH, "diagonal": "strict", "fewest_turns": True}, ""),
    ("route", LEVEL, {"from": (0, 1), "to": (4, 1), "xy": True, "ability": "shape=3:0"}, ""),
    ("route", LEVEL, {"break_price": 2.5, "minimize": "uses", "turn_price": 1, "via": (2, 4)}, ""),
    ("route", "S.##G", {"jumps": 0}, ""),
    ("route", "S.##G", {"nearest": True}, ""),
    ("route", DUNGEON, ITEMS, ""),
    ("route", DUNGEON, {**ITEMS, "pickups": False, "holding": "k"}, ""),
    ("route", "S*@*>G", {"portal": "*", "arrows": True}, ""),
    ("route", "S...\n...G", {"walk": False, "ability": "shape=slide,uses=2"}, ""),
    ("route", RASTER, {"from": (10.1, 20.9), "to": (11.4, 20.9), "world": True}, ""),
    ("route", LEVEL, {"diagonal_cost": 1.5}, "changes nothing"),
    ("route", "S@G", {"breaks": 1}, "rocks cannot be broken"),
    ("route", "# level 1\n0 1 0\n0 0 0", {}, "line 1"),
    ("route", LEVEL, {"from": (0, 2)}, "is a wall"),
    ("route", LEVEL, {"to": (4, 0)}, "off the map"),
    ("route", LEVEL, {"from": (2, 0), "xy": True}, "is a wall"),
    ("route", "110\n011", {}, "if 0 is the wall"),
    ("route", RASTER, {"from": (10.75, 20.75), "to": (11.4, 20.9), "world": True}, "is a wall"),
    ("route", LEVEL, {"world": True}, "ROS"),
    ("route", "...\n.?.\n...", {}, "column 2"),
    ("route", LEVEL, {"threshold": 9}, "does not apply"),
    ("route", LEVEL, {"break_price": 1e12}, "price"),
    ("route", LEVEL, {"max_memory": 1, "jumps": 1}, "memory limit"),
    ("tradeoff", LEVEL, {}, ""),
    ("tradeoff", LEVEL, {"jumps": 1, "ability": DASH}, ""),
    ("tradeoff", "S@G", {}, "rocks cannot be broken"),
    ("reach", LEVEL, {"within": 3, "breaks": 1}, ""),
    ("reach", LEVEL, {"to": (4, 0), "xy": True}, ""),
    ("reach", DUNGEON, {**ITEMS, "to": (0, 6)}, "pickups"),
    ("reach", LEVEL, {"via": (2, 2)}, "via"),
    ("traps", DUNGEON, {"key": "k", "open": "b"}, ""),
    ("traps", "#S#G", {"breaks": 1}, ""),
    ("verify", LEVEL, {"file": "[[0,0],[0,1],[0,3],[0,4]]", "jumps": 1}, ""),
    ("verify", LEVEL, {"file": "[[0,0],[0,1],[0,2]]"}, ""),
    ("verify", LEVEL, {"file": "[[0,1],[0,0]]"}, ""),
    ("verify", "...", {"file": "[[0,1],[0,2],[0,3]]"}, ""),
    ("verify", "#..", {"file": "[[0,0],[0,1]]"}, "is a wall"),
    ("batch", LEVEL, {"file": "0,0,0,4\n0,0,0,2\n", "jumps": 1}, ""),
    ("batch", LEVEL, {"file": SCENARIO.format(1.41421356), "diagonal_cost": 1.5}, ""),
    ("batch", LEVEL, {"file": SCENARIO.format(7)}, "0 of 1"),
    ("batch", LEVEL, {"file": "x,y,x,y\n0,0,4,0\n"}, "xy"),
]


def neutral(text):
    """Without the marks by which each spells an option or a position."""
    text = re.sub(r"--no-(\w+)", r"\1", re.sub(r"=(True|False)", "", text)).replace(
        "--from ROW,COL", "a start"
    )
    return " ".join(re.findall(r"[^\W_]+(?:\.\d+)?", text))


def flags_of(keywords):
    for name, value in keywords.items():
        flag = name.replace("_", "-")
        text = ",".join(map(str, value)) if isinstance(value, tuple) else value
        yield f"--{flag}" if value is True else f"--no-{flag}" if value is False else f"--{flag}={text}"


def by_command(question, keywords, files):
    options = [*flags_of(keywords), *([] if question == "batch" else ["--json"])]
    command = [sys.executable, "-m", "wallhop", question, *files, *options]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    said = [line.split(": ", 1)[1] for line in done.stderr.splitlines()]
    answers = [json.loads(line) for line in done.stdout.splitlines()]
    return {2: ValueError, 3: MemoryError}.get(done.returncode, answers), said


def as_json(route, steps=True):
    if route is None:
        return None
    written = {"cost": route.cost, "moves": route.moves, "uses": route.uses}
    if steps:
        start, *cells = route.cells.tolist()
        written |= {"start": start, "steps": []}
        for cell, action, item in zip(cells, route.actions, route.gets, strict=True):
            gets = {} if item is None else {"gets": "+".join(map(str, vars(item).values()))}
            written["steps"].append({"to": cell, "by": action, **gets})
    return written


def answers_of(grid, question, start, goal, file, rules):
    match question:
        case "route":
            route = grid.route(start, goal, **rules)
            rules.pop("nearest", None)
            lacks = {} if route and route.found else {"needs": grid.needs(start, goal, **rules)}
            return [{"found": not lacks, **lacks, "route": as_json(route)}]
        case "tradeoff":
            options = grid.tradeoff(start, goal, **rules)
            return [{"options": [{"uses": option.uses, "cost": option.cost} for option in options]}]
        case "reach":
            costs = grid.reach(start, to=goal, **rules).costs
            return [{"costs": np.where(np.isinf(costs), None, costs).tolist()}]
        case "traps":
            trap = grid.traps(start, goal, **rules)
            return [{"trapped": trap is not None, "route": as_json(trap)}]
        case "verify":
            verdict = grid.verify(json.loads(Path(file).read_text()), start, goal, **rules)
            names = ("legal", "cost", "best") if verdict else ("legal", "move", "why")
            return [{name: getattr(verdict, name) for name in names}]
    routes = grid.batch(queries=file, steps=True, **rules).routes
    return [{"found": route is not None, "route": as_json(route, steps=False)} for route in routes]


def by_package(question, keywords, files):
    options = {name: keywords[name] for name in keywords if name in LoadOptions.__annotations__}
    rules = {name: keywords[name] for name in keywords if name not in options}
    ends = rules.pop("from", None), rules.pop("to", None)
    with warnings.catch_warnings(record=True, action="always") as caught:
        try:
            answers, causes = (
                answers_of(wallhop.load(files[0], **options), question, *ends, files[-1], rules),
                [],
            )
        except (ValueError, MemoryError) as error:
            answers, causes = type(error), [str(error)]
    return answers, [*(str(warning.message) for warning in caught), *causes]


def comparable(answer):
    if isinstance(answer, dict):
        return {key: comparable(value) for key, value in answer.items() if key not in ("world", "order")}
    if isinstance(answer, list):
        return [comparable(value) for value in answer]
    return neutral(answer) if isinstance(answer, str) else answer


@pytest.mark.parametrize(("question", "content", "keywords", "words"), QUESTIONS)
def test_both_answer_alike(tmp_path, monkeypatch, question, content, keywords, words):
    monkeypatch.chdir(tmp_path)
    keywords, files = dict(keywords), ["map"]
    Path("map").write_text(content)
    if "file" in keywords:
        Path("file").write_text(keywords.pop("file"))
        files.append("file")
    answers, said = by_package(question, keywords, files)
    assert comparable([answers, said]) == comparable(list(by_command(question, keywords, files)))
    assert words in " ".join(said)
    assert bool(said) == bool(words)


def test_both_word_a_route_alike(tmp_path):
    (tmp_path / "map").write_text(LEVEL)
    command = [sys.executable, "-m", "wallhop", "route", tmp_path / "map", "--ability", DASH]
    summary = "cost 2, 2 moves, 1 use of dash"
    assert summary in subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert summary in repr(wallhop.loads(LEVEL).route(ability=DASH))
