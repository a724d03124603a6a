"""Decodes speech and long sounds a chunk at a time, so that none is long enough to stall a tick."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from panda3d.core import Datagram, DatagramIterator, MovieAudio, MovieAudioCursor, UserDataAudio

from game.core.audio.cues import CLIP_GAP
from game.drawing.engine import filename

SPEECH_RATE = 24_000  # of every voice clip
CHUNK = 12_000  # samples, over all channels: about a millisecond's work
AHEAD = 2.0  # seconds kept decoded, to play on through a stall; less than `audio-buffering-seconds`


class Stream:
    def __init__(self, chunks: Iterator[bytes], rate: int, channels: int = 1) -> None:
        self.audio = UserDataAudio(rate, channels)
        self._chunks, self._rate, self._channels = chunks, rate, channels
        self._seconds, self._complete = 0.0, False
        self.feed(0)

    def feed(self, played: float) -> bool:
        """Decode one more chunk, if one is wanted after `played` seconds."""
        if self._complete or self._seconds > played + AHEAD:
            return False
        if (chunk := next(self._chunks, None)) is None:
            self.audio.done()
            self._complete = True
        else:
            samples, frames = Datagram(chunk), len(chunk) // 2 // self._channels
            self.audio.append(DatagramIterator(samples), frames)
            self._seconds += frames / self._rate
        return True


def speech(clips: Sequence[Path], offset: float, rate: float) -> Stream:
    """A sentence joined from its clips, from any point and at any rate."""
    chunks = _joined(clips, offset)
    if rate != 1:
        from game.desktop.stretch import stretch  # here, as the first word must not wait for numpy

        chunks = stretch(chunks, rate)
    return Stream(chunks, SPEECH_RATE)


def sound(path: Path, offset: float, loop: bool) -> Stream:
    def chunks(cursor: MovieAudioCursor) -> Iterator[bytes]:
        yield from _decoded(cursor, offset)
        while loop:
            cursor.seek(0)
            yield from _decoded(cursor, 0)

    if not (cursor := _open(path)):
        return Stream(iter(()), SPEECH_RATE)
    return Stream(chunks(cursor), cursor.audio_rate(), cursor.audio_channels())


def _open(path: Path) -> MovieAudioCursor | None:
    return MovieAudio.get(filename(path)).open()


def _joined(clips: Sequence[Path], skip: float) -> Iterator[bytes]:
    for index, cursor in enumerate(filter(None, map(_open, clips))):
        skip -= CLIP_GAP if index else 0
        gap = bytes(2 * round(min(CLIP_GAP, max(0, -skip)) * SPEECH_RATE)) if index else b""
        for chunk in _decoded(cursor, max(0, skip)):
            yield gap + chunk
            gap = b""
        skip -= cursor.length()


def _decoded(cursor: MovieAudioCursor, offset: float) -> Iterator[bytes]:
    rate, frames = cursor.audio_rate(), CHUNK // cursor.audio_channels()
    first, length = round(offset * rate), round(cursor.length() * rate)
    if 0 < first < length:
        cursor.seek((first + 0.1) / rate)  # just past the sample, as the decoders round down
    for start in range(first, length, frames):
        samples = Datagram()
        cursor.read_samples(min(frames, length - start), samples)
        yield samples.get_message()
