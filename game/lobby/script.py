"""The lobby: the script at the bottom of the stack."""

from collections.abc import Sequence

from game import catalog
from game.core.base.actions import Action
from game.core.content.phrases import Raw, Speech, line
from game.core.script.scene import Scene
from game.core.script.session import Start
from game.core.script.stage import Stage
from game.lobby import honours, today, visits
from game.lobby.cards import Cards
from game.lobby.first_launch import first_launch
from game.lobby.guests import offer_to_keep, shelf_of

NEW = 3  # visits to games, after which the keys go unsaid


class Lobby(Scene):
    def __init__(self, stage: Stage, cards: Cards) -> None:
        self.stage, self.cards = stage, cards

    def status(self) -> Sequence[Speech]:
        lang, count = self.stage.settings["lang"], line("lobby.games.count", n=self.cards.games)
        ignored = [Raw(why.text(lang)) for why in catalog.not_listed(shelf_of(self.stage.session), None)]
        return [count, self.cards.speech()[0], *ignored]


async def play(games: Sequence[str], first: str | None, stage: Stage) -> None:
    """Offer `games` until the player quits. `first` is started without asking."""
    fresh = not stage.settings.chosen("lang")
    if fresh:
        await first_launch(stage)
    if stage.settings["audio.mute"]:
        await stage.tell("common.audio.muted", until={Action.DOUBLE})
    left, opening = first, await _play(stage, first) if first else []
    while True:
        cards = Cards(stage, games)
        stage.scene = Lobby(stage, cards)
        visits.furnish(stage)
        if left:
            cards.arrive(left, ())
            opening.append("lobby.games.back")
        else:
            opening += _greet(stage, cards, fresh)
        while not (left := await cards.choose(stage, opening)):
            stage.narrator.hush()
            await stage.pause()
            opening = ["lobby.games.back"]
        stage.sound("ui.enter")
        opening = []
        if left == honours.TARGET:
            await honours.play(stage)
        elif left == today.TARGET:
            left, opening = await today.play(stage, games)
        else:
            opening = await _play(stage, left, cards.resumes(left))


def _greet(stage: Stage, cards: Cards, fresh: bool) -> list[Speech]:
    """Puts `cards` where the player should begin, and returns what to say ahead of that."""
    device, terse = stage.session.input.device, stage.settings["speech.terse"]
    # Somebody who only ever pressed Space has chosen scanning unawares.
    scanning: list[Speech] = ["lobby.games.scanning"] if stage.settings["input.scan"] else []
    keys: list[Speech] = [] if terse else [cards.instructions(stage)]
    if last := cards.last_played():
        new = max(visits.latest(stage.profile).values(), default=NEW) < NEW
        cards.resume(last, [*scanning, *keys] if new else [])
        return ["common.pause.back"]
    if fresh:  # who has just been asked about the picture, and has used the keys
        keys = keys if terse or device == "switch" else ["lobby.games.brief"]
        cards.arrive(cards.entries[0].target, [*cards.entries[0].detail, *keys])
        return ["lobby.games.welcome", *scanning]
    picture: list[Speech] = [] if terse or device == "text" else ["lobby.games.picture"]
    return ["lobby.games.welcome", *scanning, line("lobby.games.count", n=cards.games), *keys, *picture]


async def _play(stage: Stage, game_id: str, resumed: bool = False) -> list[Speech]:
    """Returns what to say on coming back. A story always goes straight on from its bookmark."""
    visits.note(stage, game_id)
    start = Start(at_once=True) if resumed and catalog.find(game_id).folder != catalog.STORIES else None
    if refusal := await visits.visit(stage, game_id, start):
        return refusal
    return [*await offer_to_keep(stage, game_id), *honours.news(stage, game_id)]
