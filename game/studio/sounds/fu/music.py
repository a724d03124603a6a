"""The tide under the flat's noises. Like them it keeps to B, C#, E and F#, and leaves the A to the cry."""

from game.studio.sounds import band as b
from game.studio.sounds import kit as k

CALM = "Bsus2 Bsus2 Bsus4 Bsus4 F#7sus4 F#7sus4 Bsus2/E Bsus2/E"
LAMP = "F#4 - B4 | C#5 | E5 - C#5 | B4 - . | F#5 - E5 | C#5 - B4 | C#5 - F#4 | - . ."
DRIFT = "C#5 - E5 | F#5 | - E5 B4 | C#5 - . | B4 C#5 E5 | B5 - F#5 | E5 | - . ."
UNDER = "B2 - C#3 | F#3 | E3 - F#3 | B3 - . | C#4 - B3 | F#3 - E3 | F#3 | - . ."


@b.piece("fu.tide", 192, -35, "fu.tide_deep", "fu.tide_light")
def tide(rng: k.Rng) -> k.Signal:
    """It has no pulse to quarrel with theirs, and nothing that drips, ticks or rings."""
    song = b.Song(rng, 192, 40, sway=0.4)
    glass, flute, cello = song.seat(b.glass, -3, 0.2), song.seat(b.xiao, -3, -0.2), song.seat(b.cello, -5)
    strings, reeds, harp = (
        song.seat(b.strings, -10),
        song.seat(b.reeds, -13, -0.2),
        song.seat(b.harp, -6, 0, 0.04),
    )
    foam = song.seat(b.cymbal, -24)

    song.section(CALM, 0.45, 0.55)
    strings.hold("B2")
    glass.tune(LAMP)

    song.section("Bsus2/E Bsus2/E F#sus4 F#sus4 Bsus4/C# Bsus4/C# Bsus2 Bsus2", 0.55)
    flute.tune(DRIFT)
    harp.broken("0123-------- --2-3-4-----", "B1")
    reeds.hold("F#3", 2)
    foam.usher()

    song.section("B5 B5 E5 E5 F#5 F#5 Bsus2 Bsus2", 0.5)
    cello.tune(UNDER)
    glass.thread("F#5")

    song.section("F#7sus4 F#7sus4 Bsus2 Bsus2 Bsus2/E Bsus2/E F#sus4 F#sus4", 0.52, 0.68)
    harp.broken("012345------ ---5432-----", "B1")
    strings.hold("F#3", 4)
    glass.tune(DRIFT)
    foam.usher()

    song.section(CALM, 0.6, 0.42)
    flute.tune(LAMP)
    cello.broken("0", "E2")
    reeds.hold("B3")
    return song.mixed(4, 0.7)


@b.piece("fu.tide_deep", 38.4, -39)
def deep(rng: k.Rng) -> k.Signal:
    """Further out: a long swell, from below."""
    song = b.Song(rng, 38.4, 8, sway=0.4, mono=True)
    song.section("B5 " * 8, 0.45, 0.68, 0.45)
    song.seat(b.strings, 0).tune("B1+F#2 | - | F#2+C#3 | - | B1+B2 | - | F#2+B2 | -")
    return song.mixed(4, 0.6, b.DEEP)


@b.piece("fu.tide_light", 38.4, -42)
def light(rng: k.Rng) -> k.Signal:
    """Morning, along the edge of the water."""
    song = b.Song(rng, 38.4, 8, sway=0.4, mono=True)
    song.section("B5 " * 8, 0.45, 0.62, 0.45)
    song.seat(b.strings, 0).tune("F#5+B5 | - | F#5+C#6 | B5+E6 | - | B5+F#6 | F#5+C#6 | -")
    return song.mixed(4, 0.7)
