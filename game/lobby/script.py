"""The lobby: the script at the bottom of the stack."""

from collections.abc import Sequence

from game import catalog
from game.core.base.actions import Action
from game.core.base.faults import BadInput
from game.core.content.phrases import Raw, Speech, line
from game.core.kit.menu import Menu
from game.core.script.scene import Entry, Scene
from game.core.script.stage import Stage
from game.lobby.first_launch import first_launch
from game.lobby.guests import offer_to_keep, shelf_of
from game.storybook import shelf

MUSIC, ROOM, BED = "lobby.theme", "hall", "foley.room"


class Games(Menu):
    layout = "cards"
    back_hint = "common.hint.menu"
    how = "lobby.games.how"
    just_left = _brief = False  # so its introduction needs no repeating

    def __init__(self, stage: Stage, games: Sequence[str]) -> None:
        own = shelf_of(stage.session).own()
        self.unread = {*games, *own}
        unread = [Entry(story_id, Raw(shelf.name_of(path))) for story_id, path in own.items()]
        super().__init__("lobby.games.title", [*map(_entry, games), *unread])

    def on_focus(self, stage: Stage) -> Sequence[Speech]:
        """A game's lines are read when it is reached. A broken one is reported and dropped."""
        faults: list[Speech] = []
        while (story_id := self.entries[self.index].target) in self.unread:
            self.unread.remove(story_id)
            try:
                intro = stage.session.book.find(f"{story_id}.lobby.intro")
                self.entries[self.index] = _entry(story_id, intro is not None)
            except BadInput as fault:
                faults += ["lobby.games.broken", Raw(fault.message.text(stage.settings["lang"]))]
                del self.entries[self.index]
                self.index %= len(self.entries)
        self._brief, self.just_left = self.just_left, False
        return faults

    def speech(self, terse: bool = False) -> list[Speech]:
        return super().speech(terse)[: 1 if self._brief else None]


def _entry(game_id: str, has_intro: bool = True) -> Entry:
    return Entry(game_id, f"{game_id}.lobby.title", [f"{game_id}.lobby.intro"] if has_intro else [])


class Lobby(Scene):
    def __init__(self, stage: Stage, games: Games) -> None:
        self.stage, self.games = stage, games

    def status(self) -> Sequence[Speech]:
        lang, count = self.stage.settings["lang"], line("lobby.games.count", n=len(self.games.entries))
        ignored = [Raw(why.text(lang)) for why in catalog.not_listed(shelf_of(self.stage.session), None)]
        return [count, self.games.speech()[0], *ignored]


async def play(games: Sequence[str], first: str | None, stage: Stage) -> None:
    """Offer `games` until the player quits. `first` is started without asking."""
    if not stage.settings.chosen("lang"):
        await first_launch(stage)
    menu = Games(stage, games)
    stage.scene = Lobby(stage, menu)
    opening: list[Speech] = ["lobby.games.welcome", line("lobby.games.count", n=len(menu.entries))]
    if not stage.settings["speech.terse"]:
        opening += [
            menu.instructions(stage),
            *([] if stage.session.input.device == "text" else ["lobby.games.picture"]),
        ]
    if stage.settings["input.scan"]:  # which somebody who only ever pressed Space has chosen unawares
        opening.insert(1, "lobby.games.scanning")
    if stage.settings["audio.mute"]:
        await stage.tell("common.audio.muted", until={Action.DOUBLE})
    while True:
        if not first:
            stage.music = MUSIC
            stage.enter(ROOM)
            stage.surround(BED)
        if chosen := first or await menu.choose(stage, opening):
            menu.index = [entry.target for entry in menu.entries].index(chosen)
            stage.narrator.hush()
            stage.surround(None)  # as a bed goes on under whatever covers its script
            if not first:
                stage.sound("ui.enter")
            opening = await _visit(stage, chosen)
            menu.just_left = True
            menu.unread.add(chosen)  # its author may have edited it
        else:
            stage.narrator.hush()
            await stage.pause()
            opening = ["lobby.games.back"]
        first = None


async def _visit(stage: Stage, game_id: str) -> list[Speech]:
    """Returns what to say on coming back."""
    with stage.session.saves(game_id).claim(game_id) as free:
        if not free:
            return ["common.fault.elsewhere"]
        await stage.call(catalog.find(game_id).module("script").play, game_id)
    return [*await offer_to_keep(stage, game_id), "lobby.games.back"]
