"""Each meteor owns a band and a flutter, so its direction can be told even with one ear."""

from game.studio.sounds import kit as k

RUSH = 2  # seconds in a meteor's loop; every flutter fits it a whole number of times
BANDS = {"down": 260, "left": 760, "right": 1750, "up": 3400}  # Hz, kept clear by the music


def embers(rng: k.Rng, seconds: float, count: int, low: float, high: float) -> k.Signal:
    """Crackle. Its sharp onsets give the ear the timing it locates by."""
    return k.scatter(rng, seconds, count, lambda: k.burst(rng, rng.uniform(0.003, 0.012), low, high), 14)


def flame(rng: k.Rng, centre: float, flutter: k.Signal) -> k.Signal:
    """A fluttering core, on skirts wide enough to be located."""
    core = k.noise(rng, RUSH, centre / 1.3, centre * 1.3) * k.wander(rng, RUSH, 40, 0.6, 1)
    return k.level((core + 0.2 * k.noise(rng, RUSH, 300, 11_000, -3)) * flutter)


@k.recipe("meteors.incoming.left", loop=RUSH, lufs=-19, send=k.NEARLY_DRY)
def incoming_left(rng: k.Rng) -> k.Signal:
    """A hollow, tumbling fireball: slow throbs and coarse crackle."""
    throb = k.lfo(7, RUSH, 0.33, 1)
    throat = k.bandpass(k.noise(rng, RUSH + 1), k.lfo(7, RUSH + 1, 640, 880), 9)
    howl = k.level(k.seamless(throat, RUSH) * throb, -2)
    return k.mix(flame(rng, BANDS["left"], throb), howl, k.level(embers(rng, RUSH, 70, 600, 7000), -13))


@k.recipe("meteors.incoming.right", loop=RUSH, lufs=-19, send=k.NEARLY_DRY)
def incoming_right(rng: k.Rng) -> k.Signal:
    """A searing, spinning shard: a fast rasp and fine sizzle."""
    rasp = k.lfo(26, RUSH, 0.15, 1)
    saw = k.tone(156 * k.wander(rng, RUSH + 1, 9, 0.97, 1.03), RUSH + 1, "saw")
    grind = k.level(
        k.seamless(k.bandpass(k.bandpass(saw, BANDS["right"], 4), BANDS["right"], 3), RUSH) * rasp, -3
    )
    return k.mix(flame(rng, BANDS["right"], rasp), grind, k.level(embers(rng, RUSH, 300, 1500, 9000), -15))


@k.recipe("meteors.incoming.up", loop=RUSH, lufs=-20, send=k.NEARLY_DRY)
def incoming_up(rng: k.Rng) -> k.Signal:
    """A breathy whistle, with air around 8 kHz, the band that the ear takes for overhead."""
    pitch = BANDS["up"] * k.lfo(5, RUSH + 1, 0.955, 1.045) * k.wander(rng, RUSH + 1, 14, 0.99, 1.01)
    breath = k.level(k.bandpass(k.noise(rng, RUSH + 1), pitch, 22))
    whistle = k.seamless(breath + k.level(k.tone(pitch, RUSH + 1, [1, 0.25, 0.06]), -2), RUSH)
    return k.mix(k.level(whistle), k.level(k.noise(rng, RUSH, 6000, 11_000), -9))


@k.recipe("meteors.incoming.down", loop=RUSH, lufs=-19, send=k.NEARLY_DRY)
def incoming_down(rng: k.Rng) -> k.Signal:
    """A grinding growl, carried by its harmonics because earbuds can't play its fundamental."""
    pitch = 55 * k.wander(rng, RUSH + 1, 7, 0.94, 1.06)
    growl = k.seamless(k.tone(pitch, RUSH + 1, [0.25, 0.4, 0.9, 1, 0.9, 0.7, 0.45, 0.25, 0.1]), RUSH)
    rocks = k.noise(rng, RUSH, 150, 400)
    body = k.drive(k.level(growl) + k.level(rocks, -2), 1.5) * k.lfo(12, RUSH, 0.6, 1)
    return k.mix(k.level(body), k.level(embers(rng, RUSH, 120, 300, 4500), -21))
