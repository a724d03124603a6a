"""The two engines. Each has `perform(take, where its model is)`, which gives a mastered clip."""

from dataclasses import dataclass
from pathlib import Path

from game.core.base.files import write_atomically
from game.studio.voices.takes import Take, kept


@dataclass(frozen=True)
class Engines:
    """An engine is imported only when it must speak, since listing must not need a model."""

    voices: Path | None = None  # Kokoro's stock voices; without it they come from the hub
    voxcpm: str = "openbmb/VoxCPM2"  # a hub name, or a folder

    def perform(self, take: Take) -> bytes:
        if take.anchor:
            from game.studio.voices.cloning import perform as clone

            return clone(take, self.voxcpm)
        from game.studio.voices.booth import perform

        return perform(take, self.voices)

    def recorded(self, take: Take) -> Path:
        """The take's file in the cache. A model runs only for a take that was never made."""
        path = kept(take.digest)
        if not path.exists():
            write_atomically(path, self.perform(take))
        return path


USUAL = Engines()
