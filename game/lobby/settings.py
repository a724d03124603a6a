"""The settings menu. The pause menu runs it over any game."""

from collections.abc import Sequence

from game.core.content.phrases import Speech, joined, line
from game.core.kit.menu import Menu
from game.core.player.settings import COMMON, Settings
from game.core.script.scene import Entry
from game.core.script.stage import Script, Stage
from game.lobby import presets
from game.lobby.calibration import calibrate
from game.lobby.remapping import remap_gamepad, remap_keyboard

# By the first part of a key. Every other setting, a game's own included, is under `games`.
SECTIONS = {
    "speech": "speech",
    "volume": "sound",
    "audio": "sound",
    "view": "picture",
    "picture": "picture",
    "input": "controls",
}
TOOLS: dict[str, dict[str, Script]] = {
    "sound": {"calibrate": calibrate},
    "controls": {"keyboard": remap_keyboard, "gamepad": remap_gamepad},
}


def _name(key: str) -> str:
    """A game names its own settings, among its own lines."""
    game, _, own = key.partition(".")
    return f"lobby.setting.{key.replace('.', '_')}" if key in COMMON else f"{game}.setting.{own}"


def _value(key: str, value: object) -> Speech:
    if isinstance(value, bool):
        return "lobby.value.on" if value else "lobby.value.off"
    if isinstance(value, float):
        unit, factor = ("milliseconds", 1000) if key == "audio.lag" else ("percent", 100)
        return line(f"lobby.value.{unit}", n=round(value * factor))
    return f"lobby.value.{value}"


def _entry(settings: Settings, key: str) -> Entry:
    return Entry(key, joined(_name(key), _value(key, settings[key])))


class Steps(Menu):
    """The values of one setting. Each is in effect as soon as it is reached."""

    def __init__(self, stage: Stage, key: str) -> None:
        self._stage, self._key, self._steps = stage, key, stage.settings.known[key].steps
        nearest = min(self._steps, key=lambda step: abs(step - stage.settings[key]))
        entries = [Entry(str(index), _value(key, step)) for index, step in enumerate(self._steps)]
        super().__init__(_name(key), entries, self._steps.index(nearest))

    def speech(self) -> list[Speech]:
        self._stage.settings.override(self._key, self._steps[self.index])
        return super().speech()


async def play(stage: Stage) -> None:
    sections = [*dict.fromkeys(SECTIONS.values()), "games", "presets"]
    entries = [Entry(name, f"lobby.section.{name}") for name in sections]
    menu = Menu("common.pause.settings", [*entries, _entry(stage.settings, "lang")])
    opening: Sequence[Speech] | None = None
    while target := await menu.choose(stage, opening):
        opening = None
        if target == "lang":
            await _change(stage, target)
            menu.entries[-1], opening = _entry(stage.settings, target), ()
        elif target != "presets":
            await _section(stage, target)
        elif preset := await presets.menu("lobby.section.presets").choose(stage):
            presets.apply(stage, preset)
            opening = ["lobby.preset.applied"]


async def _section(stage: Stage, section: str) -> None:
    settings, tools = stage.settings, TOOLS.get(section, {})
    keys = [
        key
        for key in settings.known
        if key != "lang" and SECTIONS.get(key.partition(".")[0], "games") == section
    ]
    menu = Menu(f"lobby.section.{section}", [])
    opening: Sequence[Speech] | None = None
    while True:
        menu.entries = [
            *(_entry(settings, key) for key in keys),
            *(Entry(name, f"lobby.tool.{name}") for name in tools),
        ]
        if not (target := await menu.choose(stage, opening)):
            return
        await (stage.call(tools[target]) if target in tools else _change(stage, target))
        # OpenAL reads its buffer size only once.
        opening = ["lobby.setting.next_start"] if target == "audio.buffer" else ()


async def _change(stage: Stage, key: str) -> None:
    settings = stage.settings
    steps, before = settings.known[key].steps, settings[key]
    if len(steps) == 2:
        settings.change(key, steps[before == steps[0]])
    elif chosen := await Steps(stage, key).choose(stage):
        settings.change(key, steps[int(chosen)])
    else:
        settings.override(key, before)
