"""A name means one thing, wherever a reader meets it."""

import ast
from collections import defaultdict
from pathlib import Path

SOURCE = Path(__file__).parent.parent / "generator"


def public_types(file):
    for node in ast.parse(file.read_text(encoding="utf-8")).body:
        if isinstance(node, ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.AnnAssign) and ast.unparse(node.annotation) == "TypeAlias":
            yield node.target.id


def test_no_two_public_types_share_a_name():
    homes = defaultdict(list)
    for file in sorted(SOURCE.rglob("*.py")):
        for name in public_types(file):
            homes[name].append(file.relative_to(SOURCE).as_posix())
    assert "Game" in homes
    assert {name: files for name, files in homes.items() if files[1:] and name[0] != "_"} == {}
