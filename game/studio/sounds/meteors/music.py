"""The flight's music, in D minor at 120 beats a minute. Its tunes lie between the bands of down and left."""

from game.studio.sounds import band as b
from game.studio.sounds import kit as k
from game.studio.sounds.meteors.incoming import BANDS

# A valley at each meteor's band. The top end is above the whistle of "up".
GAPS = {40: -3, 150: 0, 410: -1, 510: -1, 1150: -3, 5600: -4, 10_000: 1, 15_000: -4}
VALLEYS = tuple(
    sorted([*GAPS.items(), *((at * edge, -12) for at in BANDS.values() for edge in (0.82, 1.22))])
)

OUT = "Dm Dm Bb Bb F F C C"
CALL = """
    A4 - - - - - G4 A4 | F4 - - . | Bb4 - - - - - A4 Bb4 | F4 - - . |
    A4 - C5 - | C5 - Bb4 A4 | G4 - - - | - - . .
"""
ON = "Dm Dm Bb Bb Gm Am Dm Dm"
ANSWER = """
    A4 - - - - - G4 A4 | D5 - C5 A4 | Bb4 - - - - - C5 Bb4 | F4 - - . |
    G4 - Bb4 - | A4 - G4 E4 | F4 - A4 - | - - . .
"""
BELT = "Gm Gm Dm Dm Bb C Asus4 Am"
WEAVE = """
    G4 - - Bb4 - - A4 - | G4 - - . | F4 - - A4 - - G4 -  | F4 - - . |
    F4 - - Bb4 - - C5 - | C5 - - G4 - - C5 - | D5 - - - | C5 - A4 .
"""
OPEN = "Bbmaj7 C F Dm7 Bbmaj7 C Dsus4 Dm"
SOAR = """
    F4 A4 Bb4 - | C5 - G4 - | A4 - - - - - G4 F4 | A4 - - . |
    F4 A4 Bb4 D5 | C5 - - - - - Bb4 A4 | G4 - - - | A4 - - .
"""
VOID = "Dsus2 Dsus2 Bbmaj7/D Bbmaj7/D Gm/D Gm/D Asus4 Asus4"

EIGHTHS, GALLOP, OFFBEAT, LONG = (
    "0.0.0.0.0.0.0.2.",
    "0.000.000.000.20",
    "0..0..0.0..0.2.1",
    "0-----.0--..0-2.",
)
FOUR, BROKEN, HALF = "X.x.X.x.", "X..x..x. X..x..xo", "X....... X.....o."
# Each section's chords and force, then the first layer's bass and drum.
FORM = (
    (OUT, 0.5, EIGHTHS, FOUR),
    (OUT, 0.6, EIGHTHS, FOUR),
    (ON, 0.65, GALLOP, FOUR),
    (BELT, 0.6, OFFBEAT, BROKEN),
    (OPEN, 0.72, GALLOP, FOUR),
    (VOID, 0.45, LONG, HALF),
    (BELT, 0.55, EIGHTHS, BROKEN),
    ("F Dm7 Gm7 Gm7/F Am F/A Gm Csus4", 0.6, OFFBEAT, BROKEN),  # the first tunes again, in another light
    ("F Dm7 Gm7 Bb/D C7 Am7 Bbmaj7 Bbmaj7", 0.68, OFFBEAT, FOUR),
    ("Gm7 Am7 Dm7 F/C Gm7 F/A Csus4 F", 0.65, LONG, HALF),
    (OPEN, 0.75, GALLOP, FOUR),
    (VOID, 0.5, EIGHTHS, BROKEN),
)


@b.piece("meteors.flight", 192, -30, "meteors.flight_drive", "meteors.flight_fast", "meteors.flight_danger")
def flight(rng: k.Rng) -> k.Signal:
    """Nothing sits to one side, where it could be taken for a meteor."""
    song = b.Song(rng, 192, 96)
    pad, strings, air = song.seat(b.analog, -12), song.seat(b.strings, -10), song.seat(b.cymbal, -20)
    lead, horn, keys = song.seat(b.lead, -3), song.seat(b.horn, -3), song.seat(b.grand, 0)
    runs, floor = song.seat(b.sequencer, -8, loose=0), song.seat(b.analog, -6)
    parts = (
        (None, "", "0..1..2. 0..1..21"),
        (lead, CALL, "0..1..2."),
        (lead, ANSWER, "0.1.2.1.0.1.2.10"),
        (keys, WEAVE, ""),
        (horn, SOAR, "0120120120120121"),
        (keys, ". | A4 . . E4 | . | F4 . A4 . | . | Bb4 . . G4 | A4 . . . | .", ""),
        (lead, WEAVE, "2..1..0."),
        (keys, CALL, "0.00.1.2 0.00.2.1"),
        (horn, ANSWER, "2.1.0.1.2.1.0.12"),
        (keys, SOAR, ""),
        (lead, SOAR, "0120120120120121"),
        (None, "", "2..1..0. 1..0...."),
    )
    for n, ((chords, force, _, _), (soloist, tune, figure)) in enumerate(zip(FORM, parts, strict=True)):
        song.section(chords, force - 0.04, force + 0.04)
        floor.broken("0", "D2")
        (pad if figure else strings).hold("E4", 2)
        if soloist:
            soloist.tune(tune)
        if figure:
            runs.ripple(figure, "E4")
        if n % 3 != 2:
            air.usher()
    roar = k.noise(rng, 192, 45, 130) * k.wander(rng, 192, 11, 0.6, 1)
    return k.mix(k.level(song.mixed(2.6, 0.5, VALLEYS)), k.level(roar, -11))


