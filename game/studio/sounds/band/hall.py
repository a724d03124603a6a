"""The hall that the band plays in, and the tone controls after it."""

import numpy as np
from numpy.typing import NDArray
from scipy.signal import firwin2, minimum_phase, oaconvolve

from game.studio.sounds.band.notes import Spectrum, gains_at
from game.studio.sounds.kit.mixing import mix
from game.studio.sounds.kit.signals import RATE, Signal, decay, noise

# A dip where consonants lie keeps speech clear, and leaves the air above them.
UNDER_SPEECH: Spectrum = ((40, -6), (120, 0), (1000, 0), (2500, -5), (4500, -3), (9000, 0), (15_000, -6))
# For a layer that is felt more than heard.
DEEP: Spectrum = ((40, -4), (90, 0), (450, 0), (900, -8), (2500, -45))
BANDS = (
    (170, 700, 1),
    (700, 2000, 0.9),
    (2000, 5000, 0.7),
    (5000, 11_000, 0.45),
)  # (Hz, Hz, share of the ring)


def in_hall(x: NDArray[np.float32], seconds: float, wet: float, tone: Spectrum) -> Signal:
    """Samples by channels. Each channel has a tail of its own, and the bass has none."""
    hertz = np.linspace(0, RATE / 2, 4097)
    colour = minimum_phase(firwin2(4097, hertz, gains_at(hertz, tone) ** 2, nfreqs=8193, fs=RATE))
    sides = []
    for side, dry in enumerate(x.T):
        rng = np.random.default_rng(side)
        tail = mix(
            *(
                decay(noise(rng, seconds * life, low, high), 0.02) * (high - low) ** 0.42
                for low, high, life in BANDS
            )
        )
        tail *= wet / np.sqrt(np.mean(np.abs(np.fft.rfft(tail, 8 * RATE)[8 * 300 : 8 * 1500]) ** 2))
        response = oaconvolve(mix(np.ones(1), (0.018, tail)), colour)
        sides.append(oaconvolve(dry, response.astype(np.float32)))
    return np.asarray(np.stack(sides, axis=1) if len(sides) == 2 else sides[0], dtype=np.float64)
