"""`python -m game.studio`: bake whatever is missing or stale, audition the cast, and check the voices."""

import argparse
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from tqdm import tqdm

from game.core.base.faults import BadInput
from game.studio import font, models, sounds, voices
from game.studio.jobs import Job
from game.studio.voices.audition import auditions

DEPARTMENTS: dict[str, Callable[[argparse.Namespace], list[Job]]] = {
    "font": lambda args: font.stale(args.groups, args.font),
    "models": lambda args: models.stale(args.groups),
    "sounds": lambda args: sounds.stale(args.groups),
    "voices": lambda args: voices.stale(args.groups, args.voices),
}


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m game.studio", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    bake = commands.add_parser("bake", help="bake whatever is missing or stale")
    audition = commands.add_parser("audition", help="render each speaker's voice to auditions/")
    listen = commands.add_parser("listen", help="check the baked voices with a speech recogniser")
    for command in (bake, listen):
        command.add_argument(
            "groups", nargs="*", metavar="GROUP", help="a game, a story, ui…; all without one"
        )
    for command in (bake, audition):
        command.add_argument(
            "--voices", type=Path, metavar="DIR", help="Kokoro's voices, if not from the hub"
        )
    bake.add_argument("--only", choices=DEPARTMENTS)
    bake.add_argument("--font", type=Path, default=font.SOURCE, metavar="FILE", help=font.FAMILY)
    audition.add_argument("speakers", nargs="*", metavar="WHO", help="a speaker or a story; all without one")
    return parser.parse_args()


def run(jobs: Sequence[Job]) -> None:
    with tqdm(jobs, unit="file") as bar:
        for job in bar:
            bar.set_postfix_str(job.name)
            job.run()


def main() -> None:
    args = parse()
    if args.command == "bake":
        run([job for name in ([args.only] if args.only else DEPARTMENTS) for job in DEPARTMENTS[name](args)])
    elif args.command == "audition":
        run(auditions(args.speakers, args.voices))
    else:
        from game.studio.voices.listen import listen  # loads the recogniser, which baking does not need

        if not listen(args.groups):
            sys.exit("The voices miss the goal.")


if __name__ == "__main__":
    try:
        main()
    except BadInput as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit("Stopped. The same command goes on from here.")
