"""What there is to hear. Each kind sounds as `meteors.incoming.<name>`, and has its lines in voyage.toml."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ThingKind:
    """It comes at the ship, and is struck."""

    name: str
    strikes: int = 1  # that it takes; 0 if it can only be boosted through
    friend: bool = False
    haste: float = 1.0  # its share of the usual warning
    curves: bool = False  # from one side to another
    veiled: bool = False  # by the hull, until it is close
    brief: bool = False  # it sounds once, and then comes in silence
    lies: bool = False  # its call-out does
    echoed: bool = False  # off the opposite wall, and it is otherwise a rock
    shards: int = 0  # into which it splits
    group: int = 1  # how many come together, a beat apart at the end

    @property
    def beats(self) -> int:
        """That it needs, besides those that any thing does."""
        return self.group - 1 + 2 * self.shards


@dataclass(frozen=True)
class TargetKind:
    """It keeps its distance, and is turned to and fired at. A boss's figures grow with a leg's `fury`."""

    name: str
    friend: bool = False
    boss: bool = False
    drift: float = 0.0  # degrees a beat
    pings: int = 0  # beats between its sounds, if it is silent in between
    echoes: bool = False
    shy: bool = False  # silent while the ship turns
    hostages: bool = False
    opens: int = 0  # beats between the moments at which it can be hurt
    lies: bool = False


THINGS = {
    kind.name: kind
    for kind in (
        ThingKind("rock"),
        ThingKind("pod", friend=True),
        ThingKind("iron", strikes=2),
        ThingKind("comet", curves=True),
        ThingKind("ice", shards=2),
        ThingKind("shard"),
        ThingKind("echo", echoed=True),
        ThingKind("wave", strikes=0),
        ThingKind("ghost", veiled=True),
        ThingKind("dart", haste=0.5),
        ThingKind("swarm", brief=True, group=3),
        ThingKind("pair", group=2),
        ThingKind("liar", lies=True),
    )
}
TARGETS = {
    kind.name: kind
    for kind in (
        TargetKind("drone"),
        TargetKind("drifter", drift=7),
        TargetKind("winker", pings=2),
        TargetKind("beacon", friend=True),
        TargetKind("shepherd", boss=True, drift=2),
        TargetKind("bell", boss=True, echoes=True),
        TargetKind("moth", boss=True, shy=True),
        TargetKind("jailer", boss=True, drift=4, hostages=True),
        TargetKind("siren", boss=True, opens=4, lies=True),
    )
}
