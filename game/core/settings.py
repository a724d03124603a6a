"""The player's settings: a flat table of checked values, kept in a TOML file that people may edit."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta

from game.core.files import BadInput, BadLine, convert, nearest, parse_table, read_text
from game.core.lines import LANGS
from game.core.store import FORMAT, Store

FAULTS_TOLD = 3
LEVELS = (0.0, 0.2, 0.4, 0.6, 0.8, 1.0)


class Setting(NamedTuple):
    kind: Any
    default: Any
    steps: tuple[Any, ...]  # what the settings menu offers


def switch(default: bool) -> Setting:
    return Setting(bool, default, (True, False))


def choice(*steps: str) -> Setting:
    """The first is the default."""
    return Setting(Literal[steps], steps[0], steps)


def scale(default: float, *steps: float) -> Setting:
    return Setting(Annotated[float, Meta(ge=steps[0], le=steps[-1])], default, steps)


COMMON = {
    "lang": choice(*LANGS),
    "speech.rate": scale(1.0, 0.75, 1.0, 1.25, 1.5, 2.0, 2.5, 3.0),
    "speech.terse": switch(False),
    "speech.reader": switch(False),
    "volume.speech": scale(1.0, *LEVELS)._replace(steps=LEVELS[1:]),  # a silent menu would strand a player
    "volume.effects": scale(1.0, *LEVELS),
    "volume.music": scale(0.8, *LEVELS),
    "volume.ambience": scale(0.8, *LEVELS),
    "audio.mute": switch(False),
    "audio.speakers": switch(False),
    "audio.mono": switch(False),
    "audio.swap": switch(False),
    "audio.soft": switch(False),
    "audio.buffer": choice("quick", "safe"),
    "audio.lag": scale(0.0, *(step / 20 for step in range(7))),  # seconds
    "view": choice("dark", "3d"),
    "picture.fullscreen": switch(False),
    "picture.captions": switch(True),
    "picture.caption_size": scale(1.0, 0.75, 1.0, 1.5, 2.0),
    "picture.contrast": switch(False),
    "picture.still": switch(False),  # reduced motion
    "input.rumble": switch(True),
    "input.scan": switch(False),
    "game.speed": scale(1.0, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0),
    "tutorials": switch(True),
}


class Settings:
    def __init__(self, store: Store, known: Mapping[str, Setting]) -> None:
        self.known = known
        self.revision = 0  # goes up at each change
        self._store, self._path = store, store.home / "settings.toml"
        self._saved: dict[str, Any] = {}
        self._this_run: dict[str, Any] = {}
        self._values = {key: setting.default for key, setting in known.items()}
        self._read()

    def __getitem__(self, key: str) -> Any:
        return self._values[key]

    def chosen(self, key: str) -> bool:
        return key in self._saved or key in self._this_run

    def stored(self, key: str) -> bool:
        return key in self._saved

    def override(self, key: str, value: object) -> None:
        """For this run only."""
        self._values[key] = self._this_run[key] = convert(value, self.known[key].kind, key)
        self.revision += 1

    def change(self, key: str, value: object) -> None:
        self._values[key] = value
        self.revision += 1
        # Another copy of the program may have changed other settings since these were read.
        self._store.flush()
        if self._read_file():  # its writer may want to mend it
            self._store.set_aside(self._path)
        self._saved |= {"format": FORMAT, key: value}
        rows = [f"{_toml_key(name)} = {_toml_value(kept)}\n" for name, kept in self._saved.items()]
        self._store.write(self._path, "".join(rows).encode())

    def _read_file(self) -> list[BadInput]:
        """Takes in all but the lines that are not TOML, so that one slip doesn't cost every setting."""
        faults: list[BadInput] = []
        try:
            lines = read_text(self._path).split("\n") if self._path.exists() else []
            while len(faults) <= FAULTS_TOLD:
                try:
                    self._saved |= flattened(parse_table("\n".join(lines), self._path.name))
                    break
                except BadLine as fault:
                    faults.append(fault)
                    lines[fault.number - 1] = ""
        except BadInput as fault:
            faults.append(fault)
        return faults

    def _read(self) -> None:
        faults = self._read_file()
        version = self._saved.pop("format", FORMAT)
        if isinstance(version, int) and version > FORMAT:
            self._store.leave_alone(self._path)
        # A wrong entry stays in the file, for its writer to mend.
        for key, value in self._saved.items():
            try:
                self._values[key] = self._checked(key, value)
            except BadInput as fault:
                faults.append(fault)
        for fault_found in faults[:FAULTS_TOLD]:
            self._store.report(fault_found)

    def _checked(self, key: str, value: object) -> object:
        where = f"{self._path.name}: {key}"
        if key not in self.known:
            raise BadInput(f"{where}: unknown setting{nearest(key, self.known)}")
        checked, least = convert(value, self.known[key].kind, where), self.known[key].steps[0]
        if isinstance(checked, float) and checked < least:
            raise BadInput(f"{where}: the least is {least}")
        return checked


def _toml_value(value: object) -> str:
    return repr(value) if isinstance(value, float) else json.dumps(value, ensure_ascii=False, default=str)


def _toml_key(key: str) -> str:
    return key if re.fullmatch(r"\w+(\.\w+)*", key, re.ASCII) else json.dumps(key, ensure_ascii=False)


def flattened(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value
