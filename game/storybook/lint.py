"""Faults that can be found in a story without playing it."""

import gc
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any

from game.core.audio.rooms import rooms
from game.core.base.faults import BadInput, Message, choose_from, message, nearest, unknown
from game.core.content.lines import LANGS, SLOT, segments
from game.storybook.bundle import OUTSIDE, Bundle
from game.storybook.file_names import UNPLAYABLE, is_file, key_of, leaves
from game.storybook.reading import parse_story
from game.storybook.stock import LIBRARY, like
from game.storybook.story import (
    END,
    HEADINGS,
    NARRATOR,
    Beat,
    Conditional,
    Hint,
    Option,
    Story,
    branches,
    place,
)

TEXT_LIMIT = 2_000  # characters in one line
COUNTER = Message("counter", "计数器")
LONE = Message(
    "a story with files needs a folder: put them in one, and name the story story.toml there",
    "带文件的故事要有自己的文件夹：把文件都放进去，再把故事改名为 story.toml",
)
VIA_END = Message(
    '; write `next = "end"`, and the first ending whose `needs` hold is played',
    '。要到结局，请写 next = "end"，游戏会播放第一个 needs 条件成立的结局',
)
CONVERT = Message("convert it to WAV, MP3, Ogg or FLAC", "请先转换成 WAV、MP3、Ogg 或 FLAC 格式")


def load(bundle: Bundle[Any], story_id: str) -> Story:
    """Read a story that is fit to play."""
    story = _fit(bundle.text(), bundle.name, story_id)
    if fault := next(missing(story, bundle), None):
        raise BadInput(bundle.name, fault)
    return story


@lru_cache(maxsize=16)
def _fit(text: str, file: str, story_id: str) -> Story:
    gc.disable()  # a long story is many objects and no cycle, which it would walk again and again
    try:
        story = parse_story(text, file, story_id)
        if fault := next(faults(story), None):
            raise BadInput(file, fault)
    finally:
        gc.enable()
    gc.collect(1)  # once, now, rather than in the middle of play
    return story


def missing(story: Story, bundle: Bundle[Any]) -> Iterator[Message]:
    """The files that it names and doesn't have."""
    for name in story.file_names:
        if leaves(name):
            yield message(name, OUTSIDE)
        elif any(char < " " for char in name):  # TOML has read `\n` or `\t` as one character
            yield message(name, Message("write `/` for `\\`", "文件名里的 \\ 要改成 /"))
        elif type(bundle) is Bundle:
            yield message(name, LONE)
        elif key_of(name) not in bundle.entries:
            stem = key_of(name).rpartition("/")[2].partition(".")[0]
            alike = [key for key in bundle.entries if key.rpartition("/")[2].partition(".")[0] == stem]
            yield unknown(Message("file", "文件"), name).then(
                _perhaps(alike) if alike else nearest(name, bundle.entries)
            )


def faults(story: Story) -> Iterator[Message]:
    """What would break play."""
    if not story.title.text("en"):
        yield Message("the title is empty", "标题 title 是空的")
    if END in story.scenes:
        yield _at("scene", END, "that name is kept for the end of the story", "这个名字专门用来表示故事结束")
    for name, speaker in story.speakers.items():
        if speaker.drawn_by and speaker.drawn_by not in story.counters:
            yield message(place("speaker", name), unknown(COUNTER, speaker.drawn_by, story.counters))
    for kind, name, parts in _parts(story):
        yield from (message(place(kind, name), fault) for fault in _unknown_names(story, parts))
    for line_id, line in story.lines.items():
        if len(line.zh) > TEXT_LIMIT or len(line.en) > TEXT_LIMIT:
            yield _of_line(
                story,
                line_id,
                f"{{}} is longer than the limit of {TEXT_LIMIT:,} characters",
                f"{{}} 超过了 {TEXT_LIMIT} 个字的上限",
            )
    yield from _dead_ends(story)
    yield from _questions(story)
    for status in story.status:
        slots = (name for text in (status.zh, status.en) for name in SLOT.findall(text))
        wide = [Message("`｛` and `｝` should be `{` and `}`", "花括号要改成半角的 { 和 }")] * (
            "｛" in status.zh
        )
        causes = wide + [
            unknown(COUNTER, name, story.counters) for name in slots if name not in story.counters
        ]
        yield from (message("status", cause) for cause in (*causes, *_unknown_names(story, [status])))
    for name, ending in story.endings.items():
        if not ending.text("en"):
            yield _at("ending", name, "it has no title", "没有标题")
        yield from (message(place("ending", name), "hint", cause) for cause in _unmeant(story, ending.hint))
    name, last = list(story.endings.items())[-1]
    if last.needs or last.unless:
        yield _at(
            "ending",
            name,
            "the last ending must have no conditions, so that one always holds",
            "最后一个结局不能带条件，这样才总有一个结局成立",
        )


