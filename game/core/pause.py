"""The menu that `menu` opens over any game, and over the lobby."""

from collections.abc import Sequence

from game.core.actions import Action, Input, Point
from game.core.menu import Menu
from game.core.phrases import Speech
from game.core.scene import Entry, Scene
from game.core.stage import Script, Stage

LEAVE = Point("leave")
COMMANDS = (Action.STATUS, Action.REPEAT, Action.PICTURE)  # so that gestures and `menu` reach everything
KEY_POINTS = ("common.help.keys", "common.help.more", "common.help.settings")


async def pause_menu(scene: Scene, settings_script: Script, in_lobby: bool, stage: Stage) -> Input | None:
    """Returns what the script below should be given, or LEAVE to end it."""
    stage.sound("ui.open")
    stage.music = scene.pause_music or stage.music
    labels = dict(scene.extras()) | {action: f"common.pause.{action}" for action in COMMANDS}
    inputs = {given.target if isinstance(given, Point) else str(given): given for given in labels}
    rest = [Entry(target, labels[given]) for target, given in inputs.items()]
    resume, points, settings, leave = (
        Entry(name, f"common.pause.{name}")
        for name in ("continue", "points", "settings", "quit" if in_lobby else "lobby")
    )
    if in_lobby:
        menu = Menu("common.pause.menu", [settings, leave, points, *rest, resume])
    else:
        menu = Menu("common.pause.title", [resume, leave, points, *rest, settings])
    opening: Sequence[Speech] | None = None
    while (target := await menu.choose(stage, opening)) in (points.target, settings.target):
        opening = [*scene.help(), *KEY_POINTS] if target == points.target else None
        if target == settings.target:
            await stage.call(settings_script)
    stage.narrator.hush()
    if target != leave.target:
        stage.sound("ui.close")
        return inputs.get(target or "")
    stage.sound("ui.leave")
    stage.music = None
    await stage.tell("common.pause.goodbye" if in_lobby else scene.farewell)
    return LEAVE
