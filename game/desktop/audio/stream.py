"""Decodes speech and long sounds a chunk at a time, so that none is long enough to stall a tick."""

from collections.abc import Container, Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from panda3d.core import Datagram, DatagramIterator, MovieAudio, MovieAudioCursor, UserDataAudio

from game.core.audio.cues import CLIP_GAP
from game.drawing.engine import filename

SPEECH_RATE = 24_000  # of every voice clip
SILENCE, BREATH = 16, 120  # a level of -66 dB, and the samples that are kept before it is passed
CHUNK = 0.25  # seconds: about a millisecond's work
FIRST = 0.15  # seconds decoded before it begins, however short its first clips are
AHEAD = 2.0  # seconds kept decoded, to play on through a stall; less than `audio-buffering-seconds`


class Samples(NamedTuple):
    chunks: Iterator[bytes]  # of 16 bits
    rate: int
    channels: int = 1
    skipped: float = 0.0  # seconds of silence that were left off its start


class Stream:
    def __init__(self, samples: Samples) -> None:
        self.audio = UserDataAudio(samples.rate, samples.channels)
        self._samples, self._seconds, self._complete = samples, 0.0, False
        self.waiting = False  # for another thread
        while self._seconds < FIRST and not (self._complete or self.waiting):
            self.feed()

    def wanted(self, played: float) -> float:
        """Seconds that are yet to be decoded, once so many have been played."""
        return 0 if self._complete else played + AHEAD - self._seconds

    def feed(self) -> None:
        chunk = next(self._samples.chunks, None)
        self.waiting = chunk == b""
        if chunk is None:
            self.audio.done()
            self._complete = True
        elif chunk:
            data, frames = Datagram(chunk), len(chunk) // 2 // self._samples.channels
            self.audio.append(DatagramIterator(data), frames)
            self._seconds += frames / self._samples.rate


def speech(clips: Sequence[Path], breaks: Container[int], offset: float, rate: float) -> Samples:
    """A sentence joined from its clips, from any point and at any rate. It begins with its first word."""
    chunks, skipped = joined(clips, breaks, offset), 0
    if not offset:
        first = next(chunks, b"")
        skipped = _silent_samples(first)
        chunks = chain(filter(None, [first[2 * skipped :]]), chunks)
    return Samples(paced(chunks, rate), SPEECH_RATE, 1, skipped / SPEECH_RATE)


def paced(chunks: Iterator[bytes], rate: float) -> Iterator[bytes]:
    if rate == 1:
        return chunks
    from game.desktop.audio.stretch import stretch  # here, as the first word must not wait for numpy

    return stretch(chunks, rate)


def sound(path: Path, offset: float, loop: bool) -> Samples:
    def chunks(cursor: MovieAudioCursor) -> Iterator[bytes]:
        yield from _decoded(cursor, offset)
        while loop:
            cursor.seek(0)
            yield from _decoded(cursor, 0)

    if not (cursor := _open(path)) or not cursor.length():
        return Samples(iter(()), SPEECH_RATE)
    return Samples(chunks(cursor), cursor.audio_rate(), cursor.audio_channels())


def _silent_samples(chunk: bytes) -> int:
    sounding = (index for index, sample in enumerate(memoryview(chunk).cast("h")) if abs(sample) > SILENCE)
    return max(0, next(sounding, 0) - BREATH)


def _open(path: Path) -> MovieAudioCursor | None:
    return MovieAudio.get(filename(path)).open()


def joined(clips: Sequence[Path], breaks: Container[int], skip: float) -> Iterator[bytes]:
    for index, clip in enumerate(clips):
        if not (cursor := _open(clip)):
            continue
        pause = CLIP_GAP if index in breaks else 0
        skip -= pause
        gap = bytes(2 * round(min(pause, max(0, -skip)) * SPEECH_RATE))
        for chunk in _decoded(cursor, max(0, skip)):
            yield gap + chunk
            gap = b""
        skip -= cursor.length()


def _decoded(cursor: MovieAudioCursor, offset: float) -> Iterator[bytes]:
    rate = cursor.audio_rate()
    first, length, frames = round(offset * rate), round(cursor.length() * rate), round(CHUNK * rate)
    if 0 < first < length:
        cursor.seek((first + 0.1) / rate)  # just past the sample, as the decoders round down
    for start in range(first, length, frames):
        samples = Datagram()
        cursor.read_samples(min(frames, length - start), samples)
        yield samples.get_message()
