"""Going into a game, and remembering which was the last."""

from collections.abc import Callable, Sequence

from game import catalog
from game.core.content.phrases import Speech
from game.core.player.profile import Profile
from game.core.script.scene import Scene
from game.core.script.session import Start
from game.core.script.stage import Stage

MUSIC, ROOM, BED = "lobby.theme", "hall", "foley.room"
VISIT = "lobby.visit."  # and an entry's target: a counter that holds the number of the latest visit to it


class Corner(Scene):
    """A part of the lobby with a status of its own."""

    def __init__(self, status: Callable[[], Sequence[Speech]]) -> None:
        self._status = status

    def status(self) -> Sequence[Speech]:
        return self._status()


def latest(profile: Profile) -> dict[str, int]:
    """The number of the latest visit to each target."""
    counters = profile.facts.counters.items()
    return {name.removeprefix(VISIT): number for name, number in counters if name.startswith(VISIT)}


def note(stage: Stage, target: str) -> None:
    if not stage.session.saves(target).practice:
        stage.profile.reach(VISIT + target, max(latest(stage.profile).values(), default=0) + 1)


def furnish(stage: Stage) -> None:
    stage.music = MUSIC
    stage.enter(ROOM)
    stage.surround(BED)


async def visit(stage: Stage, game_id: str, start: Start | None = None) -> list[Speech]:
    """Returns why the game could not be played, if so."""
    stage.narrator.hush()
    stage.surround(None)  # as a bed goes on under whatever covers its script
    with stage.session.saves(game_id).claim(game_id) as free:
        if not free:
            return ["common.fault.elsewhere"]
        if start:
            stage.session.starts[game_id] = start
        await stage.call(catalog.find(game_id).module("script").play, game_id)
    return []
