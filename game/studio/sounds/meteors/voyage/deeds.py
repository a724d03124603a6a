"""What the pilot does, and what comes of it. The frequent ones are over before the next cue."""

from game.studio.sounds import kit as k
from game.studio.sounds.foley.materials import metal
from game.studio.sounds.meteors.ship import blast, debris, field, gust, hull, turbine
from game.studio.sounds.meteors.voyage.parts import chime, tinkle


@k.recipe("meteors.voyage.turn", takes=3, lufs=-29, send=k.NEARLY_DRY)
def turn(rng: k.Rng) -> k.Signal:
    """Brief and faint, because the pilot is listening for where the target has gone."""
    puff = gust(rng, 0.13, [k.vary(rng, 2200), 900, 600], [1, 0.8, 0.25, 0])
    return k.mix(puff, 0.3 * k.thump(k.vary(rng, 130), 0.07))


@k.recipe("meteors.voyage.fire", takes=3, lufs=-21, send=k.CLOSE)
def fire(rng: k.Rng) -> k.Signal:
    bolt = k.decay(k.tone([k.vary(rng, 1900), 420, 190, 120], 0.22, "saw"), db=28)
    return k.drive(k.mix(bolt, k.thump(70, 0.26), 1.5 * k.burst(rng, 0.09, 400, 9000, -2)), 2)


@k.recipe("meteors.voyage.miss", takes=3, lufs=-26, send=k.CLOSE)
def miss(rng: k.Rng) -> k.Signal:
    pitches = [k.vary(rng, 1100), 600, 380]
    away = k.level(k.bandpass(k.noise(rng, 0.36), pitches, 8)) + k.level(k.tone(pitches, 0.36), -7)
    return k.decay(away, 0.01, 22)


@k.recipe("meteors.voyage.reloaded", lufs=-27, send=k.NEARLY_DRY)
def reloaded(rng: k.Rng) -> k.Signal:
    """A bolt slides, and goes home."""
    slide = gust(rng, 0.09, [1200, 3000], [0.5, 1, 0.4])
    return k.mix(
        0.3 * metal(rng, 900, 0.04), 0.3 * slide, (0.09, metal(rng, 620)), (0.09, 0.4 * k.thump(150, 0.08))
    )


@k.recipe("meteors.voyage.kill", takes=3, lufs=-19.5, send=k.CLOSE)
def kill(rng: k.Rng) -> k.Signal:
    ring = k.decay(k.fm(k.hz(rng.choice(["D5", "E5", "A5"])), 0.35, 2, [2, 0.3, 0]), db=35)
    return k.mix(blast(rng, 0.42), k.level(ring, -5), (0.04, 0.3 * debris(rng, 0.3, 22)))


@k.recipe("meteors.voyage.wound", takes=3, lufs=-19, send=k.CLOSE)
def wound(rng: k.Rng) -> k.Signal:
    groan = k.decay(k.fm([k.vary(rng, 260), 190, 130], 0.45, 1.41, [5, 2]), 0.02, 22)
    return k.mix(blast(rng, 0.35), 0.7 * hull(rng, k.vary(rng, 130), 0.5), (0.04, k.level(groan, -3)))


@k.recipe("meteors.voyage.boss_down", lufs=-18.5, send=k.CLOSE)
def boss_down(rng: k.Rng) -> k.Signal:
    """Three bursts, the great one, and a major chord as the dust clears."""
    bursts = k.mix(
        *(
            (at, 0.7 * k.mix(blast(rng, 0.6), 0.5 * hull(rng, low, 0.7)))
            for at, low in ((0, 210), (0.28, 170), (0.5, 140))
        )
    )
    dying = turbine(rng, 1.6, [440, 260, 110, 40], [0.7, 0.7, 0.3, 0])
    dawn = k.decay(k.progression(k.pad, "Dadd9", 1.3, 4), 0.3, 10)
    end = k.mix(
        bursts,
        0.35 * dying,
        (0.9, 1.3 * blast(rng, 2.6)),
        (1, 0.35 * debris(rng, 2.2, 120)),
        (1.8, k.level(dawn, -6)),
    )
    return k.fade(end[: k.samples(3.9)], 0, 0.5)


@k.recipe("meteors.voyage.glance", takes=3, lufs=-23, send=k.CLOSE)
def glance(rng: k.Rng) -> k.Signal:
    """A ricochet, with no weight behind it."""
    whine = k.tone(k.glide([k.vary(rng, 3300), 2100, 1700], k.samples(0.3)) * k.lfo(45, 0.3, 0.97, 1.03), 0.3)
    return k.mix(metal(rng, 1400, 0.06), (0.015, k.level(k.decay(whine, 0.005, 26), -2)))


@k.recipe("meteors.voyage.clang", takes=3, lufs=-20, send=k.CLOSE)
def clang(rng: k.Rng) -> k.Signal:
    """An anvil, at the pitch of the iron that is still coming."""
    return k.mix(metal(rng, 392, 0.42), 0.6 * hull(rng, 392, 0.3), 0.4 * k.thump(120, 0.1))


