"""The interface: glass and soft wood, in D major. Every sound starts within a millisecond."""

from functools import partial

from game.studio.sounds import kit as k

recipe = partial(k.recipe, bus="interface")


def touch(rng: k.Rng, bright: float = 7000) -> k.Signal:
    """The contact that opens each sound."""
    return 0.5 * k.burst(rng, 0.008, bright / 4, bright)


def glass(pitch: float, seconds: float) -> k.Signal:
    partials = ((1, 1, 0.8), (2.005, 0.55, 0.22), (3.99, 0.25, 0.1), (6.3, 0.1, 0.05))
    return k.modes(((pitch * ratio, (seconds + 0.2) * life, gain) for ratio, life, gain in partials), 0.0003)


def slide(rng: k.Rng, notes: str, seconds: float, gains: list[float]) -> k.Signal:
    """A glassy tone gliding through the notes, with a breath of air that follows it."""
    pitches = [k.hz(note) for note in notes.split()]
    voice = k.fm(pitches, seconds, 2, [0.9, 0.4, 0.2]) + 0.2 * k.tone([p * 1.006 for p in pitches], seconds)
    air = k.bandpass(k.noise(rng, seconds), [3 * pitch for pitch in pitches], 3)
    return k.fade(k.shape(voice + 0.7 * air, gains), 0.0005, seconds / 5)


def booth(*layers: k.Signal | tuple[float, k.Signal]) -> k.Signal:
    return k.reverb(k.mix(*layers), 0.25, 0.14, 8000)


def hall(*layers: k.Signal | tuple[float, k.Signal]) -> k.Signal:
    return k.reverb(k.mix(*layers), 0.9, 0.3, 9000)


@recipe("ui.tap", takes=3, lufs=-28)
def tap(rng: k.Rng) -> k.Signal:
    pitch = k.vary(rng, k.hz("A6"), 0.012)
    return booth(
        touch(rng, 10_000), k.modes([(pitch, 0.09, 0.8), (pitch * 2.76, 0.035, 0.3), (587, 0.03, 0.3)])
    )


@recipe("ui.double", takes=3)
def double(rng: k.Rng) -> k.Signal:
    first, second = slide(rng, "D6 A5", 0.09, [1, 0.7, 0.2]), slide(rng, "A5 E5 D5", 0.2, [1, 0.7, 0.3, 0])
    return booth(touch(rng), first, (0.1, touch(rng)), (0.1, second))


@recipe("ui.right", takes=3)
def right(rng: k.Rng) -> k.Signal:
    return booth(0.6 * touch(rng), slide(rng, "D5 F#5 A5 B5", 0.28, [0.6, 0.8, 1, 0.7, 0]))


@recipe("ui.left", lufs=-23, takes=3)
def left(rng: k.Rng) -> k.Signal:
    """Woody and low, so that it is never taken for the double's glass."""
    wood = k.decay(k.tone([k.hz("B4"), k.hz("D4")], 0.12, [1, 0.15, 0.35, 0.05, 0.1]), db=16)
    return booth(touch(rng, 3500), wood, 0.5 * k.decay(k.bandpass(k.noise(rng, 0.1), [2200, 700], 2), db=20))


@recipe("ui.up", lufs=-23, takes=3)
def up(rng: k.Rng) -> k.Signal:
    return booth(
        touch(rng), slide(rng, "A5 E6 A6", 0.075, [0.7, 1, 0.7]), (0.075, 0.4 * glass(k.hz("A6"), 0))
    )


@recipe("ui.down", lufs=-27, takes=3)
def down(rng: k.Rng) -> k.Signal:
    body = k.decay(k.tone([k.hz("A3"), k.hz("E3"), k.hz("D3")], 0.3, [1, 0.4, 0.12, 0.03]), db=26)
    return booth(0.5 * touch(rng, 1400), body)


