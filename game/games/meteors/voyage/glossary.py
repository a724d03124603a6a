"""Every cue of the voyage by name. Of the kinds it has only those that have been met."""

from game.core.audio.routes import Route, Waypoint, scaled
from game.core.script.scene import Sample
from game.core.script.stage import Stage
from game.games.meteors.scene import BEARINGS, HULL
from game.games.meteors.voyage import places
from game.games.meteors.voyage.kinds import TARGETS, THINGS

SAMPLE = 1.6  # seconds
SIGNALS = ("perfect", "clang", "dock", "miss", "reloaded", "glance")
CLASSIC = ("lockout", "boost_ready", "shield_ready")


def samples(stage: Stage) -> list[Sample]:
    met = [name for name in (*THINGS, *TARGETS) if stage.profile.knows(f"meteors.met.{name}")]
    met += ["shard"] * ("ice" in met)
    sides = ("left", "right") if stage.settings["audio.mono"] else ("level",)
    return [
        *(Sample(f"voyage.name.{name}", f"meteors.incoming.{name}", sample_route(name)) for name in met),
        *(Sample(f"meteors.tick.{name}", f"meteors.tick.{name}") for name in ("up", "down", *sides, "ahead")),
        *(Sample(f"meteors.signal.{name}", f"meteors.voyage.{name}") for name in SIGNALS),
        *(Sample(f"meteors.glossary.{name}", f"meteors.{name}") for name in CLASSIC),
    ]


def sample_route(name: str) -> Route:
    """From the left, or from ahead if it can come from nowhere else."""
    way = places.FORWARD if name in THINGS and not THINGS[name].strikes else BEARINGS["left"]
    start = Waypoint(0, scaled(way, places.RANGE), places.RANGE_GAIN)
    return Route((start, Waypoint(SAMPLE, scaled(way, HULL)))) if name in THINGS else Route((start,))
