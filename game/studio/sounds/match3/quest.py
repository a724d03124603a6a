"""The Quest's pieces, bells, blasts and rivals. A call is as brief as an animal's."""

from game.studio.sounds import kit as k
from game.studio.sounds.foley.materials import bubble, friction, grit, metal, wood
from game.studio.sounds.match3.effects import CALL, knock, leaves, puff

FLIGHT = 0.5  # seconds that a blast takes to cross the board


def peep(pitch: float) -> k.Signal:
    return k.fade(k.tone([pitch, 1.4 * pitch, 1.2 * pitch], 0.05, [1, 0.18]), 0.002, 0.025)


def glint() -> k.Signal:
    """What the four specials' calls have in common."""
    return k.level(k.modes([(k.hz("C8"), 0.22, 1), (k.hz("G8"), 0.16, 0.7)]), -11)


def scream(rng: k.Rng, pitches: list[float], seconds: float) -> k.Signal:
    voice = k.tone(pitches, seconds, [1, 0.5, 0.25]) * k.lfo(70, seconds, 0.55, 1)
    return k.level(k.fade(voice + 0.5 * k.bandpass(k.noise(rng, seconds), pitches, 6), 0.003, seconds / 2))


def chatter(rng: k.Rng, count: int, gap: float) -> k.Signal:
    chip = k.decay(k.tone([1900, 950], 0.022, "square"), db=20)
    return k.level(k.mix(*((gap * n, rng.uniform(0.7, 1) * chip) for n in range(count))))


def bees(rng: k.Rng, count: int, seconds: float) -> k.Signal:
    wings = (
        k.tone(k.wander(rng, seconds, 9, 205, 245) * k.vary(rng, 1, 0.1), seconds, "saw")
        for _ in range(count)
    )
    return k.level(k.fade(k.bandpass(k.mix(*wings), 1500, 0.5), 0.004, seconds / 3))


def creak(rng: k.Rng, slips: list[float], seconds: float) -> k.Signal:
    body = k.resonate(friction(rng, slips, seconds), [(330, 9, 1), (760, 8, 0.8), (1700, 6, 0.4)])
    return k.level(k.fade(k.mix(k.level(body), k.level(k.burst(rng, 0.02, 300, 2000), -14)), 0.002, 0.04))


def twinkle(rng: k.Rng, seconds: float) -> k.Signal:
    glow = k.tone([1500, 1750], seconds, [1, 0, 0.1]) * k.lfo(k.vary(rng, 24), seconds, 0.05, 1)
    return k.level(k.fade(glow, 0.003, seconds / 2))


# What a cell holds


@k.recipe("match3.cracked", lufs=-23, takes=3, send=k.CLOSE)
def cracked(rng: k.Rng) -> k.Signal:
    """The stone's thud, with loose chips."""
    return k.mix(k.level(knock(rng, 150, 0.08)), (0.02, k.level(grit(rng, 0.12, 14), -3)))


@k.recipe("match3.cage", lufs=CALL - 2, takes=3, send=k.CLOSE)
def cage(rng: k.Rng) -> k.Signal:
    """Rattled bars, and one peep."""
    return k.mix(metal(rng, 620), (0.045, 0.7 * metal(rng, 700)), (0.1, k.level(peep(2300), -3)))


@k.recipe("match3.vine", lufs=CALL - 2, takes=3, send=k.CLOSE)
def vine(rng: k.Rng) -> k.Signal:
    return creak(rng, [70, 150], 0.18)


@k.recipe("match3.acorn", lufs=CALL - 1, takes=3, send=k.CLOSE)
def acorn(rng: k.Rng) -> k.Signal:
    """A hollow nut, which bounces once."""
    nut = k.mix(k.level(k.modes([(820, 0.07, 1), (2050, 0.03, 0.4)])), 0.3 * wood(rng, 900, 0.03))
    return k.mix(nut, (0.11, 0.55 * nut))


@k.recipe("match3.firefly", lufs=CALL - 4, takes=3, send=k.CLOSE)
def firefly(rng: k.Rng) -> k.Signal:
    return twinkle(rng, 0.22)


@k.recipe("match3.leaf", lufs=-26, takes=3, send=k.CLOSE)
def leaf(rng: k.Rng) -> k.Signal:
    return k.mix(k.level(puff(rng, 0.13, [1800, 3200])), k.level(leaves(rng, 0.1, 10), -5))


@k.recipe("match3.gap", lufs=-33, send=k.CLOSE)
def gap(rng: k.Rng) -> k.Signal:
    return puff(rng, 0.1, [420, 300])


