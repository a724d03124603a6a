"""Taking in a piece of music and its layers, and giving them back."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from pathlib import Path

import numpy as np

from game.core.base.faults import BadInput
from game.studio import sounds
from game.studio.jobs import digest
from game.studio.outside.looping import Cut, find_cut
from game.studio.outside.wanted import Music
from game.studio.recordings import Doubt, file_digest, read_recording
from game.studio.sounds.band.hall import UNDER_SPEECH, in_hall
from game.studio.sounds.kit.mastering import render
from game.studio.sounds.kit.recipes import Recipe
from game.studio.sounds.kit.signals import RATE, Signal
from game.studio.store import music_store

LONGEST = 600  # seconds


def read(path: Path) -> Signal:
    return read_recording(path, RATE, LONGEST, mono=False)


def mastered(recipe: Recipe, loop: Signal) -> bytes:
    """As the recipe's own would be, with the band's dip under speech but none of its hall."""
    channels = loop.reshape(len(loop), -1).astype(np.float32)
    toned = in_hall(channels, seconds=0.1, wet=0, tone=UNDER_SPEECH)
    _, (ogg,) = render(replace(recipe, make=lambda rng: toned, loop=len(loop) / RATE))
    return ogg


class Delivery:
    """The files of one piece, by id. Its layers are cut where it is, which keeps them in step."""

    def __init__(self, music: Music, files: Mapping[str, Path]) -> None:
        self.music, self.files = music, files

    @cached_property
    def cut(self) -> tuple[int, Cut]:
        """With the length of the piece's file."""
        whole = read(self.files[self.music.recipe.id])
        return len(whole), find_cut(whole, self.music.recipe.loop)

    def take_in(self, part: Recipe, anyway: bool) -> str | None:
        """What there is to remark on it, if anything; None if it was in already."""
        piece, store, remark = self.music.recipe, music_store(self.music.group), None
        if piece.id not in self.files:
            raise BadInput(f"it is a layer, and must come with the file of its piece, {piece.id}")
        whole = file_digest(self.files[piece.id])
        source = whole if part is piece else digest(whole, file_digest(self.files[part.id]))
        if not store.path(part.id, source).exists():
            if part is piece:
                remark = self._take_piece(source, anyway)
            elif not store.path(piece.id, whole).exists():
                raise BadInput(f"its piece, {piece.id}, was refused")
            else:
                remark = self._take_layer(part, source)
        ship(self.music)
        return remark

    def _take_piece(self, source: str, anyway: bool) -> str:
        piece, (length, cut) = self.music.recipe, self.cut
        if length / RATE < piece.loop / 2 and not anyway:
            raise Doubt(f"it lasts {length / RATE:.0f} seconds, and the script asks for {piece.loop:g}")
        ogg = mastered(piece, cut.looped(read(self.files[piece.id])))
        retire(self.music)
        music_store(self.music.group).put(piece.id, source, ogg)
        alone = ", and plays without layers" if self.music.layers and len(self.files) == 1 else ""
        return f"loops from {cut.start / RATE:.2f} to {cut.stop / RATE:.2f} seconds{alone}"

    def _take_layer(self, layer: Recipe, source: str) -> str:
        store, (length, cut) = music_store(self.music.group), self.cut
        order = self.music.recipe.layers
        if missing := [other for other in order[: order.index(layer.id)] if other not in store.files]:
            raise BadInput(f"layers join in order, so it needs {missing[0]} too")
        samples = read(self.files[layer.id])
        if abs(len(samples) - length) > RATE / 5:
            raise BadInput(f"it lasts {len(samples) / RATE:.1f} seconds, and its piece {length / RATE:.1f}")
        if not (loop := cut.looped(samples)).std() > samples.std() / 100:
            raise BadInput("it is silent in the stretch of its piece that loops")
        store.put(layer.id, source, mastered(layer, loop))
        return ""


def retire(music: Music) -> None:
    """Layers first, so that no interruption leaves them over another piece."""
    store = music_store(music.group)
    for part in reversed(music.parts):
        store.retire(part.id)


def take_out(music: Music) -> None:
    retire(music)
    ship(music)


def ship(music: Music) -> None:
    for job in sounds.stale([music.group]):
        if job.name in (part.id for part in music.parts):
            job.run()
