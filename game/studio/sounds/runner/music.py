"""A day on the stream, in G at 140 beats a minute. Nothing in it is dry and hard like the mark."""

from game.studio.sounds import band as b
from game.studio.sounds import kit as k
from game.studio.sounds.runner.effects import HIGH, LOW

SECONDS, BARS = 192, 112
# A valley at the arch's band, and a wide one over the kingfisher's trill and wings.
GAPS = {40: -4, 110: 0, 520: 0, 1500: -2, 5200: -4, 8000: -5, 11_000: 0, 15_000: -4}
VALLEYS = tuple(sorted([*GAPS.items(), *((at * edge, -15) for at in (LOW, HIGH) for edge in (0.75, 1.3))]))

SOURCE = "G Em C D G Em Am D"
TUNE = """
    B4 . D5 . G5 - . D5 | E5 . G5 . B5 - A5 G5 | E5 - . G5 E5 . D5 . | A4 . D5 . E5 - . . |
    B4 . D5 . G5 - . A5 | B5 . A5 G5 E5 - . .  | A5 - . G5 E5 . D5 E5 | D5 - - . A4 . . .
"""
HOME = "G Bm C G C G/B Am7,D G"
REPLY = """
    D5 . G5 A5 B5 - . A5 | B5 . D6 . B5 A5 F#5 . | G5 - . E5 G5 . A5 . | D5 - - . . . B4 D5 |
    E5 . G5 . C6 - B5 A5 | B5 - . G5 D5 - . .    | E5 G5 A5 . F#5 - A5 . | G5 - - .
"""
MEADOW = "Cmaj7 D Bm7 Em7 Am7 Bm7 Cmaj7 D7sus4"
WIDE = "E5 - - G5 | A5 - - B5 | F#5 - D5 - | E5 - - . | C5 - E5 G5 | F#5 - A5 - | B5 - G5 E5 | A5 - - ."
GORGE = "Em Em D D Cmaj7 Cmaj7 Bm7 Bm7"
RAPIDS = """
    E5 - - B4 E5 - G5 - | B5 - A5 G5 E5 - . . | D5 - - A4 D5 - F#5 - | A5 - G5 F#5 D5 - . . |
    E5 - - G5 B5 - G5 - | E5 - G5 - B4 - . .  | D5 - - F#5 A5 - F#5 - | B5 - - .
"""
POOL = "Cadd9 Cadd9 G/B G/B Am7 Am7 Dsus4 D"

SKIP, WALK, STILL = "0..00.1. 0..0.01.", "0.0.1.0. 0.1.2.1.", "0---.... ....1-.."
FORM = (
    (SOURCE, 0.55, SKIP),
    (HOME, 0.6, SKIP),
    (MEADOW, 0.6, WALK),
    (SOURCE, 0.65, SKIP),
    (HOME, 0.7, WALK),
    (GORGE, 0.6, SKIP),
    (GORGE, 0.7, WALK),
    (POOL, 0.48, STILL),
    (MEADOW, 0.55, STILL),
    (GORGE, 0.6, SKIP),
    (MEADOW, 0.7, WALK),
    (SOURCE, 0.74, SKIP),
    (HOME, 0.72, WALK),
    (POOL, 0.52, SKIP),
)


@b.piece("runner.run", SECONDS, -30, "runner.run_brisk", "runner.run_rapids", "runner.run_last")
def run(rng: k.Rng) -> k.Signal:
    """Everyone sits near the middle, since a sound to one side means a treasure."""
    song = b.Song(rng, SECONDS, BARS)
    dizi, erhu, xiao = song.seat(b.dizi, -1), song.seat(b.erhu, -3), song.seat(b.xiao, -2)
    zheng, harp = song.seat(b.zheng, 0, 0.1), song.seat(b.harp, -6, -0.1)
    strings, bass, spray = song.seat(b.strings, -13), song.seat(b.upright, 0), song.seat(b.cymbal, -22)
    parts = (
        (dizi, TUNE, "0.1.2.1.", False),
        (dizi, REPLY, "0.12.1.2", False),
        (erhu, WIDE, "01231232", True),
        (zheng, TUNE, ".c.c.c.c", False),
        (dizi, REPLY, "01212321", True),
        (zheng, RAPIDS, "0..0..1.", True),
        (erhu, RAPIDS, "01201201", False),
        (None, "", "01234321 2.1.0...", True),
        (xiao, WIDE, "0..1..2.", False),
        (dizi, RAPIDS, "2.10.1.0", False),
        (zheng, WIDE, "32103210", True),
        (erhu, TUNE, "0123.c.c", True),
        (zheng, REPLY, "c..c..c.", True),
        (xiao, "G5 - - E5 | D5 - - . | D5 - - B4 | G4 - - . | . | C5 - E5 G5 | A5 | - .", "0.1.2.3.", False),
    )
    for n, ((chords, force, line), (soloist, tune, figure, full)) in enumerate(zip(FORM, parts, strict=True)):
        song.section(chords, force)
        bass.broken(line, "E1", pedal=False)
        harp.ripple(figure, "G4")
        if soloist:
            soloist.tune(tune)
        if full:
            strings.hold("G4")
        if n in (2, 6, 10):
            spray.usher()
    return song.mixed(1.6, 0.45, VALLEYS)


