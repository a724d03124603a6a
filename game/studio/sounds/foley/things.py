"""Doors, furniture and what lies on tables."""

from game.studio.sounds import kit as k
from game.studio.sounds.foley.materials import bubble, friction, grit, metal, rub, wood


def latch(rng: k.Rng, pitch: float) -> k.Signal:
    return k.mix(
        0.5 * metal(rng, pitch * 1.3, 0.04),
        (0.028, metal(rng, pitch, 0.07)),
        (0.028, 0.5 * wood(rng, 260, 0.07)),
    )


def hinge(rng: k.Rng, slips: list[float], seconds: float) -> k.Signal:
    body = [(310, 9, 0.7), (560, 16, 1), (940, 20, 0.9), (1480, 24, 0.8), (2350, 22, 0.5), (3400, 18, 0.25)]
    groan = k.resonate(friction(rng, slips, seconds), [(k.vary(rng, f), q, gain) for f, q, gain in body])
    return k.level(k.fade(groan, 0.04, seconds / 4))


@k.recipe("foley.knock", lufs=-21, takes=3)
def knock(rng: k.Rng) -> k.Signal:
    def knuckle() -> k.Signal:
        return k.mix(
            wood(rng, 128, 0.2, 1100), 0.35 * wood(rng, 420, 0.06, 2200), (0.012, 0.04 * metal(rng, 1400))
        )

    gap = k.vary(rng, 0.23, 0.1)
    return k.mix(0.9 * knuckle(), (gap, 0.8 * knuckle()), (2.03 * gap, knuckle()))


@k.recipe("foley.door_open", lufs=-24, takes=3)
def door_open(rng: k.Rng) -> k.Signal:
    handle = k.mix(0.3 * metal(rng, 1700), 0.12 * rub(rng, 0.18, 1800, 6000, [0.3, 1, 0]))
    swing = k.mix(0.25 * hinge(rng, [45, 170, 260, 190], 0.75), 0.2 * rub(rng, 0.9, 70, 450, [0, 1, 0.5, 0]))
    return k.mix(
        handle,
        (0.17, latch(rng, 1150)),
        (0.27, 0.5 * wood(rng, 90, 0.2, 500)),
        (0.33, swing),
        (0.62, 0.25 * latch(rng, 1500)),
    )


@k.recipe("foley.door_close", takes=3)
def door_close(rng: k.Rng) -> k.Signal:
    swing = 0.12 * rub(rng, 0.3, 70, 600, [0.2, 0.5, 1])
    frame = k.mix(wood(rng, 72, 0.36, 600), 0.5 * wood(rng, 165, 0.16, 1500))
    return k.mix(swing, (0.25, 0.15 * metal(rng, 1500)), (0.29, frame), (0.32, 0.45 * latch(rng, 1100)))


@k.recipe("foley.creak", lufs=-24, takes=3)
def creak(rng: k.Rng) -> k.Signal:
    return hinge(rng, [k.vary(rng, slips, 0.25) for slips in (22, 50, 130, 105, 210, 70, 24)], 1.4)


@k.recipe("foley.keys", takes=2, lufs=-25)
def keys(rng: k.Rng) -> k.Signal:
    bunch = rng.uniform(2100, 4600, 6)

    def shake() -> k.Signal:
        return k.scatter(rng, 0.15, 11, lambda: metal(rng, rng.choice(bunch), rng.uniform(0.08, 0.3)))

    return k.mix(shake(), (0.24, shake()), (0.43, 0.7 * shake()), (0.72, 0.3 * shake()))


@k.recipe("foley.lock", lufs=-24)
def lock(rng: k.Rng) -> k.Signal:
    """The key rides over five pins, turns, and throws the bolt."""
    pins = [(0.04 + 0.035 * n, 0.2 * metal(rng, k.vary(rng, 3100, 0.2), 0.025)) for n in range(5)]
    bolt = k.mix(latch(rng, 780), (0.028, 0.7 * wood(rng, 130, 0.14, 1000)))
    slide, turn = rub(rng, 0.24, 2500, 9000, [0.6, 1, 0.3]), rub(rng, 0.25, 900, 3500, [0, 0.6, 1])
    return k.mix(0.08 * slide, *pins, (0.24, 0.35 * metal(rng, 1700, 0.04)), (0.5, 0.1 * turn), (0.73, bolt))


@k.recipe("foley.switch", lufs=-28, takes=3)
def switch(rng: k.Rng) -> k.Signal:
    return k.mix(
        0.25 * wood(rng, 1100, 0.015, 6000),
        (0.022, wood(rng, 620, 0.035, 6000)),
        (0.024, 0.4 * metal(rng, 2600, 0.02)),
    )


@k.recipe("foley.paper", lufs=-26, takes=3)
def paper(rng: k.Rng) -> k.Signal:
    buckles = k.shape(grit(rng, 0.8, 170, 1000, 9000), [0.6, 1, 0.2, 0.7, 1, 0.1])
    slide = rub(rng, 0.9, 1200, 9000, [0.2, 0.7, 0.2, 1, 0.4, 0])
    return k.mix(buckles, 0.55 * slide, (0.62, k.level(k.burst(rng, 0.1, 200, 2500, -2), -3)))


