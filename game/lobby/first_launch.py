"""Questions asked once: the language, how to play, a screen reader, the headphones. They teach the keys."""

from game.core.base.actions import Action
from game.core.content.phrases import Phrase, Speech
from game.core.kit.prompts import ask
from game.core.script.stage import Stage
from game.lobby import presets

EARS = {Action.LEFT: (-1.5, 0.0, 0.0), Action.RIGHT: (1.5, 0.0, 0.0)}


async def first_launch(stage: Stage) -> None:
    stage.scene.offers_switch = True
    view = stage.settings["view"]
    stage.settings.override("view", "3d")  # the questions are shown as well as spoken
    question = [Phrase("lobby.language.ask", lang="zh"), Phrase("lobby.language.ask", lang="en")]
    hints: dict[Action, Speech] = {
        Action.LEFT: Phrase("lobby.value.zh", lang="zh"),
        Action.RIGHT: Phrase("lobby.value.en", lang="en"),
    }
    stage.say(*question)
    answer = await ask(stage, question, hints, "lobby.language.title", question, "languages")
    lang = "zh" if answer is Action.LEFT else "en"
    stage.settings.override("lang", lang)
    verdict: list[Speech] = []
    if stage.session.input.device != "text":  # which has neither sound nor picture
        ask_view = "lobby.view.scan" if stage.session.input.device == "switch" else "lobby.view.ask"
        menu = presets.menu("lobby.view.title")
        menu.how, menu.back_hint = "lobby.view.ask", "lobby.view.skip"  # there is nothing to go back to
        preset = await menu.choose(stage, [ask_view]) or ("picture" if view == "3d" else "dark")
        if presets.PRESETS[preset]["view"] == "3d":  # its large text is of use at once
            presets.apply(stage, preset)
        to_reader = preset != "reader" and await _offer_reader(stage)
        verdict = await _check_ears(stage)
        presets.apply(stage, preset)
        if to_reader:
            stage.settings.change("speech.reader", True)
    if stage.session.input.device == "switch":
        stage.settings.change("input.scan", True)
    stage.settings.change("lang", lang)  # last, so that a first launch left half way is asked again
    await stage.tell(*verdict)


async def _offer_reader(stage: Stage) -> bool:
    """Whether menus should go to a screen reader that is running, once these questions are over."""
    if not stage.session.machine.reader():
        return False
    hints, question = {Action.LEFT: "lobby.reader.yes", Action.RIGHT: "lobby.reader.no"}, ["lobby.reader.ask"]
    stage.say(*question)
    return await ask(stage, question, hints, "lobby.reader.title") is Action.LEFT


async def _check_ears(stage: Stage) -> list[Speech]:
    """Returns the verdict, unless all is well."""
    hints = {Action.LEFT: "lobby.ears.left", Action.RIGHT: "lobby.ears.right", Action.DOWN: "lobby.ears.same"}
    opening = "lobby.ears.volume"
    for side, place in EARS.items():
        question = [Phrase("lobby.ears.which", at=place), Phrase("lobby.ears.mono", at=place)]
        for _ in range(2):
            stage.sound("ui.check", place)
            again = Phrase(opening, at=place)  # which is the whole question, the second time
            stage.say(*([again] if opening == "lobby.ears.good" else [opening, *question]))
            answer = await ask(stage, question, hints, "lobby.ears.title")
            if answer is Action.DOWN:
                stage.settings.change("audio.mono", True)
                return ["lobby.ears.mono_on"]
            opening = "lobby.ears.good" if answer is side else "lobby.ears.swapped"
            if answer is side:
                break
        else:  # nobody should be stuck here
            return ["lobby.ears.unsure"]
    return []
