"""Ink and paper, in D. Slow and without a beat, so that nothing in it is taken for an arrow."""

from game.studio.sounds import band as b
from game.studio.sounds import kit as k

SECONDS, BARS = 192, 48

STILL = "Dadd9 Bm7 Gmaj7 Asus2 Dadd9 Bm7 Em7 Asus2"
BRUSH = """
    F#4 - - A4 B4 - A4 - | F#4 - - . | . . D4 E4 F#4 - B4 - | A4 - E4 . |
    F#4 - - A4 D5 - B4 - | A4 - F#4 . | E4 - - F#4 E4 - B3 - | E4 - - .
"""
MIST = "Bm7 F#m7 Gmaj7 D/F# Em7 Bm7 Gmaj7 Asus4"
HILLS = """
    B4 - D5 - | C#5 - - A4 F#4 - . . | B4 - - D5 F#5 - E5 D5 | A4 - - . |
    G4 - B4 E5 | D5 - - B4 F#4 - . . | B4 - A4 F#4 | E4 - - .
"""


@b.piece("arrows.music", SECONDS, -33, "arrows.music_half", "arrows.music_last")
def music(rng: k.Rng) -> k.Signal:
    song = b.Song(rng, SECONDS, BARS)
    piano, flute, cello = (
        song.seat(b.grand, -1, -0.15, 0.02),
        song.seat(b.xiao, -3, 0.2),
        song.seat(b.cello, -6, 0.2),
    )
    sheng, strings, vibes = (
        song.seat(b.reeds, -17, 0.3),
        song.seat(b.strings, -15),
        song.seat(b.vibes, -4, 0.3, 0.02),
    )
    harp = song.seat(b.harp, -4, -0.3, 0.02)

    song.section(STILL, 0.5)
    piano.tune(BRUSH, touch=0.1)
    piano.broken("0-1----- 0--2----", "G2")
    sheng.hold("A3", 2)

    song.section(MIST, 0.5, 0.62)
    flute.tune(HILLS)
    harp.broken("012---3- 0-1-2---", "E2")
    strings.hold("F#3")

    song.section("Gmaj7 Gmaj7 Dadd9/F# Dadd9/F# Em9 Em9 Asus2 Asus2", 0.5)
    vibes.ripple("2--1--0- ---3-2-- 1--2--4- --------", "D4")
    piano.broken("0--1---- ----2---", "E2")
    sheng.hold("D4")

    song.section(STILL, 0.55, 0.65)
    cello.tune(BRUSH, -12)
    piano.ripple("--1-2-4- --3--1--", "D4")
    strings.hold("D4", 2)

    song.section(MIST, 0.6, 0.55)
    piano.tune(HILLS, touch=0.1)
    piano.second(HILLS)
    harp.broken("0-1-2-1-", "E2")

    song.section(STILL, 0.6, 0.45)
    flute.tune(BRUSH)
    vibes.ripple("-------- ----2-3-", "A4")
    piano.broken("0-1-2--- 0-1--3--", "E2")
    strings.hold("A3", 2)
    return song.mixed(3, 0.6)


@b.piece("arrows.music_half", SECONDS / 4, -40)
def half(rng: k.Rng) -> k.Signal:
    """A brook starts to run, on the notes that every chord here can bear."""
    song = b.Song(rng, SECONDS / 4, BARS // 4, mono=True)
    guitar = song.seat(b.guitar, 0, loose=0.015)
    for figure in (
        "A3 E4 A4 B4 - A4 E4 - B3 E4 A4 - | - E4 B4 A4 E4 - A3 B3 E4 - - -",
        "E4 A4 B4 E5 - B4 A4 - E4 A4 B4 - | - A4 E4 B3 A3 - E4 A4 B4 - - -",
        "B4 A4 E4 A4 B4 - E5 B4 A4 - E4 - | A3 B3 E4 A4 - E4 B3 - E4 - - -",
    ):
        song.section("D " * 4, 0.4, 0.55, 0.4)
        guitar.tune(figure)
    return song.mixed(3, 0.7)


@b.piece("arrows.music_last", SECONDS / 6, -39)
def last(rng: k.Rng) -> k.Signal:
    """Held breath: one high string, over a slow heart."""
    song = b.Song(rng, SECONDS / 6, BARS // 6, mono=True)
    song.section("D " * 8, 0.45, 0.65, 0.45)
    song.seat(b.strings, -6).tune("A5 | - | E5+B5 | -")
    song.seat(b.taiko, 0).beat("xo....xo....")
    return song.mixed(2.4, 0.4)
