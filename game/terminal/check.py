"""`mangyou check`: lint a story, then sample how it plays."""

from pathlib import Path

from game.core.files import BadInput
from game.games.stories import lint, shelf
from game.games.stories.story import read_story
from game.games.stories.survey import survey, unreached
from game.terminal.output import show

LISTED = 40


def check(path: Path) -> bool:
    """Check a story file, or each one in a folder. True if all is well."""
    files = shelf.story_files(path) if path.is_dir() else [path]
    if not files:
        show(f"{path}: no .toml files here")
    passed = [_check_story(file) for file in files]
    return bool(files) and all(passed)


def _check_story(path: Path) -> bool:
    try:
        # In a player's stories folder, a name like one of ours has nothing to do with our clips.
        own = path.resolve().parent.name == "stories" and path.resolve().parents[1].name != "config"
        story = read_story(path, shelf.OWN * own + shelf.id_of(path))
    except BadInput as fault:
        show(str(fault))
        return False
    faults = list(lint.faults(story))
    problems, report = [*faults, *lint.flaws(story)], []
    if not faults:
        found = survey(story)
        problems += sorted(found.faults)
        report.append(f"{path.name}: {len(story.scenes)} scenes, {len(story.lines)} lines")
        if found.choices:
            fewest, most = min(found.choices), max(found.choices)
            report.append(f"  {len(found.choices)} random playthroughs, of {fewest} to {most} choices")
        report += [f"  {found.share(name):6.1%}  {name}" for name in story.endings]
        missed = [f"ending {name}" for name in story.endings if name not in found.endings]
        if missed := missed + unreached(story, found):
            report.append(f"  not reached ({len(missed)}): {', '.join(missed[:LISTED])}")
    for problem in problems[:LISTED]:
        show(f"{path.name}: {problem}")
    if len(problems) > LISTED:
        show(f"{path.name}: and {len(problems) - LISTED} more problems")
    for row in report:
        show(row)
    return not problems