def flaws(story: Story) -> Iterator[Message]:
    """What is wrong, but leaves the story playable."""
    connected = _reach([next(iter(story.scenes))], _ways(story))
    for name in story.scenes:
        if name not in connected:
            yield _at("scene", name, "no scene leads here", "没有场景通向这里")
    for line_id, line in story.lines.items():
        if line.style == "acted" and any(slot in story.counters for slot in SLOT.findall(line.zh + line.en)):
            yield _of_line(
                story,
                line_id,
                "{} is said with its braces: a counter's number can be given only in `status`",
                "{} 会连花括号一起念出来：计数器的数值只能写在 status 里",
            )
    for lang in LANGS:
        if not any(getattr(line, lang) for line in story.lines.values()):
            continue
        for name, speaker in story.speakers.items():
            if speaker.text(lang) and not getattr(speaker, lang):
                yield _at("speaker", name, f"the name has no `{lang}` text", f"名字缺少 {lang} 文字")
        clips = (pack := LIBRARY.pack(story.id)).voices(lang)
        for line_id, line in story.lines.items():
            pieces = [each for each in segments(line_id, line, getattr(line, lang)) if each.clip]
            if not getattr(line, lang):
                yield _of_line(story, line_id, f"{{}} has no `{lang}` text", f"{{}} 缺少 {lang} 文字")
            elif clips and any(each.clip not in clips for each in pieces):
                yield _of_line(
                    story, line_id, f"the {lang} clip of {{}} is missing", f"{{}} 缺少 {lang} 配音"
                )
            elif clips and not all(pack.voice(lang, each.clip or "", each.text) for each in pieces):
                yield _of_line(
                    story, line_id, f"the {lang} clip of {{}} is stale", f"{{}} 的 {lang} 配音过时了"
                )


def _at(part: str, name: str, en: str, zh: str) -> Message:
    return message(place(part, name), Message(en, zh))


def _of_line(story: Story, line_id: str, en: str, zh: str) -> Message:
    """`{}` stands for the line's name in its scene."""
    scene, kind = story.locate(line_id)
    cause = Message(en.format(kind), zh.format(kind))
    if kind in HEADINGS or line_id in story.statuses:
        return message(Message("heading", "开头"), cause)
    return message(place("ending" if kind.startswith(("ending", "hint")) else "scene", scene), cause)


def _parts(story: Story) -> Iterator[tuple[str, str, list[Conditional]]]:
    for name, scene in story.scenes.items():
        parts = list[Conditional]()
        for holder in scene.holders:
            parts += holder.beats if isinstance(holder.next, str) else (*holder.beats, *holder.next)
        yield "scene", name, [*parts, *scene.where, *scene.options.values()]
    for name, ending in story.endings.items():
        yield "ending", name, [ending, *ending.beats]


