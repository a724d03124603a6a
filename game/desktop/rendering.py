"""Has a system voice say a line into a file, so that the mixer can place it as it does a recording."""

from collections import Counter
from collections.abc import Callable
from functools import cached_property
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from game.core.audio.own_file import OwnFile
from game.core.content.lines import language_of

KEPT = 8  # files, each written over in its turn


class Utf8(bytes):
    """prismatoid 0.18.3's `speak_to_memory` searches its text as a str, and hands it to C unencoded."""

    def __contains__(self, part: object) -> bool:
        return str(part) in self.decode()

    def encode(self, *_: str) -> bytes:  # for a version that does encode it
        return self


class Renderer:
    """`connect` gives prismatoid's best system voice, or None. Use it from one thread."""

    def __init__(self, connect: Callable[[], Any], log: Callable[[Exception], None]) -> None:
        self._connect, self._log, self._numbers = connect, log, count()
        self._cast: dict[tuple[str, str], int] = {}  # a voice for each language and speaker
        self._parts = Counter[str]()  # how many speakers each language has had

    @cached_property
    def _backend(self) -> Any:
        return self._connect()

    @cached_property
    def _scratch(self) -> TemporaryDirectory[str]:
        return TemporaryDirectory(prefix="mangyou-", ignore_cleanup_errors=True)

    @cached_property
    def _languages(self) -> list[str]:
        """Of each voice, as `zh` or `en`; none, if they can't speak into memory."""
        backend = self._backend
        needs = ("speak_to_memory", "count_voices", "get_voice_language", "set_voice")
        if not backend or not all(getattr(backend.features, f"supports_{name}") for name in needs):
            return []
        return [backend.get_voice_language(index)[:2].lower() for index in range(backend.voices_count)]

    def render(self, speaker: str, text: str) -> tuple[OwnFile, float] | None:
        """With its seconds. Speakers take the language's voices in turn. None if it has none."""
        import numpy as np  # here, as most runs never need these
        import soundfile

        lang = language_of(text)
        if not (voices := [index for index, each in enumerate(self._languages) if each == lang]):
            return None
        if (lang, speaker) not in self._cast:
            self._cast[lang, speaker] = voices[self._parts[lang] % len(voices)]
            self._parts[lang] += 1
        self._backend.voice, pieces = self._cast[lang, speaker], []
        self._backend.speak_to_memory(Utf8(text, "utf-8"), lambda *piece: pieces.append(piece))
        if not (samples := [sample for piece, _, _ in pieces for sample in piece]):
            return None
        path, (_, channels, rate) = Path(self._scratch.name, f"{next(self._numbers) % KEPT}.wav"), pieces[0]
        soundfile.write(path, np.reshape(samples, (-1, channels)), rate)
        return OwnFile(path.name, lambda: path, self._log), len(samples) / channels / rate
