"""What happens now and then over a bed. Each take is another such moment, and not the same one retouched."""

from game.studio.sounds import kit as k
from game.studio.sounds.foley.beds import patter
from game.studio.sounds.foley.materials import bubble, grit, metal, wood
from game.studio.sounds.foley.people import shoe, walk
from game.studio.sounds.foley.places import vehicle
from game.studio.sounds.foley.things import hinge, vessel
from game.studio.sounds.foley.throat import AH, EH, NOSE, UH, Pose, adult, phrase, utter


def swelling(rng: k.Rng, x: k.Signal) -> k.Signal:
    """It comes and goes, in a shape of its own."""
    seconds = len(x) / k.RATE
    return k.fade(k.shape(x, rng.uniform(0.45, 1, 5)), 0.4 * seconds, 0.55 * seconds)


def now_and_again(rng: k.Rng, sounds: list[k.Signal], gap: float) -> k.Signal:
    return k.mix(*((gap * (n + rng.uniform(0, 0.6)), rng.uniform(0.5, 1) * x) for n, x in enumerate(sounds)))


@k.event("foley.talk", -39, takes=7)
def talk(rng: k.Rng) -> k.Signal:
    """Somebody facing away."""
    return k.lowpass(utter(rng, phrase(rng, int(rng.integers(4, 10))), adult(rng)), 2600)


@k.event("foley.laugh", -39, takes=4)
def laugh(rng: k.Rng) -> k.Signal:
    vowel, poses = (AH, EH, UH)[rng.integers(3)], []
    for n in range(rng.integers(3, 7)):
        force, height = 0.78**n, 8 - 1.4 * n + rng.normal(0, 0.6)
        poses += [
            Pose(k.vary(rng, 0.1, 0.2), vowel, 0, height, 0.22 * force),
            Pose(0.08, vowel, force, height, 0.2),
        ]
    return k.lowpass(utter(rng, [*poses, Pose(0.15, vowel, breath=0.05), Pose(0.05)], adult(rng)), 3000)


@k.event("foley.cough", -39, takes=5)
def cough(rng: k.Rng) -> k.Signal:
    """The glottis bursts open, the air runs out, and the cords catch as it closes. A hand is in the way."""
    poses = [Pose(0.02)]
    for n in range(rng.integers(1, 4)):
        force = 0.7**n
        poses += [
            Pose(0.04, UH, 0.5 * force, 7, 2 * force, force),
            Pose(k.vary(rng, 0.09, 0.3), UH, 0, 4, 0.7 * force),
        ]
        poses += [Pose(0.05, NOSE, 0.5 * force, 1, 0.2 * force), Pose(k.vary(rng, 0.13, 0.3))]
    return k.lowpass(utter(rng, poses, adult(rng)), 2400)


@k.event("foley.crockery", -42, takes=5)
def crockery(rng: k.Rng) -> k.Signal:
    pitch = rng.uniform(1500, 3000)
    return now_and_again(
        rng, [vessel(rng, pitch, 0.22) for _ in range(rng.integers(1, 5))], rng.uniform(0.07, 0.2)
    )


@k.event("foley.steps", -42)
def steps(rng: k.Rng) -> k.Signal:
    return swelling(rng, k.highpass(walk(rng, shoe, int(rng.integers(6, 9)), rng.uniform(0.42, 0.56)), 160))


@k.event("foley.car", -34, takes=4)
def car(rng: k.Rng) -> k.Signal:
    return k.lowpass(vehicle(rng, 5.5, rng.uniform(14, 30), rng.uniform(10, 17), rng.uniform(42, 95)), 2800)


@k.event("foley.road", -45)
def road(rng: k.Rng) -> k.Signal:
    """A car, heard from indoors."""
    return k.lowpass(car(rng), 450)


@k.event("foley.horn", -42)
def horn(rng: k.Rng) -> k.Signal:
    pitch = rng.uniform(330, 480)
    lengths = rng.uniform(0.12, 0.35, rng.integers(1, 3))
    honks = [
        k.fade(k.tone(pitch, held, "saw") + k.tone(pitch * 1.24, held, "saw"), 0.02, 0.04) for held in lengths
    ]
    return k.echo(k.lowpass(now_and_again(rng, honks, 0.45), 1600), rng.uniform(0.15, 0.3), 0.25, 2)


