"""Faults that can be found in a story without playing it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from game.core import manifest
from game.core.files import BadInput
from game.core.lines import LANGS
from game.games.stories.story import (
    END,
    NARRATOR,
    Beat,
    Conditional,
    Option,
    Story,
    branches,
    read_story,
)

TEXT_LIMIT = 2_000  # characters in one line


def load(path: Path, story_id: str) -> Story:
    """Read a story that is fit to play."""
    story = read_story(path, story_id)
    if fault := next(faults(story), None):
        raise BadInput(f"{path.name}: {fault}")
    return story


def faults(story: Story) -> Iterator[str]:
    """What would break play."""
    if not story.title.text("en"):
        yield "the title is empty"
    if END in story.scenes:
        yield f"scene {END}: that name is kept for the end of the story"
    for name, speaker in story.speakers.items():
        if speaker.drawn_by and speaker.drawn_by not in story.counters:
            yield f"speaker {name}: unknown counter `{speaker.drawn_by}`"
    for where, part in _parts(story):
        yield from (f"{where}: {fault}" for fault in _unknown_names(story, part))
    for scene, kind, text in story.texts():
        if max(len(text.zh), len(text.en)) > TEXT_LIMIT:
            yield f"{_where(scene, kind)}: {kind} is longer than the limit of {TEXT_LIMIT:,} characters"
    yield from _dead_ends(story)
    for name, ending in story.endings.items():
        if not ending.text("en"):
            yield f"ending {name}: it has no title"
    name, last = list(story.endings.items())[-1]
    if last.needs or last.unless:
        yield f"ending {name}: the last ending must have no conditions, so that one always holds"


def flaws(story: Story) -> Iterator[str]:
    """What is wrong, but leaves the story playable."""
    connected = _reach([next(iter(story.scenes))], _ways(story))
    yield from (f"scene {name}: no scene leads here" for name in story.scenes if name not in connected)
    for lang in LANGS:
        if not any(getattr(line, lang) for line in story.lines.values()):
            continue
        for name, speaker in story.speakers.items():
            if speaker.text(lang) and not getattr(speaker, lang):
                yield f"speaker {name}: the name has no `{lang}` text"
        clips = manifest.voice_clips(lang, story.id)
        for line_id, line in story.lines.items():
            _, scene, kind = line_id.split(".")
            clip = clips.get(line_id.replace(".", "_"))
            if not (text := getattr(line, lang)):
                yield f"{_where(scene, kind)}: {kind} has no `{lang}` text"
            elif clips and not (clip and clip.words == manifest.checksum(text)):
                yield f"{_where(scene, kind)}: the {lang} clip of {kind} is {'stale' if clip else 'missing'}"


def _where(scene: str, kind: str) -> str:
    if kind in ("title", "intro", "warning"):
        return "heading"
    return f"{'ending' if kind.startswith('ending') else 'scene'} {scene}"


def _parts(story: Story) -> Iterator[tuple[str, Conditional]]:
    for name, scene in story.scenes.items():
        for holder in scene.holders:
            yield from ((f"scene {name}", part) for part in (*holder.beats, *branches(holder)))
        yield from ((f"scene {name}", option) for option in scene.options.values())
    for name, ending in story.endings.items():
        yield from ((f"ending {name}", part) for part in (ending, *ending.beats))


def _unknown_names(story: Story, part: Conditional) -> Iterator[str]:
    counters = [*part.needs, *part.unless, *(part.add if isinstance(part, Option) else ())]
    yield from (f"unknown counter `{name}`" for name in counters if name not in story.counters)
    if isinstance(part, Option) and not part.text("en"):
        yield "an option has no label"
    if isinstance(part, Beat):
        if part.who != NARRATOR and part.who not in story.speakers:
            yield f"unknown speaker `{part.who}`"
        for sound in filter(None, (part.sound, part.stop, part.music)):
            if not manifest.has_sound(sound):
                yield f"unknown sound `{sound}`"


def _ways(story: Story) -> dict[str, list[str]]:
    return {
        name: [branch.to for holder in scene.holders for branch in branches(holder)]
        for name, scene in story.scenes.items()
    }


def _dead_ends(story: Story) -> Iterator[str]:
    ways_in = defaultdict(list)
    for name, targets in _ways(story).items():
        for to in targets:
            ways_in[to].append(name)
            if to != END and to not in story.scenes:
                yield f"scene {name}: `next` names `{to}`, which is not a scene"
    finishing = _reach([END], ways_in)
    for name, scene in story.scenes.items():
        for gesture, option in scene.options.items():
            if not (option.next or scene.next):
                yield f"scene {name}: dead end, as `{gesture}` has no `next`"
    stuck = [name for name in story.scenes if name not in finishing]
    # The last such scene is the likeliest cause: the others mostly lead to it.
    yield from (f"scene {name}: dead end, as no way leads from here to `{END}`" for name in reversed(stuck))


def _reach(starts: Iterable[str], ways: Mapping[str, list[str]]) -> set[str]:
    seen, waiting = set(), list(starts)
    while waiting:
        if (name := waiting.pop()) not in seen:
            seen.add(name)
            waiting += ways.get(name, ())
    return seen
