"""Voices Left Behind: an old phone, a wonton shop, and a table with one short leg."""

from game.studio.sounds import kit as k


def _wood(rng: k.Rng, pitch: float) -> k.Signal:
    pitch = k.vary(rng, pitch)
    body = k.modes([(pitch, 0.16, 1), (pitch * 2.3, 0.1, 0.6), (pitch * 4.1, 0.05, 0.4)])
    return k.mix(body, 0.5 * k.burst(rng, 0.015, 600, 4500))


def _china(rng: k.Rng) -> k.Signal:
    pitch = k.vary(rng, 2300, 0.15)
    return k.modes([(pitch, 0.22, 1), (pitch * 1.52, 0.14, 0.5), (pitch * 2.61, 0.08, 0.3)])


@k.recipe("yisheng.pigeons", bus="ambience", loop=11, lufs=-29)
def pigeons(rng: k.Rng) -> k.Signal:
    """A flock with gourd whistles tied to its tails: the chord bends as the birds turn."""
    turn = k.lfo(1 / 5.5, 12, 0.982, 1.018)
    whistles = [
        k.tone(k.hz(note) * turn * k.wander(rng, 12, 5, 0.995, 1.005), 12, [1, 0.1, 0.05])
        * k.wander(rng, 12, 0.5, 0.15, 1)
        for note in ("D5", "E5", "A5", "B5", "D6")
    ]
    wings = k.noise(rng, 12, 400, 3000, -3) * k.wander(rng, 12, 14) ** 3
    return k.seamless(k.mix(k.level(k.mix(*whistles)), k.level(wings, -9)), 11)


@k.recipe("yisheng.rock", takes=3)
def rock(rng: k.Rng) -> k.Signal:
    """Down on the short leg and back, twice, with a spoon shivering on top."""
    falls = ((0, 170, 1), (0.27, 230, 0.65), (0.66, 170, 0.7), (0.87, 230, 0.35))
    legs = k.mix(*((start, gain * _wood(rng, pitch)) for start, pitch, gain in falls))
    spoon = k.mix(*((start + 0.02, 0.1 * gain * _china(rng)) for start, _, gain in falls))
    return k.mix(legs, spoon)


@k.recipe("yisheng.chop", takes=2)
def chop(rng: k.Rng) -> k.Signal:
    def stroke(rng: k.Rng) -> k.Signal:
        blade = k.modes([(k.vary(rng, 3100, 0.02), 0.09, 0.12), (4700, 0.05, 0.08)])
        return k.mix(_wood(rng, 290), 0.7 * k.thump(110, 0.1), blade, 0.5 * k.burst(rng, 0.06, 900, 3500))

    return k.rhythm(rng, stroke, "XxXxXxX.XxXxX", 0.18)


@k.recipe("yisheng.pencil", takes=2, lufs=-28)
def pencil(rng: k.Rng) -> k.Signal:
    """Slow strokes, each pressed too hard."""

    def stroke() -> k.Signal:
        seconds = rng.uniform(0.18, 0.38)
        grain = k.noise(rng, seconds, 1200, 8000) * k.wander(rng, seconds, 70, 0.3, 1)
        drag = k.bandpass(grain, [k.vary(rng, 2600, 0.2), k.vary(rng, 3800, 0.2)], 1.2)
        return k.mix(0.06 * _wood(rng, 520), k.shape(drag, [0, 1, 0.8, 0.9, 0]))

    return k.mix(*((0.45 * n + rng.uniform(0, 0.07), stroke()) for n in range(5)))


@k.recipe("yisheng.tape", lufs=-25)
def tape(rng: k.Rng) -> k.Signal:
    """Three turns of sticky tape, then the tear."""

    def pull(seconds: float) -> k.Signal:
        rasp = k.tone(k.wander(rng, seconds, 9, 70, 190), seconds, "saw") * k.noise(rng, seconds, 300, 7000)
        roll = k.resonate(rasp, [([800, 1300], 4, 1), ([2100, 3000], 3, 0.8), (5000, 1, 0.4)])
        return k.level(k.shape(roll, [0, 0.8, 1, 0.9, 0]))

    tear = k.level(k.burst(rng, 0.14, 1200, 9000), -2)
    return k.mix(pull(0.6), (0.8, pull(0.45)), (1.4, pull(0.5)), (2.1, tear))