@k.event("foley.bicycle", -45)
def bicycle(rng: k.Rng) -> k.Signal:
    lid = vessel(rng, rng.uniform(2000, 2700), 0.9)
    return now_and_again(rng, [now_and_again(rng, [lid] * 5, 0.04) for _ in range(rng.integers(1, 3))], 0.45)


@k.event("foley.gutter", -40, takes=5)
def gutter(rng: k.Rng) -> k.Signal:
    """Fat drops on a sill or an awning."""
    pitch = rng.uniform(300, 900)
    drops = [k.mix(wood(rng, pitch, 0.05, 3500), 0.3 * grit(rng, 0.04, 6)) for _ in range(rng.integers(2, 7))]
    return now_and_again(rng, drops, rng.uniform(0.15, 0.4))


@k.event("foley.plop", -42, takes=5)
def plop(rng: k.Rng) -> k.Signal:
    drops = [
        k.mix(0.3 * k.burst(rng, 0.005, 1500, 9000), (0.014, bubble(rng.uniform(700, 1700))))
        for _ in range(3)
    ]
    return now_and_again(rng, drops[: rng.integers(1, 4)], rng.uniform(0.2, 0.5))


@k.event("foley.flurry", -37)
def flurry(rng: k.Rng) -> k.Signal:
    """The wind throws rain at something."""
    return swelling(rng, patter(rng, rng.uniform(2.5, 3.5), 900, 500, rng.uniform(3000, 6000)))


@k.event("foley.gust", -32, takes=4)
def gust(rng: k.Rng) -> k.Signal:
    """As it grows it rises, and whistles round a corner."""
    seconds, corner = rng.uniform(4, 5.5), rng.uniform(260, 420)
    force = k.curve([0, *rng.uniform(0.4, 1, 3), 0], k.samples(seconds)) * k.wander(
        rng, seconds, 2.5, 0.85, 1
    )
    body = k.lowpass(k.noise(rng, seconds, 70, 6000, -3), 300 + 1300 * force)
    howl = k.resonate(
        k.noise(rng, seconds), [(corner * (1 + force), 22, 1), (1.7 * corner * (1 + force), 30, 0.6)]
    )
    return k.fade((k.level(body) + k.level(howl, -rng.uniform(0, 7))) * force, 0.8, 1.2)


@k.event("foley.leaves", -42, takes=4)
def leaves(rng: k.Rng) -> k.Signal:
    seconds = rng.uniform(3, 4.5)
    rustle = patter(rng, seconds, 4000, 1500, 7000) * k.wander(rng, seconds, 7, 0.5, 1)
    return swelling(rng, rustle + k.level(k.noise(rng, seconds, 300, 3000, -2), -5))


@k.event("foley.wave", -30, takes=5)
def wave(rng: k.Rng) -> k.Signal:
    seconds, crest = rng.uniform(5.5, 7), rng.uniform(2500, 5000)
    water = k.lowpass(k.noise(rng, seconds, 70, 12_000, -3), [300, 700, crest, 0.7 * crest, 2000, 1200, 700])
    churn = k.shape(water * k.wander(rng, seconds, 9, 0.7, 1), [0, 0.3, 1, 0.55, 0.25, 0.1, 0])
    foam = k.shape(patter(rng, seconds * 0.65, 1800, 2000, 9000), [0, 1, 0.6, 0.25, 0])
    return k.mix(k.level(churn), (seconds * 0.33, 0.3 * foam))


@k.event("foley.tick", -48, takes=4)
def tick(rng: k.Rng) -> k.Signal:
    """Metal, cooling."""
    pitch = rng.uniform(900, 2200)
    return now_and_again(
        rng, [metal(rng, pitch, 0.04) for _ in range(rng.integers(1, 5))], rng.uniform(0.25, 0.6)
    )


@k.event("foley.settle", -48, takes=4)
def settle(rng: k.Rng) -> k.Signal:
    """Wood, taking up a strain."""
    return k.lowpass(hinge(rng, list(rng.uniform(12, 45, 4)), rng.uniform(0.3, 0.9)), 1500)


@k.event("foley.flicker", -45)
def flicker(rng: k.Rng) -> k.Signal:
    spit = k.fade(k.noise(rng, 0.09, 1500, 7000) * k.lfo(100, 0.09) ** 6 + 0.1 * k.tone(100, 0.09, "saw"))
    return now_and_again(rng, [spit, 0.2 * vessel(rng, 3300, 0.05), spit, spit][: rng.integers(2, 5)], 0.12)
