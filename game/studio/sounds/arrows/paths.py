"""The ping, and the puzzles' pieces. They sound along with speech, so each has a band of its own."""

from game.studio.sounds import kit as k
from game.studio.sounds.arrows.effects import air, knock


@k.recipe("arrows.ping", lufs=-29, send=k.CLOSE)
def ping(rng: k.Rng) -> k.Signal:
    """A thin, fluttering thread, which is stopped where the path ends."""
    thread = k.mix(k.level(k.tone(2349, 1.1)), k.level(air(rng, 1.1, [6000, 6000]), -2))
    return k.fade(thread * k.lfo(38, 1.1, 0.45, 1), 0.004, 0.1)


@k.recipe("arrows.ping.clear", lufs=-21, takes=3, send=k.CLOSE)
def clear(rng: k.Rng) -> k.Signal:
    """A small chime, above the voice."""
    chime = k.modes([(k.hz("D7"), 0.75, 1), (k.hz("A7"), 0.5, 0.5), (k.hz("D8"), 0.25, 0.25)])
    return k.mix(chime, 0.15 * k.burst(rng, 0.04, 5000, 12_000))


@k.recipe("arrows.ping.knock", lufs=-22, takes=3, send=k.CLOSE)
def knuckle(rng: k.Rng) -> k.Signal:
    """One low knock, with no quiver: nothing was launched."""
    door = k.modes([(520, 0.07, 0.9), (1150, 0.05, 0.7)])  # for small speakers
    return k.mix(knock(rng, k.vary(rng, 196, 0.03)), door, 0.5 * k.thump(120, 0.14))


@k.recipe("arrows.spinner", lufs=-25, send=k.CLOSE)
def spinner(rng: k.Rng) -> k.Signal:
    """A whirr of wind, which outlasts the direction that it goes with."""
    whirr = k.bandpass(k.noise(rng, 0.36), [1200, 2600, 1900, 3200], 5) * k.lfo([18, 30], 0.36, 0.05, 1)
    return k.fade(k.shape(whirr, [0.6, 0.8, 1, 0.7]), 0.004, 0.06)


@k.recipe("arrows.turn", lufs=-25, send=k.CLOSE)
def turn(rng: k.Rng) -> k.Signal:
    """A ratchet."""
    clicks = (
        k.mix(k.burst(rng, 0.01, 2000, 9000), k.modes([(1300 + 160 * n, 0.025, 0.7)])) for n in range(5)
    )
    return k.mix(*((0.022 * n, click) for n, click in enumerate(clicks)))


@k.recipe("arrows.chain", lufs=-25, send=k.CLOSE)
def chain(rng: k.Rng) -> k.Signal:
    """Loose links."""

    def link() -> k.Signal:
        pitch = k.vary(rng, 4600, 0.25)
        return k.mix(k.modes([(pitch, 0.06, 1), (pitch * 1.57, 0.04, 0.6)]), 0.5 * k.burst(rng, 0.008, 4000))

    return k.mix(link(), k.scatter(rng, 0.28, 14, link, 8))


@k.recipe("arrows.stone", lufs=-24, send=k.CLOSE)
def stone(rng: k.Rng) -> k.Signal:
    """Rock dragged over rock."""
    grind = k.drive(k.noise(rng, 0.36, 90, 1100, -3) * k.wander(rng, 0.36, 60, 0.2, 1), 4)
    return k.fade(grind, 0.005, 0.08)


def rubble(rng: k.Rng, seconds: float, grains: int) -> k.Signal:
    return k.scatter(rng, seconds, grains, lambda: k.burst(rng, 0.015, 700, 5000), 14)


@k.recipe("arrows.wall", lufs=-25, send=k.CLOSE)
def wall(rng: k.Rng) -> k.Signal:
    """A dry clack of brick."""
    return k.mix(k.burst(rng, 0.07, 500, 2400), k.modes([(760, 0.04, 0.6)]), 0.5 * rubble(rng, 0.08, 5))


@k.recipe("arrows.settle", lufs=-22, send=k.CLOSE)
def settle(rng: k.Rng) -> k.Signal:
    """A weight set down, and grit falling after it."""
    return k.mix(k.thump(70, 0.25), 0.7 * k.burst(rng, 0.1, 150, 1500), (0.05, 0.7 * rubble(rng, 0.28, 22)))


def glass(rng: k.Rng, first: str, second: str) -> k.Signal:
    def tap(note: str) -> k.Signal:
        ring = k.modes([(k.hz(note), 0.2, 1), (k.hz(note) * 1.012, 0.2, 0.8), (k.hz(note) * 2.32, 0.1, 0.5)])
        return k.mix(ring, 0.3 * k.burst(rng, 0.006, 3000))

    return k.mix(tap(first), (0.075, tap(second)))


@k.recipe("arrows.mirror.rising", lufs=-24, send=k.CLOSE)
def rising(rng: k.Rng) -> k.Signal:
    """Two taps on glass, which follow its slope from left to right."""
    return glass(rng, "B5", "F#6")


@k.recipe("arrows.mirror.falling", lufs=-24, send=k.CLOSE)
def falling(rng: k.Rng) -> k.Signal:
    return glass(rng, "F#6", "B5")


@k.recipe("arrows.gate.open", lufs=-25, send=k.CLOSE)
def opened(rng: k.Rng) -> k.Signal:
    """A hinge that creaks."""
    creak = k.resonate(k.tone([55, 95, 150], 0.22, "saw"), [(k.vary(rng, 1150), 9, 1), (2500, 12, 0.7)])
    return k.fade(creak, 0.006, 0.05)


@k.recipe("arrows.gate.shut", lufs=-24, send=k.CLOSE)
def shut(rng: k.Rng) -> k.Signal:
    """Iron bars, and their latch."""
    bars = k.modes([(233, 0.22, 1), (547, 0.2, 0.9), (1010, 0.15, 0.8), (1730, 0.1, 0.5)])
    return k.mix(bars, 0.5 * k.burst(rng, 0.015, 800, 7000), (0.09, 0.8 * k.burst(rng, 0.02, 1500, 6000)))


@k.recipe("arrows.undo", lufs=-25, send=k.CLOSE)
def undo(rng: k.Rng) -> k.Signal:
    """A flight heard backwards, and the arrow back on its string."""
    rush = k.shape(air(rng, 0.2, [1500, 4200]), [0.15, 0.4, 1])
    return k.mix(k.fade(rush, 0.003, 0.01), (0.19, 0.5 * knock(rng, k.hz("A4"))))
