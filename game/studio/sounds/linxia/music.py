"""Lin Xia's night, in F: a pentatonic tune, over a guitar that keeps the rhythm of the train's wheels."""

from game.studio.sounds import band as b
from game.studio.sounds import kit as k

WHEELS = "01-23---01-21---"
ROOM = "Fadd9 Am7 Dm7 Bbmaj7 Fadd9 Gm7 Bbmaj7 Csus4"
TUNE = """
    A4 - C5 D5 C5 - - . | A4 - G4 A4 C5 - - . | D5 - F5 D5 C5 - A4 - | D5 - . . |
    A4 - C5 D5 G5 - F5 - | D5 - - C5 D5 - - . | F5 - D5 C5 A4 - F4 - | G4 - - .
"""
TUNE_AGAIN = """
    . A4 C5 D5 F5 - D5 C5 | E5 - - C5 A4 - G4 A4 | D5 - F5 G5 A5 - G5 F5 | D5 - - . |
    C5 D5 F5 G5 A5 - C6 A5 | G5 - - F5 D5 - - . | F5 G5 F5 D5 C5 - A4 C5 | G4 - F4 .
"""
HOME = "Dm7 Am7 Bbmaj7 F/A Gm7 Dm7 Bbmaj7 C6"
FAR_AWAY = """
    A4 - - C5 D5 - - F5 | E5 - C5 A4 G4 - A4 - | F4 - - G4 A4 - D5 - | C5 - - . |
    D5 - - F5 G5 - F5 D5 | A5 - G5 F5 D5 - - . | C5 D5 F5 - D5 - C5 A4 | G4 - - .
"""


@b.piece("linxia.theme", 192, -29, "linxia.theme_hurry", "linxia.theme_fear")
def theme(rng: k.Rng) -> k.Signal:
    song = b.Song(rng, 192, 48, sway=0.12)
    guitar, piano, erhu = (
        song.seat(b.guitar, -5, -0.45),
        song.seat(b.grand, 0, 0.25),
        song.seat(b.erhu, -5, 0.3),
    )
    strings, cello, bass = song.seat(b.strings, -16), song.seat(b.cello, -9, -0.1), song.seat(b.upright, -5)
    brush, vibes = song.seat(b.brush, -24, 0.5), song.seat(b.vibes, -5, 0.4)

    song.section(ROOM, 0.55)
    guitar.broken(WHEELS, "F2")
    piano.tune(TUNE)

    song.section(HOME, 0.55, 0.68, 0.55)
    erhu.tune(FAR_AWAY)
    guitar.broken("0-1-2-3-4-3-2-1-", "F2")
    strings.hold("F3")

    song.section("Bbmaj7 Bbm6 F/A Dm9 Gm9 Am7 Dbmaj7 C7sus4", 0.45, 0.55)  # three in the morning
    piano.broken("0-1-3--- 0--2-4--", "F2")
    vibes.tune(
        ". D5 F5 A5 | G5 - F5 Db5 | C5 - - . | . . A4 E5 | D5 - A4 . | . G4 C5 E5 | F5 - C5 Ab4 | G4 - - ."
    )

    song.section(ROOM, 0.62, 0.7)
    piano.tune(TUNE_AGAIN)
    guitar.ripple(WHEELS, "A3")
    cello.thread("A3")
    bass.broken("0-----.01-----..", "F1", pedal=False)
    brush.beat("xo.xo...xo.xo...")

    song.section(HOME, 0.6, 0.5)
    guitar.tune(FAR_AWAY, -12, 0.3)
    piano.ripple("--c---1- --c-----", "D5")
    bass.broken("0---1-0-", "F1", pedal=False)

    song.section(ROOM, 0.7, 0.72, 0.48)
    erhu.tune(TUNE)
    piano.second(TUNE)
    guitar.broken(WHEELS, "F2")
    strings.hold("A3")
    return song.mixed()


@b.piece("linxia.theme_hurry", 32, -38)
def hurry(rng: k.Rng) -> k.Signal:
    """The train gathers speed, on the notes that every chord here can bear."""
    song = b.Song(rng, 32, 8, sway=0.12, mono=True)
    song.section("F " * 8, 0.5, 0.68, 0.5)
    song.seat(b.pizzicato, 0).tune(
        "C4 . C4 G4 . C4 G4 . C5 . C4 G4 . C4 . . | C4 . C4 G4 . C4 G4 . C5 . G4 C5 . G4 C4 ."
    )
    song.seat(b.shaker, -13).beat("xo.xo.x.xo.xo... xo.xo.x.xo.xoxoo")
    return song.mixed(1.6, 0.35)


@b.piece("linxia.theme_fear", 32, -35)
def fear(rng: k.Rng) -> k.Signal:
    """Her heart, and a cello that leans on the semitone above."""
    song = b.Song(rng, 32, 8, sway=0.12, mono=True)
    song.section("F " * 8, 0.5, 0.72, 0.55)
    song.seat(b.bassdrum, 0).beat("Xo..xo..Xo..xo..")
    song.seat(b.cello, -4).tune("C3 | - - Db3 C3 | . C3 - - | Db3 - C3 .")
    return song.mixed(1.6, 0.3, b.DEEP)
