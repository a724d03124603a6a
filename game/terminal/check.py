"""`mangyou check`: lint a story, then sample how it plays."""

from collections.abc import Iterator
from functools import partial
from itertools import chain, islice
from pathlib import Path
from statistics import fmean
from typing import Any

from game.core.audio.own_file import LUFS, OwnFile
from game.core.base.faults import BadInput, Message, message
from game.core.content.manifest import OWN
from game.storybook import lint, shelf
from game.storybook.bundle import Bundle, open_bundle
from game.storybook.depth import depth
from game.storybook.reading import parse_story
from game.storybook.references import missing_files
from game.storybook.story import Story, place
from game.storybook.survey import Survey, survey, unreached
from game.terminal.output import show

LISTED = 40


def check(path: Path, lang: str | None = None) -> bool:
    """Check a story, or each one in a folder of them. True if all is well."""
    many = path.is_dir() and not any(map(shelf.heads_a_folder, path.glob("*")))
    stories = shelf.stories_in(path) if many else [path]
    if not stories:
        show(message(str(path), Message("no stories here", "这里没有故事")).text(lang))
    for file, reason in shelf.ignored(path).items() if many else ():
        show(message(file.name, reason).text(lang))
    passed = [_check_story(story, lang) for story in stories]
    return bool(stories) and all(passed)


def damaged(story: Story, bundle: Bundle[Any]) -> list[Message]:
    """Each of its files is decoded to the end."""
    found = list[BadInput]()
    for name in story.file_names:
        for _ in OwnFile(name, partial(bundle.fetch, name), found.append).chunks(8_000, 1, LUFS["speech"]):
            pass
    return [fault.message for fault in found]


def _check_story(path: Path, lang: str | None) -> bool:
    path = path.resolve() if path.is_dir() else path  # as `.` has no name
    try:
        bundle = open_bundle(path)
        # In a player's stories folder, a name like one of ours has nothing to do with our clips.
        kept = path.resolve().parent.name == "stories" and path.resolve().parents[1].name != "config"
        story = parse_story(
            bundle.text(), bundle.name, OWN * (kept or type(bundle) is not Bundle) + shelf.id_of(path)
        )
        faults = [
            *islice(chain(lint.faults(story), missing_files(story, bundle)), LISTED + 1)
        ]  # advice is slow
    except BadInput as fault:
        show(fault.message.text(lang))
        return False
    problems, report = [*faults, *lint.flaws(story)], list[Message]()
    if not faults:
        found = survey(story)
        problems += [*damaged(story, bundle), *sorted(found.faults)]
        report += _report(path.name, story, found)
        report += _depth_report(story, found) if not found.faults and any(found.choices) else ()
    if problems[LISTED:]:
        problems[LISTED:] = [Message("and more problems", "还有别的问题")]
    for row in (*(message(path.name, problem) for problem in problems), *report):
        show(row.text(lang))
    return not problems


def _report(file: str, story: Story, found: Survey) -> Iterator[Message]:
    scenes, lines = len(story.scenes), len(story.lines)
    yield message(file, Message(f"{scenes} scenes, {lines} lines", f"{scenes} 个场景，{lines} 句台词"))
    if found.choices:
        walks, fewest, most = len(found.choices), min(found.choices), max(found.choices)
        yield Message(
            f"  {walks} random playthroughs, of {fewest} to {most} choices",
            f"  随机玩了 {walks} 遍，每遍做 {fewest} 到 {most} 次选择",
        )
    yield from (message(f"  {found.share(name):6.1%}  {name}") for name in story.endings)
    missed = [place("ending", name) for name in story.endings if name not in found.endings]
    if missed := [*missed, *map(message, unreached(story, found))]:
        en, zh = zip(*missed[:LISTED], strict=True)
        yield Message(
            f"  not reached ({len(missed)}): {', '.join(en)}",
            f"  没有走到的（{len(missed)}）：{'、'.join(zh)}",
        )


def _depth_report(story: Story, found: Survey) -> Iterator[Message]:
    if any(found.wheres):
        fewest, most = min(found.wheres), max(found.wheres)
        yield Message(
            f"  {fewest} to {most} of the choices ask where a sound is",
            f"  其中 {fewest} 到 {most} 次是听声辨位",
        )
    measured = depth(story)
    if not measured.choices:
        return
    counting, choices = len(measured.counting), len(measured.choices)
    idle = [name for name in story.scenes if name in measured.choices - measured.counting][:LISTED]
    yield Message(
        f"  {counting} of {choices} choices ({counting / choices:.0%}) change a later scene or the ending",
        f"  {choices} 个选择里，有 {counting} 个（{counting / choices:.0%}）会改变后面的场景或结局",
    ).then(Message(f"; not {', '.join(idle)}", f"；不会的有 {'、'.join(idle)}") if idle else Message("", ""))
    yield Message(
        f"  {len(measured.deciding)} of them can change the ending",
        f"  其中 {len(measured.deciding)} 个能改变结局",
    )
    yield Message(
        f"  the last choice alone foretells the ending {found.foretold():.0%} of the time",
        f"  只看最后一次选择，有 {found.foretold():.0%} 的把握猜中结局",
    )
    yield Message(
        f"  a second random play is {fmean(measured.fresh):.0%} new",
        f"  随机再玩一遍，有 {fmean(measured.fresh):.0%} 的内容是新的",
    )
    for name, arrivals in measured.hinted.items():
        yield Message(
            f"  the hint for {name} leads there {fmean(arrivals):.0%} of the time",
            f"  照着结局 {name} 的提示走，有 {fmean(arrivals):.0%} 能走到",
        )
