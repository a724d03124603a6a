"""Spending drops on upgrades, which last, and work in the Descent only."""

from collections.abc import Sequence

from msgspec.structs import asdict, replace

from game.core.content.phrases import Speech, line
from game.core.kit.menu import Menu
from game.core.kit.prompts import Choice, Detour
from game.core.script.scene import Entry
from game.core.script.stage import Stage
from game.games.runner.kinds import Kind
from game.games.runner.rules import Run
from game.games.runner.save import Save
from game.games.runner.tuning import Tuning


class Shop:
    def __init__(self, stage: Stage, tuning: Tuning, save: Save) -> None:
        self._stage, self._tuning, self._save = stage, tuning, save
        self._prices: dict[str, int] = asdict(tuning.descent.prices)
        self._offered: set[str] = set()  # aloud, in this visit

    def bank(self, run: Run) -> None:
        """However a run ends, its drops are kept."""
        self._save.drops += run.gathered[Kind.DROP]
        self._stage.save(self._save)

    def upgraded(self, more_lives: int) -> Tuning:
        tuning, owned = self._tuning, self._save.upgrades
        return replace(
            tuning,
            lives=tuning.descent.lives + ("coat" in owned) + more_lives,
            otter=replace(tuning.otter, shake=max(1, tuning.otter.shake - 2 * ("bell" in owned))),
            stream=replace(tuning.stream, magnet=tuning.stream.magnet * (1 + ("paddle" in owned))),
        )

    def equip(self, run: Run) -> None:
        run.shield = "soap" in self._save.upgrades

    def offer(self, speech: Sequence[Speech]) -> tuple[list[Speech], Detour]:
        """A result's speech and detour. The shop is spoken of when something has newly become affordable."""
        affordable = {name for name in self._prices if self._can_buy(name)}
        news, self._offered = bool(affordable - self._offered), affordable
        detour = Choice(self.browse, "descent.shop.title", "descent.shop.prompt", at_once=news)
        return [*speech, *[self._purse()] * news], detour

    async def browse(self) -> None:
        stage, save = self._stage, self._save
        first = next((index for index, name in enumerate(self._prices) if name not in save.upgrades), 0)
        menu, opening = Menu("", [], first), list[Speech]()
        while True:
            menu.entries = [self._entry(name) for name in self._prices]
            menu.title = line("common.entry.where", where="descent.shop.title", prompt=self._purse())
            if not (name := await menu.choose(stage, [*opening, self._purse()])):
                return
            if self._can_buy(name):
                save.drops, save.upgrades = save.drops - self._prices[name], [*save.upgrades, name]
                stage.save(save)
                stage.sound("ui.unlock")
                opening = []
            else:
                stage.sound("ui.invalid")
                opening = [] if name in save.upgrades else ["descent.shop.short"]

    def _purse(self) -> Speech:
        return line("descent.shop.purse", n=self._save.drops)

    def _can_buy(self, name: str) -> bool:
        return name not in self._save.upgrades and self._prices[name] <= self._save.drops

    def _entry(self, name: str) -> Entry:
        owned = name in self._save.upgrades
        price = "descent.shop.owned" if owned else line("descent.shop.price", n=self._prices[name])
        return Entry(name, f"descent.upgrade.{name}", [price], price)
