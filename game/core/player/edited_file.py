"""A TOML file that the game, another copy of it and the player's editor may all change."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from game.core.base.faults import BadInput
from game.core.base.files import BadLine, parse_table, read_text
from game.core.player.writer import Writer, aside, replace_file

BAD_LINES = 20  # each costs another parse; with more, the file is given up


class Contents(NamedTuple):
    """All but the lines that are not TOML, so that one slip doesn't cost the rest."""

    text: str
    table: dict[str, Any]  # without its `format`
    faults: list[BadInput]


class Revision(NamedTuple):
    base: Contents  # if it has faults, the file is first kept aside, for whoever wrote it to mend
    values: Mapping[str, object]  # by dotted key; None removes one


Revise = Callable[[Contents, list[Any]], Revision]


class EditedFile:
    """`revise` is called on the writer's thread, with the file as it then is and the changes it lacks."""

    def __init__(self, writer: Writer, name: str, version: int, revise: Revise) -> None:
        self.path = writer.home / name
        self._writer, self._version, self._revise = writer, version, revise
        self._changes: list[Any] = []
        writer.on_read(self.path)
        writer.may_write(self.path, version)  # so that the player hears at once if not

    def read(self) -> Contents:
        faults: list[BadInput] = []
        try:
            lines = read_text(self.path).split("\n") if self.path.exists() else []
            while len(faults) <= BAD_LINES:
                try:
                    table = parse_table(text := "\n".join(lines), self.path.name)
                except BadLine as fault:
                    faults.append(fault)
                    if not lines[fault.number - 1]:  # something above was never closed
                        break
                    lines[fault.number - 1] = ""
                else:
                    table.pop("format", None)
                    return Contents(text, table, faults)
        except BadInput as fault:
            faults.append(fault)
        return Contents("", {}, faults)

    def change(self, change: object) -> None:
        self._changes.append(change)
        self._writer.keep(self.path, self._write)

    def _write(self) -> None:
        if not (changes := self._changes.copy()):
            return
        with self._writer.lock(self.path):
            if self._writer.may_write(self.path, self._version):
                base, values = self._revise(self.read(), changes)
                text = _edited(base.text, {"format": self._version, **values})
                replace_file(self.path, text.encode(), aside(self.path) if base.faults else None)
        del self._changes[: len(changes)]  # only now, so that after a failure they are tried again


def _edited(text: str, values: Mapping[str, object]) -> str:
    """With the player's comments and layout as they were."""
    import tomlkit  # here, as only a change needs it

    document = tomlkit.parse(text)
    for key, value in values.items():
        table: Any = document
        parts = [key] if key in document else key.split(".")
        while parts[1:] and isinstance(table.get(parts[0]), dict):
            table = table[parts.pop(0)]
        if value is None:
            table.pop(".".join(parts), None)
        elif parts[1:]:
            table.pop(parts[0], None)  # a wrong entry in the place of the table
            table.append(tomlkit.key(parts), value)
        else:
            table[parts[0]] = value
    return tomlkit.dumps(document)


def flattened(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value
