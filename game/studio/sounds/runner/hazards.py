"""What the descent adds to the stream. Whatever lies in a lane has a clear pitch, which tells its side."""

from collections.abc import Callable

from game.studio.sounds import kit as k
from game.studio.sounds.foley.beds import patter
from game.studio.sounds.foley.materials import friction, metal, wood
from game.studio.sounds.runner.effects import bubble, bubbles, splash, tumble

LOOP = 1.2  # seconds


def obstacle(name: str, lufs: float = -19) -> Callable[[k.Maker], k.Maker]:
    return k.recipe(f"runner.obstacle.{name}", loop=LOOP, lufs=lufs, send=k.NEARLY_DRY)


def repeated(sound: k.Signal, *starts: float) -> k.Signal:
    return k.level(k.wrap(k.mix(*((start, sound) for start in starts)), LOOP))


@obstacle("rock")
def rock(rng: k.Rng) -> k.Signal:
    """Stone grinding on stone, in white water."""
    grind = k.resonate(k.tone(140, LOOP + 0.5, "saw"), [(560, 9, 1), (840, 9, 0.7), (1260, 7, 0.3)])
    rough = k.seamless(grind, LOOP) * k.wander(rng, LOOP, 45, 0.25, 1)
    return k.mix(k.level(rough), k.level(k.noise(rng, LOOP, 900, 7000, -3), -9))


@obstacle("log")
def log(rng: k.Rng) -> k.Signal:
    """Wet timber that creaks as it rolls."""
    slips = friction(rng, [38, 75, 46], 0.28, 0.03)
    creak = k.resonate(slips, [(700, 22, 1), (1400, 22, 0.9), (2100, 18, 0.6), (4200, 6, 0.3)])
    return repeated(k.mix(k.level(k.fade(creak)), k.level(wood(rng, 350, 0.1, 900), -8)), 0, 0.3, 0.6, 0.9)


@obstacle("frogs")
def frogs(rng: k.Rng) -> k.Signal:
    """Tree frogs: high, as all that is jumped is."""
    throat = k.resonate(k.tone([62, 85], 0.11, "saw"), [([1500, 1950], 9, 1), ([3000, 3900], 9, 0.25)])
    return repeated(k.fade(throat, 0.008, 0.02), *(0.2 * n for n in range(6)))


@obstacle("bats", -21)
def bats(rng: k.Rng) -> k.Signal:
    """Squeaks above everything else, and leather wings."""
    squeaks = [
        (0.075 * n + rng.uniform(0, 0.03), k.fade(k.tone([k.vary(rng, 7200), 4900], 0.028), 0.003, 0.01))
        for n in range(16)
    ]
    wings = k.noise(rng, LOOP, 500, 1500) * k.lfo(10, LOOP) ** 3
    return k.mix(k.level(k.wrap(k.mix(*squeaks), LOOP)), k.level(wings, -5))


@obstacle("gate", -20)
def gate(rng: k.Rng) -> k.Signal:
    """The wind whistles where the sluice is open, and its chain clinks."""
    whistle = k.tone(990 * k.lfo(5, LOOP + 0.5, 0.992, 1.008), LOOP + 0.5, [1, 0.35, 0.2])
    breath = k.noise(rng, LOOP, 900, 8000, -3)
    chain = repeated(metal(rng, 2900, 0.05), 0.05, 0.2, 0.45, 0.65, 0.8, 1.05)
    return k.mix(k.level(k.seamless(whistle, LOOP)), k.level(breath, -10), k.level(chain, -13))


@obstacle("wheel")
def wheel(rng: k.Rng) -> k.Signal:
    """A wooden ratchet, too quick to be taken for the count, on a groaning axle."""
    cogs = repeated(wood(rng, 310, 0.07, 1300), *(LOOP * n / 16 for n in range(16)))
    axle = k.bandpass(k.tone(205, LOOP + 0.5, "square"), 410, 2)
    return k.mix(cogs, k.level(k.seamless(axle, LOOP), -7))


@obstacle("wave")
def wave(rng: k.Rng) -> k.Signal:
    """A roar with a howl in it, whose glide can be followed."""
    howl = k.noise(rng, LOOP, 620, 700) + 0.6 * k.noise(rng, LOOP, 1240, 1400)
    return k.mix(k.level(howl), k.level(k.noise(rng, LOOP, 200, 9000, -2), -1))


