"""Working in the scratch studio of the `performed` fixture, whose one group is `demo`."""

from game import assets
from game.studio import voices
from game.studio.__main__ import main


def studio(*arguments):
    main([str(argument) for argument in arguments])


def write(*lines):
    rows = "\n".join(f"line{count} = {{ {line} }}" for count, line in enumerate(lines))
    (assets.CONFIG / "lines" / "demo.toml").write_text(f"[scene]\n{rows}", encoding="utf-8")


def bake(*lines):
    write(*lines)
    for job in voices.stale([]):
        job.run()
    assert voices.stale([]) == []
    return [path.read_bytes() for path in sorted(assets.SOUNDS.glob("voice/en/demo/*"))]
