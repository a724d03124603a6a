"""Reads a story's text, and says how to put right what doesn't fit the format."""

import re
from pathlib import Path
from typing import TypeVar

from msgspec import Struct

from game.core.base.faults import BadInput, Message, choose_from, nearest
from game.core.base.files import convert, parse_table, read_text
from game.storybook.story import (
    GESTURES,
    PARTS,
    Beat,
    Branch,
    Ending,
    Hint,
    Look,
    Option,
    Scene,
    Speaker,
    Story,
    Voiced,
    place,
)

S = TypeVar("S", bound=Struct)

SCENE_LIMIT = 10_000
# What each key holds, where that is not plain words.
HOLDS: dict[str, type[Struct]] = {"beats": Beat, "where": Beat, "next": Branch, "hint": Hint, "look": Look}
HOLDS |= dict.fromkeys(GESTURES, Option)
# What people write, for what the format calls it.
MEANT = {
    **dict.fromkeys(("space", "空格"), "tap"),
    **dict.fromkeys(("enter", "回车"), "double"),
    **dict.fromkeys(("file", "audio", "配音"), "voice"),
    **dict.fromkeys(("text", "cn"), "zh"),
    **{"左": "left", "右": "right", "上": "up", "下": "down"},
    **{"set": "add", "speaker": "who", "volume": "gain", "goto": "next", "if": "needs", "bgm": "music"},
}
MOVE_UP = Message("; move this line up, above the first [heading]", "。请把这一行移到第一个 [标题] 的上面")
IN_BRACES = Message('; write it as { en = "…" }', '。请写成 { zh = "…" }')


def read_story(path: Path, story_id: str) -> Story:
    return parse_story(read_text(path), path.name, story_id)


def parse_story(text: str, file: str, story_id: str) -> Story:
    table = parse_table(text, file)
    if "id" in table:
        cause = Message(
            "unknown key `id`; a story takes it from the file's name", "不能写 id，它由文件名决定"
        )
        raise BadInput(file, cause)
    for part, kind in (("scene", Scene), ("ending", Ending), ("speaker", Speaker)):
        if isinstance(parts := table.get(f"{part}s"), dict):
            if len(parts) > SCENE_LIMIT:
                cause = Message(
                    f"more than the limit of {SCENE_LIMIT:,} {part}s",
                    f"{PARTS[part]}超过了 {SCENE_LIMIT} 个的上限",
                )
                raise BadInput(file, cause)
            # One by one, so that a fault's message can name its scene.
            for name, fields in parts.items():
                try:
                    parts[name] = _convert(fields, kind, file, place(part, name))
                except BadInput:
                    if name not in Story.__struct_fields__:
                        raise
                    cause = Message(f"`{name}` is under [{part}s]", f"{name} 写在了 [{part}s] 下面")
                    raise BadInput(file, cause.then(MOVE_UP)) from None
    return _convert(table | {"id": story_id}, Story, file)


def _convert(fields: object, kind: type[S], *where: Message | str) -> S:
    try:
        return convert(fields, kind, *where)
    except BadInput as fault:
        en, zh = fault.args[-1]
        cause = Message(
            en, re.sub(r"\[(\d+)\]\.?", lambda index: f" 第 {int(index[1]) + 1} 项 ", zh).replace(" ：", "：")
        )
        raise BadInput(*where, cause.then(_advice(cause.en, kind))) from None


def _advice(cause: str, kind: type[Struct]) -> Message:
    if cause.endswith("at`"):
        return Message(
            "; write it as [-2, 0, 0]: metres right, ahead and up",
            "。请写成 [-2, 0, 0]，依次是向右、向前、向上的米数",
        )
    if cause.startswith("Expected `object`, got `str`"):
        return IN_BRACES
    if not (
        found := re.fullmatch(r"Object contains unknown field `(.*?)`(?: - at `(.*)`)?", cause, re.DOTALL)
    ):
        return Message("", "")
    key, path = found.groups()
    keys = (HOLDS.get(re.findall(r"[a-z]+", path)[-1], Voiced) if path else kind).__struct_fields__
    if kind is not Story and key in Story.__struct_fields__:
        return MOVE_UP
    near = (
        nearest(MEANT.get(key.lower(), key), keys)
        if key.lower() in MEANT or key.isascii()
        else Message("", "")
    )
    return near if near.en else choose_from(name for name in keys if name != "id")
