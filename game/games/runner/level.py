"""The shape of a stage's file in config/campaigns/descent/. docs/games/descent.md explains each key."""

from typing import Annotated

from msgspec import Meta

from game.core.base.faults import Message, Unfit, unknown
from game.core.base.tuning import Tuned
from game.games.runner.kinds import OBSTACLES, TREASURES, Kind, Place

IDEAS = ("lanes", "risk", "otter")  # which are met as kinds are
Many = Annotated[int, Meta(ge=1, le=200)]
Percent = Annotated[int, Meta(ge=0, le=100)]
Steps = Annotated[int, Meta(ge=3, le=40)]


class Leg(Tuned, frozen=True, kw_only=True):
    things: Annotated[dict[Kind, Many], Meta(min_length=1)]
    every: Annotated[tuple[Steps, ...], Meta(min_length=1)] = (8,)
    meet: tuple[str, ...] = ()
    drops: bool = True
    stars: Annotated[int, Meta(ge=0, le=200)] = 0
    gifts: tuple[Kind, ...] = ()
    fork: bool = False

    def __post_init__(self) -> None:
        for key, names, known in (
            ("things", self.things, [*OBSTACLES]),
            ("gifts", self.gifts, [*TREASURES]),
            ("meet", self.meet, [*Kind, *IDEAS]),
        ):
            for name in set(names) - set(known):
                fault = unknown(Message("kind", "种类"), name, known)
                raise Unfit(Message(f"`{key}`: ", f"{key}：").then(fault))


class Level(Tuned, frozen=True, kw_only=True):
    place: Place
    tempo: Annotated[float, Meta(ge=0.5, le=1.5)] = 1.0
    lanes: bool = True
    otter: bool = True
    treasure: Percent
    timing: Percent
    legs: Annotated[tuple[Leg, ...], Meta(min_length=1, max_length=12)]
