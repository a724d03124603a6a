"""What is drawn over any view: the menu or result of the moment, and the key hints."""

from game.core.script.scene import Layout, Offer
from game.desktop.overlay.base import Overlay
from game.desktop.overlay.cards import Cards
from game.desktop.overlay.languages import Languages
from game.desktop.overlay.medals import Medals
from game.desktop.overlay.notice import Notice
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


def layout_for(offer: Offer) -> type[Overlay]:
    return LAYOUTS.get(offer.layout) or (Rows if offer.entries else Notice if offer.title else Overlay)
