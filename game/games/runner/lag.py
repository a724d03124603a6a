"""Help for a player who keeps pressing late: measuring the lag, or a slower game."""

from collections.abc import Sequence

from game.core.content.phrases import Speech, line
from game.core.kit.calibration import calibrate
from game.core.kit.menu import Menu
from game.core.kit.prompts import Choice, Detour
from game.core.script.scene import Entry
from game.core.script.stage import Stage

LATE, PROMPT = "runner.lag.offer", "runner.lag.prompt"
SLOWER = 0.2  # of full speed


async def remedy(stage: Stage, *opening: Speech) -> None:
    steps = stage.settings.known["game.speed"].steps
    slower = max(steps[0], round(stage.settings["game.speed"] - SLOWER, 1))
    entries = [Entry("measure", "lobby.tool.calibrate")]
    if slower < stage.settings["game.speed"]:
        entries.append(Entry("slower", line("runner.lag.slower", n=round(100 * slower))))
    menu = Menu("runner.lag.title", [*entries, Entry("continue", "common.pause.continue")])
    chosen = await menu.choose(stage, [*opening, menu.instructions(stage)] if opening else None)
    stage.narrator.hush()
    if chosen == "measure":
        await stage.call(calibrate)
    elif chosen == "slower":
        stage.settings.change("game.speed", slower)
        await stage.tell("runner.lag.slowed")


def offer(stage: Stage, speech: Sequence[Speech]) -> tuple[list[Speech], Detour]:
    """A result's speech and detour. The offer comes first, as the rest is often skipped."""
    return [LATE, PROMPT, *speech], Choice(lambda: remedy(stage), "runner.lag.title", PROMPT)
