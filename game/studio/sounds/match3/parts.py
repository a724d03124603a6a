"""The Quest's five pieces. All keep the theme's pace and its white notes, so as to share two layers."""

from game.studio.sounds import band as b
from game.studio.sounds import kit as k

SECONDS, BARS = 57.6, 24
LAYERS = ("match3.music_near", "match3.theme_few")


@b.piece("match3.music_meadow", SECONDS, -32, *LAYERS)
def meadow(rng: k.Rng) -> k.Signal:
    """Setting out, in C: a bamboo flute and a guitar."""
    song = b.Song(rng, SECONDS, BARS)
    flute, clarinet = song.seat(b.dizi, -5, 0.15), song.seat(b.clarinet, -3, -0.15)
    guitar, bass, brush = (
        song.seat(b.guitar, -5, -0.35),
        song.seat(b.upright, -2),
        song.seat(b.brush, -22, 0.3),
    )
    tune = """G4 - C5 D5 E5 - G5 - | A5 - G5 E5 G5 - - . | F5 - E5 C5 A4 - C5 - | D5 - - - G4 - . . |
              G4 - C5 D5 E5 - G5 - | A5 - C6 A5 E5 - - . | F5 E5 D5 - B4 - D5 - | C5 - . ."""
    song.section("C C F G C Am Dm,G C", 0.55)
    flute.tune(tune)
    guitar.ripple("0.c.1.c.", "G3")
    bass.broken("0-..1-..", "F1", pedal=False)
    song.section("F C Dm Am F C Dm7 G", 0.55, 0.62)
    clarinet.tune(
        "A4 - C5 A4 | G4 - E4 . | F4 A4 D5 C5 | A4 - - . | A4 C5 F5 E5 | E5 - C5 G4 | F4 - A4 C5 | B4 - D5 ."
    )
    guitar.broken("0.2.1.32", "E2")
    brush.beat("..x...xo")
    song.section("C Em F G Am F Dm,G C", 0.62, 0.52)
    guitar.tune(
        """E4 G4 C5 - | B4 - G4 E4 | A4 C5 F5 - | D5 - B4 . |
           C5 E5 A5 - | A5 F5 C5 A4 | F4 A4 G4 B4 | C5 - . .""",
        0,
        0.2,
    )
    clarinet.thread("E4")
    bass.broken("0.1.2.1.", "F1", pedal=False)
    brush.beat("o.xoo.x.")
    return song.mixed(1.4, 0.4)


@b.piece("match3.music_brook", SECONDS, -32, *LAYERS)
def brook(rng: k.Rng) -> k.Signal:
    """Running water, in G Mixolydian: a harp that never rests, under a zither."""
    song = b.Song(rng, SECONDS, BARS)
    harp, zheng = song.seat(b.harp, -6, -0.3), song.seat(b.zheng, -2, 0.25)
    flute, bass, shaker = song.seat(b.xiao, -3), song.seat(b.upright, -4), song.seat(b.shaker, -24, 0.4)
    song.section("G F C G G Dm F G", 0.52)
    zheng.tune(
        "D5 - E5 G5 | A5 - G5 . | E5 - D5 C5 | D5 - - . | G4 A4 D5 - | F5 - D5 A4 | C5 - A4 - | G4 - - ."
    )
    harp.broken("01232123 01234321", "E2")
    song.section("Em Am F C Em Am Dm7 F", 0.55, 0.62)
    flute.tune(
        "B4 - - D5 | E5 - C5 A4 | A4 - C5 - | G4 - - . | G4 B4 E5 - | E5 - A5 G5 | F5 - D5 - | C5 - A4 ."
    )
    harp.ripple("0120.210 0123.321", "G3")
    bass.broken("0--.1--.", "F1", pedal=False)
    shaker.beat("o.xoo.xo")
    song.section("C G Dm Am F C F G", 0.6, 0.5)
    zheng.tune(
        "G5 E5 G5 - | D5 - B4 . | A4 D5 F5 - | E5 - - . | C5 - A4 C5 | E5 - G5 E5 | C5 A4 F4 A4 | G4 - - ."
    )
    flute.thread("E4")
    harp.broken("02132132 01213243", "E2")
    shaker.beat("o.x.o.x.")
    return song.mixed(1.8, 0.5)


@b.piece("match3.music_oaks", SECONDS, -32, *LAYERS)
def oaks(rng: k.Rng) -> k.Signal:
    """A heavy tread, in D Dorian: bassoon, horn and plucked strings."""
    song = b.Song(rng, SECONDS, BARS)
    bassoon, horn = song.seat(b.bassoon, -1, 0.2), song.seat(b.horn, -3, -0.15)
    plucks, cello = song.seat(b.pizzicato, -5, -0.35), song.seat(b.cello, -5, 0.3)
    bass, brush = song.seat(b.upright, -2), song.seat(b.brush, -20, -0.2)
    song.section("Dm Dm G Dm F C G Am", 0.58)
    bassoon.tune("""D3 . F3 . A3 - - G3 | F3 . E3 . D3 - . . | G3 . B3 . D4 - B3 G3 | A3 - - . |
                    A3 . C4 . A3 - F3 - | G3 . E3 . C3 - . . | D3 G3 B3 G3 | A3 - . .""")
    plucks.ripple(".c.c .c..", "A3")
    brush.beat("..x...x.")
    song.section("F C G Dm F C Em Am", 0.6, 0.66)
    horn.tune("F4 - - A4 | G4 - E4 - | D4 - G4 B4 | A4 - - . | C5 - A4 F4 | E4 - G4 - | B4 - G4 - | A4 - - .")
    plucks.ripple("0.12.1.2", "F3")
    bass.broken("0...1...", "F1", pedal=False)
    brush.beat("o.x.o.xo")
    song.section("Dm Am G Dm Dm F G,Am Dm", 0.6, 0.52)
    cello.tune(
        "A3 - D4 E4 | C4 - A3 - | B3 - D4 G4 | F4 - D4 . | D4 F4 A4 - | A4 - F4 C4 | B3 D4 C4 E4 | D4 - - ."
    )
    bassoon.broken("0...1... 0...1.0.", "C2", pedal=False)
    plucks.ripple("..c...c.", "A3")
    brush.beat("..x...xo")
    return song.mixed(1.9, 0.45)