@recipe("ui.invalid", lufs=-24, takes=3)
def invalid(rng: k.Rng) -> k.Signal:
    clash = k.tone(k.hz("G#3"), 0.09, "square") + k.tone(k.hz("D4"), 0.09, "triangle")
    bump = k.mix(touch(rng, 2500), k.decay(k.lowpass(clash, [2200, 600]), db=18))
    return booth(bump, (0.115, 0.8 * bump))


@recipe("ui.start", lufs=-21)
def start(rng: k.Rng) -> k.Signal:
    run = k.play(glass, "D5 F#5 A5 B5 D6+A5+F#6 - - - - - - - -", 0.075)
    lift = k.shape(k.bandpass(k.noise(rng, 0.45), [700, 7000], 2), [0, 0.4, 1, 0])
    return hall(
        touch(rng), run, lift, (0.3, 0.35 * k.progression(k.epiano, "Dadd9", 0.4)), (0.3, k.thump(73, 0.4))
    )


@recipe("ui.skip", lufs=-30, takes=3)
def skip(rng: k.Rng) -> k.Signal:
    return k.mix(touch(rng), k.decay(k.fm([k.vary(rng, 1500, 0.02), 2300], 0.04, 2, [0.6, 0]), db=28))


def shutter(rng: k.Rng, notes: str, air: list[float]) -> k.Signal:
    breath = k.shape(k.bandpass(k.noise(rng, 0.22), air, 1.5), [0.3, 0.7, 0])
    return booth(touch(rng, 5000), k.play(k.marimba, notes, 0.06), breath)


@recipe("ui.open", lufs=-23, takes=3)
def open_menu(rng: k.Rng) -> k.Signal:
    return shutter(rng, "D4 A4 E5", [600, 3000])


@recipe("ui.close", lufs=-23, takes=3)
def close_menu(rng: k.Rng) -> k.Signal:
    return shutter(rng, "E5 A4 D4", [3000, 600])


@recipe("ui.turn", lufs=-24, takes=3)
def turn(rng: k.Rng) -> k.Signal:
    return hall(0.5 * touch(rng), 0.7 * glass(k.hz("A5"), 0.15), (0.085, k.bell(k.hz("D6"), 0.1)))


@recipe("ui.where", lufs=-24, takes=2)
def where(rng: k.Rng) -> k.Signal:
    """Three wooden notes that end on a question, where the turn's chime is two of glass."""
    return hall(
        0.5 * touch(rng, 4000), k.play(k.marimba, "D5 A4 E5 - -", 0.09), (0.18, 0.3 * glass(k.hz("E6"), 0))
    )


@recipe("ui.taken", lufs=-31, takes=2)
def taken(rng: k.Rng) -> k.Signal:
    """A pencil's tick, over before the word that it marks begins."""
    return k.mix(k.burst(rng, 0.025, 2500, 9000), (0.04, 0.8 * k.burst(rng, 0.06, 3500, 11_000)))


@recipe("ui.rewind", lufs=-25)
def rewind(rng: k.Rng) -> k.Signal:
    air = k.shape(k.bandpass(k.noise(rng, 0.35), [5000, 500], 2), [0.6, 1, 0.5, 0])
    return booth(touch(rng), 0.6 * air, 0.6 * k.play(glass, "A6 E6 B5 F#5", 0.05))


@recipe("ui.enter")
def enter(rng: k.Rng) -> k.Signal:
    bloom = k.decay(k.progression(k.pad, "Dsus2", 0.5), db=14)
    return hall(touch(rng), 0.7 * k.thump(98, 0.3), k.play(glass, "A4 D5 E5 A5 - - - -", 0.08), bloom)


@recipe("ui.leave", lufs=-23)
def leave(rng: k.Rng) -> k.Signal:
    settle = 0.5 * k.play(k.epiano, "D3+A3", 0.25)
    return hall(touch(rng, 4000), k.play(glass, "A5 F#5 E5 D5 - - -", 0.09), (0.27, settle))


