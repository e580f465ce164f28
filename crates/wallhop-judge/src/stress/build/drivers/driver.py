"""Calls a solution's function on the JSON object from standard input, and writes the result to a file.

Arguments: the solution's file, the function's name, the file for the result, and "leetcode" for what that
site sets up. Importing this module does all that is the same for each case, so a warm runner does it once.
"""

import builtins
import importlib
import json
import sys
import types

LEETCODE_MODULES = "string re collections heapq bisect copy math itertools functools operator sys typing"


def imitate_leetcode(names: "dict[str, object]") -> None:
    sys.setrecursionlimit(550_000)
    for module_name in LEETCODE_MODULES.split():
        module = importlib.import_module(module_name)
        public = getattr(module, "__all__", [name for name in dir(module) if not name.startswith("_")])
        names.update({name: getattr(module, name) for name in public if not hasattr(builtins, name)})
    for module_name in LEETCODE_MODULES.split():
        names[module_name] = sys.modules[module_name]


source_path, function_name, answer_path, *site = sys.argv[1:]
submitted = sys.modules["submitted"] = types.ModuleType("submitted")
if site:
    imitate_leetcode(vars(submitted))
with open(source_path, "rb") as source:
    code = compile(source.read(), source_path, "exec")


def call() -> None:
    arguments = json.load(sys.stdin).values()
    names = vars(submitted)
    exec(code, names)
    classes = [names["Solution"]] if "Solution" in names else names.values()
    owners = [kind for kind in classes if isinstance(kind, type) and hasattr(kind, function_name)]
    function = getattr(owners[0](), function_name) if owners else names[function_name]
    result = function(*arguments)
    with open(answer_path, "wb", buffering=0) as answer:
        answer.write((repr(result) if isinstance(result, str) else str(result)).encode())
