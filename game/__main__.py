"""Arguments and wiring."""

import argparse
import sys
from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from random import randrange
from typing import NoReturn

from game import catalog, launch
from game.core.base.faults import BadInput, Message, choose_from, translated, unknown
from game.core.content.lines import LANGS, plain
from game.core.script.session import Session
from game.storybook import shelf
from game.terminal.output import set_up_output

COMMANDS = ("text", "drive", "replay", "check", "doctor")
USAGE = """mangyou [GAME] [options]        play in a window; without GAME, the lobby
       mangyou text [GAME] [options]   play the untimed games in a terminal
       mangyou drive [GAME] [options]  play from standard input on a virtual clock
       mangyou replay FILE             hear and watch a recording
       mangyou check PATH              lint a story, or a folder of them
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


def make_parser() -> Parser:
    parser = Parser(prog="mangyou", usage=USAGE, epilog=f"GAME is one of: {', '.join(catalog.GAMES)}")
    parser.add_argument("words", nargs="*", help=argparse.SUPPRESS)
    parser.add_argument("--lang", choices=LANGS, help="the language; skips the first-launch questions")
    parser.add_argument("--view", choices=("dark", "3d"))
    parser.add_argument("--seed", type=int, default=randrange(2**32), metavar="N")
    parser.add_argument("--date", type=day, metavar="YYYY-MM-DD")
    parser.add_argument("--home", type=Path, metavar="DIR", help="keep settings and saves here")
    parser.add_argument(
        "--set", action="append", default=[], metavar="KEY=VALUE", help="change a setting or a game's number"
    )
    parser.add_argument("--record", type=Path, metavar="FILE", help="write the run, for `mangyou replay`")
    parser.add_argument("--dev", action="store_true", help="show scene, state and frame time in a corner")
    return parser


def default_home() -> Path:
    from platformdirs import user_data_path

    return user_data_path("mangyou", appauthor=False)


def main() -> None:
    set_up_output()
    try:
        run(make_parser().parse_intermixed_args())
    except BadInput as fault:
        print(f"mangyou: {plain(fault.message.text(lang_given()))}", file=sys.stderr)
        sys.exit(2)
    except KeyboardInterrupt:
        pass  # each front end has saved on its way out


def run(args: argparse.Namespace) -> None:
    command = args.words.pop(0) if args.words and args.words[0] in COMMANDS else "window"
    if extra := args.words[command != "doctor" :]:
        raise BadInput(Message(f"unexpected argument `{extra[0]}`", f"多了一个参数：{extra[0]}"))
    subject = args.words[0] if args.words else None
    if command in ("check", "replay") and not subject:
        raise BadInput(Message(f"`{command}` needs the name of a file", f"{command} 后面要写文件名"))
    # Each front end is imported only when it is used, which keeps the start quick.
    if command == "check":
        from game.terminal.check import check

        sys.exit(not check(Path(args.words[0]), args.lang))
    elif command == "replay":
        replay(Path(args.words[0]), args)
    else:
        play(command, subject, args)


def play(command: str, game: str | None, args: argparse.Namespace) -> None:
    home = args.home or default_home()
    if game and game not in catalog.GAMES:
        own = {shelf.name_of(path): story_id for story_id, path in shelf.own_stories(home).items()}
        if game not in own:
            raise BadInput(unknown(Message("game", "游戏"), game).then(choose_from([*catalog.GAMES, *own])))
        game = own[game]
    changes = [f"{key}='{value}'" for key in ("lang", "view") if (value := getattr(args, key))] + args.set
    front_end: Callable[[Session, str | None, launch.MakeDirector], None]
    if command == "drive":
        from game.terminal.drive import drive as front_end
    elif command == "doctor":
        from game.desktop.doctor import doctor

        sys.exit(not doctor(launch.open_session(launch.Options(home=home, seed=0, changes=changes))))
    elif command == "text":
        from game.terminal import text

        if game and catalog.find(game).timed:
            raise BadInput(
                Message(
                    f"`{game}` is played against the clock, so it needs the window",
                    f"{game} 是实时游戏，只能在窗口里玩",
                )
            )
        front_end, changes = text.play, [*changes, *text.SETTINGS]
    else:
        front_end = partial(window, args.dev)
    options = launch.Options(home=home, seed=args.seed, date=args.date, changes=changes)
    if not args.record:
        return front_end(launch.open_session(options), game, launch.director)
    from game.recording.file import recording

    options.date = options.date or date.today()  # one day for the whole run, as the header has room for one
    session = launch.open_session(options)
    with recording(args.record, options, game) as make_director:
        return front_end(session, game, make_director)


def replay(path: Path, args: argparse.Namespace) -> None:
    from tempfile import TemporaryDirectory

    from game.recording.file import read
    from game.recording.replay import Replay, parse_all

    header, lines = read(path)
    kind = partial(Replay, parse_all(lines), args.view != "dark")
    with TemporaryDirectory() as home:
        session = launch.open_session(header.unpack(Path(home)))
        window(args.dev, session, header.game, partial(launch.director, kind=kind))


def window(dev: bool, session: Session, game: str | None, make_director: launch.MakeDirector) -> None:
    from game.desktop.app import App

    App(session, game, dev, make_director).run()


if __name__ == "__main__":
    main()
