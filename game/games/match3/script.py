"""Forest Match from entry to result."""

from functools import partial

from game.core.narrator import Skip
from game.core.phrases import Speech, joined, line
from game.core.prompts import LEAVE, LESSON, PLAY, opening, result
from game.core.scene import Entry
from game.core.stage import Stage
from game.games.match3 import board as boards
from game.games.match3 import lesson, rules, words
from game.games.match3.career import Career
from game.games.match3.forest import RECORDS, Forest
from game.games.match3.records import MODES, Save
from game.games.match3.rules import Level, Outcome
from game.games.match3.table import Table, show_honours
from game.games.match3.tuning import Tuning

FANFARE = 0.6  # seconds that the horn, or the fall, has before the result is spoken


async def play(stage: Stage) -> None:
    tuning, save = stage.tuning(Tuning), stage.load(Save)
    career = Career(save, tuning, stage.sets_records)
    stage.scene = forest = Forest(stage, career, Level(1, lesson.BOARD, rules.moves(tuning, 1)))
    stage.music = "match3.theme"
    game = career.waiting(save.mode)
    if game and game.level and boards.playable(game.level.board):
        forest.set_out(game.level, game.banked)
    elif game:  # its next level is yet to be dealt
        forest.set_out(Level(game.number, lesson.BOARD, rules.moves(tuning, game.number)), game.banked)
    prompt = _entry_prompt(career)
    visited = save.taught or bool(save.games or save.records)
    while (choice := await opening(stage, visited, prompt, partial(_modes, career))) == RECORDS.target:
        await show_honours(forest)
    if choice == LESSON:
        await lesson.teach(forest)
        save.taught, choice = True, PLAY
    while choice != LEAVE:
        save.mode = save.mode if choice == PLAY else choice
        table = await _play_level(forest)
        if table.abandoned:
            career.give_up()
            choice = PLAY
        else:
            choice = await _conclude(forest, table.outcome)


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


async def _play_level(forest: Forest) -> Table:
    stage, career = forest.stage, forest.career
    stage.sound("ui.start")
    gifts = _check_in(forest)
    level, extra = career.begin(stage.random)
    stage.save(career.save)
    forest.set_out(level, career.game.banked)
    forest.phase = "play"
    stage.say(*gifts, *([line("match3.level.bonus", n=extra)] if extra else []), forest.heading())

    def settle() -> Outcome:
        outcome = career.settle(level, stage.random)
        stage.save(career.save)
        return outcome

    table = Table(forest, level, settle)
    while not table.over:
        await table.turn()
        if gifts := _check_in(forest):  # midnight has passed
            stage.narrator.add(gifts, Skip.ACTS)
    return table


def _check_in(forest: Forest) -> list[Speech]:
    stage, save, gifts = forest.stage, forest.career.save, forest.tuning.check_in
    if not (forest.career.counts and save.pouch.check_in(stage.session.today(), gifts)):
        return []
    stage.save(save)
    news: list[Speech] = [line("match3.daily.checked", n=gifts.shuffles)]
    forest.toast = (news[0], stage.now)
    if save.pouch.streak > 1:
        news.append(line("match3.daily.streak", n=save.pouch.streak))
    return [*news, "match3.daily.reward"] if save.pouch.streak in gifts.streaks else news


async def _conclude(forest: Forest, outcome: Outcome) -> str:
    stage, career, won = forest.stage, forest.career, outcome == "won"
    forest.phase = "result"
    stage.sound("match3.level" if won else "match3.fail")
    stage.rumble("double" if won else "invalid")
    await stage.wait(FANFARE, deaf=True)
    if won and career.earned:
        stage.sound("ui.achievement")
    speech = _praise(forest) if won else _verdict(forest)
    again = "match3.result.restart" if career.save.mode == "classic" else "match3.result.retry"
    title, prompt, hint = (
        ("match3.hud.won", "match3.result.next", "match3.hud.next")
        if won
        else ("match3.hud.lost", again, "common.hint.again")
    )
    while (
        choice := await result(stage, title, speech, partial(_modes, career), prompt, hint)
    ) == RECORDS.target:
        await show_honours(forest)
    if won and choice == PLAY and career.game.number == forest.tuning.fox_level:
        forest.phase = "play"
        await stage.tell("match3.level.fox", *forest.cursor.by_ear("match3.level.fox_call"))
        stage.sound("match3.fox")
        await stage.linger(FANFARE)
    return choice


def _praise(forest: Forest) -> list[Speech]:
    scores = line("match3.level.score", n=forest.shown.score), line("match3.level.total", n=forest.total)
    earned = [
        line("match3.achievement.new", name=f"match3.achievement.{name}") for name in forest.career.earned
    ]
    return [forest.stage.vary("match3.result.won"), joined(*scores), *earned]


def _verdict(forest: Forest) -> list[Speech]:
    career = forest.career
    reached = line("match3.level.number", n=forest.shown.number), line("match3.level.total", n=forest.total)
    speech: list[Speech] = [
        line("match3.result.lost", n=forest.target - forest.shown.score),
        joined(*reached),
    ]
    if not career.counts:
        return [*speech, "common.result.changed"]
    if career.game.to_beat < forest.total == career.record.total:
        forest.stage.sound("ui.record")
        return [*speech, "common.result.record"]
    return [*speech, words.record(career.save, career.save.mode)]
