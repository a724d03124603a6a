"""Forest Match from entry to result."""

from functools import partial

from game.core.content.phrases import Speech, joined, line
from game.core.kit.prompts import LEAVE, LESSON, PLAY, opening, result
from game.core.script.narrator import Skip
from game.core.script.scene import Entry
from game.core.script.stage import Stage
from game.games.match3 import board as boards
from game.games.match3 import lesson, rules, words
from game.games.match3.career import Career
from game.games.match3.rules import Level, Standing
from game.games.match3.save import MODES, Save
from game.games.match3.scene import RECORDS, Scene
from game.games.match3.tuning import Tuning
from game.games.match3.turns import Turns, show_honours

FANFARE = 0.6  # seconds that the horn, or the fall, has before the result is spoken


async def play(stage: Stage) -> None:
    tuning, save = stage.tuning(Tuning), stage.load(Save)
    career = Career(save, tuning, stage.sets_records)
    stage.scene = scene = Scene(stage, career, Level(1, lesson.BOARD, rules.moves(tuning, 1)))
    stage.music = "match3.theme"
    game = career.waiting(save.mode)
    if game and game.level and boards.playable(game.level.board):
        scene.set_out(game.level, game.banked)
    elif game:  # its next level is yet to be dealt
        scene.set_out(Level(game.number, lesson.BOARD, rules.moves(tuning, game.number)), game.banked)
    prompt = _entry_prompt(career)
    visited = save.taught or bool(save.games or save.records)
    while (choice := await opening(stage, visited, prompt, partial(_modes, career))) == RECORDS.target:
        await show_honours(scene)
    if choice == LESSON:
        await lesson.teach(scene)
        save.taught, choice = True, PLAY
    while choice != LEAVE:
        save.mode = save.mode if choice == PLAY else choice
        turns = await _play_level(scene)
        if turns.abandoned:
            career.give_up()
            choice = PLAY
        else:
            choice = await _conclude(scene, turns.outcome)


def _entry_prompt(career: Career) -> Speech:
    mode = career.save.mode
    if not (game := career.waiting(mode)):
        return "match3.entry.prompt"
    where = joined(f"match3.mode.{mode}", line("match3.level.number", n=game.number))
    return line("match3.entry.where", where=where, prompt="match3.entry.resume")


def _modes(career: Career) -> list[Entry]:
    entries = []
    for mode in MODES:
        game = career.waiting(mode)
        label = joined(f"match3.mode.{mode}", *([line("match3.level.number", n=game.number)] if game else []))
        entries.append(Entry(mode, label, [f"match3.about.{mode}", words.record(career.save, mode)]))
    return [*entries, Entry(RECORDS.target, "match3.menu.records")]


async def _play_level(scene: Scene) -> Turns:
    stage, career = scene.stage, scene.career
    stage.sound("ui.start")
    gifts = _check_in(scene)
    level, extra = career.begin(stage.random)
    stage.save(career.save)
    scene.set_out(level, career.game.banked)
    scene.phase = "play"
    stage.say(*gifts, *([line("match3.level.bonus", n=extra)] if extra else []), scene.heading())

    def settle() -> Standing:
        outcome = career.settle(level, stage.random)
        stage.save(career.save)
        return outcome

    turns = Turns(scene, level, settle)
    while not turns.over:
        await turns.turn()
        if gifts := _check_in(scene):  # midnight has passed
            stage.narrator.add(gifts, Skip.ACTS)
    return turns


def _check_in(scene: Scene) -> list[Speech]:
    stage, save, gifts = scene.stage, scene.career.save, scene.tuning.check_in
    if not (scene.career.counts and save.pouch.check_in(stage.session.today(), gifts)):
        return []
    stage.save(save)
    news: list[Speech] = [line("match3.daily.checked", n=gifts.shuffles)]
    scene.toast = (news[0], stage.now)
    if save.pouch.streak > 1:
        news.append(line("match3.daily.streak", n=save.pouch.streak))
    return [*news, "match3.daily.reward"] if save.pouch.streak in gifts.streaks else news


async def _conclude(scene: Scene, outcome: Standing) -> str:
    stage, career, won = scene.stage, scene.career, outcome == "won"
    scene.phase = "result"
    stage.sound("match3.level" if won else "match3.fail")
    stage.rumble("double" if won else "invalid")
    await stage.wait(FANFARE, deaf=True)
    if won and career.earned:
        stage.sound("ui.achievement")
    speech = _praise(scene) if won else _verdict(scene)
    again = "match3.result.restart" if career.save.mode == "classic" else "match3.result.retry"
    title, prompt, hint = (
        ("match3.hud.won", "match3.result.next", "match3.hud.next")
        if won
        else ("match3.hud.lost", again, "common.hint.again")
    )
    while (
        choice := await result(stage, title, speech, partial(_modes, career), prompt, hint)
    ) == RECORDS.target:
        await show_honours(scene)
    if won and choice == PLAY and career.game.number == scene.tuning.fox_level:
        scene.phase = "play"
        await stage.tell("match3.level.fox", *scene.cursor.by_ear("match3.level.fox_call"))
        stage.sound("match3.fox")
        await stage.linger(FANFARE)
    return choice


def _praise(scene: Scene) -> list[Speech]:
    scores = line("match3.level.score", n=scene.shown.score), line("match3.level.total", n=scene.total)
    earned = [
        line("match3.achievement.new", name=f"match3.achievement.{name}") for name in scene.career.earned
    ]
    return [scene.stage.vary("match3.result.won"), joined(*scores), *earned]


def _verdict(scene: Scene) -> list[Speech]:
    career = scene.career
    reached = line("match3.level.number", n=scene.shown.number), line("match3.level.total", n=scene.total)
    speech: list[Speech] = [
        line("match3.result.lost", n=scene.target - scene.shown.score),
        joined(*reached),
    ]
    if not career.counts:
        return [*speech, "common.result.changed"]
    if career.game.to_beat < scene.total == career.record.total:
        scene.stage.sound("ui.record")
        return [*speech, "common.result.record"]
    return [*speech, words.record(career.save, career.save.mode)]
