"""A stroll in the wood, in C. It has no bars or bells that could pass for a move, and no short high calls."""

from game.studio.sounds import band as b
from game.studio.sounds import kit as k

SECONDS, BARS = 192, 80

PATH = "C Am F G C Am Dm G"
STROLL = """
    E5 - G5 E5 C5 - . . | C5 - E5 C5 A4 - . .  | A4 C5 F5 - E5 D5 C5 - | D5 - - B4 G4 - . . |
    E5 - G5 E5 C6 - G5 . | A5 - E5 C5 E5 - . . | F5 E5 D5 - A4 - D5 F5 | G5 - . .
"""
BACK = "F G Em Am F G C C"
RETURN = """
    A5 - . F5 C5 - F5 A5  | G5 - . D5 B4 - D5 G5 | G5 - E5 B4 E5 - G5 . | E5 - - C5 A4 - . . |
    A4 C5 F5 A5 G5 - F5 - | D5 G5 B4 D5          | C5 E5 C5 -           | .
"""
THICKET = "Am Em F C Dm Am Dm7,Em7 Am"
ELEPHANT = """
    A2 . C3 . E3 - - D3 | E3 . B2 . G2 - . . | A2 . C3 . F3 - - E3 | G3 . E3 . C3 - . . |
    D3 . F3 . A3 - - G3 | E3 . A3 . C3 - . . | D3 F3 A3 F3 G3 - B2 - | A2 - . .
"""
GLADE = "Fmaj7 Em7 Dm7 Cmaj7 Fmaj7 Em7 Dm7 G7sus4"
SUNLIGHT = (
    "A4 - C5 E5 | D5 - B4 - | F4 - A4 C5 | B4 - G4 . | A4 - C5 E5 | G5 - E5 D5 | F5 - D5 A4 | C5 - D5 ."
)


@b.piece("match3.theme", SECONDS, -32, "match3.theme_near", "match3.theme_few")
def theme(rng: k.Rng) -> k.Signal:
    song = b.Song(rng, SECONDS, BARS)
    clarinet, flute, bassoon = (
        song.seat(b.clarinet, -2, 0.15),
        song.seat(b.xiao, -3, -0.1),
        song.seat(b.bassoon, -1, 0.2),
    )
    guitar, plucks, bass = (
        song.seat(b.guitar, -6, -0.35),
        song.seat(b.pizzicato, -6, 0.35),
        song.seat(b.upright, -2),
    )
    strings, brush = song.seat(b.strings, -15), song.seat(b.brush, -23, -0.2)

    song.section(PATH, 0.55)
    clarinet.tune(STROLL, -12)
    guitar.ripple("..c...c. ..c..1c.", "G3")
    bass.broken("0-..1-.0", "F1", pedal=False)

    song.section(BACK, 0.6)
    clarinet.tune(RETURN, -12)
    guitar.ripple(".1.2.3.2", "G3")
    bass.broken("0-..1-.0", "F1", pedal=False)
    brush.beat("..x...xo")

    song.section(THICKET, 0.58)
    bassoon.tune(ELEPHANT)
    plucks.ripple(".c.c .c..", "A3")

    song.section(GLADE, 0.5, 0.62)
    flute.tune(SUNLIGHT)
    guitar.broken("0123.2.1 012.3.2.", "E2")
    strings.hold("G3")

    song.section(PATH, 0.65)
    guitar.tune(STROLL, -12, 0.3)
    bassoon.thread("E3")
    plucks.ripple("..1...2.", "C4")
    bass.broken("0.1.2.1.", "F1", pedal=False)
    brush.beat("o.xoo.x.")

    song.section("Am7 Am7 Fmaj7 Fmaj7 Dm9 Dm9 G7sus4 G", 0.5)
    guitar.broken("0-2-3-4- --3-2---", "E2")
    strings.hold("A3")
    clarinet.tune(". | . . E4 G4 | A4 - - . | . | . | . . F4 A4 | G4 - - . | .")

    song.section(THICKET, 0.55, 0.65)
    clarinet.tune(ELEPHANT, 12)
    guitar.ripple("2.1.0.1.", "E4")
    bass.broken("0...1... 0...1.0.", "F1", pedal=False)
    brush.beat("..x...x.")

    song.section(GLADE, 0.6, 0.7)
    clarinet.tune(SUNLIGHT)
    bassoon.second(SUNLIGHT, -12)
    plucks.ripple("0.12.1.2", "G3")
    bass.broken("0--.1-0.", "F1", pedal=False)

    song.section(PATH, 0.68)
    flute.tune(STROLL)
    clarinet.second(STROLL, -12)
    guitar.ripple(".c.c.c.c .c.c.2c.", "G3")
    bass.broken("0-..1-.0", "F1", pedal=False)
    brush.beat("o.xoo.xo")

    song.section(BACK, 0.66, 0.5)
    flute.tune(RETURN)
    strings.hold("G3")
    guitar.broken("0.2.1.32", "E2")
    return song.mixed(1.6, 0.45)


@b.piece("match3.theme_near", SECONDS / 5, -40)
def near(rng: k.Rng) -> k.Signal:
    """Light through the trees: a harp on the notes that every chord here can bear."""
    song = b.Song(rng, SECONDS / 5, BARS // 5, mono=True)
    harp, shaker = song.seat(b.harp, 0), song.seat(b.shaker, -12)
    for figure in (
        "G4 A4 D5 G5 . D5 A4 . | G4 A4 D5 G5 A5 G5 D5 .",
        "G5 D5 A4 D5 G5 A5 G5 . | . D5 G5 D5 A4 G4 . .",
    ):
        song.section("C " * 8, 0.5, 0.62)
        harp.tune(figure)
        shaker.beat("o.xoo.xoo.xoo.x.")
    return song.mixed(1.8, 0.6)


@b.piece("match3.theme_few", SECONDS / 10, -38)
def few(rng: k.Rng) -> k.Signal:
    """A pulse, and a cello that won't leave one note."""
    song = b.Song(rng, SECONDS / 10, BARS // 10, mono=True)
    song.section("C " * 8, 0.5, 0.7, 0.5)
    song.seat(b.framedrum, 0).beat("Xo..xo.. Xo..xo.. Xo..xo.. Xo..xoxo")
    song.seat(b.cello, -6).tune("G3 . G3 . G3 . G3 . G3 . G3 . G3 . A3 .")
    return song.mixed(1.2, 0.3)
