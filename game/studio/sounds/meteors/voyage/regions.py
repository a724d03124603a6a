"""Each region's music: one tune, in five modes of one scale, so that a friend's chime is always in key.

The ticks keep the beat, so there are no drums and the time is loose. Nothing here chimes, hisses or sings,
since things in the sky do. A layer is shorter than its piece, so it keeps close to the key note.
"""

from collections.abc import Callable

from game.studio.sounds import band as b
from game.studio.sounds import kit as k
from game.studio.sounds.band.notes import Note, Voice
from game.studio.sounds.kit.recipes import Maker

SECONDS, BARS = 180, 40
URGING, LOOMING = 36, 30  # seconds in the two layers
# Low through the middle, where kinds are told apart, and gone by 8 kHz, where height is.
UNDER_CUES = (
    (40, -8),
    (110, -1),
    (400, 0),
    (700, -5),
    (1500, -6),
    (3200, -6),
    (5000, 1),
    (7300, 2),
    (8300, -45),
)
FREELY = 0.035  # seconds by which a note strays; more would put the first before the loop's start


def region(number: int) -> Callable[[Maker], Maker]:
    name = f"meteors.region{number}"
    return b.piece(name, SECONDS, -33, f"{name}_last", f"{name}_danger")


def last_leg(number: int) -> Callable[[Maker], Maker]:
    return b.piece(f"meteors.region{number}_last", URGING, -38)


def danger(number: int) -> Callable[[Maker], Maker]:
    return b.piece(f"meteors.region{number}_danger", LOOMING, -37)


def shivering(rng: k.Rng, note: Note) -> k.Signal:
    """Strings in tremolo, with bows that never agree."""
    desks = b.strings(rng, note)
    return k.shape(desks, k.wander(rng, len(desks) / k.RATE, 14, 0.15, 1))


def brass(rng: k.Rng, note: Note) -> k.Signal:
    """Two low horns, that lean into the note until it snarls."""
    horns = k.mix(*(b.horn(rng, note._replace(pitch=note.pitch * tuning)) for tuning in (0.997, 1.003)))
    swell = k.shape(horns, [0.15, 0.4, 0.8, 1, 0.5])
    return k.drive(swell, 2)


def urging(rng: k.Rng, voice: Voice, line: str, pedal: str) -> k.Signal:
    """A line that keeps climbing, over a shiver."""
    song = b.Song(rng, URGING, 8, sway=0.3, mono=True)
    song.section("D " * 8, 0.55, 0.75, 0.6)
    song.seat(voice, 0, loose=FREELY).tune(line)
    song.seat(shivering, -3).tune(pedal)
    return song.mixed(2.4, 0.5, UNDER_CUES)


def looming(rng: k.Rng, swells: str, clash: str) -> k.Signal:
    """Uneven swells far below, and two notes a step apart above."""
    song = b.Song(rng, LOOMING, 6, sway=0.3, mono=True)
    song.section("D " * 6, 0.7, 0.85, 0.7)
    song.seat(brass, 0).tune(swells)
    song.seat(shivering, -6).tune(clash)
    return song.mixed(2, 0.4, UNDER_CUES)


@region(1)
def belt(rng: k.Rng) -> k.Signal:
    """E Dorian. Working country: a guitar on the porch, and a horn a long way off."""
    song = b.Song(rng, SECONDS, BARS, sway=0.5)
    pad, guitar = song.seat(b.analog, -10), song.seat(b.guitar, 0, loose=FREELY)
    horn = song.seat(b.horn, -5, loose=FREELY)
    tune = "E4 - B4 - - | A4 - - G4 A4 | F#4 - D4 | E4 - - . | E4 - B4 - - | D5 - - C#5 A4 | B4 | - . ."
    song.section("Em9 A/E D Em Em7 A Gmaj7 Bm7", 0.5, 0.62)
    guitar.tune(tune)
    pad.hold("G3", 2)
    guitar.broken("0", "E2")
    song.section("Gmaj7 D/F# Em7 Aadd9 Gmaj7 Bm7 Asus4 A", 0.55, 0.65, 0.5)
    guitar.broken("0-1--3- 0--2-1---- 0-2-3---1--", "E2")
    pad.hold("B3", 2)
    song.section("Gmaj7 A6 Bm7 A/C# Em9 F#m7 Gmaj7 Esus2", 0.58, 0.7, 0.55)
    horn.tune(tune)
    guitar.broken("0--2--- 0-1--3-----", "E2")
    pad.hold("E3", 2)
    song.section("Bm7 Bm7/A Gmaj9 Gmaj7 F#m7 Bm7 Asus2 A", 0.45, 0.55)
    guitar.tune(". . F#4 | D4 - - E4 F#4 | B3 | . . . A4 G4 | E4 - C#4 | D4 - - - F#4 | E4 | .")
    pad.broken("0", "E2")
    pad.hold("D3", 2)
    song.section("D A/C# Em7 G D/F# A Gadd9 Asus4", 0.62, 0.7, 0.5)
    horn.tune("F#4 - A4 | E4 | G4 - - F#4 E4 | D4 - . | A4 - - B4 D5 | C#5 - A4 | B4 - - A4 G4 | E4 - .")
    guitar.broken("0-1-2---- 0--3--- 0-2--1-----", "E2")
    pad.hold("A3", 2)
    return song.mixed(2.6, 0.5, UNDER_CUES)


