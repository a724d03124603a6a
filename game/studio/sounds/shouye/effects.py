"""Night Watch. Height is told by timbre: upstairs is dull wood, downstairs is ringing iron.

The clues have treble and sharp attacks, because the ear needs some to get through a wall to tell the side.
"""

from game.studio.sounds import kit as k


def iron(rng: k.Rng, pitch: float, ring: float) -> k.Signal:
    """A struck plate."""
    ratios = (1, 1.59, 2.31, 2.92, 4.15, 5.4, 7.1, 9.3)
    plate = k.modes(
        (k.vary(rng, pitch * r, 0.03), ring / r**0.4, rng.uniform(0.5, 1) / r**0.5) for r in ratios
    )
    return k.mix(0.4 * plate, 0.6 * k.burst(rng, 0.015, 900, 8000))


@k.recipe("shouye.overhead", takes=2)
def overhead(rng: k.Rng) -> k.Signal:
    def boot() -> k.Signal:
        board = k.modes([(k.vary(rng, 170), 0.16, 0.7), (k.vary(rng, 310), 0.1, 0.5), (540, 0.06, 0.3)])
        return k.mix(0.7 * k.thump(80, 0.2), board, k.burst(rng, 0.04, 300, 2500), (0.1, 0.25 * board))

    creak = k.resonate(k.tone([38, 61, 47], 0.45, "saw"), [(620, 9, 1), (1350, 12, 0.8)])
    steps = ((0.68 * n + rng.uniform(0, 0.05), k.level(boot(), -rng.uniform(0, 3))) for n in range(5))
    return k.mix(*steps, (1.5, k.level(k.fade(creak, 0.1, 0.15), -10)))


@k.recipe("shouye.snip", takes=2)
def snip(rng: k.Rng) -> k.Signal:
    strain = k.shape(k.bandpass(k.tone([45, 90], 0.3, "saw"), [800, 1500], 7), [0, 0.5, 1])
    bite = k.mix(k.burst(rng, 0.03, 700, 6000), k.modes([(k.vary(rng, 1250), 0.06, 0.6)]))
    return k.mix(k.level(strain, -12), (0.3, k.level(bite)), (0.62, k.level(k.thump(130, 0.2), -3)))


@k.recipe("shouye.iron", takes=3)
def iron_steps(rng: k.Rng) -> k.Signal:
    return k.mix(*((0.52 * n + rng.uniform(0, 0.04), iron(rng, 330 + 14 * n, 0.5)) for n in range(6)))


@k.recipe("shouye.fall", lufs=-20)
def fall(rng: k.Rng) -> k.Signal:
    """A heavy man goes down a flight, and his torch rolls after him."""
    skid = k.shape(k.bandpass(k.noise(rng, 0.2), [1400, 3200], 4), [0, 1, 0.3])
    blows = (
        (at, force * k.mix(iron(rng, k.vary(rng, 230, 0.25), 0.9), k.thump(85, 0.25)))
        for at, force in ((0.2, 1), (0.43, 0.7), (0.58, 0.8), (0.86, 0.6), (1.15, 1.1))
    )
    torch = ((2.6 - 1.1 * 0.72**n, 0.3 * 0.82**n * iron(rng, 1150, 0.12)) for n in range(9))
    return k.mix(skid, *blows, *torch)


@k.recipe("shouye.drum")
def drum(rng: k.Rng) -> k.Signal:
    """A half-full steel drum, dragged in two heaves."""

    def heave() -> k.Signal:
        grit = k.noise(rng, 1.1, 150, 6000) * k.wander(rng, 1.1, 35) ** 2
        shell = k.resonate(grit, [(190, 18, 3), (430, 22, 3), (910, 25, 2), (2300, 3, 0.5)])
        slosh = k.scatter(rng, 0.6, 12, lambda: k.decay(k.tone([k.vary(rng, 300, 0.4), 620], 0.07)))
        parts = k.level(k.fade(shell, 0.15, 0.1)), k.level(iron(rng, 190, 0.6), -2), k.level(slosh, -8)
        return k.mix(parts[0], (1.05, parts[1]), (1.15, parts[2]))

    return k.mix(heave(), (1.9, heave()))


@k.recipe("shouye.pipe")
def pipe(rng: k.Rng) -> k.Signal:
    blow = iron(rng, 640, 0.7)
    return k.mix(blow, (0.6, 0.85 * blow), (1.3, 0.7 * blow))


