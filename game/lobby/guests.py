"""A story that was started from elsewhere, and may be kept."""

from functools import partial
from itertools import count

from game.core.content.manifest import OWN
from game.core.content.phrases import Speech
from game.core.kit.menu import Menu
from game.core.script.scene import Entry
from game.core.script.session import Session
from game.core.script.stage import Stage
from game.storybook.shelf import Shelf, guest_id, guest_name, id_of


def shelf_of(session: Session) -> Shelf:
    return Shelf(session.stories, session.guest)


async def offer_to_keep(stage: Stage, game_id: str) -> list[Speech]:
    """Once, on leaving the guest. Returns what to say next."""
    session, guest = stage.session, stage.session.guest
    if not guest or game_id != guest_id(guest) or session.guest_offered:
        return []
    from game.storybook import packing  # here, as the lobby's first word must not wait for these
    from game.storybook.story_pack import StoryPack

    source, kept = session.library.opened(game_id), Shelf(session.stories).own()
    if not isinstance(source, StoryPack) or any(packing.same(source, path) for path in kept.values()):
        return []
    session.guest_offered, folder, old = True, session.home / "stories", kept.get(game_id)
    # A folder of that name is an author's own work, and is never replaced.
    question, answers = (
        ("update", ("replace", "both", "no")) if old and old.is_file() else ("ask", ("keep", "no"))
    )
    menu = Menu(f"lobby.guest.{question}", [Entry(answer, f"lobby.guest.{answer}") for answer in answers])
    if (answer := await menu.choose(stage)) in (None, "no"):
        return []
    names = (
        guest_name(guest) + f" {number}" * (number > 1) + packing.suffix_of(source) for number in count(1)
    )
    target = folder / next(
        name for name in names if answer == "replace" or OWN + id_of(folder / name) not in kept
    )
    replaced = folder / old.name if old and answer == "replace" else None
    session.writer.keep(target, partial(packing.keep, source, target, replaced))
    return ["lobby.guest.kept"]