@k.recipe("meteors.voyage.split", takes=3, lufs=-22, send=k.CLOSE)
def split(rng: k.Rng) -> k.Signal:
    """Two cracks, for two shards. It stays below their whirr."""
    cracks = k.mix(*((at, k.drive(k.burst(rng, 0.06, 500, 7000, -2), 3)) for at in (0, 0.06)))
    splinters = k.decay(k.scatter(rng, 0.14, 12, lambda: tinkle(rng, 1100, 1900), 8), db=20)
    return k.mix(k.level(cracks), k.level(splinters, -3), 0.4 * k.thump(160, 0.1))


@k.recipe("meteors.voyage.perfect", lufs=-22, send=k.NEARLY_DRY)
def perfect(rng: k.Rng) -> k.Signal:
    """A quick flourish, where a friend's chime is slow."""
    flourish = k.decay(k.play(k.pluck, "D5 A5 D6+A6 - - -", 0.03), db=30)
    return k.mix(k.level(flourish), (0.05, k.level(k.burst(rng, 0.3, 6000, 13_000), -13)))


@k.recipe("meteors.voyage.dock", takes=3, lufs=-24, send=k.CLOSE)
def dock(rng: k.Rng) -> k.Signal:
    """The pod's voice, coming home to the key note."""
    home = k.mix(
        0.6 * chime(rng, "A4", 0.25), (0.07, chime(rng, "D5", 0.42)), (0.07, 0.6 * chime(rng, "D4", 0.42))
    )
    return k.mix(home, 0.2 * gust(rng, 0.25, [1800, 700], [0.5, 1, 0]))


@k.recipe("meteors.voyage.friend_hit", lufs=-19, send=k.CLOSE)
def friend_hit(rng: k.Rng) -> k.Signal:
    """The chime, soured and sinking."""
    sour = k.mix(chime(rng, "A5", 0.8), chime(rng, "G#5", 0.8), (0.14, chime(rng, "D#5", 1.1)))
    sinking = k.decay(k.speed(sour, [1, 0.85, 0.55])[: k.samples(0.9)], db=10)
    return k.mix(k.level(sinking), 0.6 * blast(rng, 0.35), 0.3 * debris(rng, 0.4, 25))


@k.recipe("meteors.voyage.mend", lufs=-23, send=k.NEARLY_DRY)
def mend(rng: k.Rng) -> k.Signal:
    """A ratchet tightens, and the hull hums whole."""
    ratchet = k.mix(*((0.05 * n, 0.4 * metal(rng, 700 * 1.12**n, 0.04)) for n in range(5)))
    return k.mix(ratchet, (0.24, k.level(k.play(k.epiano, "D4+A4+F#5", 0.25))))


@k.recipe("meteors.voyage.shock", lufs=-21, send=k.CLOSE)
def shock(rng: k.Rng) -> k.Signal:
    ring = k.lowpass(field([880, 220, 147], 0.5), [8000, 600], 3) * k.lfo([50, 14], 0.5, 0.2, 1)
    spreading = gust(rng, 0.5, [500, 3000, 8000], [1, 0.6, 0.2, 0])
    return k.mix(k.level(k.decay(ring, db=24)), 0.6 * spreading, 0.7 * k.thump(62, 0.35))


@k.recipe("meteors.voyage.leg", lufs=-22, send=k.OWN_ROOM)
def leg(rng: k.Rng) -> k.Signal:
    call = k.play(k.pluck, "A3+D4 A4 B4 - D4+A4+D5+F#5 - - - -", 0.1)
    glow = k.decay(k.progression(k.pad, "Dadd9", 0.6), db=14)
    return k.reverb(k.mix(k.level(call), (0.35, k.level(glow, -7))), 0.8, 0.3)


def servo(pitches: list[float]) -> k.Signal:
    gears = k.bandpass(k.tone(pitches, 0.4, "saw"), [5 * pitch for pitch in pitches], 2)
    return k.level(k.fade(gears * k.lfo(34, 0.4, 0.6, 1), 0.01, 0.04), -5)


@k.recipe("meteors.voyage.hunt", lufs=-21, send=k.NEARLY_DRY)
def hunt(rng: k.Rng) -> k.Signal:
    """The engine winds down, and the cannon locks out with two clunks."""
    clunks = k.mix(hull(rng, 190, 0.2), (0.16, hull(rng, 140, 0.35)), (0.16, 0.6 * k.thump(73, 0.3)))
    return k.mix(servo([330, 220, 110]), (0.4, clunks))


@k.recipe("meteors.voyage.run", lufs=-21, send=k.NEARLY_DRY)
def run(rng: k.Rng) -> k.Signal:
    """The other way about: one clunk, and the engine winds up and away."""
    away = turbine(rng, 0.7, [200, 330, 440], [0, 1, 0.6, 0])
    return k.mix(0.8 * hull(rng, 190, 0.2), (0.08, servo([110, 220, 330])), (0.3, 0.5 * away))