@last_leg(1)
def belt_last(rng: k.Rng) -> k.Signal:
    line = "E4 - F#4 | A4 - - B4 - | - A4 B4 | D5 - . | B4 - - D5 - | E5 - D5 | E5 - - F#5 - | E5 - ."
    return urging(rng, b.lead, line, "B4 | - | E5 | -")


@danger(1)
def belt_danger(rng: k.Rng) -> k.Signal:
    return looming(rng, "E2+B2 | - E2+B2 - | - . D2+A2 - - | E2+B2 | - . E2+E3 | - - .", "F#5+G5 | - | .")


@region(2)
def canyon(rng: k.Rng) -> k.Signal:
    """G Lydian. High, bright walls: a harp, and rubbed glass."""
    song = b.Song(rng, SECONDS, BARS, sway=0.5)
    strings, harp = song.seat(b.strings, -8), song.seat(b.harp, 0, loose=FREELY)
    glass = song.seat(b.glass, -6)
    tune = "G4 - D5 - - | C#5 - - B4 C#5 | A4 - F#4 | G4 - - . | G4 - D5 - - | F#5 - - E5 C#5 | D5 | - . ."
    song.section("Gmaj7 A/G D/F# Gadd9 Em9 F#m7 Gmaj7 Gmaj9", 0.5, 0.62)
    harp.tune(tune)
    harp.broken("0", "D2")
    strings.hold("B3", 2)
    song.section("Bm9 A/C# Dmaj7 Em7 Bm7 F#m7 Gmaj7 A/G", 0.5, 0.65, 0.5)
    harp.broken("0124------------- 0--3-2--- 0-13-----4-", "D2")
    glass.thread("A4")
    song.section("Em7 A6 Dmaj7/F# Gmaj7 Em9 A/C# Bm7 Gadd9", 0.58, 0.7, 0.55)
    glass.tune(tune)
    strings.hold("D3", 3)
    harp.broken("0--2--- 0-1--3-----", "D2")
    song.section("Gsus2 A/G Gsus2 A/G F#m7 Bm7 Esus2 Esus4", 0.42, 0.52)
    harp.ripple("..321.......... ....0.. .43..1..... ...", "D4")
    strings.broken("0", "E2")
    glass.thread("E4")
    song.section("Dadd9 Bm7 Gmaj9 A Bm7 D/F# Em9 A/G", 0.62, 0.7, 0.5)
    strings.hold("F#3", 2)
    harp.tune("A4 - E5 | D5 - - B4 - | F#5 - - E5 D5 | C#5 - . | B4 - F#4 | A4 - - D5 - | B4 - G4 | A4 - .")
    harp.broken("01--------- 0--2---", "D2")
    return song.mixed(4.5, 0.7, UNDER_CUES)


@last_leg(2)
def canyon_last(rng: k.Rng) -> k.Signal:
    line = "B4 - A4 | B4 - - D5 - | E5 - . | D5 - E5 | F#5 - - E5 - | F#5 - A5 | - - F#5 E5 - | D5 - ."
    return urging(rng, b.violin, line, "D4 | - | A4 | -")


@danger(2)
def canyon_danger(rng: k.Rng) -> k.Signal:
    return looming(rng, "G2+D3 | - . G2+C#3 | - - . G2+D3 - | - - . | E2+B2 | - G2+D3 -", "C#5+D5 | - | .")


