"""Spending drops on upgrades, which last, and work in the Descent only."""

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
        self._offered: list[str] = []  # aloud, in this visit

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

    def detour(self) -> Detour | None:
        """For a result, if something can be bought. It is said when that is news."""
        affordable = [name for name in self._prices if self._can_buy(name)]
        news, self._offered = affordable != self._offered, affordable
        return Choice(self.browse, "descent.shop.title", "descent.shop.prompt", news) if affordable else None

    async def browse(self) -> None:
        stage, save, menu = self._stage, self._save, Menu("descent.shop.title", [])
        opening: list[Speech] = []
        while True:
            menu.entries = [self._entry(name) for name in self._prices]
            purse = line("descent.shop.purse", n=save.drops)
            menu.title = line("common.entry.where", where="descent.shop.title", prompt=purse)
            if not (name := await menu.choose(stage, [*opening, purse])):
                return
            if self._can_buy(name):
                save.drops, save.upgrades = save.drops - self._prices[name], [*save.upgrades, name]
                stage.save(save)
                stage.sound("ui.unlock")
                opening = []
            else:
                stage.sound("ui.invalid")
                opening = [] if name in save.upgrades else ["descent.shop.short"]

    def _can_buy(self, name: str) -> bool:
        return name not in self._save.upgrades and self._prices[name] <= self._save.drops

    def _entry(self, name: str) -> Entry:
        owned = name in self._save.upgrades
        price = "descent.shop.owned" if owned else line("descent.shop.price", n=self._prices[name])
        return Entry(name, f"descent.upgrade.{name}", [price], price)