@b.piece("runner.run_brisk", SECONDS / 4, -38)
def brisk(rng: k.Rng) -> k.Signal:
    song = b.Song(rng, SECONDS / 4, BARS // 4, mono=True)
    drum, shaker = song.seat(b.bassdrum, 0, loose=0.003), song.seat(b.shaker, -12, loose=0.004)
    for bars, beat, shake in (
        (8, "X...x... X...x..o", "o.x.o.xoo.x.o.x."),
        (8, "X..ox... X...x.x.", "o.xoo.x.o.xoo.xo"),
        (8, "X...x... X..ox.o.", "o.x.ooxoo.x.o.X."),
        (4, "X...x... X.x.X.xo", "ooxoooxoooxoooXo"),
    ):
        song.section("G " * bars)
        drum.beat(beat)
        shaker.beat(shake)
    return song.mixed(0.9, 0.3, VALLEYS)


@b.piece("runner.run_rapids", SECONDS / 7, -38)
def rapids(rng: k.Rng) -> k.Signal:
    """White water: a dulcimer on the notes that every chord here can bear."""
    song = b.Song(rng, SECONDS / 7, BARS // 7, mono=True)
    wires, drum = song.seat(b.dulcimer, -3, loose=0.003), song.seat(b.framedrum, 0)
    for figure in (
        "A4 D5 E5 A4 D5 E5 A4 D5 . D5 E5 D5 A4 . D5 . | A4 D5 E5 A4 D5 E5 A5 E5 . D5 E5 D5 A4 . . .",
        "D5 . D5 E5 A4 . A4 D5 E5 . E5 A5 E5 D5 A4 . | D5 . D5 E5 A4 . A4 D5 A5 E5 D5 A4 D5 . . .",
    ):
        song.section("G " * 8, 0.45, 0.6)
        wires.tune(figure)
        drum.beat("..xo..x. ..xo..xo ..xo..x. .oxo.xxx")
    return song.mixed(1.4, 0.5, VALLEYS)


@b.piece("runner.run_last", SECONDS / 7, -37)
def last(rng: k.Rng) -> k.Signal:
    """Dragon-boat drums, and fiddles sawing at one note."""
    song = b.Song(rng, SECONDS / 7, BARS // 7, mono=True)
    drum, fiddle = song.seat(b.taiko, 2), song.seat(b.violin, -6)
    for beat, bowing in (
        ("X..x..x. X..x.oxx", "D5 . D5 D5 . D5 D5 ."),
        ("X.xxX.x. X..xX.xx", "D5 D5 . E5 D5 . A4 ."),
    ):
        song.section("G " * 8, 0.55, 0.75)
        drum.beat(beat)
        fiddle.tune(bowing)
    return song.mixed(1.4, 0.4, VALLEYS)


@b.piece("runner.music_bank", 192, -31)
def bank(rng: k.Rng) -> k.Signal:
    """The run's tunes at a stroll."""
    song = b.Song(rng, 192, 64, sway=0.1)
    guitar, thumbs, flute = (
        song.seat(b.guitar, -4, -0.35),
        song.seat(b.kalimba, 0, 0.35),
        song.seat(b.xiao, -3, 0.2),
    )
    zheng, strings = song.seat(b.zheng, -1, 0.3), song.seat(b.strings, -17)
    erhu, harp = song.seat(b.erhu, -5, 0.25), song.seat(b.harp, -4, -0.4)
    song.section(SOURCE, 0.55)
    thumbs.tune(TUNE)
    guitar.broken("0.2.1.3.", "E2")
    song.section(MEADOW, 0.55, 0.65)
    flute.tune(WIDE)
    guitar.broken("0123.2.1", "E2")
    strings.hold("G3")
    song.section(HOME, 0.6)
    zheng.tune(REPLY)
    guitar.broken("0..2..1.", "E2")
    song.section(GORGE, 0.5, 0.62)
    erhu.tune(RAPIDS, -12)
    harp.broken("0.1.2.3. 0.2.4.2.", "E2")
    song.section("Cmaj7 G/B Am9 Em7 Fmaj7 Cmaj7 Am7 D7sus4", 0.5, 0.45)  # a heron, standing still
    zheng.tune(
        "G4 - A4 B4 | D5 - - . | E5 - D5 B4 | G4 - - . | A4 - C5 E5 | G5 - E5 . | D5 E5 C5 - | A4 - - ."
    )
    harp.broken("0--1---- 0---2---", "E2")
    song.section(MEADOW, 0.58, 0.68)
    guitar.tune(WIDE, -12, 0.3)
    thumbs.ripple("..1.2... ..2.1.0.", "D5")
    harp.broken("0.1.2.1.", "E2")
    strings.hold("D4", 2)
    song.section(HOME, 0.66, 0.56)
    flute.tune(REPLY, -12)
    zheng.ripple("........ .....234", "G4")
    guitar.broken("0.21.3.2", "E2")
    song.section(POOL, 0.55, 0.45)
    thumbs.ripple("0.2.1.3. 2.......", "G4")
    guitar.broken("0123---- ----2-1-", "E2")
    strings.hold("D4", 2)
    return song.mixed()
