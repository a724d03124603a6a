"""Meeting something new: it is heard alone, then named, and the controls that it needs are told."""

from game.core.kit import lessons
from game.core.script.waits import WaitKind
from game.games.meteors.scene import BEARINGS
from game.games.meteors.voyage.cues import RISES, VEIL
from game.games.meteors.voyage.glossary import SAMPLE, sample_route
from game.games.meteors.voyage.kinds import THINGS
from game.games.meteors.voyage.level import IDEAS, Leg
from game.games.meteors.voyage.scene import Scene

CONTROLS = {
    "rock": ["meteors.voyage.strike"],
    "pod": ["meteors.voyage.shield"],
    "wave": ["meteors.voyage.boost"],
    "drone": ["meteors.voyage.hunt", "meteors.voyage.quick"],
    "shepherd": ["meteors.voyage.hunt_more"],
}
IN_MONO = {"rock": "meteors.voyage.mono", "drone": "meteors.voyage.mono_hunt"}
TICK_GAP, FADE = 0.45, 0.3  # seconds


async def meet(scene: Scene, leg: Leg, again: bool) -> None:
    stage = scene.stage
    for name in leg.meet:
        if again or lessons.due(stage, f"met.{name}"):
            with lessons.lesson(stage, f"met.{name}"):
                await _introduce(scene, name, bool(leg.targets))
            scene.showing, scene.hunting = "", bool(leg.targets)  # which now needs no announcing
        stage.profile.teach(f"meteors.met.{name}")  # for the glossary, even with lessons off


async def _introduce(scene: Scene, name: str, hunting: bool) -> None:
    stage = scene.stage
    scene.showing, scene.shown_since = name, stage.now
    await (_ticks(scene, name) if name in IDEAS else _sample(scene, name))
    await stage.tell(scene.crew(f"voyage.meet.{name}"), *CONTROLS.get(name, ()))
    if stage.settings["audio.mono"] and name in IN_MONO:
        await stage.tell(IN_MONO[name])
        for tick in ("left", "right", "ahead")[: 2 + hunting]:
            await stage.tell(f"meteors.tick.{tick}")
            await _play(scene, [(tick, 0)] * 2)


async def _sample(scene: Scene, name: str) -> None:
    stage, veiled = scene.stage, name in THINGS and THINGS[name].veiled
    stage.sound(f"meteors.incoming.{name}", sample_route(name).fading_after(SAMPLE), wall=VEIL * veiled)
    try:
        await stage.wait(SAMPLE + FADE, WaitKind.DEAF)
    finally:
        stage.stop_all()


async def _ticks(scene: Scene, idea: str) -> None:
    rising = [("level", semitones) for semitones in RISES]
    await _play(scene, rising if idea == "moment" else [("up", 0), ("up", 0), ("down", 0), ("down", 0)])


async def _play(scene: Scene, ticks: list[tuple[str, int]]) -> None:
    for name, semitones in ticks:
        scene.stage.sound(f"meteors.tick.{name}", BEARINGS.get(name), pitch=2 ** (semitones / 12))
        await scene.stage.wait(TICK_GAP, WaitKind.DEAF)
