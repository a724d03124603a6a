"""A player's own audio, decoded on a thread of its own while the mixer takes whatever is ready."""

from collections.abc import Container, Iterator, Sequence
from contextlib import suppress
from queue import Empty, Full, Queue
from threading import Event, Thread

from game.core.audio.cues import Clip
from game.core.audio.own_file import LEAD, LUFS, OwnFile
from game.core.content.manifest import Bus
from game.desktop.audio import stream
from game.desktop.audio.stream import SPEECH_RATE, Samples

RATE = 48_000
AHEAD = 8  # chunks
AGAIN = 0.04  # seconds of silence in which to take up a file that has been played from already


def speech(clips: Sequence[Clip], breaks: Container[int], offset: float, rate: float) -> Samples:
    """A sentence with a player's recording in it, perhaps among clips of ours."""

    def chunks() -> Iterator[bytes]:
        skip = max(0, offset - LEAD)
        for index, clip in enumerate(clips):
            if isinstance(clip, OwnFile):
                yield from [bytes(2 * round(LEAD * SPEECH_RATE))] if index and skip <= 0 else ()
                yield from clip.chunks(SPEECH_RATE, 1, LUFS["speech"], max(0, skip))
                skip -= clip.seconds or 0
            else:
                whole = b"".join(stream.joined([clip], [0] if index in breaks else [], 0))
                yield from filter(None, [whole[2 * round(max(0, skip) * SPEECH_RATE) :]])
                skip -= len(whole) / 2 / SPEECH_RATE

    return Samples(stream.paced(chunks(), rate), SPEECH_RATE)


def sound(file: OwnFile, bus: Bus, offset: float, loop: bool, placed: bool) -> Samples:
    """Only a mono sound can be placed."""
    channels = 1 if placed else 2
    return Samples(file.chunks(RATE, channels, LUFS[bus], max(0, offset - LEAD), loop), RATE, channels)


def in_background(samples: Samples, resumed: bool) -> Samples:
    """It opens with a moment's silence. An empty chunk means that the next is not ready."""
    ready: Queue[bytes | None] = Queue(AHEAD)
    dropped = Event()

    def hand_over(chunk: bytes | None) -> bool:
        while not dropped.is_set():
            with suppress(Full):
                ready.put(chunk, timeout=0.5)
                return True
        return False

    def decode() -> None:
        try:
            all(map(hand_over, samples.chunks))
        finally:
            hand_over(None)

    def chunks() -> Iterator[bytes]:
        Thread(target=decode, daemon=True).start()
        try:
            yield bytes(2 * samples.channels * round((AGAIN if resumed else LEAD) * samples.rate))
            while True:
                try:
                    if (chunk := ready.get_nowait()) is None:
                        return
                except Empty:
                    chunk = b""
                yield chunk
        finally:
            dropped.set()

    return samples._replace(chunks=chunks())
