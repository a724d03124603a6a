"""What a player has met and earned, in any game. It only grows, so two copies of the program can share it."""

from functools import cached_property

from game.core.base.tuning import Tally
from game.core.player.save_file import Saved, SaveFile, encoded
from game.core.player.writer import Writer


class Facts(Saved):
    """Each is named `<game>.<name>`."""

    taught: frozenset[str] = frozenset()
    achievements: frozenset[str] = frozenset()
    counters: dict[str, Tally] = {}

    def merged(self, other: "Facts") -> "Facts":
        counters = {name: max(count, self.counters.get(name, 0)) for name, count in other.counters.items()}
        return Facts(
            self.taught | other.taught, self.achievements | other.achievements, self.counters | counters
        )


class Profile:
    def __init__(self, writer: Writer) -> None:
        self._writer, self._file = writer, SaveFile(writer, "profile")

    @cached_property
    def facts(self) -> Facts:
        return self._file.read(Facts)

    def refresh(self) -> None:
        """Take in what another copy of the program has added."""
        if "facts" in vars(self):
            self.facts = self.facts.merged(self._file.read(Facts))

    def knows(self, lesson: str) -> bool:
        return lesson in self.facts.taught

    def teach(self, lesson: str) -> None:
        self.add(Facts(taught=frozenset({lesson})))

    def award(self, achievement: str) -> bool:
        """Whether it is new."""
        return self.add(Facts(achievements=frozenset({achievement})))

    def total(self, counter: str) -> int:
        return self.facts.counters.get(counter, 0)

    def count(self, counter: str) -> None:
        self.reach(counter, self.total(counter) + 1)

    def reach(self, counter: str, total: int) -> None:
        """A counter never goes down."""
        self.add(Facts(counters={counter: total}))

    def add(self, more: Facts) -> bool:
        before, self.facts = self.facts, self.facts.merged(more)
        if self.facts != before:
            self._writer.keep(self._file.path, self._write)
        return self.facts != before

    def _write(self) -> None:
        with self._writer.lock(self._file.path):
            stored = self._file.read(Facts)
            if (merged := stored.merged(self.facts)) != stored:
                self._file.write(encoded(merged), Facts.version)
