"""Lin Xia. Other people's places arrive down a telephone line."""

from game.studio.sounds import kit as k


def down_the_line(x: k.Signal) -> k.Signal:
    return k.lowpass(k.highpass(k.drive(x, 1.3), 280), 3400)


def plasterboard(rng: k.Rng, ring: float) -> k.Signal:
    """A hollow panel, struck once."""
    partials = ((135, 1, 1), (228, 0.8, 0.8), (395, 0.55, 0.5), (710, 0.3, 0.3))
    panel = k.modes((k.vary(rng, pitch, 0.04), ring * life, gain) for pitch, life, gain in partials)
    return k.mix(0.5 * panel, 0.7 * k.burst(rng, 0.025, 400, 4500))


@k.recipe("linxia.train", loop=9.6)
def train(rng: k.Rng) -> k.Signal:
    """Two bogies over each rail joint. The rhythm is the first clue, so it stands well above the roar."""

    def wheel() -> k.Signal:
        steel = k.modes([(k.vary(rng, 330), 0.14, 0.7), (k.vary(rng, 590), 0.1, 0.5), (1180, 0.06, 0.25)])
        return k.mix(0.6 * k.thump(95, 0.16), steel, 0.9 * k.burst(rng, 0.07, 300, 2600))

    axles = ((0, 1), (0.15, 0.75), (0.47, 0.85), (0.62, 0.6))
    joints = k.mix(*((1.6 * n + when, gain * wheel()) for n in range(6) for when, gain in axles))
    roar = k.noise(rng, 9.6, 110, 1900, -3) * k.wander(rng, 9.6, 0.8, 0.65, 1)
    rattle = k.scatter(rng, 9.6, 40, lambda: k.burst(rng, 0.015, 1500, 3400))
    return k.mix(k.level(joints), k.level(roar, -8), k.level(rattle, -19))


@k.recipe("linxia.bus", loop=8)
def bus(rng: k.Rng) -> k.Signal:
    """A diesel idling at the terminus, with its indicator left on."""
    firing = k.lfo(24, 9, 0.15, 1) ** 2
    engine = k.resonate(k.tone(24, 9, "saw"), [(340, 3, 1), (720, 4, 0.6)])
    clatter = k.noise(rng, 9, 500, 2400, -3) * firing * k.wander(rng, 9, 1, 0.7, 1)
    idle = k.seamless(down_the_line(k.mix(k.level(engine), k.level(clatter, -3))), 8)
    relay = k.mix(
        *((n / 2, k.modes([(1500 + 350 * (n % 2), 0.03, 1), (2700, 0.015, 0.5)])) for n in range(16))
    )
    return k.mix(k.level(idle), k.level(relay, -10))


@k.recipe("linxia.cracked", takes=2, lufs=-28)
def cracked(rng: k.Rng) -> k.Signal:
    """A thumb dragged over broken glass."""

    def splinter() -> k.Signal:
        return k.mix(k.burst(rng, 0.004, 2500, 11_000), 0.4 * k.modes([(rng.uniform(3500, 7500), 0.03, 1)]))

    skin = k.shape(k.noise(rng, 0.8, 1200, 5000, -3), [0, 1, 0.6, 0.8, 0])
    return k.mix(k.level(k.scatter(rng, 0.75, 22, splinter)), k.level(skin, -8))


@k.recipe("linxia.note", lufs=-27, takes=3)
def note(rng: k.Rng) -> k.Signal:
    """A voice note starting: a blip, then somebody's hand on their microphone."""
    fumble = k.shape(k.noise(rng, 0.3, 300, 2500, -3) * k.wander(rng, 0.3, 30), [0, 1, 0.3, 0])
    return k.mix(k.level(k.play(k.marimba, "A5 E6", 0.07)), (0.2, k.level(fumble, -12)))


@k.recipe("linxia.washer")
def washer(rng: k.Rng) -> k.Signal:
    """It complains in threes, and goes on under the man who is asking how to stop it."""
    beep = k.fade(k.tone(2050, 0.13, [1, 0.2, 0.15]), 0.004, 0.02)
    beeps = k.mix(*((2.2 * n + 0.22 * m, beep * (0.4 if n else 1)) for n in range(4) for m in range(3)))
    tiled = k.reverb(beeps, 0.7, 0.4)
    return down_the_line(k.mix(k.level(tiled), k.level(k.fade(k.noise(rng, 8, 200, 1800, -3), 0.1, 1), -22)))


@k.recipe("linxia.tape", takes=2)
def tape(rng: k.Rng) -> k.Signal:
    """Parcel tape screeches because it sticks and slips, faster as the pull speeds up."""
    pull = k.vary(rng, 0.85, 0.15)
    slips = k.tone(
        k.curve([90, 310, 420, 260], k.samples(pull)) * k.wander(rng, pull, 40, 0.8, 1.2), pull, "saw"
    )
    screech = k.resonate(slips + k.noise(rng, pull), [(1150, 4, 1), (2500, 5, 0.9), (4700, 3, 0.5)])
    return k.mix(
        k.level(k.shape(screech, [0, 0.8, 1, 1, 0.7, 0])),
        (pull + 0.15, k.level(k.burst(rng, 0.06, 1200, 8000), -4)),
        (pull + 0.5, k.level(k.mix(k.thump(130, 0.14), k.burst(rng, 0.07, 200, 1800)), -5)),
    )


