"""A player for tests: it has the commands of `mangyou drive`, and hears only its events."""

import datetime
from functools import partial

from game import catalog, launch
from game.core.script.session import Start
from game.terminal.drive import Driver

GAMES = len(catalog.GAMES)
CARDS = GAMES + 2  # in the lobby, with Today and the achievements


def reraise(error):
    raise error


class Player:
    def __init__(
        self, home, game=None, lang="en", seed=1, date="2026-03-14", changes=(), on_bug=reraise, **start
    ):
        changes = [*([f"lang='{lang}'"] if lang else []), *changes]
        options = launch.Options(
            home=home,
            seed=seed,
            date=datetime.date.fromisoformat(date),
            changes=changes,
            game=game,
            start=Start(**start),
        )
        self.events = []
        self.driver = Driver(
            launch.open_session(options), game, self.events.append, partial(launch.director, on_bug=on_bug)
        )
        self.director = self.driver.director

    @property
    def now(self):
        return self.events[-1]["t"]

    def do(self, *commands):
        """Carry out commands, and return what was heard meanwhile."""
        start = len(self.events)
        for command in commands:
            self.driver.do(command)
        heard = Heard(event for event in self.events[start:] if event["event"] != "ready")
        assert not heard.of("error"), heard.of("error")
        return heard

    def look(self):
        return self.do("look")[-1]

    @property
    def heard(self):
        """Everything since the start."""
        return Heard(event for event in self.events if event["event"] not in ("ready", "view"))

    def until(self, prefix, limit=600, step=0.05):
        """Let time pass until a line or sound whose id begins with `prefix`, and return that event."""
        end = self.now + limit
        while self.now < end:
            if found := self.do(f"wait {step}").starting(prefix):
                return found[0]
        raise AssertionError(f"no {prefix} within {limit} s")

    def choose(self, label):
        """Step through the open menu to the item that begins with `label`, and confirm it."""
        for _ in range(40):
            if any(text.startswith(label) for text in self.do("down").texts):
                return self.do("double")
        raise AssertionError(f"no {label!r} in the menu")

    def close(self):
        self.director.close()


class Heard(list):
    def of(self, *kinds):
        return Heard(event for event in self if event["event"] in kinds)

    def starting(self, prefix):
        return Heard(event for event in self.of("say", "sound") if event["id"].startswith(prefix))

    @property
    def said(self):
        return [event["id"] for event in self.of("say")]

    @property
    def texts(self):
        return [event["text"] for event in self.of("say")]

    @property
    def sounds(self):
        return [event["id"] for event in self.of("sound")]
