"""The phone's four notes as a slow waltz in D, picked out like somebody reading."""

from game.studio.sounds import band as b
from game.studio.sounds import kit as k

SHOP = "D D/F# Gmaj7 Gmaj7 Bm7 F#m7 Em7 A7sus4 D Bm7 Gmaj7 Gm6 D Em7 A7sus4 D"
READING = """
    D5 E5 F#5 | A5      | B5 - A5 | F#5 - . | D5 E5 F#5 | E5 - C#5 | B4 - D5 | E5 - . |
    D5 E5 F#5 | A5 - B5 | D6 - B5 | Bb5 - . | A5 - F#5  | E5 - B4  | D5 - E5 | D5 - .
"""
FLUENT = """
    D5 - E5 F#5 A5 B5 | A5 - - F#5 A5 D6 | B5 - D6 B5 A5 G5 | F#5 - . | D5 - E5 F#5 B5 A5 |
    E5 - F#5 E5 C#5 A4 | B4 - D5 E5 G5 F#5 | E5 - . |
    D5 - E5 F#5 A5 B5 | D6 - - B5 A5 B5 | D6 - B5 A5 G5 - | Bb5 - G5 |
    A5 - F#5 E5 D5 - | E5 - G5 E5 B4 - | D5 - E5 | D5 - .
"""
RIVER = "Bm Bm/A Gmaj7 D/F# Em7 Bm7 Cmaj7 F#7sus4 Bm F#m7 Gmaj7 D Em7 Gmaj7 A7sus4 A7"
FERRY = """
    B3 C#4 D4 | F#4 | G4 - F#4 | D4 - . | E4 F#4 G4 | F#4 - D4 | E4 - G4 | F#4 - . |
    B3 D4 F#4 | A4 - F#4 | B4 - A4 | F#4 - . | G4 F#4 E4 | D4 - B3 | D4 - E4 | C#4 - .
"""


@b.piece("yisheng.theme", 192, -30.5, "yisheng.theme_wings", "yisheng.theme_ache")
def theme(rng: k.Rng) -> k.Signal:
    song = b.Song(rng, 192, 80, sway=0.12)
    piano, left, wires = (
        song.seat(b.grand, 0, 0.2),
        song.seat(b.grand, -6, -0.2),
        song.seat(b.dulcimer, -3, 0.4),
    )
    guitar, cello, flute = (
        song.seat(b.guitar, -7, -0.45),
        song.seat(b.cello, -4, 0.25),
        song.seat(b.xiao, -4, 0.1),
    )
    strings, box = song.seat(b.strings, -16), song.seat(b.musicbox, -9, 0.55)

    song.section(SHOP, 0.5, 0.6)
    piano.tune(READING)
    guitar.broken("0-2-3-", "A2")

    song.section(RIVER, 0.55, 0.66, 0.55)
    cello.tune(FERRY)
    left.broken("012-3- 0-1-2-", "E2")

    song.section(SHOP, 0.6, 0.66)
    wires.tune(FLUENT)
    guitar.broken("012321", "E2")
    strings.hold("A3", 2)

    song.section(RIVER, 0.5, 0.58)  # the pigeons go over
    flute.tune(FERRY, 12)
    box.ripple("...... ..2.1. ...... .012.3", "A5")
    left.broken("0--1--", "E2")

    song.section(SHOP, 0.66, 0.74, 0.45)
    piano.tune(FLUENT)
    cello.tune(READING, -24, -0.15)
    guitar.ripple(".012.1", "A3")
    left.broken("0", "E2")
    strings.hold("D4")
    return song.mixed(2.6)


@b.piece("yisheng.theme_wings", 38.4, -39)
def wings(rng: k.Rng) -> k.Signal:
    """The flock wheels, on the notes that every chord here can bear."""
    song = b.Song(rng, 38.4, 16, sway=0.12, mono=True)
    harp = song.seat(b.harp, 0)
    for figure in ("A4 E5 A5 E5 . A4 | E5 A5 E6 A5 . .", "E6 A5 E5 A5 . E5 | A4 E5 A5 . . ."):
        song.section("D " * 8, 0.45, 0.62, 0.45)
        harp.tune(figure)
    return song.mixed(2.6, 0.6)


@b.piece("yisheng.theme_ache", 19.2, -36)
def ache(rng: k.Rng) -> k.Signal:
    """A slow heart under one long bow."""
    song = b.Song(rng, 19.2, 8, sway=0.12, mono=True)
    song.section("D " * 8, 0.48, 0.68, 0.48)
    song.seat(b.bassdrum, 0).beat("Xo....xo....")
    song.seat(b.cello, -4).tune("A2 | - | - . . | . | E3 | - | A2 | - . .")
    return song.mixed(2.4, 0.4, b.DEEP)
