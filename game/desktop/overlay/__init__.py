"""What is drawn over any view: the menu or result of the moment, and the key hints."""

from game.core.script.scene import Layout, Offer
from game.desktop.overlay.base import Overlay
from game.desktop.overlay.cards import Cards
from game.desktop.overlay.languages import Languages
from game.desktop.overlay.medals import Medals
from game.desktop.overlay.notice import Notice
from game.desktop.overlay.playing import Playing
from game.desktop.overlay.result import Result
from game.desktop.overlay.rows import Rows
from game.desktop.overlay.start import Start
from game.desktop.overlay.transcript import Transcript

LAYOUTS: dict[Layout, type[Overlay]] = {
    "cards": Cards,
    "languages": Languages,
    "medals": Medals,
    "start": Start,
    "transcript": Transcript,
}


def layout_for(offer: Offer, over_view: bool) -> type[Overlay]:
    if offer.entries:
        return LAYOUTS.get(offer.layout, Rows)
    if offer.title:
        return LAYOUTS.get(offer.layout, Result if offer.summary else Notice)
    return LAYOUTS.get(offer.layout, Playing if over_view else Overlay)
