"""The lobby's music, in the interface's D major. Its tune opens with the notes of `ui.start`."""

from game.studio.sounds import band as b
from game.studio.sounds import kit as k

DOOR = "Dadd9 Bm7 Gmaj7 Asus2 D/F# Bm7 Em7,A7sus4 Dadd9"
WELCOME = """
    D5 - F#5 A5 B5 - A5 - | F#5 - - E5 D5 - B4 - | D5 - E5 F#5 B5 - A5 F#5 | E5 - - . |
    D5 - F#5 A5 B5 - D6 - | B5 - - A5 F#5 - D5 - | E5 - F#5 E5 D5 - A4 B4  | D5 - - .
"""
WELCOME_AGAIN = """
    . D5 F#5 A5 B5 A5 F#5 A5 | B5 - - A5 F#5 E5 D5 B4 | D5 B4 D5 F#5 B5 - D6 B5 | A5 - - B5 E5 - - . |
    F#5 A5 B5 D6 E6 - D6 -   | B5 - D6 B5 A5 - F#5 -  | G5 - F#5 E5 D5 - E5 -   | D5 - - .
"""
PATH = "Gmaj7 A F#m7 Bm7 Em7 F#m7 Gmaj7 A7sus4"
WANDERING = """
    B4 - D5 F#5           | E5 - - - - - C#5 E5 | A5 - F#5 E5          | F#5 - - . |
    G5 - F#5 E5 B4 - D5 - | C#5 - E5 A5         | B5 - - A5 F#5 - D5 - | E5 - - .
"""
DARK = "Bm9 Gmaj7 Bm9 Em9 Cmaj7 G/B Bbmaj7 A7sus4"
EYES_SHUT = """
    B3 - D4 F#4 | F#4 - - E4 D4 - B3 - | C#4 - D4 F#4 | G4 - F#4 . |
    E4 - G4 B4 | B4 - A4 G4 | F4 - A4 D4 | E4 - - .
"""


@b.piece("lobby.theme", 192, -31)
def theme(rng: k.Rng) -> k.Signal:
    song = b.Song(rng, 192, 64, sway=0.1)
    zheng, flute, cello = song.seat(b.zheng, 0, 0.25), song.seat(b.dizi, -5, 0.1), song.seat(b.cello, -4, 0.2)
    harp, piano = song.seat(b.harp, -5, -0.4), song.seat(b.grand, -4, -0.15)
    strings, stars = song.seat(b.strings, -16), song.seat(b.celesta, -12, 0.55)
    bass, shaker, cymbal = song.seat(b.upright, -5), song.seat(b.shaker, -23, -0.5), song.seat(b.cymbal, -22)

    song.section("Dadd9 Gmaj7/D Dadd9 Asus2", 0.45, 0.55)
    harp.broken("01234.3. 0123.2..", "D3")
    stars.tune(". | . . A6 F#6 | . | . E6 B6 .")
    strings.hold("A3")

    song.section(DOOR, 0.6)
    zheng.tune(WELCOME)
    harp.broken("0.1.2.3. 0.1.32..", "G2")

    song.section(PATH, 0.55, 0.7)
    flute.tune(WANDERING)
    piano.broken("0.12.3.2 0.12.4.3", "E2")
    strings.hold("A3")
    cymbal.usher()

    song.section(DOOR, 0.7)
    zheng.tune(WELCOME_AGAIN)
    cello.thread("A3")
    harp.ripple(".0.12.1. .0.123.1", "A3")
    bass.broken("0--.1-0. 0--.0-..", "E1", pedal=False)
    shaker.beat("o.xoo.xo o.xoo.x.")

    song.section(DARK, 0.5, 0.62, 0.45)
    cello.tune(EYES_SHUT)
    piano.broken("0-1-3--- 0-2-4-3-", "E2")
    stars.ripple("........ ....3.1.", "D6")

    song.section("Gmaj7 D/F# Em9 A7sus4", 0.45, 0.7)
    zheng.ripple("01234... 4321.2..", "D4")
    strings.hold("F#3", 4)
    cymbal.usher()

    song.section(PATH, 0.65, 0.78)
    piano.tune(WANDERING, touch=0.15)
    piano.second(WANDERING)
    harp.broken("01232432 01234321", "E2")
    strings.hold("D4")
    shaker.beat("o.xoo.xo")
    cymbal.usher()

    song.section(DOOR, 0.8, 0.65)
    flute.tune(WELCOME)
    cello.second(WELCOME, -12)
    zheng.ripple("........ .....234 ........ ..432101", "A4")
    piano.broken("0.123.2.", "G2")
    strings.hold("A3")
    bass.broken("0--.1-0.", "E1", pedal=False)
    shaker.beat("xoxoXoxo xoxoXo..")

    song.section("Gmaj7 D/F# Em7 Bm7 Gmaj7 Gm6 Dadd9 Asus2", 0.55, 0.4)
    stars.tune(
        "D6 F#6 A6 B6 | A6 - - . | . G6 F#6 E6 | D6 - - . | D6 F#6 A6 B6 | Bb6 - G6 E6 | F#6 - - . | .",
        touch=0.3,
    )
    piano.broken("0-1-2-3- 0-2-3---", "E2")
    return song.mixed()
