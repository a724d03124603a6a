"""Where each thing on the stream is heard, and the glossary of them all."""

from game.core.audio.routes import Route, Waypoint
from game.core.script.scene import Sample
from game.games.runner.rules import HITS, OBSTACLES, TREASURES, Kind

FAR_GAIN = 2.3  # makes up for distance, so that a kind is plain from its first instant
SAMPLE_SECONDS = 1.4


def approach(kind: Kind, seconds: float, side: int = 0, done: float = 0) -> tuple[str, Route]:
    """The sound of something `side` lanes to the right, and its way in, of which `done` seconds are over."""
    if kind in OBSTACLES:
        up = 1 if kind is Kind.AIR else -1
        points = Waypoint(0, (0, 9, 4.5 * up), FAR_GAIN), Waypoint(seconds, (0, 0.8, up), pitch=1.06)
        return f"runner.obstacle.{kind}", Route(points, start=done)
    pitch = 2 ** (side / 4)  # so that one ear is enough
    far, near = (4.0 * side, 4.0, 0.0), (1.4 * side, 0.6, 0.0)
    points = Waypoint(0, far, 1.6, pitch), Waypoint(seconds, near, 1, pitch)
    return f"runner.pickup.{kind}{'' if side else '_ahead'}", Route(points, start=done)


def sample(name: str, kind: Kind, side: int = 0) -> Sample:
    sound, route = approach(kind, SAMPLE_SECONDS, side)
    return Sample(f"runner.glossary.{name}", sound, route.fading_after(SAMPLE_SECONDS))


def glossary() -> list[Sample]:
    def plain(*names: str) -> list[Sample]:
        return [Sample(f"runner.glossary.{name}", f"runner.{name}") for name in names]

    return [
        *(sample(kind, kind) for kind in OBSTACLES),
        *plain("now", "clear"),
        *(Sample(f"runner.glossary.{hit}", f"runner.hit.{hit}") for hit in HITS),
        *plain("last_life", "stretch"),
        *(sample(kind, kind) for kind in TREASURES),
        sample("to_left", Kind.DROP, -1),
        sample("to_right", Kind.DROP, 1),
        Sample("runner.glossary.collect", "runner.collect.drop"),
        *plain("pop", "spent"),
    ]
