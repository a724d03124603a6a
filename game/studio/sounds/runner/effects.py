"""Stream Runner. The arch owns the low band and the kingfisher the high one; all else keeps between them."""

from collections.abc import Callable

from game.studio.sounds import kit as k

LOW, HIGH = 240, 3400  # Hz
CALL = 2  # seconds in an obstacle's loop
PULSE = 0.8  # and in a treasure's


def bubble(pitch: float, seconds: float = 0.07) -> k.Signal:
    """A bubble rings, and rises in pitch as it nears the surface."""
    return k.decay(k.tone([pitch, pitch * 1.5], seconds), 0.002, 35)


def bubbles(rng: k.Rng, seconds: float, count: int, low: float = 550, high: float = 1700) -> k.Signal:
    return k.scatter(rng, seconds, count, lambda: bubble(rng.uniform(low, high), rng.uniform(0.02, 0.06)))


def splash(rng: k.Rng, seconds: float) -> k.Signal:
    spray = k.burst(rng, seconds, 450, 2600, -2)
    return k.mix(k.level(spray), (0.02, k.level(bubbles(rng, seconds * 0.6, round(seconds * 50)), -5)))


@k.recipe("runner.obstacle.ground", loop=CALL, lufs=-18, send=k.NEARLY_DRY)
def arch(rng: k.Rng) -> k.Signal:
    """Water gulping through stone, carried by harmonics that earbuds can play."""
    throat = k.tone(80 * k.lfo(9, CALL + 1, 0.9, 1.1), CALL + 1, [0.3, 0.9, 1, 0.7, 0.3, 0.12])
    body = k.level(k.seamless(throat, CALL)) + k.level(k.noise(rng, CALL, 150, 360), -5)
    return k.mix(k.level(body * k.lfo(9, CALL, 0.45, 1)), k.level(bubbles(rng, CALL, 60, 200, 420), -8))


@k.recipe("runner.obstacle.air", loop=CALL, lufs=-19, send=k.NEARLY_DRY)
def kingfisher(rng: k.Rng) -> k.Signal:
    """A trill, with wingbeats around 8 kHz, the band that the ear takes for overhead."""
    trill = k.tone(HIGH * k.lfo(16, CALL + 1, 0.9, 1.1), CALL + 1, [1, 0.18]) * k.lfo(16, CALL + 1, 0.3, 1)
    wings = k.noise(rng, CALL, 6000, 10_000) * k.lfo(16, CALL, 0.2, 1)
    return k.mix(k.level(k.seamless(trill, CALL)), k.level(wings, -11))


@k.recipe("runner.now", lufs=-17, send=k.NEARLY_DRY)
def mark(rng: k.Rng) -> k.Signal:
    """Bamboo on stone: the only dry, hard sound in the game."""
    knock = k.modes([(1250, 0.14, 1), (1930, 0.1, 0.8), (5200, 0.03, 0.4)])
    return k.drive(k.mix(k.level(knock), k.level(k.burst(rng, 0.006, 1000, 12_000), -14)), 2)


@k.recipe("runner.jump", lufs=-25, takes=3)
def jump(rng: k.Rng) -> k.Signal:
    spring = k.decay(k.tone([k.vary(rng, 520, 0.03), 1050], 0.16, [1, 0.2]), 0.003, 18)
    return k.mix(k.level(spring), k.level(splash(rng, 0.12), -8))


@k.recipe("runner.slide", lufs=-25, takes=3)
def slide(rng: k.Rng) -> k.Signal:
    swish = k.decay(k.bandpass(k.noise(rng, 0.28), [1700, 600], 3), 0.004, 22)
    return k.mix(k.level(swish), k.level(k.decay(k.tone([900, 480], 0.16), 0.003, 22), -5))


@k.recipe("runner.lane", lufs=-25, takes=3)
def lane(rng: k.Rng) -> k.Signal:
    return k.mix(k.level(bubble(700, 0.09)), k.level(splash(rng, 0.12), -4))


@k.recipe("runner.clear", takes=3, lufs=-28)
def clear(rng: k.Rng) -> k.Signal:
    whoosh = k.shape(k.bandpass(k.noise(rng, 0.18), [1500, 700], 2), [0.4, 1, 0.4, 0])
    return k.mix(k.level(whoosh), k.level(k.fade(k.tone(k.hz("G5"), 0.12), 0.02, 0.09), -5))


def tumble(rng: k.Rng, verdict: k.Signal) -> k.Signal:
    """Short, as the next obstacle may already be on its way."""
    return k.mix(k.level(k.thump(130, 0.1), -3), k.level(splash(rng, 0.3), -3), (0.04, k.level(verdict)))


@k.recipe("runner.hit.early", lufs=-20, takes=3)
def early(rng: k.Rng) -> k.Signal:
    """Three hasty steps up."""
    return tumble(rng, k.play(k.chip, "D5 G5 C6", 0.07))


@k.recipe("runner.hit.late", lufs=-20, takes=3)
def late(rng: k.Rng) -> k.Signal:
    """One long droop."""
    return tumble(rng, k.fade(k.tone([900, 760, 430], 0.32, [1, 0.5, 0.25]), 0.005, 0.08))


