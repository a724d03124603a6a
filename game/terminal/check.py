"""`mangyou check`: lint a story, then sample how it plays."""

from collections.abc import Iterator
from pathlib import Path

from game.core.base.faults import BadInput, Message, message
from game.storybook import lint, shelf
from game.storybook.story import Story, place, read_story
from game.storybook.survey import Survey, survey, unreached
from game.terminal.output import show

LISTED = 40


def check(path: Path, lang: str | None = None) -> bool:
    """Check a story file, or each one in a folder. True if all is well."""
    files = shelf.story_files(path) if path.is_dir() else [path]
    if not files:
        show(message(str(path), Message("no .toml files here", "这里没有 .toml 文件")).text(lang))
    for file, reason in shelf.ignored(path).items():
        show(message(file.name, reason).text(lang))
    passed = [_check_story(file, lang) for file in files]
    return bool(files) and all(passed)


def _check_story(path: Path, lang: str | None) -> bool:
    try:
        # In a player's stories folder, a name like one of ours has nothing to do with our clips.
        own = path.resolve().parent.name == "stories" and path.resolve().parents[1].name != "config"
        story = read_story(path, shelf.OWN * own + shelf.id_of(path))
    except BadInput as fault:
        show(fault.message.text(lang))
        return False
    faults = list(lint.faults(story))
    problems, report = [*faults, *lint.flaws(story)], list[Message]()
    if not faults:
        found = survey(story)
        problems += sorted(found.faults)
        report += _report(path.name, story, found)
    if (more := len(problems) - LISTED) > 0:
        problems[LISTED:] = [Message(f"and {more} more problems", f"还有 {more} 个问题")]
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
