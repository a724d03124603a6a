"""Where the cues of every script go, and what all their voices share."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count

from game.core.audio.cues import Emit


@dataclass
class Outlet:
    emit: Emit
    rate: Callable[[], float]  # of speech, just now
    handle: Callable[[], int] = field(default_factory=lambda: count(1).__next__)
    overrun: int | None = None  # the handle of a line that the system's voice may still be saying