@k.recipe("shouye.rap", takes=2)
def rap(rng: k.Rng) -> k.Signal:
    return k.mix(*((0.24 * n, k.mix(iron(rng, 260, 0.14), 0.3 * k.thump(150, 0.08))) for n in range(3)))


@k.recipe("shouye.pound", takes=2, lufs=-19)
def pound(rng: k.Rng) -> k.Signal:
    def fist() -> k.Signal:
        return k.mix(k.thump(75, 0.25), iron(rng, 125, 0.35), (0.03, 0.25 * iron(rng, 900, 0.08)))

    return k.mix(*((0.26 * n + rng.uniform(0, 0.03), fist()) for n in range(4)))


@k.recipe("shouye.bolt", takes=3)
def bolt(rng: k.Rng) -> k.Signal:
    slide = k.shape(k.bandpass(k.noise(rng, 0.24), [1700, 3100], 5), [0.2, 1, 0.7])
    return k.mix(0.3 * iron(rng, 800, 0.05), slide, (0.24, iron(rng, 420, 0.2)), (0.24, k.thump(130, 0.1)))


@k.recipe("shouye.blackout")
def blackout(rng: k.Rng) -> k.Signal:
    fizz = k.decay(k.noise(rng, 0.5, 1500, 9000) * k.lfo(50, 0.5), db=30)
    whine = k.decay(k.tone([3200, 700, 160, 60], 1.5, "triangle"), db=35)
    return k.mix(k.thump(90, 0.2), fizz, 0.3 * whine)


@k.recipe("shouye.drain", lufs=-24)
def drain(rng: k.Rng) -> k.Signal:
    rush = k.bandpass(k.noise(rng, 4), [1800, 900, 350], 2) * k.wander(rng, 4, 8, 0.4, 1)
    glugs = k.scatter(rng, 3.6, 40, lambda: k.decay(k.tone([k.vary(rng, 220, 0.4), 480], 0.09)))
    water = k.mix(k.level(rush), k.level(glugs, -2))
    return k.mix(0.5 * iron(rng, 200, 0.4), k.shape(water, [0, 1, 0.9, 0.5, 0]))


@k.recipe("shouye.lid", lufs=-25)
def lid(rng: k.Rng) -> k.Signal:
    clink = k.mix(
        k.modes([(2850, 0.4, 0.6), (4630, 0.25, 0.4), (7100, 0.1, 0.2)]), k.burst(rng, 0.006, 2000, 9000)
    )
    return k.mix(clink, (0.8, iron(rng, 1100, 0.04)))


@k.recipe("shouye.ignite", lufs=-19)
def ignite(rng: k.Rng) -> k.Signal:
    """The flint, a moment's nothing, then the vapour."""
    flint = k.fade(k.noise(rng, 0.1, 2000, 9000) * k.lfo(90, 0.1))
    blast = k.lowpass(k.noise(rng, 2.6, slope=-3), [200, 4500, 1800, 900, 500, 300])
    roar = k.level(k.decay(blast, 0.2, 35))
    return k.mix(k.level(flint, -12), (0.9, roar), (0.95, k.level(k.thump(50, 0.9), -3)))


@k.recipe("shouye.fire", loop=8, lufs=-28)
def fire(rng: k.Rng) -> k.Signal:
    roar = k.noise(rng, 8, 50, 900, -3) * k.wander(rng, 8, 4, 0.4, 1)
    crackle = k.scatter(rng, 8, 260, lambda: k.burst(rng, rng.uniform(0.003, 0.02), 1000, 8000), 26)
    return k.mix(k.level(roar), k.level(crackle, -7))


@k.recipe("shouye.sprinklers", loop=6, lufs=-29)
def sprinklers(rng: k.Rng) -> k.Signal:
    spray = k.noise(rng, 6, 1500, 10_000, -2) * k.wander(rng, 6, 6, 0.75, 1)
    on_cardboard = k.scatter(rng, 6, 500, lambda: k.burst(rng, 0.015, 250, 1800))
    return k.mix(k.level(spray), k.level(on_cardboard, -3))


@k.recipe("shouye.siren", lufs=-24)
def siren(rng: k.Rng) -> k.Signal:
    wail = k.tone([620, 1250, 1100, 640, 1250, 1100, 640, 1200, 600], 6, [1, 0.3, 0.35, 0.1])
    return k.echo(k.shape(wail, [0, 0.5, 1, 0.8, 0]), 0.23)
