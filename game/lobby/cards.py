"""The lobby's list: the games, Today and the achievements, the stories, and the player's own."""

from collections.abc import Sequence
from dataclasses import replace

from game import catalog
from game.core.base.faults import BadInput, logged
from game.core.content.manifest import OWN
from game.core.content.phrases import Raw, Speech, joined
from game.core.kit.menu import Menu
from game.core.script.scene import Entry
from game.core.script.stage import Stage
from game.lobby import honours, today, visits
from game.lobby.guests import shelf_of
from game.lobby.standing import Standing, standings
from game.storybook import shelf

EXTRAS = (today.TARGET, honours.TARGET)


class Cards(Menu):
    layout = "cards"
    back_hint = "common.hint.menu"
    how = "lobby.games.how"

    def __init__(self, stage: Stage, games: Sequence[str]) -> None:
        self._stage, self._known = stage, standings(stage.session)
        self._own, self._today = shelf_of(stage.session).own(), today.Today(stage, games, self._known)
        first_story = [catalog.GAMES[game].folder for game in games].index(catalog.STORIES)
        targets = [*games[:first_story], *EXTRAS, *games[first_story:], *self._own]
        self._resuming = ""  # the target that a confirm would go straight on with
        super().__init__("lobby.games.title", [*map(self._card, targets)])
        self._arrival: Entry | None = None  # the entry that the player is put on, as it is first told
        self._before, self._detail = self.entries[0], self.entries[0].detail

    @property
    def games(self) -> int:
        return len(self.entries) - len(EXTRAS)

    def arrive(self, target: str, detail: Sequence[Speech]) -> None:
        """Begin at `target`, and say `detail` in place of its own."""
        self.index = next((n for n, entry in enumerate(self.entries) if entry.target == target), 0)
        self._before = self.entries[self.index]
        self._arrival = replace(self._before, detail=detail)

    def last_played(self) -> str | None:
        """Saves from before the lobby kept count don't say, so a story in progress is the best guess."""
        numbers, listed = visits.latest(self._stage.profile), [entry.target for entry in self.entries]
        if visited := [target for target in listed if target in numbers]:
            return max(visited, key=numbers.__getitem__)
        played = [target for target in listed if target in self._known and self._known[target].played]
        return max(played, key=lambda target: bool(self._known[target].save.bookmark), default=None)

    def resume(self, target: str, then: Sequence[Speech]) -> None:
        """Begin at `target`, with where the player stands in it."""
        if target == today.TARGET:
            where = [self._today.tally()]
        elif target in self._known:
            where = self._known[target].whereabouts()
        else:
            with logged(BadInput):  # which is told when it is reached
                self._stage.session.library.pack(target)
            where = self._own_standing(target).whereabouts()
        self.arrive(target, [*([joined(*where)] if where else []), *then])
        self._resuming = target

    def resumes(self, target: str) -> bool:
        return target == self._resuming

    def on_focus(self, stage: Stage) -> Sequence[Speech]:
        faults = self._read_own()
        entry = self.entries[self.index]
        if entry.target == today.TARGET:
            entry = self.entries[self.index] = self._card(entry.target)  # midnight may have passed
        if self.resumes(entry.target):
            self.entries[self.index] = replace(entry, badge="lobby.games.resume")
        elif self._resuming:
            self.entries[:], self._resuming = [self._card(each.target) for each in self.entries], ""
        # Today and the achievements explain themselves, and their heading would only puzzle the ear.
        crossed, arrival = entry.group != self._before.group and entry.target not in EXTRAS, self._arrival
        self._before, self._arrival = entry, None
        if arrival and arrival.target == entry.target:
            self._detail = arrival.detail
        else:  # the name comes first, for one who is hurrying through
            self._detail = [*([entry.group] if entry.group and crossed else []), *entry.detail]
        return faults

    def speech(self, terse: bool = False) -> list[Speech]:
        return [super().speech(terse)[0], *self._detail]

    def _read_own(self) -> list[Speech]:
        """A player's own story is read when it is reached. A broken one is reported and dropped."""
        faults: list[Speech] = []
        while (story_id := self.entries[self.index].target).startswith(OWN):
            try:
                self._stage.session.library.pack(story_id)
            except BadInput as fault:
                faults += ["lobby.games.broken", Raw(fault.message.text(self._stage.settings["lang"]))]
                del self.entries[self.index]
                self.index %= len(self.entries)
            else:
                self.entries[self.index] = self._card(story_id)
                break
        return faults

    def _own_standing(self, story_id: str) -> Standing:
        pack = self._stage.session.library.opened(story_id)
        endings = sum(line_id.endswith(".ending") for line_id in pack.lines) if pack else 0
        return Standing(self._stage.session, replace(catalog.find(story_id), endings=endings))

    def _card(self, target: str) -> Entry:
        if target in EXTRAS:
            card = self._today.card() if target == today.TARGET else honours.card(self._stage)
            return replace(card, group="lobby.group.yours")
        if standing := self._known.get(target):
            group = "stories" if standing.game.folder == catalog.STORIES else "games"
            return _card(standing, f"lobby.group.{group}")
        if not self._stage.session.library.opened(target):
            return Entry(target, Raw(shelf.name_of(self._own[target])), group="lobby.group.own")
        has_intro = self._stage.session.book.find(f"{target}.lobby.intro") is not None
        return _card(self._own_standing(target), "lobby.group.own", has_intro)


def _card(standing: Standing, group: Speech, has_intro: bool = True) -> Entry:
    game, parts = standing.game.id, standing.summary()
    note = joined(*parts) if parts else None
    detail: list[Speech] = [*([note] if note else []), *[f"{game}.lobby.intro"] * has_intro]
    return Entry(game, f"{game}.lobby.title", detail, note=note, group=group, progress=standing.progress)
