"""A clockwork waltz in F. Each bar is two of the clock's seconds."""

from game.studio.sounds import band as b
from game.studio.sounds import kit as k

FLOOR = "Fmaj7 Am7 Bbmaj7 C6 Dm7 Am7 Gm7 C7sus4 Fmaj7 A7 Dm7 F7 Bbmaj7 Bbm6 Gm7 C7"
WALTZ = """
    A4 - C5 | E5 - C5  | D5 - A4  | G4 - .   | F4 A4 D5 | C5 - E4   | F4 G4 Bb4 | G4 - . |
    A4 - C5 | E5 - C#5 | F5 E5 D5 | C5 - Eb5 | D5 - F5  | Db5 - Bb4 | A4 - F4   | G4 - .
"""
TURNING = """
    A4 C5 E5 F5 E5 C5 | E5 - - G5 E5 C5 | D5 F5 A5 F5 D5 A4 | G4 A4 . | F4 A4 D5 E5 F5 A5 | G5 - E5 C5 A4 - |
    Bb4 D5 F5 - D5 Bb4 | G4 - . | A4 C5 E5 F5 A5 G5 | E5 - C#5 E5 G5 - | F5 - A5 F5 D5 - | Eb5 - C5 |
    D5 F5 A5 - F5 D5 | Db5 F5 G5 - F5 Db5 | D5 Bb4 G4 | E4 G4 .
"""
CORRIDOR = "Dm Dm/C Gm/Bb A7 Dm F/C Bbmaj7 A7sus4 Gm7 C7 Fmaj7 Bbmaj7 Em7b5 A7 Dm7 C7"
WAITING = """
    D4 - E4 | F4 - A4 | G4 - D4 | E4 - . | F4 - G4 | A4 - C5 | D5 - A4 | A4 - . |
    Bb4 - D5 | Bb4 - G4 | A4 - C5 | A4 - F4 | G4 - Bb4 | A4 G4 E4 | F4 - D4 | E4 - .
"""
WATER = "Bbmaj7 Bbmaj7 F/A F/A Gm9 C9 Fmaj7 F7 Bbmaj7 Bbm6 Am7 D7 Gm7 Gm7 C7sus4 C7"
FLOATING = """
    F5 | - D5 F5 | C5 | - . . | Bb4 D5 A5 | G5 - E5 | A5 | - . . |
    F5 - A5 | G5 - F5 | E5 - C5 | D5 - F#5 | G5 - D5 | Bb4 - D5 | C5 | - . .
"""


@b.piece("houzhen.music_waltz", 192, -31, "houzhen.music_whirl", "houzhen.music_dread")
def waltz(rng: k.Rng) -> k.Signal:
    song = b.Song(rng, 192, 96, sway=0.07)
    piano, left, box = (
        song.seat(b.grand, 0, 0.15),
        song.seat(b.grand, -6, -0.2),
        song.seat(b.musicbox, -5, 0.45),
    )
    plucks, bass = song.seat(b.pizzicato, -9, -0.5), song.seat(b.upright, -4)
    cello, clarinet, violin = (
        song.seat(b.cello, -4, 0.3),
        song.seat(b.clarinet, -4, -0.2),
        song.seat(b.violin, -5, 0.3),
    )
    strings, harp, watch = (
        song.seat(b.strings, -16),
        song.seat(b.harp, -6, -0.45),
        song.seat(b.escapement, -29, 0.6, 0),
    )

    song.section(FLOOR, 0.55, 0.62)
    piano.tune(WALTZ)
    box.tune(WALTZ, 12, -0.4)
    left.broken("0--", "F2")
    plucks.ripple(".cc", "A3")

    song.section(CORRIDOR, 0.55, 0.65, 0.5)
    cello.tune(WAITING, -12)
    left.ripple(".c. .c1", "D4")
    bass.broken("0-.", "F1", pedal=False)
    watch.beat("Xoo")

    song.section(FLOOR, 0.6, 0.68)
    clarinet.tune(TURNING)
    plucks.ripple(".cc .c.", "A3")
    bass.broken("0-. 0.1", "F1", pedal=False)

    song.section(WATER, 0.55, 0.72, 0.6)
    violin.tune(FLOATING)
    harp.broken("012343 012321", "F2")
    strings.hold("A3")

    song.section(CORRIDOR, 0.55, 0.48)
    box.tune(WAITING, 12, 0.15)
    left.broken("0-2 01-", "A2")
    watch.beat("Xx")

    song.section(FLOOR, 0.68, 0.74, 0.52)
    piano.tune(TURNING)
    cello.tune(WALTZ, -12, -0.2)
    plucks.ripple(".cc", "A3")
    bass.broken("0-.", "F1", pedal=False)
    strings.hold("C4", 2)
    return song.mixed(2.2)


@b.piece("houzhen.music_whirl", 32, -38)
def whirl(rng: k.Rng) -> k.Signal:
    """The dance runs ahead of the clock: twos against its threes."""
    song = b.Song(rng, 32, 16, sway=0.07, mono=True)
    harp, brush = song.seat(b.harp, 0), song.seat(b.brush, -14)
    for figure in ("G4 A4 G5 G4 A4 G5 | A5 G5 A4 G5 A4 .", "A5 G5 A4 A5 G5 A4 | G4 A4 G5 A5 . ."):
        song.section("F " * 8, 0.48, 0.62, 0.5)
        harp.tune(figure)
        brush.beat("x..x.o x..xoo")
    return song.mixed(2.2, 0.5)


@b.piece("houzhen.music_dread", 32, -35)
def dread(rng: k.Rng) -> k.Signal:
    """A heart that now and then drops a beat."""
    song = b.Song(rng, 32, 16, sway=0.07, mono=True)
    song.section("F " * 16, 0.5, 0.72, 0.55)
    song.seat(b.bassdrum, 0).beat("Xo..xo..xo.. " * 6 + "Xo..xo...... X...xo..xo..")
    song.seat(b.cello, -5).tune("A2 | - | Bb2 | A2 - . | . | A2 | Bb2 - A2 | - . .")
    return song.mixed(1.8, 0.3, b.DEEP)
