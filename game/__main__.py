"""Arguments and wiring."""

import argparse
import sys
from datetime import date
from pathlib import Path
from random import randrange
from typing import NoReturn

from game import catalog, launch
from game.core.files import BadInput
from game.core.lines import LANGS, plain

USAGE = """mangyou [GAME] [options]        play in a window; without GAME, the lobby
       mangyou text [GAME] [options]   play the untimed games in a terminal
       mangyou drive [GAME] [options]  play from standard input on a virtual clock
       mangyou check PATH              lint a story, or a folder of them"""


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"mangyou: {plain(message)}\n")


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
    parser.add_argument("--dev", action="store_true", help="show scene, state and frame time in a corner")
    return parser


def default_home() -> Path:
    from platformdirs import user_data_path

    return user_data_path("mangyou", appauthor=False)


def main() -> None:
    parser = make_parser()
    args = parser.parse_intermixed_args()
    command = args.words.pop(0) if args.words[:1] in (["text"], ["drive"], ["check"]) else "window"
    if len(args.words) > 1:
        parser.error(f"unexpected argument `{args.words[1]}`")
    subject = args.words[0] if args.words else None
    # Each front end is imported only when it is used, which keeps the start quick.
    if command == "check":
        from game.terminal.check import check

        sys.exit(not check(Path(subject or parser.error("`check` needs the PATH of a story"))))
    if subject and subject not in catalog.GAMES:
        parser.error(f"unknown game `{subject}`; choose from {', '.join(catalog.GAMES)}")
    if command == "text" and subject and catalog.GAMES[subject].timed:
        parser.error(f"`{subject}` is played against the clock, so it needs the window")
    changes = [f"{key}='{value}'" for key in ("lang", "view") if (value := getattr(args, key))]
    home = args.home or default_home()
    try:
        session = launch.open_session(
            launch.Options(home=home, seed=args.seed, date=args.date, changes=changes + args.set)
        )
    except BadInput as fault:
        parser.error(str(fault))
    try:
        if command == "drive":
            from game.terminal.drive import drive

            drive(session, subject)
        elif command == "text":
            from game.terminal.text import play

            play(session, subject)
        else:
            from game.desktop.app import App

            App(session, subject, args.dev).run()
    except BadInput as fault:
        sys.exit(f"mangyou: {plain(str(fault))}")
    except (KeyboardInterrupt, BrokenPipeError):
        pass  # each front end has saved on its way out


if __name__ == "__main__":
    main()
