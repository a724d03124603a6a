"""The settings menu. The pause menu runs it over any game."""

from game.core.menu import Menu
from game.core.phrases import Speech, joined, line
from game.core.scene import Entry
from game.core.settings import COMMON, Settings
from game.core.stage import Stage


def _name(key: str) -> str:
    """A game names its own settings, among its own lines."""
    game, _, own = key.partition(".")
    return f"lobby.setting.{key.replace('.', '_')}" if key in COMMON else f"{game}.setting.{own}"


def _value(value: object) -> Speech:
    if isinstance(value, bool):
        return "lobby.value.on" if value else "lobby.value.off"
    if isinstance(value, float):
        return line("lobby.value.percent", n=round(value * 100))
    return f"lobby.value.{value}"


class Steps(Menu):
    """The values of one setting. Each is heard in effect as it is reached."""

    def __init__(self, stage: Stage, key: str) -> None:
        self._stage, self._key, self._steps = stage, key, stage.settings.known[key].steps
        nearest = min(self._steps, key=lambda step: abs(step - stage.settings[key]))
        entries = [Entry(str(index), _value(step)) for index, step in enumerate(self._steps)]
        super().__init__(_name(key), entries, self._steps.index(nearest))

    def speech(self) -> list[Speech]:
        self._stage.settings.override(self._key, self._steps[self.index])
        return super().speech()


def _entries(settings: Settings) -> list[Entry]:
    return [Entry(key, joined(_name(key), _value(settings[key]))) for key in settings.known]


async def play(stage: Stage) -> None:
    settings = stage.settings
    menu, opening = Menu("common.pause.settings", _entries(settings)), None
    while key := await menu.choose(stage, opening):
        steps, before = settings.known[key].steps, settings[key]
        if len(steps) == 2:
            settings.change(key, steps[before == steps[0]])
        elif chosen := await Steps(stage, key).choose(stage):
            settings.change(key, steps[int(chosen)])
        else:
            settings.override(key, before)
        menu.entries, opening = _entries(settings), ()
