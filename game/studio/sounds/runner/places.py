"""The descent's places: a bed for each, and the notes that the game plays its music with."""

from game.studio.sounds import band as b
from game.studio.sounds import kit as k
from game.studio.sounds.band.notes import Note, Voice
from game.studio.sounds.foley.beds import air, patter
from game.studio.sounds.foley.throat import across_a_hall, babble
from game.studio.sounds.runner.effects import HIGH, LOW

RING = 1.4  # seconds of a note, so that the mixer keeps it decoded


@k.bed("runner.gorge", 9, "foley.gust", every=9, lufs=-32)
def gorge(rng: k.Rng) -> k.Signal:
    """Deep water, and wind between walls."""
    return k.mix(air(rng, 9, 50, 160), 0.6 * air(rng, 9, 450, 520, 0), 0.3 * air(rng, 9, 600, 5000))


@k.bed("runner.falls", 9, "foley.flurry", every=5, lufs=-28)
def falls(rng: k.Rng) -> k.Signal:
    return k.mix(
        air(rng, 9, 400, 9000, -2), 0.8 * air(rng, 9, 45, 140), 0.5 * patter(rng, 9, 5000, 900, 6000)
    )


@k.bed("runner.cave", 9, "foley.plop", every=2.5, lufs=-36)
def cave(rng: k.Rng) -> k.Signal:
    return k.mix(
        0.6 * air(rng, 9, 70, 130, 0), 0.35 * air(rng, 9, 380, 410, 0), 0.12 * air(rng, 9, 800, 4000)
    )


@k.bed("runner.town", 11, "foley.talk foley.talk foley.laugh foley.crockery foley.bicycle", every=4, lufs=-30)
def town(rng: k.Rng) -> k.Signal:
    """A market along both quays."""
    return k.mix(across_a_hall(babble(rng, 11, 9), 0.7, 0.6), 0.15 * air(rng, 11, 70, 1500))


@k.bed("runner.estuary", 9, "foley.leaves", every=5, lufs=-33)
def estuary(rng: k.Rng) -> k.Signal:
    """Far surf and reeds, with no breaker or gull to be taken for an obstacle."""
    surf = air(rng, 9, 300, 3000, -4) * k.wander(rng, 9, 0.35, 0.6, 1)
    return k.mix(surf, 0.5 * patter(rng, 9, 7000, 3500, 9000))


def struck(
    rng: k.Rng, voice: Voice, names: str, held: float, seconds: float = RING, wide: bool = False
) -> k.Signal:
    """In a small hall, with a dip at the arch's band and at the kingfisher's."""
    parts = [voice(rng, Note(k.hz(name), held, 0.6)) for name in names.split()]
    x = k.mix(*(k.level(part if part.ndim == 1 else part.mean(axis=1)) for part in parts))
    for centre in (LOW, HIGH):
        x = x - 0.7 * k.bandpass(x, centre, 1)
    return k.fade(
        k.reverb(k.widen(x) if wide else x, 1.3, 0.3, 5000)[: k.samples(seconds)], 0.003, seconds / 3
    )


def band(place: str, lead: Voice, held: float, drone: Voice, drum: Voice) -> None:
    """The game pitches these: the lead from D, and the drone, an open fifth, from G."""

    @k.recipe(f"runner.band.lead_{place}", bus="music", lufs=-30)
    def note(rng: k.Rng) -> k.Signal:
        return struck(rng, lead, "D5", held)

    @k.recipe(f"runner.band.drone_{place}", bus="music", lufs=-36)
    def fifth(rng: k.Rng) -> k.Signal:
        return struck(rng, drone, "G4 D5", 1.9, 2.7, wide=True)

    @k.recipe(f"runner.band.drum_{place}", bus="music", lufs=-31, takes=3)
    def beat(rng: k.Rng) -> k.Signal:
        return struck(rng, drum, "A4", 0, 0.5)


band("brook", b.zheng, 0.8, b.strings, b.framedrum)
band("gorge", b.dizi, 0.4, b.horn, b.taiko)
band("cave", b.kalimba, 0.9, b.glass, b.bassdrum)
band("town", b.dulcimer, 0.7, b.reeds, b.tom)
band("estuary", b.harp, 0.9, b.strings, b.bassdrum)


@k.recipe("runner.band.bass", bus="music", lufs=-32)
def bass(rng: k.Rng) -> k.Signal:
    return struck(rng, b.upright, "G2", 0.8, 1.1)
