"""The player's settings: a flat table of checked values, kept in a TOML file that people may edit."""

import json
from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta

from game.core.files import BadInput, convert, read_table
from game.core.lines import Lang
from game.core.store import FORMAT, Store

Level = Annotated[float, Meta(ge=0, le=1)]
LEVELS = (0.0, 0.2, 0.4, 0.6, 0.8, 1.0)


class Setting(NamedTuple):
    kind: Any
    default: Any
    steps: tuple[Any, ...]  # what the settings menu offers


def switch(default: bool) -> Setting:
    return Setting(bool, default, (True, False))


COMMON = {
    "speech.rate": Setting(Annotated[float, Meta(ge=0.75, le=3)], 1.0, (0.75, 1.0, 1.25, 1.5, 2.0, 2.5, 3.0)),
    "volume.speech": Setting(Level, 1.0, LEVELS[1:]),  # a silent menu could never be turned up again
    "volume.effects": Setting(Level, 1.0, LEVELS),
    "volume.music": Setting(Level, 0.8, LEVELS),
    "volume.ambience": Setting(Level, 0.8, LEVELS),
    "audio.mono": switch(False),
    "view": Setting(Literal["dark", "3d"], "dark", ("dark", "3d")),
    "tutorials": switch(True),
    "lang": Setting(Lang, "zh", ("zh", "en")),
}


class Settings:
    def __init__(self, store: Store, known: Mapping[str, Setting]) -> None:
        self.known = known
        self.revision = 0  # goes up at each change
        self._store, self._path = store, store.home / "settings.toml"
        self._saved: dict[str, Any] = {}
        self._this_run: dict[str, Any] = {}
        self._values = {key: setting.default for key, setting in known.items()}
        if self._path.exists():
            self._read()

    def __getitem__(self, key: str) -> Any:
        return self._values[key]

    def chosen(self, key: str) -> bool:
        return key in self._saved or key in self._this_run

    def override(self, key: str, value: object) -> None:
        """For this run only."""
        self._values[key] = self._this_run[key] = convert(value, self.known[key].kind, key)
        self.revision += 1

    def change(self, key: str, value: object) -> None:
        self._values[key] = self._saved[key] = value
        self.revision += 1
        rows = [f"{name} = {json.dumps(kept, default=str)}\n" for name, kept in self._saved.items()]
        self._store.write(self._path, f"format = {FORMAT}\n{''.join(rows)}".encode())

    def _read(self) -> None:
        try:
            self._saved = dict(flattened(read_table(self._path)))
        except BadInput as fault:
            self._store.set_aside(self._path)
            self._store.report(fault)
            return
        version = self._saved.pop("format", FORMAT)
        if isinstance(version, int) and version > FORMAT:
            self._store.leave_alone(self._path)
        # A wrong entry stays in the file, for its writer to mend.
        for key, value in self._saved.items():
            try:
                if key not in self.known:
                    raise BadInput(f"{self._path.name}: unknown setting `{key}`")
                self._values[key] = convert(value, self.known[key].kind, f"{self._path.name}: {key}")
            except BadInput as fault:
                self._store.report(fault)


def flattened(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value
