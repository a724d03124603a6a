"""What the ship does, and what happens to it."""

from game.studio.sounds import kit as k
from game.studio.sounds.foley.people import lub_dub
from game.studio.sounds.meteors.incoming import embers


def hull(rng: k.Rng, lowest: float, seconds: float) -> k.Signal:
    """A struck metal plate: dense modes with no harmony among them."""
    ratios = sorted(rng.uniform(1, 14, 26))
    return k.level(
        k.modes((lowest * r, seconds / r**0.45, rng.uniform(0.4, 1) / r**0.5) for r in [1, *ratios])
    )


def blast(rng: k.Rng, seconds: float) -> k.Signal:
    fire = k.lowpass(k.noise(rng, seconds, 50, 12_000, -3), [9000, 1800, 700, 350, 180])
    rolling = k.decay(fire * k.wander(rng, seconds, 25, 0.5, 1), db=36)
    return k.level(k.drive(k.mix(1.6 * rolling, 0.7 * k.thump(58, seconds / 2)), 2.5))


def debris(rng: k.Rng, seconds: float, count: int) -> k.Signal:
    def shard() -> k.Signal:
        return k.modes((rng.uniform(900, 6500), rng.uniform(0.02, 0.1), 1) for _ in range(3))

    return k.level(k.decay(k.scatter(rng, seconds, count, shard), db=24))


def field(pitch: k.Curve, seconds: float) -> k.Signal:
    """The shield's voice: a fifth that shimmers."""
    root = k.glide(pitch, k.samples(seconds))
    voices = k.fm(root, seconds, 2, 1.1) + 0.6 * k.fm(1.5 * root, seconds, 2, 0.7)
    return (voices + 0.4 * k.tone(root * 2 + 3, seconds, "triangle")) * k.lfo(9, seconds, 0.7, 1)


def gust(rng: k.Rng, seconds: float, centres: k.Curve, gains: k.Curve) -> k.Signal:
    return k.level(k.fade(k.shape(k.bandpass(k.noise(rng, seconds, slope=-2), centres, 1.6), gains), 0.002))


@k.recipe("meteors.alarm", lufs=-27, send=k.NEARLY_DRY)
def alarm(rng: k.Rng) -> k.Signal:
    """Between the bands of left and right, so that it hides neither."""
    return k.fade(k.decay(k.fm(k.hz("D6"), 0.06, 2, [0.9, 0.3]), db=8), 0.002, 0.02)


@k.recipe("meteors.deflect", takes=3, lufs=-19.5)
def deflect(rng: k.Rng) -> k.Signal:
    """A crack, a tuned ring, and the rock singing away."""
    note = k.hz(rng.choice(["D5", "F5", "G5", "A5"]))
    crack = k.level(
        k.drive(k.mix(k.burst(rng, 0.07, 700, 10_000, -2), k.thump(k.vary(rng, 110), 0.2)), 3), -1
    )
    ring = k.level(
        k.mix(k.decay(k.fm(note, 0.5, 3.5, [1.6, 0.3, 0.1, 0]), db=40), k.bell(note * 1.5, 0.1)), -2
    )
    away = k.bandpass(k.noise(rng, 0.45), [k.vary(rng, 4200, 0.15), 1900, 1100], 14)
    tail = k.mix(k.level(k.decay(away, 0.02, 26), -8), 0.2 * debris(rng, 0.3, 14))
    return k.mix(crack, ring, (0.03, tail))


@k.recipe("meteors.hit", lufs=-18.5, takes=3)
def hit(rng: k.Rng) -> k.Signal:
    leak = k.level(k.decay(k.noise(rng, 0.8, 3000, 9000), 0.1, 30), -20)
    impact = k.mix(blast(rng, 0.9), 0.8 * hull(rng, k.vary(rng, 150, 0.15), 1.1))
    return k.mix(k.drive(impact, 1.5) * 0.7, (0.08, 0.25 * debris(rng, 0.7, 30)), (0.2, leak))


@k.recipe("meteors.absorb", lufs=-20, takes=3)
def absorb(rng: k.Rng) -> k.Signal:
    """A muffled blow, and the field flexing like rubber."""
    flex = k.decay(k.lowpass(field([440, 165, 247, 208, 220, 220], 0.8), [6000, 1500, 700], 2), db=34)
    sparks = k.decay(embers(rng, 0.45, 70, 2500, 10_000), db=25)
    return k.mix(0.8 * k.lowpass(blast(rng, 0.4), 700), k.level(flex), k.level(sparks, -18))


@k.recipe("meteors.lockout", takes=3)
def lockout(rng: k.Rng) -> k.Signal:
    """Exactly as long as the controls are dead."""
    buzz = (
        k.tone([104, 98], 0.5, "square") + k.tone([147, 131], 0.5, "saw") + 0.5 * k.noise(rng, 0.5, 500, 4000)
    )
    jammed = k.resonate(k.drive(buzz, 4), [(480, 2, 1), (1150, 4, 0.8)]) * k.lfo(18, 0.5, 0.35, 1)
    return k.fade(k.mix(jammed, 0.6 * k.burst(rng, 0.02, 800, 6000)), 0.001, 0.008)


def turbine(rng: k.Rng, seconds: float, pitches: list[float], gains: list[float]) -> k.Signal:
    blades = k.tone(pitches, seconds, "saw") + k.tone([p * 1.507 for p in pitches], seconds, "saw")
    whine = k.level(k.shape(k.lowpass(blades, [7 * p for p in pitches], 2.5), gains), -4)
    roar = k.noise(rng, seconds, 50, 350, -3) * k.wander(rng, seconds, 30, 0.5, 1)
    return k.mix(
        whine, gust(rng, seconds, [11 * p for p in pitches], gains), k.level(k.shape(roar, gains), -1)
    )


