"""The shape of config/games/match3.toml, which says what each number means."""

from typing import Annotated

from msgspec import Meta

from game.core.base.tuning import Count, Tuned

Positive = Annotated[int, Meta(ge=1, le=1_000_000)]
Phase = Annotated[float, Meta(ge=0.01, le=10)]


class Target(Tuned, frozen=True):
    first: Positive
    growth: Annotated[float, Meta(ge=1, le=10)]
    most: Positive


class Moves(Tuned, frozen=True):
    first: Positive
    levels_per_loss: Positive
    least: Positive
    few: Count


class Points(Tuned, frozen=True):
    runs: tuple[Count, Count, Count]
    wave: Count


class Phases(Tuned, frozen=True):
    swap: Phase
    clear: Phase
    fall: Phase
    shuffle: Phase
    blast: Phase
    creep: Phase
    think: Phase


class CheckIn(Tuned, frozen=True):
    shuffles: Count
    streaks: tuple[Count, ...]
    extra_moves: Count


class Quest(Tuned, frozen=True):
    piece: Count
    spare: Count
    help_moves: Count
    daily_moves: Count


class Tuning(Tuned, frozen=True):
    fox_level: Positive
    most_stones: Annotated[int, Meta(ge=0, le=20)]  # many more could wall in every animal
    target: Target
    moves: Moves
    points: Points
    phases: Phases
    check_in: CheckIn
    quest: Quest
