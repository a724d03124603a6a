"""The short figure of sound that tells what a swap is worth, ahead of the words."""

from collections.abc import Mapping
from typing import NamedTuple

from game.games.match3.board import NAMES
from game.games.match3.quest.forecast import Forecast

LEAD = 0.13  # seconds that the call of the piece which moves has to itself
GAPS = {"prize": 0.09, "step": 0.055}  # seconds to the next note; after any other sound, LEAD
BELLS = 7  # at most
SCALE = (0, 2, 4, 7, 9, 12, 14)  # semitones: the more bells, the higher they end


class Note(NamedTuple):
    seconds: float  # from the press
    sound: str
    pitch: float = 1.0


def figure(forecast: Forecast, wanted: Mapping[str, int]) -> list[Note]:
    """A gong for each prize, a bell for each step, the call of what it makes, and a chain's tumble."""
    prizes, steps = forecast.progress(wanted)
    bells = (["prize"] * prizes + ["step"] * steps)[:BELLS]
    names = [*bells, *(NAMES[piece] for piece in forecast.made[:1]), *["chain"] * forecast.chain]
    notes, seconds = [], LEAD
    for number, name in enumerate(names):
        notes.append(Note(seconds, f"match3.{name}", 2 ** (SCALE[number] / 12) if name in GAPS else 1))
        seconds += GAPS.get(name, LEAD)
    return notes
