"""Choosing between the two upgrades that each region offers."""

from game.core.content.phrases import Speech
from game.core.kit.levels import Levels
from game.core.kit.menu import Menu
from game.core.script.scene import Entry
from game.core.script.stage import Stage
from game.games.meteors.save import Save
from game.games.meteors.voyage.level import REGION
from game.games.meteors.voyage.ship import UPGRADES


class Refit:
    def __init__(self, stage: Stage, levels: Levels, save: Save) -> None:
        self._stage, self._levels, self._save = stage, levels, save

    @property
    def regions_won(self) -> int:
        return ((self._levels.next(self._stage.profile) or len(self._levels.numbers) + 1) - 1) // REGION

    async def owed(self) -> list[str]:
        """Offer each choice that has been earned and not made. Returns all that is fitted."""
        for region in range(self.regions_won):
            if not set(UPGRADES[region]) & set(self._save.upgrades):
                await self._offer(region, f"voyage.refit.offer{region + 1}")
        return self._save.upgrades

    async def again(self) -> None:
        for region in range(self.regions_won):
            if not await self._offer(region, f"voyage.region.r{region + 1}"):
                return

    async def _offer(self, region: int, opening: Speech) -> bool:
        stage, pair, fitted = self._stage, UPGRADES[region], self._save.upgrades
        entries = [Entry(name, f"voyage.upgrade.{name}", [f"voyage.upgrade.{name}_about"]) for name in pair]
        menu = Menu("meteors.voyage.refit", entries, int(pair[1] in fitted))
        if chosen := await menu.choose(stage, [opening, "meteors.voyage.either"]):
            self._save.upgrades = [*(name for name in fitted if name not in pair), chosen]
            stage.save(self._save)
            stage.narrator.hush()
            stage.sound("ui.unlock")
        return bool(chosen)