@k.recipe("yisheng.shutter")
def shutter(rng: k.Rng) -> k.Signal:
    """The shop front rolling down."""

    def slat() -> k.Signal:
        ring = k.modes((k.vary(rng, pitch, 0.1), 0.14, 0.4) for pitch in (310, 740, 1280, 2150))
        return k.mix(ring, k.burst(rng, 0.04, 500, 6000))

    slats = k.mix(*((1.7 * (n / 36) ** 0.75, rng.uniform(0.4, 1) * slat()) for n in range(36)))
    floor = k.mix(k.thump(75, 0.5), slat(), 0.5 * k.burst(rng, 0.5, 200, 3000, -3))
    return k.mix(k.level(slats, -4), (1.75, k.level(floor)))


@k.recipe("yisheng.horn")
def horn(rng: k.Rng) -> k.Signal:
    """The ferry, and its echo off the far bank."""
    reeds = k.mix(
        *(k.tone(k.hz(note) * k.wander(rng, 2, 3, 0.997, 1.003), 2, "saw") for note in ("D3", "F#3"))
    )
    blast = k.fade(k.lowpass(reeds, [500, 1300, 1300, 1200, 600], 1.4), 0.15, 0.4)
    return k.echo(blast, 0.8, 0.25, 2)


@k.recipe("yisheng.open", lufs=-26, takes=3)
def open_out(rng: k.Rng) -> k.Signal:
    """A small speaker's hiss widens into a place."""
    hiss = k.bandpass(k.noise(rng, 0.9), [2600, 2200, 900, 350], 2)
    air = k.shape(k.noise(rng, 0.9, 100, 5000, -4), [0, 0, 0.4, 1, 0])
    swell = k.mix(k.level(k.shape(hiss, [0.3, 1, 0.6, 0]), -5), k.level(air, -4))
    return k.reverb(k.mix(k.level(k.marimba(k.hz("A5"), 0.1), -3), swell), 1.2, 0.35)


@k.recipe("yisheng.close", lufs=-27)
def close_in(rng: k.Rng) -> k.Signal:
    """The place shrinks back into the phone."""
    hiss = k.shape(k.bandpass(k.noise(rng, 0.7), [350, 900, 2600], 2), [0, 1, 0.7, 0.2])
    return k.mix(k.level(k.fade(hiss), -4), (0.68, k.level(k.marimba(k.hz("D5"), 0.1), -2)))


@k.recipe("yisheng.erase", takes=3, lufs=-27)
def erase(rng: k.Rng) -> k.Signal:
    """Something like speech, wound past too fast to follow."""
    voice = k.tone(k.wander(rng, 0.7, 16, 380, 720), 0.7, "saw") * k.wander(rng, 0.7, 20) ** 2
    words = k.bandpass(voice, k.wander(rng, 0.7, 22, 1100, 3200), 3)
    crumbs = k.scatter(rng, 0.35, 22, lambda: k.burst(rng, 0.008, 2000, 9000))
    return k.mix(k.level(k.shape(words, [0, 1, 0.8, 0.5, 0])), (0.5, k.level(k.shape(crumbs, [1, 0]), -7)))


def _jingle(notes: str, step: float) -> k.Signal:
    """Through a cheap loudspeaker."""
    return k.highpass(k.drive(k.play(k.epiano, notes, step), 1.3), 450)


@k.recipe("yisheng.power_on", lufs=-25)
def power_on(rng: k.Rng) -> k.Signal:
    return _jingle("D5 E5 F#5 A5+D5 - - -", 0.18)


@k.recipe("yisheng.power_off", lufs=-25)
def power_off(rng: k.Rng) -> k.Signal:
    return k.speed(_jingle("A5 F#5 E5 D5 - - -", 0.22), [1, 1, 0.97, 0.8])


@k.recipe("yisheng.low", lufs=-25)
def low(rng: k.Rng) -> k.Signal:
    return _jingle("A5 . Eb5 -", 0.12)