@region(3)
def fog(rng: k.Rng) -> k.Signal:
    """F sharp Phrygian. Little is played, and low: a piano, and a bassoon for a foghorn."""
    song = b.Song(rng, SECONDS, BARS, sway=0.5)
    haze, keys = song.seat(b.reeds, -12), song.seat(b.grand, 0, loose=FREELY)
    bassoon, strings = song.seat(b.bassoon, -5, loose=FREELY), song.seat(b.strings, -10)
    tune = "F#3 - C#4 - - | B3 - - A3 B3 | G3 - E3 | F#3 - - . | F#3 - C#4 - - | E4 - - D4 B3 | C#4 | - . ."
    song.section("F#m Gmaj7/F# Em/G F#m F#m7 Em7 F#sus4 F#m", 0.5, 0.58)
    keys.tune(tune, 12)
    strings.broken("0", "E2")
    haze.hold("F#3", 2)
    song.section("Gmaj7 Gmaj7 Bm/F# Bm Em9 Em6 Gmaj7 F#7sus4", 0.5, 0.6, 0.5)
    bassoon.tune("B2 | . | . D3 - | - . . | G2 | . | . . B2 - - | C#3 - .")
    strings.hold("B3", 2)
    keys.ripple("...c... ..... .2..1...... ...", "B3")
    song.section("Dmaj7 Gmaj7 Em7 Bm7 A/C# Gmaj7 F#m7 F#sus4", 0.55, 0.65, 0.5)
    bassoon.tune(tune)
    strings.hold("D4", 2)
    keys.broken("0---3-- 0", "B1")
    song.section("Em Em/G Bsus2 Bm G/B A/C# Gmaj7/D Em6", 0.42, 0.52)
    keys.tune(". G4 - | F#4 - - B3 - | . | . . D4 C#4 - | B3 | . E4 - | F#4 - - G4 - | C#4 - .")
    haze.hold("B2", 2)
    strings.thread("B4")
    song.section("Bm7 F#m/A Gmaj7 Em9 D/F# Em7 Gmaj7 G/F#", 0.55, 0.62, 0.48)
    keys.broken("0-2--3--- 0--1--- 0-3-----2--", "B1")
    strings.thread("F#4")
    haze.hold("D3", 2)
    return song.mixed(4, 0.9, UNDER_CUES)


@last_leg(3)
def fog_last(rng: k.Rng) -> k.Signal:
    line = "F#3 - A3 | B3 - . | A3 - - B3 - | D4 - B3 | - . E4 | F#4 - - E4 - | F#4 - G4 | F#4 - ."
    return urging(rng, b.clarinet, line, "F#5 | - | B4 | -")


@danger(3)
def fog_danger(rng: k.Rng) -> k.Signal:
    return looming(
        rng, "F#2+C#3 | - G2 - | F#2 - - . . | . F#2+B2 - | - - G2 - - | F#2 - .", "F#4+G4 | - | ."
    )


@region(4)
def wreck(rng: k.Rng) -> k.Signal:
    """B minor. A cello's lament for the fleet, over a harmonium."""
    song = b.Song(rng, SECONDS, BARS, sway=0.5)
    organ, cello = song.seat(b.reeds, -11), song.seat(b.cello, -2, loose=FREELY)
    keys, strings = song.seat(b.grand, -1, loose=FREELY), song.seat(b.strings, -9)
    tune = "B2 - F#3 - - | E3 - - D3 E3 | C#3 - A2 | B2 - - . | B2 - F#3 - - | A3 - - G3 E3 | F#3 | - . ."
    song.section("Bm Em/G F#m Bm Gmaj7 Em7 F#sus4 F#m", 0.52, 0.65)
    cello.tune(tune, 12)
    organ.hold("B2", 3)
    song.section("Bm Bm7/A Gmaj7 D/F# Em Em7/D C#m7b5 F#m", 0.5, 0.6, 0.5)
    keys.tune("D4 - - C#4 B3 | F#4 - . | . B4 - A4 G4 | A4 - D4 | G4 - - F#4 E4 | B3 - . | E4 - G4 | C#4")
    keys.broken("0", "B1")
    strings.hold("F#3", 2)
    song.section("Gmaj7 Em9 A/C# Gmaj7 D A Bm7 Bsus2", 0.6, 0.72, 0.55)
    cello.tune(tune)
    strings.hold("D4", 3)
    song.section("Em Bm/D Em6 Bm/F# G Em F#7sus4 F#m", 0.42, 0.52)
    organ.hold("E3", 3)
    keys.broken("0 0---3-- 0--2-", "B1")
    song.section("G D/F# Em7 Bm G A F#m7 F#sus4", 0.62, 0.74, 0.5)
    cello.tune(
        "B3 - D4 | A4 - - G4 F#4 | G4 - E4 | F#4 - . | B4 - - A4 G4 | E4 - C#4 | A3 - - C#4 - | B3 - ."
    )
    strings.broken("0", "D2")
    organ.hold("G3", 2)
    return song.mixed(3.4, 0.6, UNDER_CUES)