def brass(pitch: float, seconds: float) -> k.Signal:
    length = seconds + 0.05
    reeds = k.tone(pitch, length, "saw") + k.tone(pitch * k.lfo(5.5, length, 1, 1.008), length, "saw")
    return k.decay(k.lowpass(reeds, [3 * pitch, 7 * pitch, 5 * pitch, 4 * pitch, 2 * pitch]), 0.012, 8)


@recipe("ui.record", lufs=-20)
def record(rng: k.Rng) -> k.Signal:
    horns = k.play(brass, "A4+D4 A4+D4 A4+D4 Bb4+F4+Bb3 - - C5+G4+E4 - - D5+A4+F#4+D4 - - - - - - -", 0.1)
    drums = k.rhythm(rng, lambda _: k.thump(73, 0.5), "x..X..X..X", 0.1)
    sparkle = k.play(glass, "D6 F#6 A6 D7 - - - -", 0.07)
    return hall(
        touch(rng), 0.5 * horns, drums, (0.9, 0.4 * sparkle), (0.9, 0.4 * k.burst(rng, 1.2, 4000, 12_000))
    )


@recipe("ui.achievement")
def achievement(rng: k.Rng) -> k.Signal:
    dust = k.scatter(rng, 0.6, 12, lambda: glass(rng.choice(k.chord("D6", 7)), 0))
    chimes = k.play(k.bell, "B5 D6 F#6 . E6+A6 - - -", 0.08)
    return hall(
        touch(rng), chimes, 0.4 * k.play(k.epiano, "G4+B4 - - - A4+D5 - - -", 0.08), (0.3, 0.2 * dust)
    )


@recipe("ui.star")
def star(rng: k.Rng) -> k.Signal:
    """One note, so that the stars of a result can be counted as they climb."""
    dust = k.burst(rng, 0.35, 6000, 13_000)
    return hall(touch(rng), glass(k.hz("D6"), 0.4), 0.5 * k.bell(k.hz("D5"), 0.1), 0.2 * dust)


@recipe("ui.unlock")
def unlock(rng: k.Rng) -> k.Signal:
    """A latch gives, and a door opens on a chord."""
    latch = k.mix(touch(rng, 5000), k.modes([(740, 0.05, 0.5), (1900, 0.04, 0.4), (3300, 0.03, 0.3)]))
    chord = k.play(glass, "A4 D5 F#5 A5+E6 - - - - - -", 0.06)
    bloom = k.decay(k.progression(k.pad, "Dadd9", 0.5), db=14)
    return hall(latch, (0.09, latch), (0.09, 0.6 * k.thump(110, 0.15)), (0.22, 0.7 * chord), (0.22, bloom))


@recipe("ui.edge", lufs=-26, takes=3)
def edge(rng: k.Rng) -> k.Signal:
    block = k.modes([(k.vary(rng, 310, 0.03), 0.09, 0.6), (k.vary(rng, 740), 0.05, 0.35), (1320, 0.03, 0.15)])
    return k.mix(touch(rng, 3000), k.thump(130, 0.16), block)


@recipe("ui.cursor", takes=3, lufs=-34)
def cursor(rng: k.Rng) -> k.Signal:
    return k.mix(touch(rng, 9000), k.modes([(k.vary(rng, 1175, 0.015), 0.035, 0.7), (3240, 0.015, 0.3)]))


@recipe("ui.notice", lufs=-23, takes=3)
def notice(rng: k.Rng) -> k.Signal:
    return k.mix(
        0.6 * touch(rng), k.play(glass, "F#5+B5 . F#5+B5 - -", 0.07), 0.4 * k.marimba(k.hz("B3"), 0.1)
    )


@recipe("ui.check", lufs=-20)
def check(rng: k.Rng) -> k.Signal:
    """Three shakes over plucked notes: sharp onsets and a wide band are what the ear locates best."""
    shakes = k.rhythm(rng, lambda rng: k.burst(rng, 0.28, 250, 13_000, -2), "XXX", 0.16)
    return k.fade(k.mix(2 * shakes, 0.5 * k.play(k.pluck, "D4 A4 D5", 0.16))[: k.samples(0.6)], 0, 0.1)
