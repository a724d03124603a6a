"""Birds, as events. A take is one bird's song, made up afresh within its kind's habits."""

from game.studio.sounds import kit as k
from game.studio.sounds.foley.events import now_and_again


def whistle(contour: list[float], seconds: float, harmonics: list[float]) -> k.Signal:
    return k.fade(k.tone(contour, seconds, harmonics), seconds / 3, seconds / 2)


@k.event("foley.thrush", -41, takes=7)
def thrush(rng: k.Rng) -> k.Signal:
    """It says each thing two to four times, and then thinks of another."""
    notes, now = [], 0.0
    for _ in range(rng.integers(2, 4)):
        contour, seconds = list(rng.uniform(2000, 3800) * rng.uniform(0.75, 1.35, 4)), rng.uniform(0.05, 0.2)
        for _ in range(rng.integers(2, 5)):
            notes.append((now, rng.uniform(0.6, 1) * whistle(contour, k.vary(rng, seconds), [1, 0.06])))
            now += seconds + 0.05
        now += rng.uniform(0.05, 0.25)
    return k.mix(*notes)


@k.event("foley.dove", -43, takes=4)
def dove(rng: k.Rng) -> k.Signal:
    """A spotted dove: two short coos and a long, rolled one, and sometimes an afterthought."""
    pitch, pace = rng.uniform(480, 620), k.vary(rng, 1, 0.15)

    def coo(seconds: float) -> k.Signal:
        voice = whistle(
            [0.88 * pitch, k.vary(rng, 1.05 * pitch, 0.03), pitch, 0.9 * pitch], seconds, [1, 0.12, 0.03]
        )
        return voice * k.lfo(27, seconds, 0.5 if seconds > 0.4 else 0.9, 1)

    song = ((0, 0.16), (0.28, 0.22), (0.65, 0.6), (1.6, 0.18))[: rng.integers(3, 5)]
    return k.mix(*((pace * start, coo(pace * seconds)) for start, seconds in song))


@k.event("foley.cuckoo", -46)
def cuckoo(rng: k.Rng) -> k.Signal:
    """Far off, with the hillside's answer."""
    high = rng.uniform(640, 740)
    low = high * rng.uniform(0.79, 0.84)
    call = k.mix(
        whistle([0.93 * high, high, 0.96 * high], 0.15, [1, 0.05]), (0.3, whistle([low, low], 0.3, [1, 0.05]))
    )
    return k.echo(
        k.mix(*((n * k.vary(rng, 1.2, 0.02), call) for n in range(rng.integers(2, 4)))), 0.17, 0.3, 3
    )


@k.event("foley.gull", -42)
def gull(rng: k.Rng) -> k.Signal:
    pitch = rng.uniform(850, 1150)
    cries = [
        whistle(
            [0.7 * pitch, 1.2 * pitch, 1.1 * pitch, pitch, 0.75 * pitch], seconds, [0.5, 1, 0.7, 0.3, 0.1]
        )
        * k.wander(rng, seconds, 90, 0.5, 1)
        for seconds in sorted(rng.uniform(0.2, 0.45, rng.integers(1, 5)), reverse=True)
    ]
    return now_and_again(rng, cries, 0.5)
