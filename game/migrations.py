"""Saves as earlier versions wrote them, and how each becomes today's. It uses none of the games' types."""

import re
from collections.abc import Callable, Iterable
from datetime import date, timedelta
from functools import partial
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from game.core.base.tuning import Tally
from game.core.player.profile import Facts, Profile
from game.core.player.save_file import Data, Envelope, Reader

# Format 1 filed a record under a name such as "classic at 60% without call-outs".
NAME = re.compile(r"(?P<mode>.*?)( at (?P<speed>\d{1,3})%)?(?P<uncalled> without call-outs)?", re.DOTALL)
CHANGED = ", changed"  # after the mode of a game of Forest Match with changed numbers
UNLOCKS = {"boost": 20, "shield": 45}  # seconds into a first flight


class Flight1(Struct):
    dodged: Tally
    seconds: Annotated[float, Meta(ge=0)]
    day: date | None = None


class Meteors1(Struct):
    drilled: bool = False
    flights: Tally = 0
    explained: Tally = 0
    records: dict[str, Flight1] = {}


class Runner1(Struct):
    taught: bool = False
    lanes_taught: bool = False
    records: dict[str, Data] = {}
    days: dict[str, date] = {}


class Career1(Struct):
    level: Tally = 0
    total: Tally = 0
    games: Tally = 0


class Pouch1(Struct):
    last: date | None = None
    streak: Tally = 0
    shuffles: Tally = 0
    boosts: Tally = 0


class Match1(Struct):
    taught: bool = False
    mode: str = "classic"
    games: dict[str, Any] = {}
    records: dict[str, Career1] = {}
    achievements: list[str] = []
    pouch: Pouch1 = msgspec.field(default_factory=Pouch1)


class Arrows1(Struct):
    taught: bool = False
    mode: str = "classic"
    runs: dict[str, Any] = {}
    records: dict[str, dict[str, Data]] = {}


class Story1(Struct):
    progress: Data | None = None
    loops: list[Data] = []  # whole beats
    music: str | None = None
    confirmed: bool = False
    taught: bool = False
    endings: list[str] = []


def migrate(game: str, profile: Profile, old: Envelope, read: Reader) -> Data:
    kind, upgrade = FROM_FORMAT_1.get(game, (Story1, partial(_story, game)))
    data, facts = upgrade(read(old.data, kind))
    profile.add(facts)
    plain: Data = msgspec.json.decode(msgspec.json.encode(data))
    return plain


def _meteors(old: Meteors1) -> tuple[Data, Facts]:
    records = []
    for name, best in old.records.items():
        key = _key(name, best.day)
        called = key["mode"] != "ace" and not name.endswith("call-outs")
        records.append((key | {"aids": ["callouts"] * called}, best))
    # A second flight had both abilities, taught or not. After one, only its length can tell.
    longest = max((best.seconds for best in old.records.values()), default=0)
    had = {name: old.flights > 1 or longest > seconds for name, seconds in UNLOCKS.items()}
    counters = {"meteors.flights": old.flights, "meteors.explained": old.explained}
    facts = Facts(_named("meteors", lesson=old.drilled, **had), counters=counters)
    return {"mode": "classic" if old.flights else "", "records": records}, facts


def _runner(old: Runner1) -> tuple[Data, Facts]:
    records = [(_key(name, old.days.get(name)), best) for name, best in old.records.items()]
    for key, _ in records:
        key["aids"] = ["earlier course"] * (key["mode"] != "classic")  # whose lanes held no obstacles
    return {"records": records}, Facts(_named("runner", lesson=old.taught, lanes=old.lanes_taught))


def _match3(old: Match1) -> tuple[Data, Facts]:
    pouch = old.pouch
    data = {
        "mode": old.mode if old.games or old.records else "",
        "records": [
            ({"mode": mode}, {"points": best.total}) for mode, best in old.records.items() if best.total
        ],
        "games": {slot: game for slot, game in old.games.items() if not slot.endswith(CHANGED)},
        "practice": {
            slot.removesuffix(CHANGED): game for slot, game in old.games.items() if slot.endswith(CHANGED)
        },
        "inventory": {"shuffles": pouch.shuffles, "boosts": pouch.boosts, "check_ins": [*_check_ins(pouch)]},
    }
    counters = {
        f"match3.{mode}.{name}": getattr(best, name)
        for mode, best in old.records.items()
        for name in ("level", "games")
    }
    achievements = frozenset(f"match3.{name}" for name in old.achievements)
    return data, Facts(_named("match3", lesson=old.taught), achievements, counters)


def _check_ins(pouch: Pouch1) -> Iterable[tuple[date, int]]:
    """The last week of the streak, the earliest day first."""
    if pouch.last:
        for back in reversed(range(min(max(pouch.streak, 1), 7, pouch.last.toordinal()))):
            yield pouch.last - timedelta(back), pouch.streak - back


def _arrows(old: Arrows1) -> tuple[Data, Facts]:
    records = [
        ({"mode": mode, "day": best.get("day"), "aids": ["picture"] * (sense == "picture")}, best)
        for mode, senses in old.records.items()
        for sense, best in senses.items()
    ]
    data = {"mode": old.mode if old.runs or records else "", "records": records, "runs": [*old.runs.values()]}
    return data, Facts(_named("arrows", lesson=old.taught))


def _story(game: str, old: Story1) -> tuple[Data, Facts]:
    kept = ("sound", "at", "gain", "to", "seconds", "orbit")
    loops = [{key: beat[key] for key in kept if key in beat} for beat in old.loops]
    bookmark = {"progress": old.progress, "loops": loops, "music": old.music, "confirmed": old.confirmed}
    data = {"endings": old.endings, "bookmark": bookmark if old.progress else None}
    return data, Facts(_named(game, lesson=old.taught, refuse=old.taught))


def _key(name: str, day: date | None) -> Data:
    parts = NAME.fullmatch(name)
    assert parts, "the pattern fits any name"
    return {"mode": parts["mode"], "speed": int(parts["speed"] or 100), "day": day}


def _named(game: str, **lessons: bool) -> frozenset[str]:
    return frozenset(f"{game}.{name}" for name, given in lessons.items() if given)


FROM_FORMAT_1: dict[str, tuple[type, Callable[[Any], tuple[Data, Facts]]]] = {
    "meteors": (Meteors1, _meteors),
    "runner": (Runner1, _runner),
    "match3": (Match1, _match3),
    "arrows": (Arrows1, _arrows),
}