@b.piece("match3.music_marsh", SECONDS, -32, *LAYERS)
def marsh(rng: k.Rng) -> k.Signal:
    """Mist, in E Phrygian: an erhu and a low clarinet over reeds."""
    song = b.Song(rng, SECONDS, BARS)
    erhu, clarinet = song.seat(b.erhu, -5, 0.2), song.seat(b.clarinet, -2, -0.2)
    reeds, guitar = song.seat(b.reeds, -15), song.seat(b.guitar, -7, -0.4)
    bass, brush = song.seat(b.upright, -3), song.seat(b.brush, -23, 0.35)
    song.section("Em F Em Dm Em F Dm Em", 0.5)
    clarinet.tune(
        "E4 - - G4 | F4 - - . | B3 - E4 G4 | F4 - D4 . | E4 - G4 B4 | C5 - A4 - | A4 - F4 D4 | E4 - - ."
    )
    reeds.hold("E3")
    bass.broken("0--..0.1", "E1", pedal=False)
    brush.beat("...x..o.")
    song.section("Am G F Em Am Dm F Em", 0.55, 0.62)
    erhu.tune(
        "A4 - C5 E5 | D5 - B4 - | C5 - A4 F4 | G4 - - . | E5 - - C5 | D5 - F5 - | E5 C5 A4 F4 | E4 - - ."
    )
    guitar.broken("0..2.1.3", "E2")
    brush.beat("o..x..o.")
    song.section("Fmaj7 Em7 Dm7 Am Fmaj7 G F Em", 0.55, 0.48)
    guitar.tune(
        "E5 . C5 A4 | B4 - . G4 | A4 . F4 D4 | E4 - . . | A4 C5 E5 - | D5 . B4 G4 | A4 - F4 - | E4 - . .",
        0,
        0.2,
    )
    clarinet.thread("A3")
    reeds.hold("G3", 2)
    bass.broken("0--..1..", "E1", pedal=False)
    return song.mixed(2.4, 0.6)


@b.piece("match3.music_summit", SECONDS, -32, *LAYERS)
def summit(rng: k.Rng) -> k.Signal:
    """Moonlight, in F Lydian: a piano and strings, and at last the meadow's tune."""
    song = b.Song(rng, SECONDS, BARS)
    piano, left = song.seat(b.grand, -1, 0.1), song.seat(b.grand, -7, -0.2)
    strings, violin = song.seat(b.strings, -13), song.seat(b.violin, -5, 0.25)
    flute, shaker = song.seat(b.xiao, -3, -0.15), song.seat(b.shaker, -26, 0.4)
    song.section("Fmaj7 G Fmaj7 G Am Em Dm7 G", 0.5)
    piano.tune(
        "A4 - C5 E5 | D5 - B4 - | A4 C5 E5 A5 | G5 - - . | E5 - C5 A4 | B4 - G5 - | F5 - E5 C5 | D5 - - ."
    )
    left.broken("0.1.2.3.", "F2")
    shaker.beat("..o...x.")
    song.section("Dm Am F C Dm Em F G", 0.55, 0.66)
    violin.tune(
        "F4 - A4 D5 | C5 - - E5 | F5 - C5 A4 | G4 - - . | A4 - D5 F5 | G5 - E5 B4 | C5 - F5 A5 | G5 - - ."
    )
    left.broken("0123.2.1", "D2")
    strings.hold("A3")
    song.section("C C F G Am Am F,G Fmaj7", 0.64, 0.5)
    flute.tune("""G4 - C5 D5 E5 - G5 - | A5 - G5 E5 G5 - - . | F5 - E5 C5 A4 - C5 - | D5 - - - G4 - . . |
                  A4 - C5 D5 E5 - G5 - | A5 - C6 A5 E5 - - . | F5 E5 C5 - B4 - D5 - | E5 - - .""")
    left.broken("0.2.3.2.", "F2")
    strings.hold("G3")
    shaker.beat("o.x.o.xo")
    return song.mixed(2.6, 0.6)


@b.piece("match3.music_near", SECONDS / 3, -39)
def near(rng: k.Rng) -> k.Signal:
    """The goal is in sight."""
    song = b.Song(rng, SECONDS / 3, BARS // 3, mono=True)
    song.section("C " * 8, 0.5, 0.62)
    song.seat(b.dulcimer, 0).tune("D5 . G5 A5 . G5 D5 . | A4 D5 G5 . A5 G5 . D5")
    song.seat(b.jingles, -12).beat("..x...xo")
    return song.mixed(1.6, 0.5)
