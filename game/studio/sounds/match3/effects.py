"""Forest Match: six calls that differ in rhythm as well as timbre, so that pitch is free to give the row."""

from game.studio.sounds import kit as k

CALL = -21  # LUFS


def leaves(rng: k.Rng, seconds: float, count: int) -> k.Signal:
    return k.scatter(rng, seconds, count, lambda: k.burst(rng, 0.03, 2500, 9000), 14)


def puff(rng: k.Rng, seconds: float, centres: list[float]) -> k.Signal:
    return k.fade(k.shape(k.bandpass(k.noise(rng, seconds), centres, 1.4), [0.7, 1, 0.4, 0]), 0.001)


def knock(rng: k.Rng, pitch: float, seconds: float) -> k.Signal:
    rock = k.modes([(pitch * 2.3, seconds * 0.6, 0.5), (pitch * 3.9, seconds * 0.35, 0.35)])
    return k.mix(k.thump(pitch, seconds), rock, 0.6 * k.burst(rng, 0.02, 300, 3000))


def glade(*layers: k.Signal | tuple[float, k.Signal]) -> k.Signal:
    return k.reverb(k.mix(*layers), 0.6, 0.18, 8000)


@k.recipe("match3.frog", lufs=CALL, takes=3, send=k.CLOSE)
def frog(rng: k.Rng) -> k.Signal:
    """A rattling croak."""
    pulse = k.mix(k.modes([(520, 0.03, 1), (1350, 0.02, 0.8), (2500, 0.012, 0.4)]))
    return k.mix(*((start, pulse * (0.7 + 2 * start)) for start in (0, 0.02, 0.04, 0.06, 0.08, 0.1, 0.12)))


@k.recipe("match3.chick", lufs=CALL - 2, takes=3, send=k.CLOSE)
def chick(rng: k.Rng) -> k.Signal:
    """Two thin peeps."""
    peep = k.fade(k.tone([2300, 3300, 2700], 0.05, [1, 0.18]), 0.002, 0.025)
    return k.mix(peep, (0.082, peep))


@k.recipe("match3.monkey", lufs=CALL, takes=3, send=k.CLOSE)
def monkey(rng: k.Rng) -> k.Signal:
    """One round, rising whoop."""
    voice = k.tone([380, 420, 620, 820], 0.15, [1, 0.35, 0.1, 0.04])
    breath = k.bandpass(k.noise(rng, 0.15), [900, 2400], 2)
    return k.fade(k.shape(voice + 0.25 * breath, [0.7, 1, 1, 0.5]), 0.0003, 0.03)


@k.recipe("match3.elephant", lufs=CALL, takes=3, send=k.CLOSE)
def elephant(rng: k.Rng) -> k.Signal:
    """A brassy blare."""
    lips = k.tone([250, 330, 345, 335, 300], 0.19, "saw") * k.lfo(42, 0.19, 0.6, 1)
    trunk = k.resonate(k.drive(lips, 3), [(700, 3, 0.7), (1500, 4, 1), (2900, 4, 0.6)])
    return k.fade(trunk, 0.0003, 0.05)


@k.recipe("match3.rabbit", lufs=CALL - 2, takes=3, send=k.CLOSE)
def rabbit(rng: k.Rng) -> k.Signal:
    """Three crisp bites of a carrot, each with enough ring to carry a pitch."""
    bite = k.mix(k.burst(rng, 0.035, 2500, 10_000), k.modes([(1250, 0.05, 0.55)]))
    return k.mix(bite, (0.05, 0.8 * bite), (0.1, bite))


@k.recipe("match3.fox", lufs=CALL, takes=3, send=k.CLOSE)
def fox(rng: k.Rng) -> k.Signal:
    """One sharp, falling yip."""
    voice = k.tone([1150, 1300, 900, 600], 0.12, "saw") + 0.5 * k.noise(rng, 0.12, 1200, 5000)
    return k.fade(k.decay(k.resonate(voice, [([2200, 1100], 3, 1), (3300, 5, 0.5)]), db=12), 0.001, 0.03)


