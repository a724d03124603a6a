"""Arguments and wiring."""

import argparse
import sys
from collections.abc import Callable
from contextlib import nullcontext
from datetime import date
from functools import partial
from pathlib import Path
from random import randrange
from typing import NoReturn

from game import catalog, home, launch
from game.core.base.endings import on_ending
from game.core.base.faults import BadInput, Message, message, translated
from game.core.base.files import file_error
from game.core.content.lines import LANGS, plain
from game.core.script.session import Session, Start
from game.storybook import shelf
from game.terminal.output import set_up_output, writing

FrontEnd = Callable[[Session, str | None, launch.MakeDirector], None]

COMMANDS = ("text", "drive", "replay", "check", "pack", "sounds", "doctor")
USAGE = """mangyou [GAME] [options]        play in a window; without GAME, the lobby
       mangyou FILE [options]          play a story from anywhere: a .toml, a folder or a .zip
       mangyou text [GAME] [options]   play the untimed games in a terminal
       mangyou drive [GAME] [options]  play from standard input on a virtual clock
       mangyou replay FILE             hear and watch a recording, or a transcript of drive
       mangyou check PATH              lint a story, or a folder of them
       mangyou pack PATH [ZIP]         make a story and its files into one zip, for a friend
       mangyou sounds [WORD]           list the sounds, music and rooms that a story can use
       mangyou doctor                  report the sound device and the screen reader"""


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(translated(message))


def lang_given() -> str | None:
    """Read by itself, as the other arguments may be what is wrong."""
    parser = Parser(add_help=False)
    parser.add_argument("--lang", nargs="?")
    lang: str | None = parser.parse_known_args()[0].lang
    return lang


def day(text: str) -> date:
    return date.fromisoformat(text)


def level(text: str) -> int:
    return int(text) or -1  # which is refused with the levels that there are


def make_parser() -> Parser:
    parser = Parser(prog="mangyou", usage=USAGE, epilog=f"GAME is one of: {', '.join(catalog.GAMES)}")
    parser.add_argument("words", nargs="*", help=argparse.SUPPRESS)
    parser.add_argument("--lang", choices=LANGS, help="the language; skips the first-launch questions")
    parser.add_argument("--view", choices=("dark", "3d"))
    parser.add_argument("--mode", type=str.lower, default="", metavar="ID", help="start GAME in this mode")
    parser.add_argument("--level", type=level, default=0, metavar="N", help="start a campaign at this level")
    parser.add_argument(
        "--scene", default="", metavar="NAME", help="start a story at this scene, as practice"
    )
    parser.add_argument("--seed", type=int, default=randrange(2**32), metavar="N")
    parser.add_argument("--date", type=day, metavar="YYYY-MM-DD")
    parser.add_argument("--home", type=Path, metavar="DIR", help="keep settings and saves here")
    parser.add_argument(
        "--set", action="append", default=[], metavar="KEY=VALUE", help="change a setting or a game's number"
    )
    parser.add_argument("--record", type=Path, metavar="FILE", help="write the run, for `mangyou replay`")
    parser.add_argument("--dev", action="store_true", help="show scene, state and frame time in a corner")
    return parser


def main() -> None:
    set_up_output()
    try:
        run(make_parser().parse_intermixed_args())
    except BadInput as fault:
        complain(fault.message)
        sys.exit(2)
    except KeyboardInterrupt:
        pass  # each front end has saved on its way out


def complain(what: Message) -> None:
    print(f"mangyou: {plain(what.text(lang_given()))}", file=sys.stderr)


def run(args: argparse.Namespace) -> None:
    command = args.words.pop(0) if args.words and args.words[0] in COMMANDS else "window"
    if extra := args.words[{"doctor": 0, "pack": 2}.get(command, 1) :]:
        raise BadInput(Message(f"unexpected argument `{extra[0]}`", f"多了一个参数：{extra[0]}"))
    subject = args.words[0] if args.words else None
    if command in ("check", "pack", "replay") and not subject:
        raise BadInput(Message(f"`{command}` needs the name of a file", f"{command} 后面要写文件名"))
    # Each front end is imported only when it is used, which keeps the start quick.
    if command == "check":
        from game.terminal.check import check

        sys.exit(not check(Path(args.words[0]), args.lang))
    elif command == "pack":
        from game.terminal.authoring import pack

        sys.exit(not pack(*map(Path, args.words), lang=args.lang))
    elif command == "sounds":
        from game.terminal.authoring import list_stock

        list_stock(subject or "", args.lang)
    elif command == "doctor":
        from game.desktop.doctor import doctor

        options = launch.Options(home=args.home or home.usual(), seed=0, changes=changes(args))
        well = doctor(launch.open_session(options))
        with writing():
            sys.stdout.flush()
        sys.exit(not well)
    elif command == "replay":
        replay(Path(args.words[0]), args)
    else:
        play(command, subject, args)


