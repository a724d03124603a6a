"""The shape of config/games/meteors.toml, which says what each number means."""

from typing import Annotated

from msgspec import Meta

from game.core.base.tuning import Count, Seconds, Span, Tuned


class Approach(Tuned, frozen=True):
    slow: Span
    peak: Span
    least: Span


class Gap(Tuned, frozen=True):
    first: Seconds
    slow: Seconds
    peak: Seconds
    after_hit: Seconds
    after_training_hit: Seconds
    after_fanfare: Seconds
    overlap: Annotated[float, Meta(ge=0.3, le=1)]  # at 0.3, four are in flight at once


class Alarm(Tuned, frozen=True):
    far: Span
    near: Span


class Ability(Tuned, frozen=True):
    seconds: Span
    recharge: Seconds
    unlock: Seconds


class Lesson(Tuned, frozen=True):
    meteor: Span
    tries: Annotated[int, Meta(ge=1)]
    patience: Span
    explanations: Count


class Voyage(Tuned, frozen=True):
    moment: Span
    strike: Count
    perfect: Count
    streak: Count
    longest_streak: Count
    mend: Annotated[int, Meta(ge=1)]
    turn: Annotated[int, Meta(ge=1, le=90)]
    cone: Annotated[float, Meta(ge=1, le=90)]
    reload: Span
    quick: Annotated[float, Meta(ge=0, le=1)]
    callouts: Count
    help_speed: Annotated[float, Meta(ge=0.2, le=1)]
    help_hull: Count
    first_beat: Span
    quickening: Annotated[float, Meta(ge=0.5, le=1)]


class Tuning(Tuned, frozen=True):
    lives: Annotated[int, Meta(ge=1, le=99)]
    lockout: Seconds
    menu_guard: Seconds
    pauses: Count
    wreck: Seconds
    milestones: tuple[Count, ...]
    grades: tuple[Count, Count, Count]
    distance: Annotated[float, Meta(ge=2, le=100)]
    training: Seconds
    slow_meteors: Count
    ramp: Span
    warning: Approach
    gap: Gap
    alarm: Alarm
    boost: Ability
    shield: Ability
    lesson: Lesson
    voyage: Voyage
