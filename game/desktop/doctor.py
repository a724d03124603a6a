"""What sound and speech have to work with on this computer: `mangyou doctor`, and the settings' report."""

from collections.abc import Sequence
from functools import partial

from game import launch
from game.core.base.faults import Message
from game.core.content.lines import plain
from game.core.content.phrases import Raw, Speech, line
from game.core.script.machine import Machine
from game.core.script.session import Session
from game.desktop.audio.buffer import PERIODS
from game.desktop.audio.device import OLD_OPENAL, Device
from game.desktop.audio.keeper import NO_HRTF
from game.desktop.audio.output import Output
from game.desktop.system_voice import SystemVoice, library_fault

NAMES = {
    "device": "声音设备",
    "rate": "采样率",
    "layout": "输出方式",
    "hrtf": "耳机环绕声",
    "rooms": "房间回声",
    "buffer": "缓冲",
    "advice": "建议",
    "openal calls": "声音引擎接口",
    "reader library": "读屏组件",
    "reader": "读屏软件",
}
LAYOUTS = {"headphones": "耳机", "speakers": "音箱", "mono": "单声道"}
SWITCH = (Message("off", "关"), Message("on", "开"))
OK, NONE, UNKNOWN = Message("ok", "正常"), Message("none", "无"), Message("unknown", "未知")
SYSTEMS = Message("the system's own", "由系统决定")


class Desktop(Machine):
    def __init__(self, output: Output, voice: SystemVoice, session: Session) -> None:
        self._output, self._voice, self._session = output, voice, session

    def reader(self) -> str | None:
        return self._voice.reader

    def report(self) -> Sequence[Speech]:
        """A name is a sentence by itself, so that all else can be in the guide's voice."""
        output, speech = self._output, list[Speech]()
        if device := output.device:
            speech += ["doctor.device.found", "doctor.device.name", Raw(device.name)]
            speech += [line("doctor.device.rate", n=device.rate), _layout_line(output)]
            if OLD_OPENAL:
                speech.append(line("doctor.buffer.size", n=_buffered(device)))
            if self._session.settings["audio.buffer"] == "auto" and output.period > PERIODS[0]:
                speech.append("doctor.buffer.grown")
        lacking = "doctor.device.unbound" if output.valid else "doctor.device.none"
        speech.append("doctor.rooms.on" if output.efx else lacking)
        if library_fault():
            return [*speech, "doctor.reader.broken"]
        reader = self.reader()
        return [*speech, "doctor.reader.found", Raw(reader)] if reader else [*speech, "doctor.reader.none"]


def doctor(session: Session) -> bool:
    """Print `name: value` lines. False if there is no sound device, or no way to reach a screen reader."""
    output, fault = Output(session.settings), library_fault()
    device, valid = output.device, output.valid
    unknown = UNKNOWN if valid else NONE
    facts: dict[str, object] = {
        "device": device.name if device else unknown,
        "rate": device.rate if device else unknown,
        "layout": Message(output.layout, LAYOUTS[output.layout]),
        "hrtf": UNKNOWN if valid and not device else SWITCH[valid and output.hrtf],
        "rooms": SWITCH[bool(output.efx)],
        "buffer": unknown if not device else f"{_buffered(device)} ms" if OLD_OPENAL else SYSTEMS,
    }
    if valid:
        facts["openal calls"] = output.fault or OK
    if output.lacks_hrtf:
        facts["advice"] = session.book.text(NO_HRTF)
    output.close()
    voice = SystemVoice(lambda cue: None, partial(launch.log_error, session.home))
    facts |= {"reader library": fault or OK, "reader": (not fault and voice.reader) or NONE}
    for lang in session.languages:
        for name, value in facts.items():
            text = value.text(lang) if isinstance(value, Message) else str(value)
            print(f"{Message(name, NAMES[name]).text(lang)}: {plain(text)}")
    return valid and not fault


def _layout_line(output: Output) -> str:
    return NO_HRTF if output.lacks_hrtf else f"doctor.layout.{output.layout}"


def _buffered(device: Device) -> int:
    """Milliseconds."""
    return round(3000 * device.period)