@k.recipe("match3.stone", lufs=-23, takes=3, send=k.CLOSE)
def stone(rng: k.Rng) -> k.Signal:
    return knock(rng, 150, 0.12)


@k.recipe("match3.refused", lufs=-20, takes=3)
def refused(rng: k.Rng) -> k.Signal:
    return k.mix(knock(rng, 85, 0.2), (0.13, 0.8 * knock(rng, 70, 0.25)))


@k.recipe("match3.select", lufs=-24, takes=3)
def select(rng: k.Rng) -> k.Signal:
    return k.mix(0.3 * k.burst(rng, 0.006, 2000, 8000), k.play(k.marimba, "G5 C6", 0.05))


@k.recipe("match3.release", lufs=-26, takes=3)
def release(rng: k.Rng) -> k.Signal:
    return k.mix(0.3 * k.burst(rng, 0.006, 2000, 8000), k.play(k.marimba, "G5 C5", 0.05))


@k.recipe("match3.swap", takes=3, lufs=-25)
def swap(rng: k.Rng) -> k.Signal:
    return puff(rng, 0.12, [k.vary(rng, 700), k.vary(rng, 2600)])


@k.recipe("match3.back", lufs=-24, takes=3)
def back(rng: k.Rng) -> k.Signal:
    return k.mix(puff(rng, 0.12, [2200, 500]), 0.25 * k.decay(k.tone([330, 220], 0.16, "triangle"), db=25))


@k.recipe("match3.clear", takes=3)
def clear(rng: k.Rng) -> k.Signal:
    chime = k.mix(k.bell(k.hz("C6"), 0.05), (0.04, 0.7 * k.bell(k.hz("G6"), 0.05)))
    return k.mix(k.level(chime), k.level(leaves(rng, 0.25, 26), -8))


@k.recipe("match3.land", takes=3, lufs=-32)
def land(rng: k.Rng) -> k.Signal:
    return k.mix(*((0.025 * n, k.thump(k.vary(rng, 210, 0.15), 0.05)) for n in range(3)))


@k.recipe("match3.combo", lufs=-24, takes=3, send=k.OWN_ROOM)
def combo(rng: k.Rng) -> k.Signal:
    return glade(k.lowpass(k.play(k.chip, "C5 D5 E5 G5 A5 C6 -", 0.045), 5000))


@k.recipe("match3.shuffle", send=k.OWN_ROOM)
def shuffle(rng: k.Rng) -> k.Signal:
    tumble = k.play(k.marimba, "C5 A5 E5 C6 G5 D5 A5 E6 C6", 0.06)
    return glade(
        k.level(puff(rng, 0.6, [500, 3000, 900])), k.level(leaves(rng, 0.55, 60), -3), k.level(tumble, -4)
    )


@k.recipe("match3.low", lufs=-27, takes=3)
def low(rng: k.Rng) -> k.Signal:
    return k.mix(
        k.modes([(880, 0.06, 1), (2100, 0.03, 0.4)]), (0.12, k.modes([(660, 0.08, 1), (1580, 0.03, 0.4)]))
    )


def horn(pitch: float, seconds: float) -> k.Signal:
    brass = k.tone(pitch, seconds + 0.05, "saw") + k.tone(pitch * 1.004, seconds + 0.05, "saw")
    return k.fade(k.lowpass(brass, [2 * pitch, 6 * pitch, 4 * pitch, 3 * pitch]), 0.012, 0.06)


@k.recipe("match3.level", lufs=-20, send=k.OWN_ROOM)
def level(rng: k.Rng) -> k.Signal:
    return glade(k.play(horn, "G4 C5 E5 G5+E5+C5 - - - -", 0.09))


@k.recipe("match3.fail", lufs=-21, send=k.OWN_ROOM)
def fail(rng: k.Rng) -> k.Signal:
    sag = k.fade(k.lowpass(k.tone([k.hz("D3"), k.hz("C3"), k.hz("F2")], 0.55, "saw"), [900, 300]), 0.01, 0.3)
    return glade(k.level(k.play(horn, "G3 Eb3", 0.17)), (0.34, k.level(sag)))
