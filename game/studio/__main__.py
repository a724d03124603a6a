"""`python -m game.studio`: bake what is missing or stale, cast and check voices, and take in recordings."""

import argparse
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from tqdm import tqdm

from game import assets
from game.core.base.faults import BadInput
from game.core.content.lines import LANGS
from game.studio import font, models, sounds, voices
from game.studio.jobs import Job
from game.studio.outside.intake import Intake, removals
from game.studio.outside.script import write_script
from game.studio.outside.wanted import named
from game.studio.voices.audition import auditions, designs, keep_anchor
from game.studio.voices.engines import USUAL, Engines

DEPARTMENTS: dict[str, Callable[[argparse.Namespace], list[Job]]] = {
    "font": lambda args: font.stale(args.groups, args.font),
    "models": lambda args: models.stale(args.groups),
    "sounds": lambda args: sounds.stale(args.groups),
    "voices": lambda args: voices.stale(args.groups, engines(args)),
}


def engines(args: argparse.Namespace) -> Engines:
    return Engines(args.voices, args.voxcpm)


def run(jobs: Sequence[Job]) -> None:
    with tqdm(jobs, unit="file") as bar:
        for job in bar:
            bar.set_postfix_str(job.name)
            job.run()


def bake(args: argparse.Namespace) -> None:
    """bake whatever is missing or stale"""
    run([job for name in ([args.only] if args.only else DEPARTMENTS) for job in DEPARTMENTS[name](args)])


def audition(args: argparse.Namespace) -> None:
    """render each speaker's voice, or design new ones, to auditions/"""
    cast = args.speakers, args.lang, engines(args)
    run(designs(*cast, args.design) if args.design else auditions(*cast))
    print(f"Listen to them in {assets.ROOT / 'auditions'}")


def anchor(args: argparse.Namespace) -> None:
    """keep a voice as a speaker's anchor, for VoxCPM2 to clone"""
    print(f"Kept as {keep_anchor(args.speaker, args.lang, args.file)}. The next bake clones it.")


def listen(args: argparse.Namespace) -> None:
    """check the baked voices with a speech recogniser"""
    from game.studio.voices import listen  # loads the recogniser, which baking does not need

    if not listen.listen(args.groups):
        sys.exit("The voices miss the goal.")


def script(args: argparse.Namespace) -> None:
    """write what there is to record elsewhere, as CSV and JSON"""
    write_script(args.folder, *named(args.names, args.lang, args.only))


def take_in(args: argparse.Namespace) -> None:
    """master and check recordings that are named as in the script, and ship them in place of ours"""
    intake = Intake(args.paths, args.anyway)
    run(list(intake.jobs()))
    for piece in intake.patchwork():
        print(f"Still to come: {piece.name}, or this changes voice in the middle: {piece.clip.sentence}")
    print(", ".join(f"{count} {outcome}" for outcome, count in intake.counts.items()) + ".")
    if intake.counts["refused"]:
        sys.exit(1)


def take_out(args: argparse.Namespace) -> None:
    """go back to our own takes"""
    if not (jobs := removals(*named(args.names, args.lang, args.only), engines(args))):
        raise BadInput("None of those has a take from outside.")
    run(jobs)
    print(f"{len(jobs)} taken out, and kept in takes/retired/.")


def parse(arguments: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m game.studio", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    option = {}
    for action in (bake, audition, anchor, listen, script, take_in, take_out):
        command = commands.add_parser(action.__name__.replace("_", "-"), help=action.__doc__)
        command.set_defaults(action=action)
        option[action] = command.add_argument

    for action in (bake, listen):
        option[action]("groups", nargs="*", metavar="GROUP", help="a game, a story, ui…; all without one")
    option[bake]("--only", choices=DEPARTMENTS)
    option[bake]("--font", type=Path, default=font.SOURCE, metavar="FILE", help=font.FAMILY)
    option[audition]("speakers", nargs="*", metavar="WHO", help="a speaker or a story; all without one")
    option[audition]("--design", type=int, metavar="N", help="N new voices for each, from VoxCPM2")
    option[anchor]("speaker", metavar="WHO")
    option[anchor]("lang", choices=LANGS)
    option[anchor]("file", type=Path, metavar="FILE", help="a designed voice, or any dry recording")
    option[script]("folder", type=Path, metavar="FOLDER")
    option[take_in]("paths", nargs="+", type=Path, metavar="PATH", help="a folder or a file")
    option[take_in]("--anyway", action="store_true", help="though misheard, or of a doubtful length")
    for action, count in ((script, "*"), (take_out, "+")):
        option[action]("names", nargs=count, metavar="NAME", help="a group, a speaker, a clip or a piece")
        option[action]("--only", choices=("voices", "music"))
    for action in (audition, script, take_out):
        option[action]("--lang", choices=LANGS)
    for action in (bake, audition, take_out):
        option[action]("--voices", type=Path, metavar="DIR", help="Kokoro's voices, if not from the hub")
        option[action]("--voxcpm", default=USUAL.voxcpm, metavar="MODEL", help="its hub name or folder")
    return parser.parse_args(arguments)


def main(arguments: Sequence[str] | None = None) -> None:
    args = parse(arguments)
    try:
        args.action(args)
    except (BadInput, OSError) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit("Stopped. The same command goes on from here.")


if __name__ == "__main__":
    main()
