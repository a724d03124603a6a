"""Decodes a sentence's clips into one stream of samples, from any point and at any rate."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from panda3d.core import Datagram, DatagramIterator, MovieAudio, UserDataAudio

from game.core.cues import CLIP_GAP
from game.desktop.engine import filename

RATE = 24_000  # of every voice clip
CHUNK = RATE // 2


class SpeechStream:
    """Fed a chunk at a time, far faster than it plays."""

    def __init__(self, clips: Sequence[Path], offset: float, rate: float) -> None:
        self.audio = UserDataAudio(RATE, 1)
        self.complete = False
        self._chunks = _decode(clips, round(offset * RATE))
        if rate != 1:
            from game.desktop.stretch import stretch  # here, as the first word must not wait for numpy

            self._chunks = stretch(self._chunks, rate)
        self.feed()

    def feed(self) -> None:
        fed = 0
        while fed < CHUNK and not self.complete:
            if (chunk := next(self._chunks, None)) is None:
                self.audio.done()
                self.complete = True
            else:
                samples = Datagram(chunk)
                self.audio.append(DatagramIterator(samples), len(chunk) // 2)
                fed += len(chunk) // 2


def _decode(clips: Sequence[Path], skip: int) -> Iterator[bytes]:
    gap = round(CLIP_GAP * RATE)
    for index, path in enumerate(clips):
        silence, skip = max(0, gap - skip) if index else 0, max(0, skip - gap) if index else skip
        if silence:
            yield bytes(2 * silence)
        if not (cursor := MovieAudio.get(filename(path)).open()):
            continue
        length = round(cursor.length() * RATE)
        if 0 < skip < length:
            cursor.seek(skip / RATE)
        for start in range(skip, length, CHUNK):
            samples = Datagram()
            cursor.read_samples(min(CHUNK, length - start), samples)
            yield samples.get_message()
        skip = max(0, skip - length)
