"""Laying the stream out. Nothing that the player does reaches the dice, so a seed is one course for all."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import count
from random import Random

from msgspec.structs import asdict, replace

from game.games.runner.kinds import IN_LANES, LANES, OBSTACLES, TOWARDS, Kind, Place, Thing, beside
from game.games.runner.level import Leg, Level
from game.games.runner.tuning import Tuning

# In steps. Every reach begins on a beat and obstacles arrive a step after one, so the press is on it.
OPENING, FORK, HALF_BAR = 11, 16, 4
SWERVE = 3  # after an obstacle that keeps the hands busy, before treasure can be fetched
BETWEEN_TREASURES = 6
AFTER_A_STAR = 8  # from the rock that hides one to the next obstacle
AIMED = 0.7  # the share of rocks and logs that lie where a player who follows the treasure is
DROPS_ONLY = {Kind.DROP: 1}
# What each reach of Stream adds to those before.
NEWS = [
    each.split()
    for each in ("ground air", "rock", "log risk", "frogs otter", "fork", "bats", "gate", "wheel", "wave")
]
ROUTE = (Place.BROOK, Place.GORGE, Place.CAVE, Place.TOWN, Place.ESTUARY)  # two reaches of each, and round


@dataclass(frozen=True)
class Reach:
    """A stretch of the stream, with one place and one tempo."""

    start: float = 0.0
    end: float = math.inf
    step: float = 0.3
    place: Place = Place.BROOK
    things: list[Thing] = field(default_factory=list)
    meet: tuple[str, ...] = ()  # what is new in it
    otter: bool = False
    count: int = 0  # steps before it


def figure(kind: Kind, arrives: float, room: float, step: float, lane: int, random: Random) -> list[Thing]:
    """One obstacle, or all of a rhythm, in the way of a runner in `lane`."""
    if kind is Kind.WAVE:
        side = random.choice([*TOWARDS])
        return [Thing(kind, arrives, room, side, step, TOWARDS[side])]
    if kind is Kind.GATE:
        return [Thing(kind, arrives, room, random.choice([each for each in LANES if each != lane]), step)]
    if kind in IN_LANES:
        return [Thing(kind, arrives, room, lane, step, origin=random.choice(beside(lane)))]
    return [
        Thing(kind, arrives + 2 * index * step, 3 * step if index else room, 0, step, move, index > 0)
        for index, move in enumerate(OBSTACLES[kind].moves or [None])
    ]


def classic(tuning: Tuning, random: Random) -> Iterator[Reach]:
    """Each obstacle can be heard from the beat of the one before, and none for longer than the first."""
    things: list[Thing] = []
    time, step = 0.0, tuning.window / 2
    while (time := time + (gap := tuning.gap.after(time))) < tuning.duration:
        kind = Kind.AIR if random.random() < tuning.air else Kind.GROUND
        things += figure(kind, time, min(gap + step, tuning.gap.first - step), step, 0, random)
    yield Reach(end=tuning.duration, step=step, things=things)


def descent(tuning: Tuning, random: Random, level: Level) -> Iterator[Reach]:
    builder = Builder(tuning, random, DROPS_ONLY, level.lanes)
    for leg in level.legs:
        yield builder.reach(leg, level.place, level.tempo, level.otter)


def stream(tuning: Tuning, random: Random) -> Iterator[Reach]:
    """The descent's kinds come in one at a time. The gaps shrink, and the tempo never stops rising."""
    numbers, known = tuning.stream, list[str]()
    builder = Builder(tuning, random, {Kind(name): odds for name, odds in asdict(numbers.odds).items()})
    for index in count():
        news = NEWS[index] if index < len(NEWS) else []
        known += news
        kinds = [Kind(name) for name in (*known, *news, *news, *NEWS[0]) if name in OBSTACLES]
        gap = numbers.gap.after(builder.time)
        every = max(3, 2 * int(gap / tuning.window + 0.25))
        leg = Leg(
            things=Counter(random.choices(kinds, k=math.ceil(numbers.reach / max(gap, 1.5)))),
            every=(every, every, every + 2),
            meet=tuple(news) if index else (),
            stars=int("risk" in known),
            fork=index % 3 == 1 and "fork" in known,
        )
        tempo = 1 + (numbers.top_tempo - 1) * builder.time / (builder.time + numbers.ramp)
        yield builder.reach(leg, ROUTE[index // 2 % len(ROUTE)], tempo, "otter" in known)


class Builder:
    """Lays one reach after another, on a grid of steps."""

    def __init__(self, tuning: Tuning, random: Random, odds: Mapping[Kind, int], lanes: bool = True) -> None:
        self.time = 0.0  # at which the next reach begins
        self._tuning, self._random, self._odds, self._lanes = tuning, random, odds, lanes
        self._step, self._count = 0.0, 0
        self._line = 0  # the lane of a player who follows the treasure

    def reach(self, leg: Leg, place: Place, tempo: float, otter: bool) -> Reach:
        start, self._step = self.time, self._tuning.window / 2 / tempo
        things, last = self._fork(leg) if leg.fork else self._lay(leg, 0, self._odds)
        steps = (last // HALF_BAR + 1) * HALF_BAR
        self.time, self._count = self._at(steps), self._count + steps
        return Reach(start, self.time, self._step, place, things, leg.meet, otter, self._count - steps)

    def _at(self, steps: int) -> float:
        return self.time + steps * self._step

    def _fork(self, leg: Leg) -> tuple[list[Thing], int]:
        """Both ways take as long. The cave has about half of what the falls have, and only drops."""
        side = self._line = self._random.choice([*TOWARDS])
        falls, last = self._lay(leg, FORK, {Kind.DROP: 4, Kind.STAR: 1})
        self._line = -side
        calm = replace(leg, every=tuple(2 * each for each in leg.every), stars=0)
        ways = {Place.FALLS: falls, Place.CAVE: self._lay(calm, FORK, DROPS_ONLY, last)[0]}
        return [Thing(Kind.FORK, self._at(FORK), (FORK - 1) * self._step, side, self._step, ways=ways)], last

    def _lay(
        self, leg: Leg, at: int, odds: Mapping[Kind, int], until: float = math.inf
    ) -> tuple[list[Thing], int]:
        """The leg's things from step `at` on, and the step of the last."""
        random, step = self._random, self._step
        kinds = [kind for kind, many in leg.things.items() for _ in range(many)]
        random.shuffle(kinds)
        rocks = [index for index, kind in enumerate(kinds[:-1]) if kind in (Kind.ROCK, Kind.LOG)]
        starred = {index + 1 for index in random.sample(rocks, min(leg.stars, len(rocks)))}
        things: list[Thing] = []
        gifts, fetched = [*leg.gifts], at
        before: Thing | None = None
        for index, kind in enumerate(kinds):
            traits = OBSTACLES[kind]
            least = max(traits.gap, AFTER_A_STAR * (index in starred))
            gap = max(random.choice(leg.every), least) if before else OPENING
            if at + gap + 2 * max(0, len(traits.moves) - 1) > until:
                break
            spot, lane, prize = at + gap - _clearance(kind), self._lure(before), None
            if before and index in starred:
                spot, lane, prize = at + SWERVE, before.lane, Kind.STAR
            elif leg.drops and spot - at >= _busy(before) and spot - fetched >= BETWEEN_TREASURES:
                prize = gifts.pop(0) if gifts else self._draw(odds)
            if prize:
                room = min(self._tuning.stream.lead, (spot - fetched) * step)
                things.append(Thing(prize, self._at(spot), room, lane, step))
                fetched, self._line = spot, lane
            room = min(traits.lead, gap + bool(before and before.move)) * step
            things += (laid := figure(kind, self._at(at + gap), room, step, self._aim(kind), random))
            before, at = laid[-1], at + gap + 2 * (len(laid) - 1)
            if before.blocks(self._line):
                self._line = before.lane if kind is Kind.GATE else random.choice(beside(self._line))
        return things, at

    def _draw(self, odds: Mapping[Kind, int]) -> Kind | None:
        if self._random.random() >= self._tuning.stream.chance:
            return None
        return self._random.choices([*odds], [*odds.values()])[0]

    def _lure(self, before: Thing | None) -> int:
        """A lane for treasure. Only a star tempts a player into the obstacle before it."""
        if not self._lanes:
            return 0
        near = (self._line, *2 * beside(self._line))
        return self._random.choice([lane for lane in near if not (before and before.blocks(lane))])

    def _aim(self, kind: Kind) -> int:
        aimed = kind is Kind.GATE or self._random.random() < AIMED
        return self._line if aimed else self._random.choice(beside(self._line))


def _clearance(kind: Kind) -> int:
    """Steps before it at which treasure arrives: ahead of its knock, or with time left to dodge."""
    return 5 if kind is Kind.WAVE else 4 if kind in IN_LANES else 3


def _busy(obstacle: Thing | None) -> int:
    """Steps after it in which no treasure arrives."""
    plain = obstacle is None or obstacle.kind in (Kind.GROUND, Kind.AIR, Kind.BATS)
    return 1 if plain else SWERVE
