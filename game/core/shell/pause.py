"""The menu that `menu` opens over any game, and over the lobby."""

from collections.abc import Sequence

from game.core.audio.routes import Route, Waypoint
from game.core.base.actions import Action, Click, Command
from game.core.content.phrases import Speech
from game.core.kit.menu import Menu, chosen, entries_for
from game.core.player.writer import Writer
from game.core.script.scene import Entry, Sample, Scene
from game.core.script.session import Session
from game.core.script.stage import Stage
from game.core.script.waits import Script

LEAVE = Click("leave")
# In the menu too, so that gestures and `menu` reach everything.
COMMANDS = (Action.STATUS, Action.REPEAT, Action.HISTORY, Action.PICTURE)
SHARED_SOUNDS = ("tap", "double", "left", "right", "up", "down", "invalid", "record")
SAMPLE_SECONDS = 4.0


def general_help(session: Session, paused: bool, in_list: bool = False) -> list[Speech]:
    """What holds in every game, as far as it is true of the device in use. A list says what `menu` does."""
    device, keys = session.input.device, "common.help.again" if in_list else "common.help.keys"
    speech: list[Speech] = [keys if device in ("keyboard", "text") else "common.help.in_menu"]
    if device == "keyboard":
        speech.append("common.help.more")
    if paused:
        return [*speech, "common.help.settings"]
    return [] if session.settings["speech.terse"] else speech


class Glossary(Menu):
    """Each sound is played, from where it would come, and then named."""

    def __init__(self, samples: Sequence[Sample]) -> None:
        super().__init__(
            "common.pause.glossary", [Entry(str(n), each.label) for n, each in enumerate(samples)]
        )
        self._samples = samples

    def on_focus(self, stage: Stage) -> Sequence[Speech]:
        sample = self._samples[self.index]
        stage.stop_all()
        route = sample.where if isinstance(sample.where, Route) else Route((Waypoint(0, sample.where),))
        stage.sound(sample.sound, route.fading_after(SAMPLE_SECONDS), pitch=sample.pitch)
        return ()


async def pause_menu(scene: Scene, settings_script: Script, in_lobby: bool, stage: Stage) -> Command | None:
    """Returns what the script below should be given, or LEAVE to end it."""
    stage.sound("ui.open")
    stage.music, stage.layers = scene.pause_music or stage.music, 0
    samples = [
        *scene.glossary(),
        *(Sample(f"common.glossary.{name}", f"ui.{name}") for name in SHARED_SOUNDS),
    ]
    commands = entries_for({**scene.extras(), **{action: f"common.pause.{action}" for action in COMMANDS}})
    resume, points, glossary, settings, leave = (
        Entry(name, f"common.pause.{name}")
        for name in ("continue", "points", "glossary", "settings", "quit" if in_lobby else "lobby")
    )
    farewell = [scene.farewell]
    if stage.session.back_to_today:  # which says its own name
        leave, farewell = Entry(leave.target, "common.pause.today"), []
    rest = [*commands.values(), glossary]
    if in_lobby:
        menu = Menu("common.pause.menu", [settings, leave, points, *rest, resume])
    else:
        menu = Menu("common.pause.title", [resume, leave, points, *rest, settings])
    opening: Sequence[Speech] | None = None
    while (target := await menu.choose(stage, opening)) in (points.target, glossary.target, settings.target):
        opening = [*scene.help(), *general_help(stage.session, True)] if target == points.target else None
        if target == settings.target:
            await stage.call(settings_script)
        elif target == glossary.target:
            sounds = Glossary(samples)
            while await sounds.choose(stage, () if sounds.index else None):  # confirming plays it again
                pass
            stage.stop_all()
    stage.narrator.hush()
    if target != leave.target:
        stage.sound("ui.close")
        return chosen(commands, target)
    stage.sound("ui.leave")
    stage.music = None
    await stage.tell(*(_goodbye(stage.session.writer) if in_lobby else farewell))
    return LEAVE


def _goodbye(writer: Writer) -> list[Speech]:
    if writer.unsaved:  # the last try that can still be told of aloud
        writer.flush()
    return [*(["common.save.unsaved"] if writer.unsaved else []), "common.pause.goodbye"]