@k.recipe("runner.fork.falls", loop=2, lufs=-22, send=k.NEARLY_DRY)
def falls(rng: k.Rng) -> k.Signal:
    return k.mix(k.level(k.noise(rng, 2, 120, 9000, -2.5)), patter(rng, 2, 900, 1200, 7000))


@k.recipe("runner.fork.cave", loop=2, lufs=-22, send=k.NEARLY_DRY)
def cave(rng: k.Rng) -> k.Signal:
    """Drips that echo, in a hollow."""
    drips = [(0.5 * n, k.echo(bubble(pitch), 0.11, 0.6, 5)) for n, pitch in enumerate((1320, 990, 1480, 880))]
    return k.mix(k.level(k.wrap(k.mix(*drips), 2)), k.level(k.noise(rng, 2, 370, 410), -6))


def squeak(rng: k.Rng, *pitches: float) -> k.Signal:
    return k.fade(k.tone([k.vary(rng, each, 0.03) for each in pitches], 0.09, [1, 0.5, 0.3]), 0.01, 0.03)


@k.recipe("runner.otter", loop=LOOP, lufs=-26, send=k.NEARLY_DRY)
def otter(rng: k.Rng) -> k.Signal:
    """It paddles, pants, and squeaks with greed."""
    pant = k.fade(k.resonate(k.noise(rng, 0.08), [(800, 4, 1), (1700, 5, 0.6)]), 0.02, 0.04)
    strokes = k.mix(
        repeated(pant, 0, 0.2, 0.4, 0.6, 0.8, 1), 0.5 * repeated(splash(rng, 0.15), 0.1, 0.5, 0.9)
    )
    return k.mix(k.level(strokes), k.level(repeated(squeak(rng, 900, 1350, 1150), 0.28, 0.42), -1))


@k.recipe("runner.shaken", lufs=-23)
def shaken(rng: k.Rng) -> k.Signal:
    """A whimper that is left behind."""
    whimper = [(0.12 * n, 0.7**n * squeak(rng, 1300 - 150 * n, 1000 - 130 * n)) for n in range(4)]
    return k.mix(k.level(k.mix(*whimper)), (0.1, k.level(k.play(k.marimba, "D5 G5", 0.09), -3)))


@k.recipe("runner.robbed", lufs=-21)
def robbed(rng: k.Rng) -> k.Signal:
    """A cackle, and the sound of a drop gathered, backwards."""
    cackle = k.mix(*((0.08 * n, squeak(rng, 1200, 1700)) for n in range(3)))
    spilt = k.mix(*((0.1 * n, bubble(pitch, 0.1)) for n, pitch in enumerate((1170, 780, 520))))
    return k.mix(k.level(cackle), (0.25, k.level(spilt)))


@k.recipe("runner.danger", loop=0.5, lufs=-27, send=k.NEARLY_DRY)
def danger(rng: k.Rng) -> k.Signal:
    buzz = k.fade(k.bandpass(k.tone(165, 0.075, "square"), 1900, 2), 0.004, 0.01)
    return k.mix(*((0.125 * n, buzz) for n in range(4)))


@k.recipe("runner.hit.struck", lufs=-20, takes=3)
def struck(rng: k.Rng) -> k.Signal:
    """A dull thud, and a scrape along it."""
    return tumble(
        rng, k.mix(wood(rng, 170, 0.2, 900), (0.05, k.level(k.burst(rng, 0.25, 400, 2500, -3), -4)))
    )


@k.recipe("runner.plunge", lufs=-23)
def plunge(rng: k.Rng) -> k.Signal:
    rush = k.shape(k.bandpass(k.noise(rng, 0.8), [2200, 500], 1.5), [0.5, 1, 0.6, 0])
    return k.mix(k.level(rush), (0.3, k.level(bubbles(rng, 0.5, 40), -5)))


@k.recipe("runner.count", lufs=-23, send=k.NEARLY_DRY)
def count(rng: k.Rng) -> k.Signal:
    """The knock's small, high relation."""
    return k.drive(k.modes([(2350, 0.06, 1), (4700, 0.02, 0.3)]), 1.5)


@k.recipe("runner.perfect", lufs=-25, send=k.CLOSE)
def perfect(rng: k.Rng) -> k.Signal:
    return k.modes([(k.hz("G5"), 0.4, 1), (k.hz("G6"), 0.3, 0.6), (k.hz("D7"), 0.15, 0.2)], 0.002)