@last_leg(4)
def wreck_last(rng: k.Rng) -> k.Signal:
    line = "F#4 - B4 | - - A4 B4 - | D5 - . | B4 - - D5 - | E5 - D5 | E5 - - F#5 - | - E5 D5 | B4 - ."
    return urging(rng, b.horn, line, "B5 | - | F#5 | -")


@danger(4)
def wreck_danger(rng: k.Rng) -> k.Signal:
    return looming(rng, "B1+B2 | - B1+F#2 - | - . B1+G2 - - | B1+F#2 | - . B1+B2 | - - .", "F#5+G5 | - | .")


@region(5)
def lighthouse(rng: k.Rng) -> k.Signal:
    """D major at last, with the players of the other four."""
    song = b.Song(rng, SECONDS, BARS, sway=0.5)
    strings, horn = song.seat(b.strings, -8), song.seat(b.horn, -2, loose=FREELY)
    harp, keys = song.seat(b.harp, -2, loose=FREELY), song.seat(b.grand, 0, loose=FREELY)
    cello, guitar = song.seat(b.cello, -4, loose=FREELY), song.seat(b.guitar, -2, loose=FREELY)
    tune = "D4 - A4 - - | G4 - - F#4 G4 | E4 - C#4 | D4 - - . | D4 - A4 - - | B4 - - A4 F#4 | A4 | - . ."
    song.section("Dadd9 G/D A/C# Bm7 D/F# Gmaj7 Asus4 A", 0.52, 0.65)
    horn.tune(tune)
    strings.hold("D3", 3)
    song.section("Gmaj9 D/F# Em9 Bm7 Gmaj7 F#m7 Em7 A7sus4", 0.5, 0.62, 0.52)
    harp.broken("0124------------- 0--3-2--- 0-13-----4-", "D2")
    cello.tune(". B3 - | A3 - - D4 - | F#4 - E4 | D4 - . | B3 - - D4 F#4 | E4 - C#4 | D4 - - B3 - | A3 - .")
    strings.thread("A4")
    song.section("Bm7 Em7 A6 Gmaj7 Bm7 Gmaj9 F#m7 Asus2", 0.48, 0.58)
    keys.tune(tune)
    keys.broken("0", "B1")
    strings.hold("F#4", 2)
    song.section("Em9 A/E Em7 F#m7 Gmaj7 A/G Bm7 A/C#", 0.5, 0.7)
    guitar.broken("0-1--3- 0--2-1---- 0-2-3---1--", "E2")
    strings.hold("B3", 2)
    song.section("G Em7 A D/F# Bm7 Gadd9 D/A Asus4", 0.7, 0.78, 0.52)
    horn.tune(tune)
    cello.second(tune)
    strings.hold("A4", 2)
    harp.broken("012----------- 0--3---", "D2")
    return song.mixed(4.2, 0.65, UNDER_CUES)


@last_leg(5)
def lighthouse_last(rng: k.Rng) -> k.Signal:
    line = "A3 - D4 | E4 - - F#4 - | A4 - . | F#4 - - A4 - | B4 - A4 | B4 - - D5 - | E5 - D5 | A4 - ."
    return urging(rng, b.lead, line, "D5 | - | A5 | -")


@danger(5)
def lighthouse_danger(rng: k.Rng) -> k.Signal:
    return looming(rng, "D2+A2 | - . D2+B2 | - - D2+A2 - - | - . . | B1+F#2 | - D2+A2 -", "C#6+D6 | - | .")
