"""The collection's icon: golden headphones round a sound wave, in the dark."""

from functools import partial

import numpy as np

from game.studio.models.kit import Array, rgb

FINE = 4  # samples along a pixel's side
WAVE = {-0.2: 0.1, 0: 0.27, 0.2: 0.15}  # each bar's place, and half its height


def picture(pixels: int) -> Array:
    across = (np.arange(pixels * FINE) + 0.5) / (pixels * FINE) * 2 - 1
    x, y = np.meshgrid(across, -across)

    def rounded(at: tuple[float, float], half: tuple[float, float], radius: float) -> Array:
        beyond = np.maximum(abs(x - at[0]) - half[0], 0), np.maximum(abs(y - at[1]) - half[1], 0)
        return np.asarray(np.hypot(*beyond) <= radius)

    band = (abs(np.hypot(x, y - 0.04) - 0.6) <= 0.065) & (y >= -0.1)
    cups = [rounded((side * 0.58, -0.28), (0.02, 0.19), 0.15) for side in (-1, 1)]
    bars = [rounded((at, -0.24), (0, half), 0.062) for at, half in WAVE.items()]
    image = np.dstack([np.tile(rgb("#1b2238"), (*x.shape, 1)), rounded((0, 0), (0.6, 0.6), 0.38)])
    image[np.any([band, *cups], axis=0), :3] = rgb("#ffd166")
    image[np.any(bars, axis=0), :3] = rgb("#f4f6fb")
    return np.asarray(image.reshape(pixels, FINE, pixels, FINE, 4).mean(axis=(1, 3)))


MODELS: dict[str, object] = {}
IMAGES = {str(pixels): partial(picture, pixels) for pixels in (16, 32, 48, 128, 256)}
