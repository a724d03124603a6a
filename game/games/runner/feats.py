"""Stream Runner's achievements. Their lines in runner.toml name these numbers."""

from game.core.script.stage import Stage
from game.games.runner.kinds import Place
from game.games.runner.rules import Event, Happening, Run

STREAK = 12  # presses on the beat
WAYS = (Place.FALLS, Place.CAVE)


def award(stage: Stage, run: Run, event: Event) -> None:
    """For what has just happened."""
    if event.outcome is Happening.FORKED:
        stage.profile.teach(f"runner.went.{run.place}")
    earned = {
        "dry": run.won and run.mode == "classic" and not run.timing.misses,
        "beat": run.timing.streak >= STREAK,
        "otter": event.outcome is Happening.SHAKEN,
        "ways": all(stage.profile.knows(f"runner.went.{way}") for way in WAYS),
        "hoard": run.won and run.lanes and run.treasure == 100,
        "estuary": run.endless and run.place is Place.ESTUARY,
    }
    for name in filter(earned.get, earned):
        stage.award(f"runner.{name}")