@k.recipe("match3.hawk", lufs=CALL - 2, takes=2, send=k.CLOSE)
def hawk(rng: k.Rng) -> k.Signal:
    return k.mix(scream(rng, [2500, 2900, 2500, 1900], 0.22), glint())


@k.recipe("match3.squirrel", lufs=CALL - 2, takes=2, send=k.CLOSE)
def squirrel(rng: k.Rng) -> k.Signal:
    return k.mix(chatter(rng, 5, 0.033), glint())


@k.recipe("match3.hive", lufs=CALL - 2, takes=2, send=k.CLOSE)
def hive(rng: k.Rng) -> k.Signal:
    return k.mix(bees(rng, 2, 0.22), glint())


@k.recipe("match3.rainbow", lufs=CALL - 1, send=k.CLOSE)
def rainbow(rng: k.Rng) -> k.Signal:
    return k.mix(k.level(k.decay(k.play(k.pluck, "C5 E5 G5 C6 E6", 0.025), db=25)), glint())


# A swap's figure. These are counted, so each is always the same.


@k.recipe("match3.step", lufs=-27, send=k.CLOSE)
def step(rng: k.Rng) -> k.Signal:
    pitch = k.hz("G5")
    return k.modes([(pitch, 0.14, 1), (2.76 * pitch, 0.06, 0.4), (5.4 * pitch, 0.03, 0.2)])


@k.recipe("match3.prize", lufs=-22, send=k.CLOSE)
def prize(rng: k.Rng) -> k.Signal:
    """A small gong."""
    partials = (
        (1, 0.45, 1),
        (1.01, 0.4, 0.5),
        (2, 0.3, 0.7),
        (3, 0.2, 0.5),
        (4.2, 0.1, 0.4),
        (6.8, 0.05, 0.3),
    )
    return k.modes((k.hz("G4") * ratio, ring, gain) for ratio, ring, gain in partials)


@k.recipe("match3.chain", lufs=-25, send=k.CLOSE)
def chain(rng: k.Rng) -> k.Signal:
    """Three drops, each lower."""
    return k.mix(*((0.045 * n, bubble(pitch)) for n, pitch in enumerate((900, 660, 480))))


# Specials going off


@k.recipe("match3.blast.hawk", lufs=-19, send=k.CLOSE)
def swoop(rng: k.Rng) -> k.Signal:
    wings = k.level(puff(rng, FLIGHT + 0.1, [500, 3500, 1200]) * k.lfo(11, FLIGHT + 0.1, 0.5, 1))
    return k.mix(wings, 0.7 * scream(rng, [2700, 3000, 2400, 1700], FLIGHT))


@k.recipe("match3.blast.squirrel", lufs=-20, send=k.CLOSE)
def scamper(rng: k.Rng) -> k.Signal:
    claws = k.mix(*((0.04 * n, wood(rng, 380 + 25 * n, 0.04, 5000)) for n in range(12)))
    return k.mix(k.level(claws), (0.25, 0.6 * chatter(rng, 7, 0.033)), k.level(leaves(rng, FLIGHT, 40), -8))


@k.recipe("match3.blast.hive", lufs=-19, send=k.CLOSE)
def swarm(rng: k.Rng) -> k.Signal:
    return k.mix(k.level(k.thump(80, 0.25)), 0.6 * wood(rng, 200, 0.08), bees(rng, 7, FLIGHT + 0.25))


@k.recipe("match3.blast.rainbow", lufs=-19, send=k.CLOSE)
def arch(rng: k.Rng) -> k.Signal:
    harp = k.level(k.play(k.pluck, "C4 E4 G4 A4 C5 E5 G5 A5 C6 E6 G6 C7", FLIGHT / 12))
    return k.mix(harp, k.level(puff(rng, FLIGHT + 0.2, [3000, 9000]), -9))


# What is struck


@k.recipe("match3.gain.crack", takes=3)
def crack(rng: k.Rng) -> k.Signal:
    return k.mix(k.level(k.burst(rng, 0.04, 900, 9000)), 0.7 * k.level(knock(rng, 210, 0.07)))


@k.recipe("match3.gain.stone", lufs=-20, takes=3)
def crumble(rng: k.Rng) -> k.Signal:
    rubble = k.scatter(rng, 0.3, 9, lambda: knock(rng, rng.uniform(180, 520), 0.05), 10)
    return k.mix(k.level(knock(rng, 95, 0.2)), k.level(rubble, -3), k.level(grit(rng, 0.35, 40), -7))


