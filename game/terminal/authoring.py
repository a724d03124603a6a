"""`mangyou pack` and `mangyou sounds`."""

from itertools import groupby
from pathlib import Path

from game.core.base.faults import BadInput, Message, message
from game.core.base.files import file_error
from game.core.content.lines import Lang
from game.core.content.manifest import OWN
from game.storybook import packing, shelf
from game.storybook.stock import stock
from game.storybook.story_pack import StoryPack
from game.terminal.check import damaged
from game.terminal.output import show


def pack(path: Path, target: Path | None = None, *, lang: str | None) -> bool:
    """The zip goes beside the story, unless it is named. True if it was written."""
    path = path.resolve()
    source = StoryPack(OWN + shelf.id_of(path), path)
    beside = (path.parent if shelf.heads_a_folder(path) else path).parent
    name = f"{shelf.name_of(path)}.zip"
    target = target / name if target and target.is_dir() else target or beside / name
    if target.suffix.lower() != ".zip":
        raise BadInput(str(target), Message("its name must end in .zip", "文件名要以 .zip 结尾"))
    if target.exists() and (target.samefile(path) or not packing.was_packed(target)):
        cause = Message(
            "this file is in the way; give the zip another name", "已经有这个文件了，请给压缩包另起一个名字"
        )
        raise BadInput(str(target), cause)
    for fault in (faults := damaged(source.story, source.bundle)):
        show(message(source.bundle.name, fault).text(lang))
    if faults:
        return False
    try:
        packing.pack(source, target)
    except OSError as error:
        raise BadInput(str(target), file_error(error)) from None
    files, size = len(source.story.file_names), f"{target.stat().st_size / 1e6:.1f} MB"
    done = Message(
        f"packed, with {files} audio files, in {size}", f"打包好了，有 {files} 个声音文件，共 {size}"
    )
    show(message(str(target), done).text(lang))
    return True


def list_stock(words: str, lang: str | None) -> None:
    """Each line is a beat that can be pasted into a story."""
    language: Lang = "zh" if lang == "zh" else "en"
    found = [
        item
        for item in stock()
        if item.matches(words) or words.casefold() in (item.kind, item.heading.zh[:2])
    ]
    if not found:
        raise BadInput(Message(f"nothing has `{words}` in its name", f"没有名字里带 {words} 的声音或房间"))
    for heading, items in groupby(
        sorted(found, key=lambda item: item.kind, reverse=True), lambda item: item.heading
    ):
        show(f"# {heading.text(language)}")
        for item in items:
            name, key = item.name.text(language), "sound" if item.kind == "loop" else item.kind
            show(f'{{ {key} = "{item.id}" }},' + f"  # {name}" * bool(name))
