"""The river's music, played a note at a time on the run's own clock.

A recording would lose the obstacles' beat at every pause, and at any other tempo or game speed.
"""

from typing import NamedTuple

from game.core.script.stage import Stage
from game.games.runner.kinds import Place

BAR = 8  # steps
OPENINGS = (0, 8 * BAR, 16 * BAR)  # where a run's music may begin
SCALE = dict(
    zip("GABCDEFgabcde", (-7, -5, -3, -2, 0, 2, 4, 5, 7, 9, 10, 12, 14), strict=True)
)  # from D; F is sharp
ROOTS = {"G": 0, "A": 2, "B": 4, "C": 5, "D": -5, "E": -3}  # semitones from G
RIPPLES = ((-7, None, 0, None, 5, None, 0, None), (5, None, None, 0, None, None, -7, None))  # over a root


class Score(NamedTuple):
    band: Place  # whose instruments play it
    roots: str  # one a bar
    tune: str  # a word a bar, and a note of SCALE or a rest each step
    drum: str  # a bar of it: X is loud, x plain and o soft


_GORGE = Score(
    Place.GORGE,
    "EEDDCCBB EEDDCDEE",
    "E..BE.g. b.agE... D..AD.F. a.gFD... E..gb.g. E.g.B... D..Fa.F. b....... "
    "b..ag.E. g.a.b... a..gF.D. F.g.a... g.E.C.E. F.D.A.D. E..BE.g. E.......",
    "X.x.X.xo",
)
SCORES = {
    Place.BROOK: Score(
        Place.BROOK,
        "GECDGEAD GBCGCGDG",
        "B.D.g..D E.g.b.ag E..gE.D. A.D.E... B.D.g..a b.agE... a..gE.DE D...A... "
        "D.gab..a b.d.baF. g..Eg.a. D.....BD E.g.c.ba b..gD... E.g.F.a. g.......",
        "X.o.x.o.",
    ),
    Place.GORGE: _GORGE,
    Place.FALLS: _GORGE._replace(drum="XoxoXoxx"),
    Place.CAVE: Score(
        Place.CAVE,
        "EECCAABB EECCABEE",
        "B...E... g.F.E... C...E... b...g... A...E... a.g.E... B...D... F....... "
        "b...g... E...F.g. E...C... g....... a...E... F...D... E...B... E.......",
        "X.o.o.o.",
    ),
    Place.TOWN: Score(
        Place.TOWN,
        "GGCGEADD GGCAGDGG",
        "D.DEg.g. a.gED.B. E.Ega.g. D.BAB... g.gab.a. g.E.E.g. a.gED.E. D....... "
        "b.b.a.g. a.bag.D. E.g.a.gE A.C.E... D.B.D.g. a.b.a.E. g.D.B.A. G.......",
        "X.xoX.x.",
    ),
    Place.ESTUARY: Score(
        Place.ESTUARY,
        "CDBEABCD GECDCDGG",
        "E.....g. a.....b. F...D... E....... C...E.g. F...a... b...g.E. a....... "
        "B.D.g..D E.g.b.ag E..gE.D. A.D.E... g...a.b. a...d... b..ag.D. g.......",
        "X.o.x.oo",
    ),
}
TOUCHES = {"X": 1.0, "x": 0.75, "o": 0.45}


def play(stage: Stage, place: Place, count: int, tense: bool) -> None:
    """Step `count` of the music. Every other time through, the tune rests and the chords ripple."""
    score = SCORES[place]
    roots, tune = score.roots.replace(" ", ""), score.tune.split()
    (time, bar), step = divmod(count // BAR, len(tune)), count % BAR
    root = ROOTS[roots[bar]]

    def sound(name: str, semitones: int = 0, gain: float = 1.0) -> None:
        stage.sound(f"runner.band.{name}", gain=gain, pitch=2 ** (semitones / 12))

    if touch := TOUCHES.get(score.drum[step], TOUCHES["o"] * tense):
        sound(f"drum_{score.band}", gain=touch)
    if step == 0:
        sound(f"drone_{score.band}", root)
    if step % 4 == 0:
        sound("bass", root, 0.7 if step else 1)
    if time % 2 and bar < len(tune) / 2:
        if (note := RIPPLES[bar // 4][step]) is not None:
            sound(f"lead_{score.band}", root + note, 0.7)
    elif tune[bar][step] in SCALE:
        sound(f"lead_{score.band}", SCALE[tune[bar][step]], 0.8 if step % 2 else 1)