def play(command: str, name: str | None, args: argparse.Namespace) -> None:
    folder, start = args.home or home.usual(), Start(args.mode, args.level, args.scene)
    if start != Start() and not name:
        raise BadInput(
            Message(
                "--mode, --level and --scene need a GAME", "--mode、--level 和 --scene 前面要写游戏的名字"
            )
        )
    options = launch.Options(home=folder, seed=args.seed, date=args.date, changes=changes(args), start=start)
    options = playing(options, name)
    for remark in catalog.not_listed(options.shelf, name):
        complain(remark)
    if command == "drive":
        from game.terminal.drive import drive

        # A program's results must not become the player's records by oversight.
        options.stories = folder / "stories"  # which play only reads
        with nullcontext(folder) if args.home else home.copy_of(folder) as options.home:
            serve(drive, options, args.record)
    elif command == "text":
        from game.terminal import text

        if options.game and catalog.find(options.game).timed:
            raise BadInput(
                Message(
                    f"`{name}` is played against the clock, so it needs the window",
                    f"{name} 是实时游戏，只能在窗口里玩",
                )
            )
        options.changes, options.device = [*options.changes, *text.SETTINGS], "text"
        serve(text.play, options, args.record)
    else:
        serve(partial(window, args.dev), options, args.record)


def playing(options: launch.Options, name: str | None) -> launch.Options:
    """A bare name is first looked for among the games and the player's stories, and then here."""
    path = Path(name or "")
    try:
        return options.playing(name)
    except BadInput:
        try:
            if shelf.is_story(path):
                return options.playing_file(
                    path.absolute() if path.name not in ("", "..") else path.resolve()
                )
            if path.name != name or path.suffix or path.exists():
                path.stat()
                raise BadInput(str(path), shelf.why_not(path)) from None
        except OSError as error:
            if path.name != name:
                raise BadInput(str(path)[:200], file_error(error)) from None
        raise


def changes(args: argparse.Namespace) -> list[str]:
    return [*(f"{key}='{value}'" for key in ("lang", "view") if (value := getattr(args, key))), *args.set]


def serve(front_end: FrontEnd, options: launch.Options, record: Path | None) -> None:
    """Exits with 1 if something could not be saved, even at a last try."""
    make_director: launch.MakeDirector = launch.director
    if record:
        from game.recording.recorder import Recorder

        options.date = options.date or date.today()  # one day for the whole run, as a header has one
        recorder = Recorder(record, options)
        session, make_director = recorder.session, recorder.director
    else:
        session = launch.open_session(options)
    try:
        with on_ending():
            front_end(session, options.game, make_director)
    finally:
        for fault in session.writer.unsaved:
            complain(message(Message("not saved", "没有保存"), fault.message))
        if session.writer.unsaved:
            sys.exit(1)


def replay(path: Path, args: argparse.Namespace) -> None:
    from game.recording.deck import Deck
    from game.recording.reader import read

    make_deck = partial(launch.director, kind=partial(Deck, read(path), changes(args)))
    from game.desktop.app import App  # only now, so that a faulty file is refused at once
    from game.desktop.timeline import ReplayPicture

    with home.copy_of(args.home or home.usual(), home.SETTINGS) as folder:
        options = launch.Options(
            home=folder, seed=0, changes=["view='3d'", "audio.mute=false", *changes(args)]
        )
        App(launch.open_session(options), None, args.dev, make_deck, ReplayPicture).run()


def window(dev: bool, session: Session, game: str | None, make_director: launch.MakeDirector) -> None:
    from game.desktop.app import App

    App(session, game, dev, make_director).run()


if __name__ == "__main__":
    main()
