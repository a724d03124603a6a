"""The names in a story that stand for nothing, each with what may have been meant."""

from collections.abc import Iterable, Iterator
from typing import Any

from game.core.audio.rooms import rooms
from game.core.base.faults import Message, choose_from, message, nearest, unknown
from game.core.content.lines import SLOT
from game.storybook.bundle import OUTSIDE, Bundle
from game.storybook.file_names import UNPLAYABLE, is_file, key_of, leaves
from game.storybook.stock import LIBRARY, like
from game.storybook.story import NARRATOR, Beat, Conditional, Hint, Option, Story, branches, place

LONE = Message(
    "a story with files needs a folder: put them in one, and name the story story.toml there",
    "带文件的故事要有自己的文件夹：把文件都放进去，再把故事改名为 story.toml",
)
CONVERT = Message("convert it to WAV, MP3, Ogg or FLAC", "请先转换成 WAV、MP3、Ogg 或 FLAC 格式")


def unknown_names(story: Story) -> Iterator[Message]:
    for name, speaker in story.speakers.items():
        yield from _within(place("speaker", name), _counters(story, filter(None, [speaker.drawn_by])))
    for name, scene in story.scenes.items():
        parts = [part for holder in scene.holders for part in (*holder.beats, *branches(holder))]
        here = place("scene", name)
        yield from _within(here, _in_parts(story, [*parts, *scene.where, *scene.options.values()]))
        yield from _within(here, _counters(story, filter(None, [scene.stopwatch])))
    for name, ending in story.endings.items():
        yield from _within(place("ending", name), _in_parts(story, [ending, *ending.beats]))
        yield from _within(message(place("ending", name), "hint"), _in_hint(story, ending.hint))
    for status in story.status:
        yield from _within("status", _in_parts(story, [status]))
        yield from _within("status", _counters(story, SLOT.findall(status.zh + status.en)))
        if "｛" in status.zh:
            yield message(
                "status", Message("`｛` and `｝` should be `{` and `}`", "花括号要改成半角的 { 和 }")
            )


def missing_files(story: Story, bundle: Bundle[Any]) -> Iterator[Message]:
    for name in story.file_names:
        if leaves(name):
            yield message(name, OUTSIDE)
        elif any(char < " " for char in name):  # TOML has read `\n` or `\t` as one character
            yield message(name, Message("write `/` for `\\`", "文件名里的 \\ 要改成 /"))
        elif type(bundle) is Bundle:
            yield message(name, LONE)
        elif key_of(name) not in bundle.entries:
            alike = [key for key in bundle.entries if _stem(key) == _stem(key_of(name))]
            advice = _perhaps(alike) if alike else nearest(name, bundle.entries)
            yield unknown(Message("file", "文件"), name).then(advice)


def _stem(key: str) -> str:
    return key.rpartition("/")[2].partition(".")[0]


def _within(where: Message | str, causes: Iterable[Message]) -> Iterator[Message]:
    return (message(where, cause) for cause in causes)


def _counters(story: Story, names: Iterable[str]) -> Iterator[Message]:
    for name in names:
        if name not in story.counters:
            declare = Message(
                f"; list it in `counters`, as {name} = 0", f'。请先在 counters 里写上 "{name}" = 0'
            )
            near = nearest(name, story.counters)
            yield unknown(Message("counter", "计数器"), name).then(near if near.en else declare)


def _in_parts(story: Story, parts: Iterable[Conditional]) -> Iterator[Message]:
    for part in parts:
        if names := (*part.needs, *part.unless, *(part.add if isinstance(part, Option) else ())):
            yield from _counters(story, names)
        if not isinstance(part, Beat):
            continue
        if part.who != NARRATOR and part.who not in story.speakers:
            yield unknown(Message("speaker", "角色"), part.who, story.speakers)
        if (sound := part.sound or part.stop or part.music) and not is_file(sound):
            yield from _in_stock(part, sound)
        if part.room and part.room not in rooms():
            yield unknown(Message("room", "房间"), part.room).then(_perhaps(like(part.room, ("room",))))


def _in_stock(beat: Beat, sound: str) -> Iterator[Message]:
    if UNPLAYABLE.search(sound):
        yield message(sound, CONVERT)
    elif not LIBRARY.has_sound(sound):
        kinds = ("music",) if beat.music else ("sound", "loop")
        yield unknown(Message("sound", "声音"), sound).then(_perhaps(like(sound, kinds)))
    elif beat.loop and not LIBRARY.sound(sound).loop:
        yield message(sound, Message("it can't loop; take `loop` out", "这个声音不能循环，请删掉 loop"))


def _in_hint(story: Story, hint: Hint) -> Iterator[Message]:
    for name in hint.means:
        if name not in story.scenes:
            yield unknown(Message("scene", "场景"), name, story.scenes)
            continue
        options = story.scenes[name].options
        for gesture in (gesture for gesture in hint.gestures(name) if gesture not in options):
            yield unknown(Message("option", "选项"), f"{name}.{gesture}").then(choose_from(options))


def _perhaps(names: list[str]) -> Message:
    if not names:
        return Message("; `mangyou sounds` lists ours", "。运行 mangyou sounds 可以列出自带的")
    return Message(
        f"; did you mean `{'` or `'.join(names[:3])}`?", f"，是不是想写 {' 或 '.join(names[:3])}？"
    )
