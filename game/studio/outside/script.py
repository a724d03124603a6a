"""The script: a table of speech and one of music, as CSV for a spreadsheet and as JSON for a program."""

import csv
import io
from collections.abc import Iterator, Sequence
from pathlib import Path

import msgspec
from msgspec import Struct

from game import assets
from game.core.base.files import read_toml, write_atomically
from game.studio.outside.wanted import Music, Speech
from game.studio.store import music_store
from game.studio.voices.cast import read_cast

FILES = ("voices.csv", "music.csv", "script.json")
Row = dict[str, str | float | bool | None]


class Prompt(Struct, frozen=True, forbid_unknown_fields=True):
    tags: str = ""
    bpm: int | None = None
    key: str = ""


def read_prompts() -> dict[str, Prompt]:
    return read_toml(assets.CONFIG / "music.toml", dict[str, Prompt])


def speech_rows(speech: Sequence[Speech]) -> Iterator[Row]:
    cast = read_cast()
    for each in speech:
        clip, take = each.clip, each.clip.take
        yield {
            "file": f"{each.name}.wav",
            "language": take.lang,
            "speaker": clip.who,
            "description": cast[clip.who].about,
            "text": clip.text.strip(),
            "direction": take.direction,
            "read_as": take.text.strip() if take.text != clip.text else "",
            "sentence": clip.sentence if clip.sentence != clip.text else "",
            "taken_in": bool(clip.outside),
        }


def music_rows(music: Sequence[Music]) -> Iterator[Row]:
    prompts = read_prompts()
    for piece in music:
        whole = prompts.get(piece.recipe.id, Prompt())
        for part in piece.parts:
            if not (tags := prompts.get(part.id, Prompt()).tags):
                print(f"{part.id} has no prompt in config/music.toml")
            yield {
                "file": f"{part.id}.wav",
                "prompt": tags and f"instrumental, {tags}",
                "lyrics": "[Instrumental]",
                "seconds": piece.recipe.loop,
                "loops": bool(part.loop),
                "bpm": whole.bpm,
                "key": whole.key,
                "layer_of": "" if part is piece.recipe else f"{piece.recipe.id}.wav",
                "taken_in": part.id in music_store(piece.group).files,
            }


def spreadsheet(rows: Sequence[Row]) -> bytes:
    """Excel needs the byte-order mark to read Chinese, and a space to see that "-1" or "=" is no formula."""
    table = csv.writer(text := io.StringIO())
    table.writerows(rows[:1])  # its keys
    for row in rows:
        table.writerow(f" {cell}" if str(cell).startswith(tuple("=+-@")) else cell for cell in row.values())
    return text.getvalue().encode("utf-8-sig")


def write_script(folder: Path, speech: Sequence[Speech], music: Sequence[Music]) -> None:
    tables = {"voices": list(speech_rows(speech)), "music": list(music_rows(music))}
    contents = [*map(spreadsheet, tables.values()), msgspec.json.format(msgspec.json.encode(tables))]
    for name, content in zip(FILES, contents, strict=True):
        write_atomically(folder / name, content)
    print(f"Clips: {len(speech)}. Pieces of music: {len(music)}. See {', '.join(FILES)} in {folder}")
