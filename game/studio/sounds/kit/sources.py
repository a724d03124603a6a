"""A recipe's digest comes from source text, which unlike samples or bytecode is the same on every machine."""

import ast
import inspect
from collections import defaultdict
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TypeVar

from game.studio.jobs import digest

T = TypeVar("T")

FOLDER = Path(__file__).parent.parent
PACKAGE = "game.studio.sounds"
LOOSE = "<calls>"  # stands in for a name where a top-level statement only calls something

Definitions = dict[str, list[tuple[str, set[str]]]]  # name: each statement that binds it, and what that names


def fingerprint(make: Callable[..., object], finish: Callable[..., object], sound_id: str) -> str:
    """Covers both functions and all they name, directly or not, so an edit stales only what it can affect."""
    return digest(sound_id, _sources(make), _sources(finish))


@cache
def _sources(function: Callable[..., object]) -> list[str]:
    home = Path(inspect.getfile(function))
    files = [_parse(path)[0] for path in _reach({home}, lambda path: _parse(path)[1])]

    def statements(name: str) -> list[tuple[str, set[str]]]:
        return [statement for definitions in files for statement in definitions.get(name, [])]

    # A function made by another is found through the outer one's name, and its arguments in loose calls.
    root = function.__qualname__.partition(".")[0]
    names = _reach({root, LOOSE}, lambda name: {used for _, uses in statements(name) for used in uses})
    return sorted({text for name in names for text, _ in statements(name)})


def _reach(start: set[T], neighbours: Callable[[T], set[T]]) -> set[T]:
    found, fresh = set(start), start
    while fresh := {other for item in fresh for other in neighbours(item)} - found:
        found |= fresh
    return found


@cache
def _parse(path: Path) -> tuple[Definitions, set[Path]]:
    """What a file defines, and which files of this package it imports."""
    text = path.read_text(encoding="utf-8")
    lines = text.splitlines()
    definitions: Definitions = defaultdict(list)
    imports: set[Path] = set()
    for node in ast.parse(text).body:
        if isinstance(node, ast.ImportFrom) and node.module and node.module.startswith(PACKAGE):
            base = FOLDER.joinpath(*node.module.removeprefix(PACKAGE).split("."))
            for stem in {base, *(base / alias.name for alias in node.names)} - {FOLDER}:
                imports |= {file for file in (stem.with_suffix(".py"), stem / "__init__.py") if file.exists()}
            continue
        parts = list(ast.walk(node))
        variables = [part for part in parts if isinstance(part, ast.Name)]
        uses = {part.id for part in variables} | {
            part.attr for part in parts if isinstance(part, ast.Attribute)
        }
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            first, bound = min(part.lineno for part in (node, *node.decorator_list)), {node.name}
        else:
            first = node.lineno
            bound = {part.id for part in variables if isinstance(part.ctx, ast.Store)}
            bound |= {part.name for part in parts if isinstance(part, ast.FunctionDef)}
        if isinstance(node, ast.Expr | ast.For) and uses:
            bound.add(LOOSE)
        for name in bound:
            definitions[name].append(("\n".join(lines[first - 1 : node.end_lineno]), uses))
    return definitions, imports