@b.piece("meteors.flight_drive", 192, -33)
def drive(rng: k.Rng) -> k.Signal:
    song = b.Song(rng, 192, 96, mono=True)
    bass, drum = song.seat(b.sequencer, -2, loose=0), song.seat(b.bassdrum, -1, loose=0)
    for chords, force, line, beat in FORM:
        song.section(chords, force)
        bass.broken(line, "A1", pedal=False)
        drum.beat(" ".join([*(beat.split() * 7)[:7], "X.x.X.xx"]))
    return song.mixed(0.6, 0.1, ((40, -4), (90, 0), (160, 0), (220, -12), (450, -6), (700, -20), (2500, -50)))


@b.piece("meteors.flight_fast", 48, -38)
def fast(rng: k.Rng) -> k.Signal:
    """Cymbals, and a pulse on the two notes that every chord here can bear."""
    song = b.Song(rng, 48, 24, mono=True)
    hat, pulse, tom = (
        song.seat(b.hihat, -14, loose=0.002),
        song.seat(b.sequencer, -3, loose=0),
        song.seat(b.tom, -2),
    )
    for hats, notes in (
        ("o.x.o.xoo.x.o.Xo", ". A4 A4 . . A4 . A4 . A4 A4 . . G4 . A4"),
        ("ooxoooxoooxoooXo", "A4 . . A4 . . A4 . . A4 . . G4 . A4 ."),
        ("o.xo.oxoo.xo.oX.", ". . A4 A4 . . A4 A4 . . A4 A4 . G4 A4 ."),
    ):
        song.section("Dm " * 8)
        hat.beat(hats)
        pulse.tune(notes)
        tom.beat("..x...x. " * 7 + "..x.xoxxX.xoXxxx")
    return song.mixed(1, 0.2, VALLEYS)


@b.piece("meteors.flight_danger", 32, -35)
def danger(rng: k.Rng) -> k.Signal:
    """War drums, and violins that keep slipping by a semitone."""
    song = b.Song(rng, 32, 16, mono=True)
    drum, violins = song.seat(b.taiko, 0), song.seat(b.violin, -6)
    for beat in ("X.x..... X.x...o. X.x..... X.x.oxxx", "X.xo..x. X.x..o.o X.xo..x. X.xoXxXx"):
        song.section("Dm " * 8, 0.55, 0.75)
        drum.beat(beat)
        violins.tune("A4 . A4 . A4 . A4 . Bb4 . Bb4 . A4 . A4 . | A4 - - Bb4 - - A4 .")
    return song.mixed(1.4, 0.3, VALLEYS)


@b.piece("meteors.pad", 192, -30)
def hangar(rng: k.Rng) -> k.Signal:
    """The same tunes, with the engine off."""
    song = b.Song(rng, 192, 64, sway=0.12)
    pad, keys, vibes = song.seat(b.analog, -13), song.seat(b.grand, -3, -0.2), song.seat(b.vibes, -3, 0.3)
    stars, glass = song.seat(b.celesta, -11, -0.5), song.seat(b.glass, -8, 0.2)
    horn, harp, runs = song.seat(b.horn, -5, 0.15), song.seat(b.harp, -4, -0.35), song.seat(b.sequencer, -11)
    song.section("Dm9 Dm9 Bbmaj7 Bbmaj7 Fadd9 Fadd9 Cadd9 Cadd9", 0.5, 0.6)
    pad.hold("F3")
    vibes.tune(CALL, 12)
    keys.broken("0--2--3- --------", "A1")
    song.section(OPEN, 0.55, 0.7, 0.55)
    pad.hold("A3")
    keys.tune(SOAR, 12, 0.1)
    keys.broken("0-1-2-3-", "A1")
    song.section(VOID, 0.45)
    pad.hold("G3")
    stars.ripple("3..1..2. ....0... 4..2..1. ........", "A5")
    glass.thread("A4")
    song.section(BELT, 0.52, 0.62)
    horn.tune(WEAVE)
    harp.broken("0.12.3.. 0.1.32..", "D2")
    song.section(OUT, 0.58, 0.66)
    keys.tune(CALL, 12, 0.1)
    keys.second(CALL, 12)
    runs.ripple("0..1..2. 0..1..21", "D4")
    pad.hold("D3", 2)
    song.section("Gm9 Gm9 Ebmaj7 Ebmaj7 Bbmaj7/D Bbmaj7/D Asus4 Am", 0.45, 0.55)  # the far side
    glass.tune("A5 | - Bb5 | G5 | - . | F5 | A5 - - D6 | E6 | - .")
    harp.broken("0-1-2-4- --3-2---", "D2")
    song.section(OPEN, 0.6, 0.72, 0.6)
    horn.tune(SOAR)
    harp.broken("01234321", "D2")
    stars.ripple("........ ....2.1.", "A5")
    pad.hold("D4", 2)
    song.section(ON, 0.6, 0.45)
    vibes.tune(ANSWER, 12)
    keys.broken("0-1-3-2- 0--2--4-", "A1")
    stars.ripple("........ .....2.3", "A5")
    return song.mixed(3.6, 0.6)
