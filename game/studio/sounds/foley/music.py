"""Four moods, sparse enough to talk over."""

from game.studio.sounds import kit as k


def strings(chords: str, each: float, bright: float, octave: int = 3) -> k.Signal:
    return k.widen(k.progression(lambda pitch, seconds: k.pad(pitch, seconds, bright), chords, each, octave))


def part(x: k.Signal, db: float, side: float = 0) -> k.Signal:
    return k.level(k.pan(x, side), db)


@k.recipe("foley.music_night", bus="music", loop=36)
def music_night(rng: k.Rng) -> k.Signal:
    chords = "Am Fmaj7 C G Dm Am Esus4 E"
    left = k.arpeggio(k.piano, chords, "0-2-3-", 0.75, 2, rng)
    tune = """
        E5 - - - C5 B4 | A4 - - - - .  | G4 - C5 - E5 - | D5 - - - - .
        F5 - - - E5 D5 | C5 - - - A4 - | B4 - - - A4 -  | G#4 - - - - .
    """
    right = k.play(k.piano, tune, 0.75, rng)
    return k.reverb(
        k.mix(part(left, -3, -0.25), part(right, 0, 0.2), k.level(strings(chords, 4.5, 500), -18)),
        3.5,
        0.55,
        4500,
    )


@k.recipe("foley.music_warm", bus="music", loop=32)
def music_warm(rng: k.Rng) -> k.Signal:
    chords = "G D Em C G Am C D"
    guitar = k.lowpass(k.arpeggio(k.pluck, chords, "0-234-32", 0.5, 3, rng), 2800)
    tune = "B4 - D5 - | A4 - - . | G4 - B4 E5 | E5 - - . | D5 - B4 G4 | A4 - C5 - | E5 - D5 C5 | A4 - - ."
    roots = k.arpeggio(k.piano, chords, "0---", 1, 2)
    layers = part(guitar, -2, -0.3), part(k.play(k.epiano, tune, 1, rng), -1, 0.25), part(roots, -6)
    return k.reverb(k.mix(*layers, k.level(strings(chords, 4, 800), -13)), 2.2, 0.4)


@k.recipe("foley.music_tense", bus="music", loop=24)
def music_tense(rng: k.Rng) -> k.Signal:
    """The bass never leaves C while the chords above it pull away."""
    pulse = k.rhythm(rng, lambda _: k.bass(k.hz("C2"), 0.3), "XxxXxxXx" * 8, 0.375)
    pulse = k.lowpass(pulse, [280, 420, 750, 280])
    pricks = k.echo(k.play(k.piano, ". G5 . . | . Ab5 . G5 | . Db5 . . | . D5 . B4", 1.5), 0.5625)
    ticks = k.rhythm(rng, k.hat, "..x...xx" * 8, 0.375)
    layers = (
        part(pulse, 0),
        part(pricks, -10, 0.3),
        part(ticks, -30, -0.4),
        part(k.rhythm(rng, k.kick, "Xx......" * 8, 0.375), -3),
    )
    return k.reverb(k.mix(*layers, k.level(strings("Cm Fm Dbmaj7 Ddim7", 6, 650), -5)), 2.8, 0.35)


@k.recipe("foley.music_dawn", bus="music", loop=32)
def music_dawn(rng: k.Rng) -> k.Signal:
    chords = "D Em7 F#m7 Gmaj7 Bm7 G Asus4 A"
    ripple = k.arpeggio(k.piano, chords, "0-123-2-4-2-", 1 / 3, 3, rng)
    tune = "F#5 - - A5 | G5 - - . | A5 - - C#6 | B5 - - . | D6 - B5 A5 | B5 - - D6 | E6 - D6 - | C#6 - A5 ."
    opening = k.lowpass(strings(chords, 4, 2400), [700, 1200, 2600, 3200, 700])
    layers = part(ripple, 0, -0.25), part(k.echo(k.play(k.bell, tune, 1, rng), 2 / 3, 0.3), -4, 0.3)
    return k.reverb(
        k.mix(*layers, k.level(opening, -4), part(k.arpeggio(k.pad, chords, "0", 4, 2), -10)), 3.2, 0.5
    )
