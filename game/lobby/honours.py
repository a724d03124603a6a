"""Achievements and a few statistics. Each group's lines name its achievements and how to earn them."""

from collections.abc import Collection, Sequence

from game import catalog
from game.core.content.phrases import Speech, joined, line
from game.core.kit.menu import Menu
from game.core.kit.prompts import announce
from game.core.script.scene import Entry
from game.core.script.stage import Stage
from game.lobby import visits
from game.lobby.days import Days
from game.lobby.standing import Standing, standings

TARGET = "honours"
STREAK = 3  # days
GROUPS = {
    **{
        game.id: f"{game.id}.lobby.title" for game in catalog.GAMES.values() if game.folder != catalog.STORIES
    },
    "story": "lobby.group.stories",
    "lobby": "lobby.group.all",
}


def card(stage: Stage) -> Entry:
    """For the lobby."""
    count = len(stage.profile.facts.achievements)
    total = line("lobby.honours.total", n=count)
    return Entry(TARGET, "lobby.honours.title", [total if count else "lobby.honours.intro"], note=total)


def news(stage: Stage, visited: str) -> list[Speech]:
    """On coming back from a game: give the collection's own achievements, and tell of any still untold."""
    if not stage.session.saves(visited).practice:
        for name in _deserved(standings(stage.session).values()):
            stage.award(f"lobby.{name}")
    return announce(stage, stage.session.take_earned())


def _deserved(known: Collection[Standing]) -> list[str]:
    days = Days(known)
    feats = {
        "both": any(each.save.records or each.stars for each in known)
        and any(each.endings for each in known),
        "campaigns": all(each.stars for each in known if each.levels),
        "streak": days.longest >= STREAK,
        "full_day": days.any_full,
    }
    return [name for name, done in feats.items() if done]


class Medals(Menu):
    layout = "medals"
    click_confirms = False

    def __init__(self, medals: Sequence[Entry], index: int) -> None:
        super().__init__("lobby.honours.title", medals, index)
        self._group = medals[index].group

    def on_focus(self, stage: Stage) -> Sequence[Speech]:
        before, self._group = self._group, self.entries[self.index].group
        return [joined(self._group, _count(self._fellows()))] if self._group and self._group != before else []

    def speech(self, terse: bool = False) -> list[Speech]:
        entry = self.entries[self.index]
        return [
            joined(entry.label, "lobby.honours.earned" if entry.value else "lobby.honours.open"),
            *entry.detail,
        ]

    def _fellows(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.group == self._group]


async def play(stage: Stage) -> None:
    groups = {group: medals for group in GROUPS if (medals := _medals(stage, group))}
    everything = [medal for medals in groups.values() for medal in medals]
    entries = [_overview(group, medals) for group, medals in groups.items()]
    menu = Menu("lobby.honours.title", [*entries, *_statistics(standings(stage.session).values())])
    opening = [_count(everything)]
    stage.scene = visits.Corner(lambda: [menu.title, _count(everything)])
    while target := await menu.choose(stage, opening):
        opening = []
        if target in groups:
            wall = Medals(everything, everything.index(groups[target][0]))
            while await wall.choose(stage, ()):  # confirming says it again
                pass


def _medals(stage: Stage, group: str) -> list[Entry]:
    stem, earned, medals = f"{group}.achievement.", stage.profile.facts.achievements, []
    for line_id in stage.session.library.pack(group).lines:
        if (name := line_id.removeprefix(stem)) != line_id:
            target, feat = f"{group}.{name}", f"{group}.feat.{name}"
            medals.append(
                Entry(target, line_id, [feat], note=feat, group=GROUPS[group], value=target in earned)
            )
    return medals


def _earned(medals: Sequence[Entry]) -> int:
    return sum(bool(medal.value) for medal in medals)


def _count(medals: Sequence[Entry]) -> Speech:
    return line("lobby.honours.count", n=_earned(medals), count=len(medals))


def _overview(group: str, medals: Sequence[Entry]) -> Entry:
    return _share(group, GROUPS[group], _earned(medals), len(medals), "lobby.honours.count")


def _share(target: str, label: Speech, n: int, count: int, said: str, group: Speech | None = None) -> Entry:
    badge = line("lobby.shown.share", n=n, count=count)
    return Entry(target, label, [line(said, n=n, count=count)], badge, group=group, progress=n / count)


def _statistics(known: Collection[Standing]) -> list[Entry]:
    days, group = Days(known), "lobby.honours.figures"
    shares = {
        "stars": (
            sum(each.stars for each in known),
            sum(each.levels.most_stars for each in known if each.levels),
        ),
        "endings": (sum(each.endings for each in known), sum(each.game.endings for each in known)),
    }
    entries = [
        _share(name, f"lobby.honours.{name}", n, count, "lobby.honours.share", group)
        for name, (n, count) in shares.items()
    ]
    for name, n in {"dailies": days.challenges, "streak": days.longest}.items():
        entries.append(Entry(name, f"lobby.honours.{name}", [joined(n)], joined(n), group=group))
    return entries
