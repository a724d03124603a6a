"""The caption font: Noto Sans CJK SC, cut down to everyday Chinese and whatever our lines use."""

import io
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTCollection, TTFont

from game import assets
from game.core.base.faults import BadInput
from game.core.base.files import write_atomically
from game.studio.jobs import Job
from game.studio.voices.script import lines_in, sources

FAMILY = "Noto Sans CJK SC"
SOURCE = Path("/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc")  # Debian's fonts-noto-cjk
SYMBOLS = "–—‘’“”•…·←↑→↓×♥★●○"


def everyday() -> set[str]:
    """Latin-1 and GB2312, so that players' own stories can be captioned too."""
    pairs = (bytes((row, cell)) for row in range(0xA1, 0xF8) for cell in range(0xA1, 0xFF))
    hanzi = (pair.decode("gb2312") for pair in pairs if pair.decode("gb2312", "replace").count("\ufffd") == 0)
    return {*filter(str.isprintable, map(chr, range(256))), *SYMBOLS, *hanzi}


def characters(font: TTFont) -> set[str]:
    return set(map(chr, font.getBestCmap()))


def baked() -> set[str]:
    return characters(TTFont(assets.FONT)) if assets.FONT.exists() else set()


def missing(groups: Sequence[str]) -> set[str]:
    lines = (line for source in sources(groups) for line in lines_in(source).values())
    used = {char for line in lines for char in line.zh + line.en}
    return (everyday() | used) - baked() - set("\n\t")


def read_face(source: Path) -> TTFont:
    if not source.is_file():
        raise BadInput(f"{source}: no such font; install {FAMILY} and name its file with --font")
    for face in TTCollection(source).fonts if source.suffix == ".ttc" else [TTFont(source)]:
        if face["name"].getBestFamilyName() == FAMILY:
            return face
    raise BadInput(f"{source}: does not hold {FAMILY}")


def add(wanted: set[str], source: Path) -> None:
    face = read_face(source)
    if absent := wanted - characters(face):
        raise BadInput(f"{FAMILY} has no glyph for {sorted(absent)}; reword the lines that use them")
    # Panda3D does no shaping, so layout features are dead weight. Every name stays: they hold the copyright.
    cutter = subset.Subsetter(subset.Options(layout_features=[], name_IDs=["*"], hinting=False))
    cutter.populate(text="".join(wanted | baked()))
    cutter.subset(face)
    face.recalcTimestamp = False
    face.save(data := io.BytesIO())
    write_atomically(assets.FONT, data.getvalue())


def stale(groups: Sequence[str], source: Path = SOURCE) -> list[Job]:
    wanted = missing(groups)
    return [Job(assets.FONT.name, partial(add, wanted, source))] if wanted else []
