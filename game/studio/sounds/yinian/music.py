"""The court sits over a ground bass that steps down and never settles. The duet is what it hopes for."""

from game.studio.sounds import band as b
from game.studio.sounds import kit as k

GROUND = "Dm Dm/C Bbmaj7 A7sus4 Gm Dm/F Em7b5 A7"
CHARGE = "A4 - - . | F4 - E4 . | D4 - - F4 | E4 - - . | Bb4 - - . | A4 - F4 . | G4 - - D4 | C#4 - - ."
DEBT = """
    D4 - - E4 F4 - A4 - | A4 - G4 F4 E4 - F4 - | D4 - F4 A4 D5 - C5 Bb4 | A4 - - . |
    G4 - Bb4 D5 C5 - Bb4 - | A4 - - G4 F4 - D4 - | E4 - G4 - Bb4 - A4 G4 | E4 - - .
"""
WHAT_IF = """
    . A4 D5 E5 F5 E5 D5 A4 | . A4 D5 F5 A5 - F5 D5 | . Bb4 D5 F5 A5 G5 F5 D5 | E5 - D5 . |
    . G4 Bb4 D5 G5 F5 E5 D5 | . F4 A4 D5 F5 E5 D5 A4 | Bb4 - D5 - G5 - E5 D5 | C#5 - A4 .
"""
SIXTEEN = "F C/E Dm7 Am/C Bbmaj7 F/A Gm7 A7sus4"
FIRST_LESSON = (
    "C5 - A4 C5 | G5 - E5 . | F5 - D5 F5 | E5 - C5 . | D5 - F5 A5 | A5 G5 F5 C5 | D5 - Bb4 G4 | A4 - - ."
)


@b.piece("yinian.music_court", 192, -29, "yinian.music_quarrel", "yinian.music_verdict")
def court(rng: k.Rng) -> k.Signal:
    """A passacaglia: each voice has its say in turn. The piano keeps below the keys that have drifted."""
    song = b.Song(rng, 192, 48, sway=0.12)
    left, right = song.seat(b.grand, -4, -0.35), song.seat(b.grand, 0, 0.3)
    cello, violin, clarinet = (
        song.seat(b.cello, -4, 0.35),
        song.seat(b.violin, -6, -0.3),
        song.seat(b.clarinet, -5, 0.2),
    )
    plucks, strings = song.seat(b.pizzicato, -5, -0.4), song.seat(b.strings, -16)

    song.section(GROUND, 0.55)
    left.broken("0-2-1-2-", "E2")
    right.tune(CHARGE)

    song.section(GROUND, 0.55, 0.66)
    cello.tune(DEBT, -12)
    left.broken("0---", "E1")
    right.ripple(".c.1", "F4")

    song.section(GROUND, 0.58)
    clarinet.tune(WHAT_IF)
    plucks.broken("0.1.2.1. 0.1.3.2.", "E2")

    song.section(SIXTEEN, 0.55, 0.68, 0.5)
    right.tune(FIRST_LESSON)
    right.second(FIRST_LESSON)
    left.broken("012321012321", "E2")
    strings.hold("C4", 2)

    song.section(GROUND, 0.62, 0.74)
    violin.tune(DEBT, 12)
    cello.tune(CHARGE, -12, -0.1)
    left.broken("01234321", "E2")

    song.section(GROUND, 0.6, 0.42)
    right.tune(WHAT_IF, touch=-0.08)
    left.broken("0---1---", "E2")
    strings.hold("F3")
    return song.mixed(2.8)


@b.piece("yinian.music_quarrel", 32, -38)
def quarrel(rng: k.Rng) -> k.Signal:
    """A violin that keeps interrupting."""
    song = b.Song(rng, 32, 8, sway=0.12, mono=True)
    song.section("Dm " * 8, 0.5, 0.7)
    song.seat(b.violin, 0).tune(
        " | ".join(
            f". A4 A4 . {turn} . A4 . . A4 A4 . {turn} A4 . ."
            for turn in ("D5", "D5", "F5", "E5", "D5", "D5", "G5", "E5")
        )
    )
    return song.mixed(2, 0.4)


@b.piece("yinian.music_verdict", 32, -35)
def verdict(rng: k.Rng) -> k.Signal:
    """Kettledrums and a horn, on the note that the whole ground can bear."""
    song = b.Song(rng, 32, 8, sway=0.12, mono=True)
    song.section("Dm " * 8, 0.5, 0.78)
    song.seat(b.taiko, 0).beat("X.....o.x....... " * 3 + "X.....o.x...ooxx")
    song.seat(b.horn, -6).tune("A2 | . A2 - - | . | A2+A3")
    return song.mixed(2.4, 0.4, b.DEEP)


@b.piece("yinian.music_hands", 72, -28)
def hands(rng: k.Rng) -> k.Signal:
    """His half on the left, hers on the right and up among the mended keys."""
    song = b.Song(rng, 72, 24, sway=0.14)
    his, hers = song.seat(b.grand, -1, -0.55), song.seat(b.grand, -3, 0.55)
    chords = "D G A D Bm G A7sus4 D"
    tune = "D5 F#5 A5 | B5 D6 F#6 | A6 G6 E6 | F#6 | D6 F#6 B6 | A6 G6 D6 | E6 - G6 | F#6"
    song.section(chords, 0.55)
    his.broken("0-2132", "G2")
    hers.tune(tune)
    song.section("G D/F# Em7 Bm7 Gmaj7 D/A Em7 A7", 0.55, 0.65)
    his.tune(
        "B3 D4 G4 | F#4 - D4 | E4 G4 B4 | F#4 - . | B3 D4 F#4 | A4 - F#4 | G4 E4 D4 | C#4 - .", touch=0.1
    )
    his.broken("0", "E2")
    hers.ripple(".01232 .21012", "A5")
    song.section(chords, 0.7, 0.5)
    his.broken("012343", "G2")
    hers.tune(tune)
    hers.second(tune)
    return song.mixed(2.6)
