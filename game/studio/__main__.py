"""`python -m game.studio`: bake whatever is missing or stale."""

import argparse

from tqdm import tqdm

from game.studio import sounds

DEPARTMENTS = {"sounds": sounds.stale}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m game.studio", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    bake = commands.add_parser("bake", help="bake whatever is missing or stale")
    bake.add_argument("groups", nargs="*", metavar="GROUP", help="a game, ui, foley…; all without one")
    bake.add_argument("--only", choices=DEPARTMENTS)
    args = parser.parse_args()
    departments = [DEPARTMENTS[args.only]] if args.only else DEPARTMENTS.values()
    with tqdm([job for stale in departments for job in stale(args.groups)], unit="file") as bar:
        for job in bar:
            bar.set_postfix_str(job.name)
            job.run()


if __name__ == "__main__":
    main()