def _unknown_names(story: Story, parts: list[Conditional]) -> Iterator[Message]:
    for part in parts:
        for name in (*part.needs, *part.unless, *(part.add if isinstance(part, Option) else ())):
            if name not in story.counters:
                declare = Message(
                    f"; list it in `counters`, as {name} = 0", f'。请先在 counters 里写上 "{name}" = 0'
                )
                near = nearest(name, story.counters)
                yield unknown(COUNTER, name).then(near if near.en else declare)
        if isinstance(part, Option) and not part.text("en"):
            yield Message("an option has no label", "有一个选项没有文字")
        if isinstance(part, Beat):
            if part.who != NARRATOR and part.who not in story.speakers:
                yield unknown(Message("speaker", "角色"), part.who, story.speakers)
            sound = part.sound or part.stop or part.music or ""
            if (
                part.loop
                and sound
                and not is_file(sound)
                and LIBRARY.has_sound(sound)
                and not LIBRARY.sound(sound).loop
            ):
                yield message(
                    sound, Message("it can't loop; take `loop` out", "这个声音不能循环，请删掉 loop")
                )
            if UNPLAYABLE.search(sound):
                yield message(sound, CONVERT)
            elif sound and not is_file(sound) and not LIBRARY.has_sound(sound):
                kinds = ("music",) if part.music else ("sound", "loop")
                yield unknown(Message("sound", "声音"), sound).then(_perhaps(like(sound, kinds)))
            if part.room and part.room not in rooms():
                yield unknown(Message("room", "房间"), part.room).then(_perhaps(like(part.room, ("room",))))


def _perhaps(names: list[str]) -> Message:
    if not names:
        return Message("; `mangyou sounds` lists ours", "。运行 mangyou sounds 可以列出自带的")
    return Message(
        f"; did you mean `{'` or `'.join(names[:3])}`?", f"，是不是想写 {' 或 '.join(names[:3])}？"
    )


def _questions(story: Story) -> Iterator[Message]:
    for name, scene in story.scenes.items():
        if scene.stopwatch and scene.stopwatch not in story.counters:
            yield message(place("scene", name), unknown(COUNTER, scene.stopwatch, story.counters))
        if not scene.where:
            continue
        if scene.tap:
            yield _at(
                "scene",
                name,
                "with `where`, `tap` plays the sound again, so it can't be an option",
                "有 where 的场景里，tap 用来重听，不能当选项",
            )
        if not {*scene.options} - {"tap", "double"}:
            yield _at(
                "scene",
                name,
                "`where` needs an answer: add an option `left`, `right`, `up` or `down`",
                "where 需要答案：请加上 left、right、up 或 down 选项",
            )


def _unmeant(story: Story, hint: Hint) -> Iterator[Message]:
    for name in hint.means:
        if name not in story.scenes:
            yield unknown(Message("scene", "场景"), name, story.scenes)
            continue
        options = story.scenes[name].options
        for gesture in (gesture for gesture in hint.gestures(name) if gesture not in options):
            yield unknown(Message("option", "选项"), f"{name}.{gesture}").then(choose_from(options))


def _ways(story: Story) -> dict[str, list[str]]:
    return {
        name: [branch.to for holder in scene.holders for branch in branches(holder)]
        for name, scene in story.scenes.items()
    }


def _dead_ends(story: Story) -> Iterator[Message]:
    ways_in = defaultdict(list)
    for name, targets in _ways(story).items():
        for to in targets:
            ways_in[to].append(name)
            if to != END and to not in story.scenes:
                yield _at(
                    "scene",
                    name,
                    f"`next` names `{to}`, which is not a scene",
                    f"next 写的 {to} 不是一个场景",
                ).then(VIA_END if to in story.endings else nearest(to, [*story.scenes, END]))
    finishing = _reach([END], ways_in)
    for name, scene in story.scenes.items():
        if not scene.next:
            for gesture in (gesture for gesture, option in scene.options.items() if not option.next):
                yield _at(
                    "scene",
                    name,
                    f"dead end, as `{gesture}` has no `next`",
                    f"走不下去了，选项 {gesture} 没有 next",
                )
    # The last such scene is the likeliest cause: the others mostly lead to it.
    for name in reversed(story.scenes):
        if name not in finishing:
            yield _at(
                "scene",
                name,
                f"dead end, as no way leads from here to `{END}`",
                f"走不下去了，从这里到不了 {END}",
            )


def _reach(starts: Iterable[str], ways: Mapping[str, list[str]]) -> set[str]:
    seen, waiting = set(), list(starts)
    while waiting:
        if (name := waiting.pop()) not in seen:
            seen.add(name)
            waiting += ways.get(name, ())
    return seen