def vessel(rng: k.Rng, pitch: float, ring: float) -> k.Signal:
    """China or glass: the bending modes of a rim, each split in two by its unevenness."""
    rim = ((1, 1), (2.4, 0.6), (4.2, 0.35), (6.5, 0.15))
    pairs = (
        (pitch * r * split, ring / r**0.7, gain)
        for r, gain in rim
        for split in (1, rng.uniform(1.001, 1.004))
    )
    return k.level(k.mix(k.modes(pairs, 0.0002), 2 * k.burst(rng, 0.004, 2000, 12_000)))


@k.recipe("foley.cup", lufs=-25, takes=3)
def cup(rng: k.Rng) -> k.Signal:
    """One edge lands first, then it rocks flat."""
    pitch = k.vary(rng, 1350)
    contacts = ((0, 0.7), (0.055, 1), (0.088, 0.3), (0.108, 0.12))
    return k.mix(
        *((at, gain * k.mix(wood(rng, 210, 0.08), 0.5 * vessel(rng, pitch, 0.16))) for at, gain in contacts)
    )


@k.recipe("foley.glass", lufs=-25)
def glass(rng: k.Rng) -> k.Signal:
    return k.mix(vessel(rng, 1480, 1.5), 0.8 * vessel(rng, 1835, 1.2))


@k.recipe("foley.pour", lufs=-25)
def pour(rng: k.Rng) -> k.Signal:
    """The air left in the cup rings higher as it fills."""
    bubbles = k.scatter(rng, 2.4, 650, lambda: bubble(450 * 9 ** rng.random()), 26)
    stream = k.mix(k.level(bubbles), 0.3 * rub(rng, 2.4, 500, 8000, 1))
    filling = k.resonate(stream, [([520, 720, 1500], 9, 1), ([1560, 2160, 4500], 12, 0.6)])
    flow = k.shape(k.mix(0.5 * stream, k.level(filling)), [0.5, 1, 1, 1, 0.9, 0.8, 0.6, 0])
    return k.mix(flow, (2.45, 0.3 * bubble(1400)), (2.68, 0.18 * bubble(1650)))


@k.recipe("foley.kettle", lufs=-24)
def kettle(rng: k.Rng) -> k.Signal:
    """A rolling boil, and a whistle that finds its note."""
    boil = k.mix(
        k.level(k.scatter(rng, 4.5, 420, lambda: bubble(180 * 6 ** rng.random()))),
        0.6 * rub(rng, 4.5, 250, 4000, 1),
    )
    pitch = k.glide([1350, 1720, 1860, 1900, 1910, 1600], k.samples(3.3)) * k.wander(
        rng, 3.3, 12, 0.992, 1.008
    )
    steam = k.level(k.bandpass(k.noise(rng, 3.3), pitch, 30)) + k.level(k.tone(pitch, 3.3, [1, 0.2, 0.08]))
    whistle = k.shape(steam + 0.25 * k.noise(rng, 3.3, 3000, 9000), [0, 0.15, 0.6, 1, 1, 0.9, 0])
    return k.mix(k.fade(boil, 0.3, 0.9), (1.1, whistle))


@k.recipe("foley.typing", lufs=-26)
def typing(rng: k.Rng) -> k.Signal:
    def key(pitch: float) -> k.Signal:
        bottom = k.mix(wood(rng, pitch, 0.035, 4500), 0.4 * wood(rng, 170, 0.05, 600))
        return k.mix(
            bottom * rng.uniform(0.55, 1), (rng.uniform(0.06, 0.09), 0.3 * wood(rng, pitch * 1.5, 0.02, 6000))
        )

    strokes, now = [], 0.0
    for letters in (5, 3, 6, 4):
        for pitch in [*rng.uniform(480, 720, letters), 270]:  # a word, then the space bar
            strokes.append((now, key(pitch)))
            now += rng.uniform(0.07, 0.15)
        now += rng.uniform(0.05, 0.22)
    return k.mix(*strokes)


@k.recipe("foley.chair", lufs=-24, takes=3)
def chair(rng: k.Rng) -> k.Signal:
    legs = k.mix(*(friction(rng, [slips, slips * 2, slips * 2.3, slips], 0.6, 0.25) for slips in (58, 83)))
    frame = k.resonate(legs, [(190, 6, 1), (370, 10, 1), (690, 12, 0.8), (1180, 10, 0.5), (2300, 5, 0.2)])
    scrape = k.mix(
        k.level(k.shape(frame, [0.3, 1, 0.7, 1, 0])), 0.25 * rub(rng, 0.6, 600, 5000, [0.3, 1, 1, 0])
    )
    return k.mix(
        0.4 * wood(rng, 170), scrape, (0.58, 0.8 * wood(rng, 140, 0.12)), (0.66, 0.4 * wood(rng, 185, 0.1))
    )


@k.recipe("foley.thud", takes=2)
def thud(rng: k.Rng) -> k.Signal:
    weight = k.mix(wood(rng, k.vary(rng, 68), 0.36, 380), k.level(k.burst(rng, 0.22, 70, 800, -3), -2))
    return k.mix(
        weight, (0.12, 0.25 * wood(rng, 95, 0.16, 400)), (0.02, 0.04 * grit(rng, 0.2, 10, 700, 3500))
    )


@k.recipe("foley.gavel", lufs=-21)
def gavel(rng: k.Rng) -> k.Signal:
    """A single blow of hardwood on its block."""
    blow = k.mix(wood(rng, 540, 0.11, 3500), 0.7 * wood(rng, 135, 0.18, 800))
    return k.drive(k.mix(blow, (0.045, 0.08 * blow)), 4)
