"""Three short loops of the runner's tune, for players' own stories."""

from game.studio.sounds import kit as k
from game.studio.sounds.runner.effects import HIGH, LOW

CHORDS = "G Em C D G Em Am D"
TUNE = (
    "B4 . D5 . G5 - . D5 | E5 . G5 . B5 - A5 G5 | E5 - . G5 E5 . D5 . | A4 . D5 . E5 - . . | "
    "B4 . D5 . G5 - . A5 | B5 . A5 G5 E5 - . . | A5 - . G5 E5 . D5 E5 | D5 - - . A4 . . ."
)


def running(rng: k.Rng, step: float, pattern: str, drums: str) -> k.Signal:
    """Eight bars of eight steps, with soft attacks and a dip at each obstacle's band."""
    ripple = k.lowpass(k.arpeggio(k.pluck, CHORDS, pattern, step / 2, 4), 1500)
    music = k.mix(
        k.level(k.widen(k.lowpass(k.play(k.flute, TUNE, step, rng), 1800)), -1),
        k.level(k.widen(ripple), -2),
        k.level(k.pan(k.lowpass(k.arpeggio(k.bass, CHORDS, "0..00.2.", step, 1), 130)), -4),
        k.level(k.pan(k.lowpass(k.rhythm(rng, k.kick, drums * 8, step), 120)), -3),
    )
    music = k.reverb(music, 1.2, 0.2, 3000)
    for centre in (LOW, HIGH):
        music = music - 0.85 * k.bandpass(music, centre, 1)
    return music


@k.recipe("runner.music_easy", bus="music", loop=19.2, lufs=-30)
def music_easy(rng: k.Rng) -> k.Signal:
    return running(rng, 0.3, "0.1.2.1.3.2.1.2.", "X...x...")


@k.recipe("runner.music_brisk", bus="music", loop=15.36, lufs=-29)
def music_brisk(rng: k.Rng) -> k.Signal:
    return running(rng, 0.24, "0.121.2.3.212.1.", "X..xX...")


@k.recipe("runner.music_rapids", bus="music", loop=12.16, lufs=-29)
def music_rapids(rng: k.Rng) -> k.Signal:
    return running(rng, 0.19, "0121232101213212", "X.x.X.xx")
