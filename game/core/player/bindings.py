"""Which key or pad button makes which action. A player can change it, but never lock themselves out."""

from collections.abc import Callable
from functools import partial

from game import assets
from game.core.base.actions import GESTURES, YIELDING, Action, Buttoned
from game.core.base.faults import BadInput, Message, unknown
from game.core.base.files import convert, read_toml
from game.core.content.lines import read_lines
from game.core.player.edited_file import Contents, EditedFile, Revision
from game.core.player.writer import Writer

Keymap = dict[Action, list[str]]
Keymaps = dict[Buttoned, Keymap]
Change = Callable[[Keymaps], Keymaps | None]  # None if it can't be made

VERSION = 1
ESSENTIAL = (*GESTURES, Action.MENU)  # enough to finish every game, and to get back to the settings


class Bindings:
    def __init__(self, writer: Writer) -> None:
        self._file = EditedFile(writer, "keys.toml", VERSION, self._revised)
        self._defaults = self._tables = read_toml(assets.CONFIG / "keys.toml", Keymaps)
        try:
            self._tables = self._checked(self._file.read())
        except BadInput as fault:
            writer.notices.append(fault)

    def buttons(self, device: Buttoned, action: Action) -> list[str]:
        return self._tables[device].get(action, [])

    def action(self, device: Buttoned, button: str) -> Action | None:
        return next((action for action, buttons in self._tables[device].items() if button in buttons), None)

    def is_default(self, device: Buttoned, *actions: Action) -> bool:
        return all(self.buttons(device, action) == self._defaults[device].get(action) for action in actions)

    def bind(self, device: Buttoned, action: Action, button: str) -> bool:
        """An action that loses its only button gets the old one of `action`. False if that strands it."""
        return self._make(partial(_bound, device, action, button))

    def reset(self, keep_tap: bool = False) -> None:
        """A one-switch player must keep `tap`, which is their switch."""
        taps = {device: table[Action.TAP][0] for device, table in self._tables.items() if keep_tap}
        self._make(lambda tables: self._defaults)
        for device, button in taps.items():
            self.bind(device, Action.TAP, button)

    def _make(self, change: Change) -> bool:
        if tables := change(self._tables):
            self._tables = tables
            self._file.change(change)
        return bool(tables)

    def _revised(self, found: Contents, changes: list[Change]) -> Revision:
        """The file as it is now, with `changes`; or our own keys, if they don't go together."""
        try:
            before = after = self._checked(found)
            for change in changes:
                after = change(after) or self._tables
        except BadInput as fault:
            found, before, after = Contents("", {}, [fault]), self._defaults, self._tables
        values = {
            f"{device}.{action}": None if buttons == self._defaults[device].get(action, []) else buttons
            for device, table in after.items()
            for action in Action
            if (buttons := table.get(action, [])) != before[device].get(action, [])
        }
        return Revision(found, values)

    def _checked(self, found: Contents) -> Keymaps:
        if found.faults:
            raise found.faults[0]
        tables, file = dict(self._defaults), self._file.path.name
        for name, entries in found.table.items():
            if name not in tables:
                raise BadInput(file, unknown(Message("device", "设备"), name, tables))
            device = name
            table = tables[device] = dict(tables[device])
            for key, buttons in convert(entries, dict[str, object], file, device).items():
                if key not in list(Action):
                    raise BadInput(file, device, unknown(Message("action", "动作"), key, Action))
                table[Action(key)] = [b.lower() for b in convert(buttons, list[str], file, f"{device}.{key}")]
            taken = {button for key in entries for button in table[Action(key)]}
            for action in table.keys() & set(YIELDING) - set(entries):
                table[action] = [button for button in table[action] if button not in taken]
            _check(table, device, file)
        return tables


def _bound(device: Buttoned, action: Action, button: str, tables: Keymaps) -> Keymaps | None:
    table = dict(tables[device])
    loser = next((other for other, buttons in table.items() if button in buttons), action)
    if loser is not action:
        table[loser] = [each for each in table[loser] if each != button] or table.get(action, [])
        if loser in ESSENTIAL and not table[loser]:
            return None
    return tables | {device: table | {action: [button]}}


def button_names(device: Buttoned) -> list[str]:
    """Those that can be bound, which are those that can be spoken."""
    prefix = f"keys.{device}."
    return [name.removeprefix(prefix) for name in read_lines("keys") if name.startswith(prefix)]


def _check(table: Keymap, device: Buttoned, file: str) -> None:
    known, users = button_names(device), dict[str, Action]()
    for action, buttons in table.items():
        key = f"{device}.{action}"
        if action in ESSENTIAL and not buttons:
            raise BadInput(file, Message(f"{key} needs a button", f"{key} 至少要有一个按键"))
        for button in buttons:
            if button not in known:
                raise BadInput(file, key, unknown(Message("button", "按键"), button, known))
            if (first := users.setdefault(button, action)) is not action:
                twice = Message(
                    f"`{button}` is bound twice, to {first} and to {action}",
                    f"按键 {button} 同时分给了 {first} 和 {action}",
                )
                raise BadInput(file, device, twice)
