"""The settings menu. The pause menu runs it over any game."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from game.core.base.actions import Action, Key
from game.core.content.phrases import Speech, joined, line
from game.core.kit.calibration import calibrate
from game.core.kit.menu import Menu
from game.core.player.bindings import button_names
from game.core.player.settings import COMMON, Settings
from game.core.script.scene import Entry, Offer
from game.core.script.stage import Stage
from game.core.script.waits import Script, WaitKind
from game.lobby import presets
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
PROOF = 8.0  # seconds in which a player who switches scanning off shows that they have another key


async def _report(stage: Stage) -> None:
    report = stage.session.machine.report()
    stage.offer = Offer("lobby.tool.doctor", hints={Action.MENU: "common.hint.back"}, text=report)
    await stage.tell(*report, until={Action.MENU})


TOOLS: dict[str, dict[str, Script]] = {
    "sound": {"calibrate": calibrate, "doctor": _report},
    "controls": {"keyboard": remap_keyboard, "gamepad": remap_gamepad},
}


def _name(key: str) -> str:
    """A game names its own settings, among its own lines."""
    game, _, own = key.partition(".")
    return f"lobby.setting.{key.replace('.', '_')}" if key in COMMON else f"{game}.setting.{own}"


def _value(key: str, value: object, table: str = "value") -> Speech:
    if isinstance(value, bool):
        return "lobby.value.on" if value else "lobby.value.off"
    if isinstance(value, float):
        unit, factor = ("milliseconds", 1000) if key == "audio.lag" else ("percent", 100)
        return line(f"lobby.{table}.{unit}", n=round(value * factor))
    return f"lobby.value.{value}"


def _entry(settings: Settings, key: str) -> Entry:
    now, steps = settings[key], settings.known[key].steps
    entry = Entry(key, joined(_name(key), _value(key, now)), name=_name(key))
    if isinstance(now, bool):
        return replace(entry, value=now)
    if isinstance(now, float):
        place = _nearest(steps, now) / (len(steps) - 1)
        return replace(entry, badge=_value(key, now, "shown"), value=place, notches=len(steps))
    return replace(entry, badge=_value(key, now))


def _nearest(steps: Sequence[Any], now: Any) -> int:
    """The place of a value among a setting's steps. One from the file may lie between them."""
    return steps.index(now if now in steps else min(steps, key=lambda step: abs(step - now)))


class Steps(Menu):
    """The values of one setting. Each is in effect as soon as it is reached."""

    def __init__(self, stage: Stage, key: str) -> None:
        self._key, self._steps, now = key, stage.settings.known[key].steps, stage.settings[key]
        entries = [Entry(str(index), _value(key, step)) for index, step in enumerate(self._steps)]
        super().__init__(_name(key), entries, _nearest(self._steps, now))

    def on_focus(self, stage: Stage) -> Sequence[Speech]:
        stage.settings.override(self._key, self._steps[self.index])
        return ()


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
        if menu.notch is not None:
            settings.change(target, settings.known[target].steps[menu.notch])
        else:
            await (stage.call(tools[target]) if target in tools else _change(stage, target))
        opening = ()


async def _change(stage: Stage, key: str) -> None:
    settings = stage.settings
    steps, before = settings.known[key].steps, settings[key]
    if key == "input.scan" and stage.session.input.scanned and not await _has_another_key(stage):
        return
    if len(steps) == 2:
        settings.change(key, steps[before == steps[0]])
    elif chosen := await Steps(stage, key).choose(stage):
        settings.change(key, steps[int(chosen)])
    else:
        settings.override(key, before)


async def _has_another_key(stage: Stage) -> bool:
    """Without scanning, one switch could never get back here."""
    keys = [Key("keyboard", name) for name in button_names("keyboard")]
    stage.offer = Offer(
        "lobby.setting.input_scan", hints={Action.DOUBLE: "common.answer.yes"}, text=["lobby.scan.prove"]
    )
    stage.say("lobby.scan.prove")
    given = await stage.input({*Action, *keys}, PROOF, WaitKind.TIMED)
    stage.offer = Offer()
    if isinstance(given, Key):
        return stage.session.input.bindings.action(given.device, given.name) is not Action.TAP
    return given not in (None, Action.TAP)
