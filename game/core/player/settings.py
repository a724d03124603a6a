"""The player's settings: a flat table of checked values, kept in a TOML file that people may edit."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta

from game.core.base.faults import BadInput, Message, choose_from, nearest
from game.core.base.files import BadLine, convert, parse_table, read_text
from game.core.content.lines import LANGS
from game.core.player.formats import FORMAT
from game.core.player.store import Revision, Store

FAULTS_TOLD = 3
BAD_LINES = 20  # each costs another parse; with more, the file is given up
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
        self._saved: dict[str, Any] = {}  # the file as it was at the start, with this run's changes
        self._chosen: set[str] = set()
        self._values = {key: setting.default for key, setting in known.items()}
        self._read()

    def __getitem__(self, key: str) -> Any:
        return self._values[key]

    def chosen(self, key: str) -> bool:
        return key in self._chosen

    def stored(self, key: str) -> bool:
        return key in self._saved

    def override(self, key: str, value: object) -> None:
        """For this run only."""
        self._set(key, convert(value, self.known[key].kind, key))

    def change(self, key: str, value: object) -> None:
        self._set(key, value)
        self._saved[key] = value
        self._store.revise(self._path, (key, value), self._merged)

    def _set(self, key: str, value: object) -> None:
        self._values[key] = value
        self._chosen.add(key)
        self.revision += 1

    def _merged(self, changes: list[tuple[str, object]]) -> Revision:
        """The file as it is now, with `changes`. If it is gone or spoilt, memory fills the gaps."""
        table, faults = self._read_file()
        known = self._saved.copy() if faults or not table else {}
        table = {"format": FORMAT, **known, **table, **dict(changes)}
        rows = [f"{_toml_key(name)} = {_toml_value(kept)}\n" for name, kept in table.items()]
        return Revision("".join(rows), keep_old=bool(faults))

    def _read_file(self) -> tuple[dict[str, Any], list[BadInput]]:
        """All but the lines that are not TOML, so that one slip doesn't cost every setting."""
        faults: list[BadInput] = []
        try:
            lines = read_text(self._path).split("\n") if self._path.exists() else []
            while len(faults) <= BAD_LINES:
                try:
                    table = dict(flattened(parse_table("\n".join(lines), self._path.name)))
                except BadLine as fault:
                    faults.append(fault)
                    if not lines[fault.number - 1]:  # something above was never closed
                        break
                    lines[fault.number - 1] = ""
                else:
                    return {key: value for key, value in table.items() if key != "format"}, faults
        except BadInput as fault:
            faults.append(fault)
        return {}, faults

    def _read(self) -> None:
        self._store.may_write(self._path)  # so that the player hears at once if not
        self._saved, faults = self._read_file()
        # A wrong entry stays in the file, for its writer to mend.
        for key, value in self._saved.items():
            try:
                self._set(key, self._checked(key, value))
            except BadInput as fault:
                faults.append(BadInput(self._path.name, key, *fault.args))
        for fault_found in faults[:FAULTS_TOLD]:
            self._store.report(fault_found)

    def _checked(self, key: str, value: object) -> object:
        if key not in self.known:
            raise BadInput(Message("unknown setting", "没有这项设置").then(nearest(key, self.known)))
        kind, default, steps = self.known[key]
        try:
            checked = convert(value.lower() if isinstance(value, str) else value, kind)
        except BadInput as fault:
            if not isinstance(default, str):
                raise
            raise BadInput(fault.message.then(choose_from(steps))) from None
        if isinstance(checked, float) and checked < steps[0]:
            raise BadInput(Message(f"the least is {steps[0]}", f"不能小于 {steps[0]}"))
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
