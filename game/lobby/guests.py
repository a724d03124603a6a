"""A story that was started from elsewhere, and may be kept."""

from functools import partial
from itertools import count

from game.core.content.manifest import OWN
from game.core.content.phrases import Speech
from game.core.kit.menu import Menu
from game.core.script.scene import Entry
from game.core.script.session import Session
from game.core.script.stage import Stage
from game.storybook.shelf import Shelf, id_of, name_of


def shelf_of(session: Session) -> Shelf:
    return Shelf(session.stories, session.guest)


async def offer_to_keep(stage: Stage, game_id: str) -> list[Speech]:
    """Once, on leaving the guest. Returns what to say next."""
    session, guest = stage.session, stage.session.guest
    if not guest or game_id != OWN + id_of(guest) or session.guest_offered:
        return []
    from game.storybook import packing  # here, as the lobby's first word must not wait for these
    from game.storybook.story_pack import StoryPack

    source, kept = session.library.opened(game_id), Shelf(session.stories).own()
    if not isinstance(source, StoryPack) or (game_id in kept and packing.same(source, kept[game_id])):
        return []
    session.guest_offered = True
    answers = [Entry("keep", "lobby.guest.keep"), Entry("no", "lobby.guest.no")]
    if await Menu("lobby.guest.ask", answers).choose(stage) != "keep":
        return []
    # Beside any other story of that name, never over it.
    names = (name_of(guest) + f" {number}" * (number > 1) + packing.suffix_of(source) for number in count(1))
    targets = (session.home / "stories" / name for name in names)
    target = next(path for path in targets if OWN + id_of(path) not in kept)
    session.writer.keep(target, partial(packing.keep, source, target))
    return ["lobby.guest.kept"]
