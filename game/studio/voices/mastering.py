"""What every voice goes through on its way to a clip, whichever engine or person spoke it."""

import numpy as np
from scipy import ndimage

from game.studio.voices import audio
from game.studio.voices.audio import RATE, Samples, silence
from game.studio.voices.takes import STOPS, Take


def banded(samples: Samples) -> Samples:
    return audio.band(samples, 55, 10_500, 2)


def cleaned(recording: Samples) -> Samples:
    """Banded and trimmed. A room's hiss, if the recording has a stretch of it, counts as silence."""
    dry = banded(recording)
    power = np.square(dry)
    loudest = ndimage.uniform_filter1d(power, RATE // 100).max()
    quietest = max(ndimage.uniform_filter1d(power, RATE // 5).min(), loudest / 1e6)
    hiss = 10 * np.log10(quietest / loudest)
    return audio.trim(dry, max(hiss + 6, -40) if hiss < -26 else -40)


def margin(words: str, touches_slot: bool, usual: float) -> Samples:
    """Silence at one end of a clip. `words` starts from that end."""
    mark = words.strip()[0]
    return silence(usual if not touches_slot else 0 if mark.isalnum() else 0.25 if mark in STOPS else 0.1)


def master(take: Take, dry: Samples) -> bytes:
    sound = audio.trim(audio.EFFECTS[take.effect](dry), -45)
    if not take.single:
        lead, tail = margin(take.text, bool(take.before), 0.1), margin(take.text[::-1], bool(take.after), 0.2)
        sound = np.concatenate([lead, sound, tail])
    # Brief clips lose most to the encoder, and weigh little beside the hours of the stories.
    return audio.encode(sound, fine=take.voice.model == "full" and take.style != "acted")