@k.recipe("meteors.boost", lufs=-20)
def boost(rng: k.Rng) -> k.Signal:
    """Holds its strength until the boost ends, so that its length can be learnt."""
    surge = turbine(rng, 1.8, [90, 190, 250, 280, 294, 294, 170], [0.5, 1, 1, 1, 1, 0.9, 0.8, 0])
    return k.mix(surge, blast(rng, 0.4))


@k.recipe("meteors.boost_ready", lufs=-24, send=k.OWN_ROOM)
def boost_ready(rng: k.Rng) -> k.Signal:
    charge = k.shape(k.lowpass(k.tone([220, 880], 0.16, "saw"), [900, 5000], 3), [0.15, 0.4, 0.5, 0])
    return k.reverb(k.mix(charge, (0.14, k.play(k.pluck, "A5 D6 -", 0.07)), (0.14, 0.3 * k.hat(rng))), 0.4)


@k.recipe("meteors.pass", lufs=-20, takes=3)
def pass_through(rng: k.Rng) -> k.Signal:
    tear = gust(rng, 0.7, [3500, 4500, 1100, 500, 300], [0.5, 1, 0.5, 0.2, 0.07, 0])
    return k.mix(tear, (0.08, 0.5 * debris(rng, 0.5, 60)), (0.08, 0.7 * k.thump(90, 0.25)))


@k.recipe("meteors.shield_up", lufs=-21, send=k.OWN_ROOM)
def shield_up(rng: k.Rng) -> k.Signal:
    rise = k.shape(
        k.lowpass(field([110, 330, 440, 440, 440], 0.7), [600, 7000, 3000], 2), [0.5, 1, 0.8, 0.3, 0]
    )
    air = 0.3 * gust(rng, 0.4, [900, 8000], [0.4, 1, 0])
    return k.reverb(
        k.mix(0.5 * k.thump(110, 0.15), k.level(rise), air, (0.3, 0.3 * k.bell(k.hz("E6"), 0.1))), 0.6
    )


@k.recipe("meteors.shield_hum", loop=2, lufs=-33)
def shield_hum(rng: k.Rng) -> k.Signal:
    hum = k.seamless(k.lowpass(field(440, 3), 700), 2)
    return k.mix(k.level(hum * k.lfo(1, 2, 0.7, 1)), k.level(embers(rng, 2, 90, 8000, 14_000), -26))


@k.recipe("meteors.shield_down", lufs=-23, send=k.OWN_ROOM)
def shield_down(rng: k.Rng) -> k.Signal:
    fall = k.lowpass(field([440, 370, 200, 70], 0.65), [5000, 300], 2) * k.lfo([30, 9], 0.65, 0.3, 1)
    fizz = k.level(k.decay(embers(rng, 0.5, 50, 2000, 9000), db=25), -14)
    return k.reverb(k.mix(k.level(k.decay(fall, 0.002, 14)), fizz), 0.5)


@k.recipe("meteors.shield_ready", lufs=-24, send=k.OWN_ROOM)
def shield_ready(rng: k.Rng) -> k.Signal:
    glow = 0.3 * k.decay(field(440, 0.6), 0.05, 25)
    return k.reverb(k.mix(k.play(k.bell, "A4 E5 A5 -", 0.09), (0.1, glow)), 0.7, 0.3)


@k.recipe("meteors.heartbeat", lufs=-23)
def heartbeat(rng: k.Rng) -> k.Signal:
    return lub_dub(rng)


@k.recipe("meteors.milestone", lufs=-22, send=k.OWN_ROOM)
def milestone(rng: k.Rng) -> k.Signal:
    run = k.play(k.pluck, "D5 F5 A5 C6 D6+A5 - - -", 0.07)
    shine = k.play(k.bell, "D6+A6", 0.4)
    swell = k.decay(k.progression(k.pad, "Dsus2", 0.4, 4), db=12)
    return k.reverb(
        k.echo(k.mix(run, (0.28, 0.4 * shine), (0.1, 0.6 * swell)), 0.14, 0.25, 2), 0.9, 0.3, 9000
    )


@k.recipe("meteors.crash", lufs=-18.5)
def crash(rng: k.Rng) -> k.Signal:
    dying = turbine(rng, 2.2, [330, 200, 90, 35], [0.6, 0.7, 0.4, 0.15, 0])
    tearing = k.shape(k.fm(k.wander(rng, 1.2, 9, 170, 260), 1.2, 1.41, [5, 2]), [0, 1, 0.4, 0])
    wreck = k.mix(
        blast(rng, 1.6),
        0.7 * hull(rng, 120, 1.8),
        (0.1, 0.35 * dying),
        (0.32, 1.1 * blast(rng, 2.1)),
        (0.4, 0.35 * debris(rng, 1.9, 110)),
        (0.6, k.level(tearing, -15)),
        (0.95, 0.35 * hull(rng, 210, 1.2)),
    )
    return k.fade(wreck, 0, 0.5)


@k.recipe("meteors.launch", lufs=-20, send=k.OWN_ROOM)
def launch(rng: k.Rng) -> k.Signal:
    """Clamps let go, the turbine spools up, the engine lights."""
    clamps = k.mix(0.5 * hull(rng, 260, 0.25), (0.13, 0.6 * hull(rng, 190, 0.35)))
    spool = turbine(rng, 2, [45, 80, 150, 230, 294], [0.1, 0.4, 0.8, 1, 0.8, 0.4, 0])
    return k.fade(
        k.reverb(k.mix(clamps, spool, (0.65, 1.2 * blast(rng, 1.3))), 0.7)[: k.samples(2.1)], 0, 0.2
    )
