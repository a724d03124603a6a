"""Three questions, asked once: the language, the headphones, how to play. They also teach the keys."""

from game.core.actions import Action
from game.core.phrases import Phrase, Speech
from game.core.prompts import ask
from game.core.stage import Stage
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
    lang = (
        "zh" if await ask(stage, question, hints, "lobby.language.title", question) is Action.LEFT else "en"
    )
    stage.settings.override("lang", lang)
    await _check_ears(stage)
    needs = presets.menu("lobby.view.title")
    presets.apply(
        stage, await needs.choose(stage, ["lobby.view.ask"]) or ("picture" if view == "3d" else "dark")
    )
    if stage.session.book.device == "switch":
        stage.settings.change("input.scan", True)
    stage.settings.change("lang", lang)  # last, so that a first launch left half way is asked again


async def _check_ears(stage: Stage) -> None:
    hints = {Action.LEFT: "lobby.ears.left", Action.RIGHT: "lobby.ears.right", Action.DOWN: "lobby.ears.same"}
    opening: list[Speech] = ["lobby.ears.volume"]
    for side, place in EARS.items():
        question = [Phrase("lobby.ears.which", at=place), Phrase("lobby.ears.mono", at=place)]
        for _ in range(2):  # a second miss goes on, as nobody should be stuck here
            stage.sound("ui.check", place)
            stage.say(*opening, *(question if "lobby.ears.good" not in opening else question[:1]))
            answer = await ask(stage, question, hints, "lobby.ears.title")
            if answer is Action.DOWN:
                stage.settings.change("audio.mono", True)
                return
            opening = ["lobby.ears.good" if answer is side else "lobby.ears.swapped"]
            if answer is side:
                break
