"""What is under the tower, in D minor. It is centred and has no knocks, so that no note passes for a clue."""

from game.studio.sounds import band as b
from game.studio.sounds import kit as k

STAIRS = "Dm Bbmaj7/D Gm6/D A7sus4 Dm Ebmaj7/D Gm6/D A7"
QUESTION = "D4 F4 | A4 - - . | Bb4 | . | . | Bb4 | A4 G4 | E4 - - ."
PRESSED = (
    "D4 - F4 E4 | A4 - F4 . | Bb4 - A4 G4 | E4 - - . | F4 - A4 D5 | Eb5 - D5 Bb4 | D5 - Bb4 G4 | C#5 - - ."
)
LOWER = "Gm Gm/F Ebmaj7 Dm Cm Bbm6 A7sus4 A7"
DESCENT = "Bb3 - - A3 | G3 - D3 . | G3 - Bb3 D4 | A3 - - . | Eb4 - D4 C4 | Db4 - Bb3 G3 | A3 | - . . ."


@b.piece("shouye.below", 192, -32, "shouye.below_stirs", "shouye.below_near")
def below(rng: k.Rng) -> k.Signal:
    song = b.Song(rng, 192, 48)
    piano, cello, glass = song.seat(b.grand, 0), song.seat(b.cello, -4), song.seat(b.glass, -12)
    pad, strings, pulse = (
        song.seat(b.analog, -11),
        song.seat(b.strings, -12),
        song.seat(b.sequencer, -5, loose=0),
    )
    wires, air = song.seat(b.dulcimer, -9), song.seat(b.cymbal, -22)

    song.section(STAIRS, 0.5)
    piano.tune(QUESTION, touch=0.15)
    pad.hold("D3")
    pulse.tune("D2 . . D2 . . . .")

    song.section(LOWER, 0.5, 0.62)
    cello.tune(DESCENT)
    piano.broken("0------- 0----1--", "A1")
    glass.thread("D6")
    air.usher()

    song.section("Dm Dm Ebmaj7/D Ebmaj7/D Dm Dm Ddim7 Ddim7", 0.48, 0.62)
    pulse.broken("0.0.0.0.0.0.0.00", "D2", pedal=False)
    wires.ripple("2..1..0......... ........1..2....", "A4")
    strings.hold("F3", 2)

    song.section("Bbmaj7 Gm9 Dmadd9 Dmadd9 Bbmaj7 Gm6 Em7b5 A7sus4", 0.45)  # nothing moves, for a while
    piano.ripple("3--1---- --2--0--", "A4")
    pad.hold("A2")
    glass.tune(". | . | A5 | E6 | . | . | Bb5 | A5")
    air.usher()

    song.section(STAIRS, 0.58, 0.72)
    cello.tune(PRESSED, -12)
    piano.tune(PRESSED, 12, -0.2)
    strings.hold("A3")
    pulse.tune("D2 . . D2 . . D2 . D2 . . D2 . . Eb2 .")

    song.section(LOWER, 0.6, 0.42)
    wires.tune(DESCENT, 12, 0.3)
    piano.broken("0--1--2-", "A1")
    pad.hold("D3", 2)
    return song.mixed(3.2, 0.6)


@b.piece("shouye.below_stirs", 32, -38)
def stirs(rng: k.Rng) -> k.Signal:
    """Bows, not drums, which would pass for feet."""
    song = b.Song(rng, 32, 8, mono=True)
    song.section("Dm " * 8, 0.45, 0.7, 0.5)
    song.seat(b.cello, 0).tune(
        "D3 . D3 . D3 . D3 D3 D3 . D3 . Eb3 . D3 . | D3 . D3 . D3 . D3 D3 A2 . A2 . Bb2 . A2 ."
    )
    return song.mixed(1.8, 0.35, b.DEEP)


@b.piece("shouye.below_near", 32, -40)
def near(rng: k.Rng) -> k.Signal:
    """High strings, a semitone apart, that swell and draw back."""
    song = b.Song(rng, 32, 8, mono=True)
    song.section("Dm " * 8, 0.4, 0.7, 0.45, 0.8, 0.45)
    song.seat(b.strings, 0).tune("A5 | A5+Bb5 | - | D6 | A5+D6 | D6+Eb6 | - | Bb5 A5")
    return song.mixed(3.2, 0.6)
