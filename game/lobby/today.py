"""Every game's daily challenges in one list."""

from collections.abc import Collection, Mapping, Sequence

from game.core.content.phrases import Speech, joined, line
from game.core.kit.menu import Menu
from game.core.script.scene import Entry
from game.core.script.session import Start
from game.core.script.stage import Stage
from game.lobby import honours, visits
from game.lobby.days import Days
from game.lobby.standing import Standing, standings

TARGET = "today"


class Today(Menu):
    """Of `games`. The streak counts the others too."""

    def __init__(self, stage: Stage, games: Collection[str], known: Mapping[str, Standing]) -> None:
        self._today, self._days = stage.session.today, Days(known.values())
        self._challenges = [(known[game], mode) for game in games for mode in known[game].game.dailies]
        super().__init__("lobby.today.title", self._entries())

    def on_focus(self, stage: Stage) -> Sequence[Speech]:
        self.entries[:] = self._entries()  # midnight may have passed
        self.title = line("common.join.named", name="lobby.today.title", words=self.tally())
        return ()

    def move_on(self) -> None:
        """To the next that is not done, if there is one."""
        done = self._done()
        ahead = (*range(self.index, len(done)), *range(self.index))
        self.index = next((index for index in ahead if not done[index]), self.index)

    def tally(self) -> Speech:
        return joined(self._count(), streak) if (streak := self._streak()) else self._count()

    def status(self) -> list[Speech]:
        return ["lobby.today.title", *self.opening()]

    def opening(self) -> list[Speech]:
        longest = self._days.longest
        beaten = longest > max(1, self._days.streak(self._today()))
        return [self.tally(), line("lobby.today.longest", n=longest)] if beaten else [self.tally()]

    def card(self) -> Entry:
        """For the lobby."""
        done, detail = self._done(), [self.tally() if self._days.challenges else "lobby.today.intro"]
        share = sum(done) / len(done)
        return Entry(TARGET, "lobby.today.title", detail, self._streak(), self._count(), progress=share)

    def _count(self) -> Speech:
        return line("lobby.today.count", n=sum(self._done()), count=len(self._challenges))

    def _streak(self) -> Speech | None:
        return line("lobby.today.streak", n=days) if (days := self._days.streak(self._today())) else None

    def _done(self) -> list[bool]:
        return [self._today() in standing.days(mode) for standing, mode in self._challenges]

    def _entries(self) -> list[Entry]:
        return [self._entry(standing, mode) for standing, mode in self._challenges]

    def _entry(self, standing: Standing, mode: str) -> Entry:
        game, best = standing.game.id, standing.best(mode, self._today())
        label, target = joined(f"{game}.lobby.title", f"{game}.mode.{mode}"), f"{game}:{mode}"
        result = joined("lobby.today.done", best.speech(daily=True)) if best else None
        about = f"{game}.about.{mode}"
        return Entry(target, label, [result] if result else ["lobby.today.open", about], result, about)


async def play(stage: Stage, games: Collection[str]) -> tuple[str, list[Speech]]:
    """Returns the card to come back to, and any news. It is a game's, if another of its modes was played."""
    index, news = 0, list[Speech]()
    while True:
        menu = Today(stage, games, standings(stage.session))
        menu.index = index
        menu.move_on()
        stage.scene = visits.Corner(menu.status)
        if not (target := await menu.choose(stage, [*news, *menu.opening()])):
            return TARGET, []
        game, _, mode = target.partition(":")
        visits.note(stage, TARGET)
        stage.sound("ui.enter")
        stage.session.back_to_today = True
        refusal = await visits.visit(stage, game, Start(mode, at_once=True, in_passing=True))
        stayed, stage.session.back_to_today = stage.session.back_to_today, False
        if not stayed:
            visits.note(stage, game)
            return game, honours.news(stage, game)
        visits.furnish(stage)
        index, news = menu.index, [*refusal, *honours.news(stage, game), "lobby.today.title"]
