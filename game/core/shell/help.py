"""What help, status, repeat and the reminder say, wherever the player is."""

from collections.abc import Sequence

from game.core.base.actions import Action
from game.core.content.phrases import Speech
from game.core.shell.pause import general_help
from game.core.shell.stack import Stack


def prompt(stack: Stack) -> Sequence[Speech]:
    return stack.wait.prompt or stack.front.stage.scene.help() or ["common.help.keys"]


def answer(stack: Stack, asked: Action) -> Sequence[Speech]:
    stage, game, own = stack.front.stage, stack.game.stage.scene, stack.wait.prompt
    if asked is Action.HELP:
        in_play = game.help() if stage.phase != "menu" or stack.paused or not own else ()
        everything = [*own, *in_play, *general_help(stage.session, stack.paused, bool(stage.offer.entries))]
        return [speech for index, speech in enumerate(everything) if speech not in everything[:index]]
    if asked is Action.STATUS:
        return game.status() or prompt(stack)
    if stage.narrator.silent:
        context = () if stage.phase == "menu" else stage.scene.context()
        return [*context, *(stage.narrator.missed() or prompt(stack))]
    return stage.narrator.missed()
