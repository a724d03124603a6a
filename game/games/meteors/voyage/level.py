"""The shape of a mission's file in config/campaigns/voyage/. docs/games/meteors.md explains each key."""

from collections.abc import Collection
from typing import Annotated, Literal

from msgspec import Meta

from game.core.base.faults import Message, Unfit, unknown
from game.core.base.tuning import Count, Tuned
from game.games.meteors.voyage.kinds import TARGETS, THINGS

Side = Literal["left", "right", "up", "down"]
SIDES: tuple[Side, ...] = ("left", "right", "up", "down")
REGION = 6  # missions
IDEAS = ("moment", "height")  # which are met as kinds are
Many = Annotated[int, Meta(ge=1, le=200)]


class Leg(Tuned, frozen=True, kw_only=True):
    """A run; or, with `targets`, a hunt, during which its `things` keep coming from above and below."""

    meet: tuple[str, ...] = ()
    things: dict[str, Many] = {}
    sides: Annotated[tuple[Side, ...], Meta(min_length=2)] = SIDES
    warning: Annotated[int, Meta(ge=3, le=20)] = 5
    every: Annotated[int, Meta(ge=1, le=60)] = 6
    targets: dict[str, Many] = {}
    fuse: Annotated[int, Meta(ge=4, le=100)] = 16
    friends: Annotated[int, Meta(ge=0, le=3)] = 0
    fury: Annotated[int, Meta(ge=0, le=3)] = 1

    @property
    def has_boss(self) -> bool:
        return any(TARGETS[name].boss for name in self.targets)

    def __post_init__(self) -> None:
        hostile = [name for name, kind in TARGETS.items() if not kind.friend]
        _check("things", self.things, THINGS)
        _check("targets", self.targets, hostile)
        _check("meet", self.meet, [*THINGS, *TARGETS, *IDEAS])
        if not (self.things or self.targets):
            raise Unfit(Message("a leg needs `things` or `targets`", "每一段都要有 things 或 targets"))
        if self.targets and any(not THINGS[name].strikes or THINGS[name].echoed for name in self.things):
            raise Unfit(
                Message("a hunt's `things` can't be waves or echoes", "猎击段的 things 不能是 wave 或 echo")
            )


class Level(Tuned, frozen=True, kw_only=True):
    beat: Annotated[float, Meta(ge=0.2, le=2)]
    perfect: Count
    hull: Annotated[int, Meta(ge=1, le=9)] = 3
    count_in: bool = True
    callouts: bool = False
    legs: Annotated[tuple[Leg, ...], Meta(min_length=1, max_length=3)]


def _check(key: str, names: Collection[str], known: Collection[str]) -> None:
    for name in names:
        if name not in known:
            raise Unfit(Message(f"`{key}`: ", f"{key}：").then(unknown(Message("kind", "种类"), name, known)))
