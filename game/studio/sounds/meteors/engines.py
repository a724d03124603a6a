"""Three short loops of engine and music, for players' own stories."""

from game.studio.sounds import kit as k
from game.studio.sounds.meteors.incoming import BANDS


def roar(rng: k.Rng, seconds: float) -> k.Signal:
    """Weight below the lowest meteor, and only a faint even rush above it."""

    def side() -> k.Signal:
        weight = k.noise(rng, seconds, 45, 130) * k.wander(rng, seconds, 11, 0.6, 1)
        return weight + 0.3 * k.noise(rng, seconds, 100, 5000, -4.5) * k.wander(rng, seconds, 0.3, 0.6, 1)

    return k.level(k.mix(k.pan(side(), -0.6), k.pan(side(), 0.6)))


def in_flight(rng: k.Rng, seconds: float, roar_db: float, *layers: k.Signal) -> k.Signal:
    """The music over the roar, with a dip at each meteor's band."""
    music = k.reverb(k.mix(*layers), 2, 0.3, 4000)
    for centre in BANDS.values():
        music = music - 0.65 * k.bandpass(music, centre, 2)
    return k.mix(k.level(roar(rng, seconds), roar_db), k.level(music))


def undertow(chords: str, each: float) -> k.Signal:
    low = k.progression(lambda pitch, seconds: k.pad(pitch, seconds, 520), chords, each, 2)
    return k.level(k.widen(low))


@k.recipe("meteors.engine", bus="music", loop=24)
def engine(rng: k.Rng) -> k.Signal:
    beacon = k.echo(k.play(k.epiano, "A4 - . . | Bb4 - . D5 | C5 - . . | G4 - C5 .", 1.5), 0.5625)
    return in_flight(rng, 24, 1, undertow("Dm Bb F C", 6), k.level(k.pan(beacon), -10))


@k.recipe("meteors.engine_fast", bus="music", loop=32, lufs=-27)
def engine_fast(rng: k.Rng) -> k.Signal:
    chords = "Dm Bb F C Dm Gm Bb A"
    pulse = k.arpeggio(k.bass, chords, "0.000.000.000.30" * 2, 0.125, 2)
    runs = k.echo(k.lowpass(k.arpeggio(k.pluck, chords, "0.2.1.2.3.2.1.2." * 2, 0.125, 4), 900), 0.375)
    return in_flight(
        rng,
        32,
        -4,
        undertow(chords, 4) * 0.6,
        k.level(k.lowpass(pulse, 500)),
        k.level(k.widen(runs), -9),
        k.level(k.rhythm(rng, k.kick, "X..." * 64, 0.125), 1),
        k.level(k.pan(k.highpass(k.rhythm(rng, k.hat, "..Xx" * 64, 0.125), 10_000), 0.2), -24),
    )


@k.recipe("meteors.engine_danger", bus="music", loop=24, lufs=-27)
def engine_danger(rng: k.Rng) -> k.Signal:
    """A pounding pulse under chords that keep slipping by a semitone, and a failing siren."""
    chords = "Dm Eb Dm C#dim Gm A"
    pulse = k.arpeggio(k.bass, chords, "0030" * 8, 0.125, 2)
    siren = k.play(k.flute, "D5 - C#5 - " * 12, 0.5)
    return in_flight(
        rng,
        24,
        -3,
        undertow(chords, 4) * 0.7,
        k.level(k.lowpass(k.drive(pulse, 2), 450), -2),
        k.level(k.widen(siren), -13),
        k.level(k.rhythm(rng, k.kick, "X.x..." * 32, 0.125), 3),
    )
