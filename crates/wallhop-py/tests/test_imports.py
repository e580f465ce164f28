import ast
from graphlib import TopologicalSorter
from pathlib import Path

import wallhop


def imports_of(file):
    """Wherever they stand: in a function, or under TYPE_CHECKING."""
    for node in ast.walk(ast.parse(file.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
            yield from {node.module} - {"wallhop"}
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


def test_no_modules_import_each_other_in_a_circle():
    graph = {
        f"wallhop.{file.stem}": set(imports_of(file)) for file in Path(wallhop.__file__).parent.glob("*.py")
    }
    order = list(TopologicalSorter(graph).static_order())
    assert order.index("wallhop._checks") < order.index("wallhop._grid") < order.index("wallhop.__init__")
    assert not [name for name, imports in graph.items() if "importlib" in imports]