@k.recipe("linxia.pages", takes=2, lufs=-28)
def pages(rng: k.Rng) -> k.Signal:
    """Somebody is looking something up."""

    def leaf() -> k.Signal:
        sweep = k.bandpass(k.noise(rng, 0.3), [1100, 2800, 1600], 1) * k.wander(rng, 0.3, 45, 0.2, 1)
        return k.mix(k.shape(sweep, [0, 0.4, 1, 0]), (0.26, 0.3 * k.burst(rng, 0.04, 300, 2200)))

    return k.mix(*((k.vary(rng, when), leaf()) for when in (0, 0.45, 0.8, 1.5)))


@k.recipe("linxia.plaster")
def plaster(rng: k.Rng) -> k.Signal:
    """Two shy knocks."""
    return k.mix(plasterboard(rng, 0.2), (0.26, 0.75 * plasterboard(rng, 0.2)))


@k.recipe("linxia.hammer", lufs=-20)
def hammer(rng: k.Rng) -> k.Signal:
    """Three blows, and the sheet goes over."""

    def blow(crumbs: int) -> k.Signal:
        debris = k.scatter(rng, 0.7, crumbs, lambda: k.burst(rng, rng.uniform(0.01, 0.04), 700, 6500))
        hit = k.mix(k.thump(65, 0.35), plasterboard(rng, 0.4), k.burst(rng, 0.16, 250, 6000, -2))
        return k.mix(k.level(hit), (0.06, k.shape(k.level(debris, -11), [1, 0.6, 0.1])))

    dust = k.burst(rng, 1.6, 150, 4000, -3)
    blows = ((0, 0.7 * blow(10)), (1.05, 0.85 * blow(25)), (2.05, blow(45)), (2.9, blow(110)))
    return k.mix(*blows, (2.9, k.level(dust, -4)))


@k.recipe("linxia.window", lufs=-25)
def window(rng: k.Rng) -> k.Signal:
    """An aluminium sash on a gritty track, then air in a nearly bare tree."""
    track = k.resonate(
        k.noise(rng, 0.8) * k.wander(rng, 0.8, 50), [(480, 5, 1), (1400, 8, 0.7), (3200, 9, 0.4)]
    )
    latch = k.mix(k.burst(rng, 0.012, 1000, 7000), 0.5 * k.modes([(1900, 0.06, 1), (3300, 0.04, 0.6)]))
    air = k.noise(rng, 7, 120, 1500, -3) * k.wander(rng, 7, 0.7, 0.5, 1)
    leaves = k.scatter(rng, 7, 260, lambda: k.burst(rng, 0.025, 2200, 7500))
    outside = k.fade(k.mix(k.level(air, -5), k.level(leaves, -15)), 0.9, 3.5)
    return k.mix(
        k.mix(
            k.level(latch, -3),
            (0.3, k.level(k.fade(track, 0.1, 0.05))),
            (1.08, k.level(k.thump(170, 0.1), -3)),
        ),
        (0.5, outside),
    )


@k.recipe("linxia.jar", lufs=-23)
def jar(rng: k.Rng) -> k.Signal:
    """A spoon on a full glass jar: three taps, twice. Low and regular, so that keys can't pass for it."""

    def tap() -> k.Signal:
        glass = k.modes([(k.vary(rng, 880, 0.01), 0.22, 1), (2170, 0.12, 0.6), (3940, 0.06, 0.35)])
        return k.mix(glass, 0.6 * k.burst(rng, 0.006, 1500, 9000))

    return k.mix(*((when, tap()) for when in (0, 0.24, 0.48, 1.1, 1.34, 1.58)))


@k.recipe("linxia.suitcase", lufs=-25)
def suitcase(rng: k.Rng) -> k.Signal:
    """Hard wheels over a tiled floor. The station's own is ambience, which a player may have turned off."""
    roll = k.noise(rng, 2.4, 600, 5000, -1) * k.wander(rng, 2.4, 25)
    joints = k.mix(*((0.1 + 0.3 * n, k.burst(rng, 0.04, 600, 5000)) for n in range(7)))
    return k.mix(k.level(k.shape(roll, [0, 1, 1, 1, 0]), -3), k.level(joints))


@k.recipe("linxia.alarm", lufs=-25)
def alarm(rng: k.Rng) -> k.Signal:
    """A wind-up clock's two bells. Many partials, as a room can carry a pure beep to the wrong ear."""

    def strike(pitch: float) -> k.Signal:
        bell = k.modes((pitch * ratio, 0.12, 1 / ratio) for ratio in (1, 1.5, 2.1, 2.9))
        return k.mix(0.5 * bell, k.burst(rng, 0.015, 1500, 7000))

    return k.mix(*((n / 18, strike((2100, 2480)[n % 2])) for n in range(26)))