@k.recipe("runner.hit.wrong", lufs=-20, takes=3)
def wrong(rng: k.Rng) -> k.Signal:
    """Two sour buzzes."""
    buzz = k.fade(k.lowpass(k.tone(466, 0.1, "saw") + k.tone(494, 0.1, "saw"), 2200))
    return tumble(rng, k.mix(buzz, (0.15, buzz)))


@k.recipe("runner.last_life", lufs=-24)
def last_life(rng: k.Rng) -> k.Signal:
    return k.shape(k.play(k.flute, "Bb5 A5 Bb5 A5 Bb5 A5", 0.11), [0.1, 0.7, 1, 1])


@k.recipe("runner.stretch", lufs=-25)
def stretch(rng: k.Rng) -> k.Signal:
    return k.play(k.flute, "D5 G5 A5 D6 -", 0.11)


@k.recipe("runner.start")
def start(rng: k.Rng) -> k.Signal:
    return splash(rng, 0.4)


@k.recipe("runner.crash", lufs=-20, send=k.OWN_ROOM)
def crash(rng: k.Rng) -> k.Signal:
    sinking = k.play(k.marimba, "D5 B4 G4 E4 -", 0.14)
    return k.reverb(k.mix(k.level(splash(rng, 1.1)), (0.3, k.level(sinking, -4))), 0.8)


@k.recipe("runner.finish", lufs=-20, send=k.OWN_ROOM)
def finish(rng: k.Rng) -> k.Signal:
    fanfare = k.play(k.marimba, "G4 B4 D5 G5 . D5 G5+B5+D6 - -", 0.1)
    return k.reverb(k.mix(k.level(fanfare), (0.6, k.level(k.bell(k.hz("G6"), 0.4), -8))), 0.9)


def drop_voice() -> k.Signal:
    return bubble(760, 0.09)


def star_voice() -> k.Signal:
    return k.decay(k.fm(1175, 0.2, 1.5, [1.2, 0.1]), 0.002, 30)


def shield_voice() -> k.Signal:
    return k.fade(k.tone([520, 700, 520], 0.1, [1, 0.3]), 0.03, 0.04)


def magnet_voice() -> k.Signal:
    return k.fade(k.bandpass(k.tone(150, 0.1, "saw"), [600, 1500], 6), 0.01, 0.02)


def heart_voice() -> k.Signal:
    return k.decay(k.tone(659, 0.25, "triangle") + k.tone(831, 0.25) + k.tone(988, 0.25), 0.015, 25)


def pulsing(voice: Callable[[], k.Signal], count: int, rng: k.Rng) -> k.Signal:
    """A breath of noise on each pulse gives the ear something to locate."""
    pulse = k.mix(k.level(voice()), k.level(k.burst(rng, 0.04, 600, 7000, -3), -20))
    return k.mix(*((PULSE * index / count, pulse) for index in range(count)))


def treasure(name: str, voice: Callable[[], k.Signal]) -> None:
    """Slow pulses from another lane, and quick ones from the runner's own."""

    @k.recipe(f"runner.pickup.{name}", loop=PULSE, send=k.NEARLY_DRY, lufs=-24)
    def aside(rng: k.Rng) -> k.Signal:
        return pulsing(voice, 3, rng)

    @k.recipe(f"runner.pickup.{name}_ahead", loop=PULSE, send=k.NEARLY_DRY, lufs=-25)
    def ahead(rng: k.Rng) -> k.Signal:
        return pulsing(voice, 8, rng)


VOICES = {
    "drop": drop_voice,
    "star": star_voice,
    "shield": shield_voice,
    "magnet": magnet_voice,
    "heart": heart_voice,
}
for _name, _voice in VOICES.items():
    treasure(_name, _voice)


@k.recipe("runner.collect.drop", lufs=-24, takes=3)
def collect_drop(rng: k.Rng) -> k.Signal:
    return k.mix(bubble(780, 0.08), (0.06, bubble(1170, 0.14)))


@k.recipe("runner.collect.star", lufs=-23, takes=3)
def collect_star(rng: k.Rng) -> k.Signal:
    return k.play(k.bell, "G5 B5 D6 G6", 0.05)


@k.recipe("runner.collect.shield", lufs=-23)
def collect_shield(rng: k.Rng) -> k.Signal:
    return k.fade(k.tone(k.glide([450, 1000], k.samples(0.4)) * k.lfo(18, 0.4, 0.93, 1.07), 0.4), 0.02, 0.15)


@k.recipe("runner.collect.magnet", lufs=-23)
def collect_magnet(rng: k.Rng) -> k.Signal:
    return k.fade(k.bandpass(k.tone([150, 220], 0.5, "saw"), k.lfo([5, 14], 0.5, 600, 1700), 6), 0.01, 0.2)


@k.recipe("runner.collect.heart", lufs=-23)
def collect_heart(rng: k.Rng) -> k.Signal:
    return k.play(k.epiano, "E5 G#5 B5+E6 -", 0.09)


@k.recipe("runner.pop", lufs=-21)
def pop(rng: k.Rng) -> k.Signal:
    return k.mix(k.level(k.decay(k.tone([1400, 450], 0.09), 0.001, 20)), k.level(bubbles(rng, 0.3, 25), -6))


@k.recipe("runner.spent", lufs=-26)
def spent(rng: k.Rng) -> k.Signal:
    return k.fade(k.bandpass(k.tone([220, 130], 0.45, "saw"), k.lfo([14, 4], 0.45, 600, 1400), 6), 0.01, 0.2)
