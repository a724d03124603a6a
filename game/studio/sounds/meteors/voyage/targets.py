"""What is hunted. Each has treble, which is how the ear tells ahead from behind."""

from game.studio.sounds import kit as k
from game.studio.sounds.meteors.voyage.parts import LAP, SPARE, chime, held, incoming, repeated, skirt, throb


@incoming("drone")
def drone(rng: k.Rng) -> k.Signal:
    """Dead steady."""
    motor = k.resonate(k.tone(123, SPARE, "saw"), [(250, 3, 0.7), (740, 4, 1.6), (1600, 4, 1.2)])
    return k.mix(held(motor) * throb(41, 0.2), skirt(rng, -11, throb(41, 0, 3)))


@incoming("drifter")
def drifter(rng: k.Rng) -> k.Signal:
    warble = k.lfo(7, SPARE, 0.87, 1.13)
    engine = k.resonate(k.tone(330 * warble, SPARE, "saw"), [(330, 1, 0.4), (1150 * warble**2, 2, 1.6)])
    return k.mix(held(engine), skirt(rng, -13, k.lfo(7, LAP, 0.1, 1)))


@k.recipe("meteors.incoming.winker", lufs=-19, send=k.NEARLY_DRY)
def winker(rng: k.Rng) -> k.Signal:
    """It is heard only for an instant, so it opens with a splash of noise that gives its place."""
    ping = k.decay(k.tone([1335, 1319, 1310], 0.4, [1, 0.12, 0.1]) * k.lfo(13, 0.4, 0.7, 1), 0.001, 22)
    splash = k.decay(k.noise(rng, 0.3, 500, 12_000, -1.5), 0.001, 36)
    return k.mix(k.level(ping), k.level(splash, -7))


@incoming("beacon", -20)
def beacon(rng: k.Rng) -> k.Signal:
    """A major chord, climbing."""

    def signal(_: int) -> k.Signal:
        notes = (("D5", 0.5), ("F#5", 0.5), ("A5", 0.5))
        chimes = k.mix(*((0.12 * n, chime(rng, note, ring)) for n, (note, ring) in enumerate(notes)))
        return k.mix(k.level(chimes), k.level(k.play(k.flute, "D5 F#5 A5 - -", 0.12), -3))

    return k.mix(k.level(repeated(3, signal)), skirt(rng, -22))
