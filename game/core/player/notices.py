"""What the player has yet to be told. Any thread may add to it, and it is spoken at the next chance."""

import sys
from collections import deque
from collections.abc import Sequence

from game.core.base.faults import BadInput
from game.core.content.lines import Lang, plain
from game.core.content.phrases import Phrase, Raw, Speech


class Notices(deque[Speech | BadInput]):
    def take(self, languages: Sequence[Lang]) -> list[Speech]:
        """A fault is printed too."""
        speech: list[Speech] = []
        while self:
            notice = self.popleft()
            if not isinstance(notice, BadInput):
                speech.append(notice)
                continue
            for lang in languages:
                text = notice.message.text(lang)
                print(f"mangyou: {plain(text)}", file=sys.stderr)
                speech += [Phrase("common.fault.file", lang=lang), Raw(text)]
        return speech
