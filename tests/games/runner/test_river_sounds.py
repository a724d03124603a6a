"""The descent's sounds, judged by what comes out of the real mixer."""

from random import Random

import numpy as np

from game.core.audio.cues import Room, Sound, Stop
from game.games.runner import music, sounds
from game.games.runner.kinds import IN_LANES, OBSTACLES, TOWARDS, TREASURES, Kind, Place, Thing
from tests.ears import features, leftness, namer
from tests.recording import Take, record

HEARD, TURN = 0.4, 0.5  # seconds of each thing that the classifier gets, and that it has in all
SIDES = dict.fromkeys(IN_LANES, range(-2, 3)) | {Kind.WAVE: TOWARDS}
CASES = [(kind, side) for kind in OBSTACLES for side in SIDES.get(kind, [0])]


class Tape:
    """Takes down what a script would have sounded."""

    def __init__(self, place, seconds):
        self.cues, self.now = [], 0
        room, bed = sounds.SETTINGS[place]
        self.cues.append((0, Room(room)))
        for name, gain in (("runner.water", 0.7), ("runner.wind", 0.2), *[(bed, 1)] * bool(bed)):
            self.sound(name, gain=gain)
        for count in range(int(seconds / 0.27)):
            self.now = 0.27 * count
            music.play(self, place, count, False)

    def sound(self, name, route=None, gain=1.0, pitch=1.0):
        at = route and route.where(0).at
        self.cues.append((self.now, Sound(name, len(self.cues), at, route, gain, pitch)))
        return len(self.cues) - 1


def first_moments(place, mono, rounds):
    """Every case, from when its lane can be told. Half have a tick in them, and a third some treasure."""
    random = Random(place)
    cases = [case for _ in range(rounds) for case in random.sample(CASES, len(CASES))]
    starts = 2 + TURN * np.arange(len(cases))
    tape = Tape(place, starts[-1] + TURN)
    for tape.now, (kind, side) in zip(starts, cases, strict=True):
        seconds, move = random.uniform(1.5, 3), next(iter(OBSTACLES[kind].moves), None)
        thing = Thing(kind, seconds, seconds, side, move=move, origin=side + 1)
        [(name, route)] = sounds.voices(thing, seconds, 0)
        handles = [tape.sound(name, route.after(thing.settles))]
        if thing.blocks(0):
            handles.append(tape.sound("runner.danger"))
        if random.random() < 1 / 3:
            [(name, route)] = sounds.voices(
                Thing(random.choice(TREASURES), 2, 2, random.randint(-2, 2)), 1.7, 0
            )
            handles.append(tape.sound(name, route.after(random.uniform(0, 1.2))))
        tape.cues += [(tape.now + HEARD + 0.02, Stop(handle)) for handle in handles]
        if random.random() < 1 / 2:
            tape.now += random.uniform(0, 0.34)
            tape.sound("runner.count")
    heard = record(Take(tape.cues, starts[-1] + TURN, {"audio.mono": mono}))
    moments = [heard.between(when, when + HEARD) for when in starts]
    rows = [np.append(features(each.mean(axis=1)), [] if mono else leftness(each)) for each in moments]
    return np.array([f"{kind} {side}" for kind, side in cases]), np.array(rows)


def misnamed(mono, rounds):
    """Each place is judged by a classifier trained on the others. Returns its errors, and of how many."""
    places, wrong = [first_moments(place, mono, rounds) for place in Place], []
    for judged in places:
        others = (each for each in places if each is not judged)
        name = namer(*map(np.concatenate, zip(*others, strict=True)))
        wrong += [(str(case), str(name(row))) for case, row in zip(*judged, strict=True) if name(row) != case]
    return wrong, rounds * len(CASES) * len(places)


def test_kind_and_lane_are_named_even_in_mono():
    wrong, total = misnamed(mono=True, rounds=2)
    assert len(wrong) <= 0.05 * total, wrong
