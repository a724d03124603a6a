"""Auditions: each speaker's voice on one passage, to be judged before its lines are baked."""

import io
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

import soundfile

from game import assets
from game.core.base.faults import BadInput, Message, unknown
from game.core.base.files import write_atomically
from game.core.content.lines import LANGS, Lang, Text
from game.core.content.manifest import group_of
from game.studio.jobs import Job, digest
from game.studio.recordings import file_digest, read_recording
from game.studio.store import anchor_store
from game.studio.voices import audio
from game.studio.voices.cast import Role, read_cast
from game.studio.voices.engines import Engines
from game.studio.voices.mastering import cleaned
from game.studio.voices.takes import Take, anchors, kept

PASSAGE = Text(
    zh="外面又下雨了，你带伞了吗？我在车站等你。",
    en="It's raining again. Did you bring an umbrella? I'll wait at the station.",
)
SPEAKER = Message("speaker", "说话人")
LONGEST_ANCHOR = 30  # seconds; the model reads all of it again for each line


def called(speakers: Sequence[str], only: Lang | None) -> Iterator[tuple[str, Role, Lang, Path]]:
    """The named speakers or stories, or the whole cast without any; each with its folder."""
    cast = read_cast()
    known = {*cast, *map(group_of, cast)}
    for name in set(speakers) - known:
        raise BadInput(unknown(SPEAKER, name, known))
    for who, role in cast.items():
        if not speakers or who in speakers or group_of(who) in speakers:
            for lang in [only] if only else LANGS:
                yield who, role, lang, assets.ROOT / "auditions" / lang


def auditions(speakers: Sequence[str], only: Lang | None, engines: Engines) -> list[Job]:
    """Each speaker as a bake would have it."""

    def render(who: str, role: Role, lang: Lang, folder: Path) -> None:
        voice, anchor = getattr(role, lang), anchors(lang).get(who, "")
        take = Take(lang=lang, text=PASSAGE.text(lang), voice=voice, effect=role.effect, anchor=anchor)
        write_atomically(folder / f"{who}.ogg", engines.recorded(take).read_bytes())

    return [
        Job(f"{lang}/{who}", partial(render, who, role, lang, folder))
        for who, role, lang, folder in called(speakers, only)
    ]


def designs(speakers: Sequence[str], only: Lang | None, engines: Engines, count: int) -> list[Job]:
    """New voices from each description. They have no effect on them, or a clone would have it twice."""

    def render(about: str, lang: Lang, path: Path) -> None:
        from game.studio.voices.cloning import speak  # loads the model

        design = kept(digest(about, lang, path.name)).with_suffix(".flac")
        if not design.exists():
            write_atomically(design, lossless(speak(engines.voxcpm, PASSAGE.text(lang), about, design.stem)))
        write_atomically(path, design.read_bytes())

    return [
        Job(f"{lang}/{who}-{number}", partial(render, role.about, lang, folder / f"{who}-{number}.flac"))
        for who, role, lang, folder in called(speakers, only)
        for number in range(1, count + 1)
    ]


def lossless(samples: audio.Samples) -> bytes:
    soundfile.write(
        data := io.BytesIO(), audio.level(samples, audio.LUFS, audio.CEILING), audio.RATE, format="FLAC"
    )
    return data.getvalue()


def keep_anchor(who: str, lang: Lang, path: Path) -> Path:
    if who not in (cast := read_cast()):
        raise BadInput(unknown(SPEAKER, who, cast))
    try:
        source, samples = file_digest(path), read_recording(path, audio.RATE, LONGEST_ANCHOR, mono=True)
    except BadInput as fault:
        raise BadInput(str(path), fault.message) from None
    store = anchor_store(lang)
    store.put(who, source, lossless(cleaned(samples)))
    return store.files[who]
