"""Auditions: each speaker's voice on one passage, to be judged before its lines are baked."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from game import assets
from game.core.base.files import write_atomically
from game.core.content.lines import LANGS, Text
from game.core.content.manifest import group_of
from game.studio.jobs import Job
from game.studio.voices import recorded
from game.studio.voices.cast import read_cast
from game.studio.voices.takes import Take

PASSAGE = Text(
    zh="外面又下雨了，你带伞了吗？我在车站等你。",
    en="It's raining again. Did you bring an umbrella? I'll wait at the station.",
)


def render(take: Take, folder: Path | None, path: Path) -> None:
    write_atomically(path, recorded(take, folder).read_bytes())


def auditions(speakers: Sequence[str], folder: Path | None) -> list[Job]:
    """For the named speakers or stories; for the whole cast without any."""
    return [
        Job(f"{lang}/{who}", partial(render, take, folder, assets.ROOT / "auditions" / lang / f"{who}.ogg"))
        for who, role in read_cast().items()
        if not speakers or who in speakers or group_of(who) in speakers
        for lang in LANGS
        for take in [Take(lang=lang, text=PASSAGE.text(lang), voice=getattr(role, lang), effect=role.effect)]
    ]