@k.recipe("match3.gain.cage", lufs=-20)
def freed(rng: k.Rng) -> k.Signal:
    song = k.mix(*((0.07 * n, peep(k.vary(rng, 2100 + 280 * n, 0.03))) for n in range(4)))
    return k.mix(metal(rng, 480, 0.25), (0.12, k.level(song, -2)))


@k.recipe("match3.gain.acorn", lufs=-20)
def landed(rng: k.Rng) -> k.Signal:
    bounces = k.mix(
        *((start, wood(rng, 520, 0.06) * 0.75**n) for n, start in enumerate((0, 0.13, 0.22, 0.28)))
    )
    return k.mix(k.level(k.thump(110, 0.15)), bounces, (0.28, k.level(k.play(k.marimba, "G5 C6", 0.07), -3)))


@k.recipe("match3.gain.firefly")
def caught(rng: k.Rng) -> k.Signal:
    """Into a jar."""
    jar = k.level(k.modes([(k.hz("E6"), 0.45, 1), (k.hz("E6") * 2.3, 0.2, 0.4)]))
    return k.mix(twinkle(rng, 0.1), (0.07, k.level(bubble(520))), (0.11, jar))


@k.recipe("match3.gain.vine", takes=3)
def cut(rng: k.Rng) -> k.Signal:
    twang = k.decay(k.tone([k.vary(rng, 260), 130], 0.2, "triangle"), db=30)
    return k.mix(k.level(k.burst(rng, 0.025, 2000, 11_000)), (0.02, k.level(twang, -2)))


@k.recipe("match3.gain.leaf", lufs=-25, takes=3)
def swept(rng: k.Rng) -> k.Signal:
    return k.mix(k.level(puff(rng, 0.28, [1200, 5000])), k.level(leaves(rng, 0.25, 30), -3))


@k.recipe("match3.spread", lufs=-21, takes=2)
def spread(rng: k.Rng) -> k.Signal:
    return k.mix(creak(rng, [35, 60, 130], 0.42), (0.1, k.level(leaves(rng, 0.3, 14), -12)))


# The rivals, thinking


@k.recipe("match3.magpie", takes=2)
def magpie(rng: k.Rng) -> k.Signal:
    def chack() -> k.Signal:
        rasp = k.tone(k.vary(rng, 520), 0.06, "saw") + k.noise(rng, 0.06, 1000, 6000)
        return k.decay(k.resonate(rasp, [(1900, 3, 1), (3600, 4, 0.7)]), db=14)

    return k.mix(*((0.1 * n, chack()) for n in range(4)))


@k.recipe("match3.otter", takes=2)
def otter(rng: k.Rng) -> k.Signal:
    squeaks = ((start, k.fade(k.tone([900, k.vary(rng, 1700), 1300], 0.11, [1, 0.4]))) for start in (0, 0.17))
    splash = k.scatter(rng, 0.4, 14, lambda: bubble(rng.uniform(500, 1800)), 10)
    return k.mix(k.level(k.mix(*squeaks)), k.level(splash, -4))


@k.recipe("match3.boar", takes=2)
def boar(rng: k.Rng) -> k.Signal:
    def grunt(seconds: float) -> k.Signal:
        throat = k.tone([k.vary(rng, 75), 52], seconds, "saw") + 0.4 * k.noise(rng, seconds, 200, 2500)
        return k.fade(k.resonate(throat, [(380, 3, 1), (1050, 4, 0.8), (2300, 5, 0.3)]), 0.008, 0.06)

    return k.mix(grunt(0.13), (0.2, grunt(0.25)))


@k.recipe("match3.heron", takes=2)
def heron(rng: k.Rng) -> k.Signal:
    throat = k.drive(k.tone([300, k.vary(rng, 340), 230], 0.3, "saw") * k.lfo(55, 0.3, 0.3, 1), 4)
    cry = k.level(k.fade(k.resonate(throat, [(950, 4, 1), (2100, 4, 0.8)]), 0.006, 0.1))
    return k.mix(cry, *((start, 0.6 * wood(rng, 1100, 0.02)) for start in (0.34, 0.41)))


@k.recipe("match3.owl", takes=2)
def owl(rng: k.Rng) -> k.Signal:
    def hoot(pitch: float, seconds: float) -> k.Signal:
        voice = k.tone([0.92 * pitch, pitch, 0.9 * pitch], seconds, [1, 0.15, 0.05])
        return k.fade(voice + 0.12 * k.noise(rng, seconds, 300, 3000), 0.012, 0.07)

    pitch = k.vary(rng, 370)
    return k.mix(hoot(pitch, 0.12), (0.19, hoot(0.9 * pitch, 0.32)))
