"""What the studio's departments have in common: a job, and the manifest entry that marks it done."""

import hashlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

import msgspec

from game.core.base.files import write_atomically


@dataclass(frozen=True)
class Job:
    """One file that is missing or stale. Running it also records it, so a bake can stop at any point."""

    name: str
    run: Callable[[], None]


def digest(*inputs: object) -> str:
    return hashlib.sha256(msgspec.json.encode(inputs)).hexdigest()[:16]


def write_manifest(path: Path, entries: Mapping[str, object]) -> None:
    """One sorted entry a line, which keeps diffs small."""
    rows = (msgspec.json.encode({name: entries[name]})[1:-1] for name in sorted(entries))
    write_atomically(path, b"{\n" + b",\n".join(rows) + b"\n}\n")
