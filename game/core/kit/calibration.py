"""Measures how late sound arrives, as it does over Bluetooth. The player taps along with a beat."""

from statistics import median

from game.core.base.actions import Action
from game.core.content.phrases import line
from game.core.script.scene import Offer
from game.core.script.stage import Stage
from game.core.script.waits import WaitKind

BEAT, BEATS, LEAD_IN = 0.8, 12, 3  # the first taps only find the beat
EARLY = 0.25  # of a beat: a tap this close before one belongs to it
ENOUGH, SCATTER = 5, 0.08


async def calibrate(stage: Stage) -> None:
    stage.music = None
    stage.offer = Offer("lobby.tool.calibrate", hints={Action.TAP: "lobby.lag.tap"}, text=["lobby.lag.how"])
    if await stage.tell("lobby.lag.how", until={Action.MENU}) is Action.MENU:
        return
    lags = []
    for beat in range(BEATS):
        stage.sound("ui.tap", gain=2)
        start = stage.now
        # Following a steady beat cancels out reaction time. Taps are silent, or they would be the beat.
        while (left := start + BEAT - stage.now) > 0.001:
            given = await stage.input({Action.TAP, Action.MENU}, left, WaitKind.TIMED, quiet=True)
            if given is Action.MENU:
                stage.sound("ui.close")
                return
            if given and beat >= LEAD_IN:
                lags.append((stage.now - start + EARLY * BEAT) % BEAT - EARLY * BEAT)
    stage.offer = Offer()
    if len(lags) < ENOUGH or median(abs(lag - median(lags)) for lag in lags) > SCATTER:
        await stage.tell("lobby.lag.unsteady")
        return
    lag = min(max(round(median(lags), 2), 0.0), stage.settings.known["audio.lag"].steps[-1])
    stage.settings.change("audio.lag", lag)
    await stage.tell(line("lobby.lag.result", n=round(lag * 1000)))
