"""Faults that can be found in a story without playing it."""

import gc
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any

from game.core.base.faults import BadInput, Message, message, nearest
from game.core.content.lines import LANGS, SLOT, segments
from game.storybook.bundle import Bundle
from game.storybook.reading import parse_story
from game.storybook.references import missing_files, unknown_names
from game.storybook.stock import LIBRARY
from game.storybook.story import (
    END,
    HEADINGS,
    Story,
    branches,
    place,
)

TEXT_LIMIT = 2_000  # characters in one line
VIA_END = Message(
    '; write `next = "end"`, and the first ending whose `needs` hold is played',
    '。要到结局，请写 next = "end"，游戏会播放第一个 needs 条件成立的结局',
)


def load(bundle: Bundle[Any], story_id: str) -> Story:
    """Read a story that is fit to play."""
    story = _fit(bundle.text(), bundle.name, story_id)
    if fault := next(missing_files(story, bundle), None):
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


def faults(story: Story) -> Iterator[Message]:
    """What would break play."""
    if not story.title.text("en"):
        yield Message("the title is empty", "标题 title 是空的")
    if END in story.scenes:
        yield _at("scene", END, "that name is kept for the end of the story", "这个名字专门用来表示故事结束")
    yield from unknown_names(story)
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
    for name, ending in story.endings.items():
        if not ending.text("en"):
            yield _at("ending", name, "it has no title", "没有标题")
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


def _questions(story: Story) -> Iterator[Message]:
    for name, scene in story.scenes.items():
        if not all(option.text("en") for option in scene.options.values()):
            yield _at("scene", name, "an option has no label", "有一个选项没有文字")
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
