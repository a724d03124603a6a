"""Arrow after Arrow: bowstrings, wood and air, in D major pentatonic.

Each direction has a timbre of its own, so that it can be told with one ear, and at any row's pitch.
"""

from game.studio.sounds import kit as k


def air(rng: k.Rng, seconds: float, centres: list[float]) -> k.Signal:
    """Broad noise, which the ear follows through space better than a tone."""
    return k.bandpass(k.noise(rng, seconds), centres, 1.1)


def pointing(rng: k.Rng, voice: k.Signal) -> k.Signal:
    breath = k.fade(air(rng, 0.22, [3500, 4500]), 0.005, 0.08)
    return k.mix(k.level(voice), k.level(breath, -15))


def knock(rng: k.Rng, pitch: float) -> k.Signal:
    wood = k.modes([(pitch, 0.13, 1), (pitch * 2.4, 0.07, 0.6), (pitch * 4.3, 0.04, 0.35)])
    return k.mix(wood, 0.5 * k.burst(rng, 0.012, 900, 7000))


@k.recipe("arrows.arrow.up", lufs=-24, takes=3, send=k.CLOSE)
def up(rng: k.Rng) -> k.Signal:
    """A whistle that rises."""
    return pointing(rng, k.fade(k.tone([660, 880, 1480], 0.2, [1, 0.12, 0.05]), 0.003, 0.05))


@k.recipe("arrows.arrow.down", lufs=-24, takes=3, send=k.CLOSE)
def down(rng: k.Rng) -> k.Signal:
    """A reed that falls."""
    return pointing(rng, k.fade(k.lowpass(k.tone([440, 300, 185], 0.21, "saw"), [2600, 900]), 0.003, 0.06))


@k.recipe("arrows.arrow.left", lufs=-24, takes=3, send=k.CLOSE)
def left(rng: k.Rng) -> k.Signal:
    """A wooden rattle."""
    return pointing(rng, k.mix(*((0.055 * n, knock(rng, 494)) for n in range(3))))


@k.recipe("arrows.arrow.right", lufs=-24, takes=3, send=k.CLOSE)
def right(rng: k.Rng) -> k.Signal:
    """A metal ring."""
    return pointing(rng, k.decay(k.fm(880, 0.24, 3.5, [1.8, 0.9, 0.6]), 0.002, 16))


@k.recipe("arrows.empty", lufs=-32, takes=3, send=k.CLOSE)
def empty(rng: k.Rng) -> k.Signal:
    return k.mix(k.burst(rng, 0.05, 400, 4500, -3), 0.4 * k.modes([(370, 0.06, 1)]))


@k.recipe("arrows.launch", takes=3, lufs=-23)
def launch(rng: k.Rng) -> k.Signal:
    string = k.decay(k.pluck(k.vary(rng, k.hz("D3"), 0.02), 0.05), db=25)
    return k.mix(string, 0.5 * k.thump(110, 0.1), 0.6 * k.burst(rng, 0.02, 1200, 9000))


@k.recipe("arrows.fly", lufs=-21, takes=3)
def fly(rng: k.Rng) -> k.Signal:
    rush = air(rng, 0.7, [2200, 5200, 3400, 1700]) * k.lfo([46, 28], 0.7, 0.6, 1)
    whistle = k.bandpass(k.noise(rng, 0.7), [1500, 1760, 1480, 1100], 28)
    return k.fade(k.shape(k.mix(k.level(rush), k.level(whistle, -3)), [0.7, 1, 0.7, 0.4, 0]), 0.004, 0.1)


@k.recipe("arrows.hit", lufs=-20, takes=3)
def hit(rng: k.Rng) -> k.Signal:
    """Wood on wood, and the shaft quivering."""
    quiver = k.decay(k.tone([155, 139], 0.4, "saw") * k.lfo([30, 19], 0.4), db=32)
    return k.mix(knock(rng, k.vary(rng, 262)), 0.8 * k.thump(85, 0.22), 0.6 * k.lowpass(quiver, 1500))


@k.recipe("arrows.deal", lufs=-25, send=k.OWN_ROOM)
def deal(rng: k.Rng) -> k.Signal:
    """Arrows tipped out of a quiver."""
    notes = ("D4", "A4", "E4", "B4", "F#4", "D5", "A4", "E5")
    return k.reverb(k.mix(*((0.045 * n, knock(rng, k.hz(note))) for n, note in enumerate(notes))), 0.4)


@k.recipe("arrows.hint", lufs=-25, takes=3)
def hint(rng: k.Rng) -> k.Signal:
    return k.mix(k.play(k.bell, "B5 F#6", 0.08), 0.2 * k.burst(rng, 0.2, 4000, 11_000))


@k.recipe("arrows.win", lufs=-23, send=k.OWN_ROOM)
def win(rng: k.Rng) -> k.Signal:
    return k.reverb(k.play(k.pluck, "D4 F#4 A4 B4 D5+A5 - - -", 0.08, rng), 0.9, 0.3)


@k.recipe("arrows.lose", lufs=-24, send=k.OWN_ROOM)
def lose(rng: k.Rng) -> k.Signal:
    return k.reverb(k.play(k.pluck, "F#4 E4 D4 B2+B3 - -", 0.16, rng), 0.9, 0.3)


@k.recipe("arrows.finish", lufs=-23, send=k.OWN_ROOM)
def finish(rng: k.Rng) -> k.Signal:
    sweep = k.play(k.pluck, "D4 E4 F#4 A4 B4 D5 E5 F#5 A5 - B5 - D4+A4+D6 - - - - - - -", 0.06, rng)
    return k.reverb(k.mix(sweep, (0.72, 0.6 * k.bell(k.hz("D6"), 1)), (0.72, k.thump(73, 0.5))), 1.4, 0.35)
