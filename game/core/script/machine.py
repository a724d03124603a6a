"""What a script may ask about the computer that it is played on."""

from collections.abc import Sequence

from game.core.content.phrases import Speech


class Machine:
    """As it is without a window: no sound device, and no screen reader. The desktop subclasses it."""

    def reader(self) -> str | None:
        """The name of the screen reader that is running."""
        return None

    def report(self) -> Sequence[Speech]:
        """What `mangyou doctor` prints, to be spoken."""
        return ["lobby.doctor.no_window"]
