"""The player's settings: a flat table of checked values, kept in a TOML file that people may edit."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta

from game.core.base.faults import BadInput, Message, choose_from, nearest
from game.core.base.files import convert
from game.core.content.lines import LANGS
from game.core.player.edited_file import Contents, EditedFile, Revision, flattened
from game.core.player.writer import Writer

VERSION = 1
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
    "audio.buffer": choice("auto", "quick", "safe"),
    "audio.lag": scale(0.0, *(step / 20 for step in range(7))),  # seconds
    "view": choice("dark", "3d"),
    "picture.fullscreen": switch(False),
    "picture.captions": switch(True),
    "picture.caption_size": scale(1.0, 0.75, 1.0, 1.5, 2.0),
    "picture.contrast": switch(False),
    "picture.still": switch(False),  # reduced motion
    "picture.presses": switch(False),  # shown, for spectators
    "input.rumble": switch(True),
    "input.scan": switch(False),
    "game.speed": scale(1.0, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0),
    "tutorials": switch(True),
}


class Settings:
    def __init__(self, writer: Writer, known: Mapping[str, Setting]) -> None:
        self.known = known
        self.revision = 0  # goes up at each change
        self._file = EditedFile(writer, "settings.toml", VERSION, self._revised)
        self._saved: dict[str, Any] = {}  # the file as it was at the start, with this run's changes
        self._chosen: set[str] = set()
        self._values = {key: setting.default for key, setting in known.items()}
        writer.notices.extend(self._read()[:FAULTS_TOLD])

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
        self._file.change((key, value))

    def _set(self, key: str, value: object) -> None:
        self._values[key] = value
        self._chosen.add(key)
        self.revision += 1

    def _revised(self, found: Contents, changes: list[tuple[str, object]]) -> Revision:
        """If the file is gone or spoilt, memory fills the gaps."""
        known = self._saved.copy() if found.faults or not found.table else {}
        there = dict(flattened(found.table))
        gaps = {key: value for key, value in known.items() if key in self.known and key not in there}
        return Revision(found, gaps | dict(changes))

    def _read(self) -> list[BadInput]:
        """A wrong entry stays in the file, for its writer to mend."""
        _, table, faults = self._file.read()
        self._saved = dict(flattened(table))
        for key, value in self._saved.items():
            try:
                self._set(key, self._checked(key, value))
            except BadInput as fault:
                faults.append(BadInput(self._file.path.name, key, *fault.args))
        return faults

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
