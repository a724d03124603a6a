"""Which key or pad button makes which action. A player can change it, but never lock themselves out."""

import json
from typing import Literal

from game import assets
from game.core.actions import GESTURES, Action
from game.core.files import BadInput, convert, nearest, read_table, read_toml
from game.core.lines import read_lines
from game.core.store import Store

Buttoned = Literal["keyboard", "gamepad"]
Table = dict[Action, list[str]]
Tables = dict[Buttoned, Table]

ESSENTIAL = (*GESTURES, Action.MENU)  # enough to finish every game, and to get back to the settings


class Bindings:
    def __init__(self, store: Store) -> None:
        self._store, self._path = store, store.home / "keys.toml"
        self._defaults = self._tables = read_toml(assets.CONFIG / "keys.toml", Tables)
        self._unusable = False
        if self._path.exists():
            try:
                self._tables = self._read()
            except BadInput as fault:
                store.report(fault)
                self._unusable = True

    def buttons(self, device: Buttoned, action: Action) -> list[str]:
        return self._tables[device].get(action, [])

    def action(self, device: Buttoned, button: str) -> Action | None:
        return next((action for action, buttons in self._tables[device].items() if button in buttons), None)

    def is_default(self, device: Buttoned, *actions: Action) -> bool:
        return all(self.buttons(device, action) == self._defaults[device].get(action) for action in actions)

    def bind(self, device: Buttoned, action: Action, button: str) -> bool:
        """An action that loses its only button gets the old one of `action`. False if that strands it."""
        table = dict(self._tables[device])
        if (loser := self.action(device, button)) and loser is not action:
            table[loser] = [each for each in table[loser] if each != button] or self.buttons(device, action)
            if loser in ESSENTIAL and not table[loser]:
                return False
        self._keep(self._tables | {device: table | {action: [button]}})
        return True

    def reset(self) -> None:
        self._keep(self._defaults)

    def _keep(self, tables: Tables) -> None:
        if self._unusable:  # its writer may want to mend it
            self._store.set_aside(self._path)
        self._tables, self._unusable = tables, False
        rows = [
            f"{device}.{action} = {json.dumps(buttons)}\n"
            for device, table in tables.items()
            for action, buttons in table.items()
            if not self.is_default(device, action)
        ]
        self._store.write(self._path, "".join(rows).encode())

    def _read(self) -> Tables:
        tables, file = dict(self._defaults), self._path.name
        for name, entries in read_table(self._path).items():
            if name not in tables:
                raise BadInput(f"{file}: unknown device `{name}`{nearest(name, tables)}")
            device = name
            table = tables[device] = dict(tables[device])
            for key, buttons in convert(entries, dict[str, object], f"{file}: {device}").items():
                if key not in list(Action):
                    raise BadInput(f"{file}: {device}: unknown action `{key}`{nearest(key, Action)}")
                table[Action(key)] = [
                    b.lower() for b in convert(buttons, list[str], f"{file}: {device}.{key}")
                ]
            _check(table, button_names(device), f"{file}: {device}")
        return tables


def button_names(device: Buttoned) -> list[str]:
    """Those that can be bound, which are those that can be spoken."""
    prefix = f"keys.{device}."
    return [name.removeprefix(prefix) for name in read_lines("keys") if name.startswith(prefix)]


def _check(table: Table, known: list[str], where: str) -> None:
    users: dict[str, Action] = {}
    for action, buttons in table.items():
        if action in ESSENTIAL and not buttons:
            raise BadInput(f"{where}.{action} needs a button")
        for button in buttons:
            if button not in known:
                raise BadInput(f"{where}.{action}: unknown button `{button}`{nearest(button, known)}")
            if users.setdefault(button, action) is not action:
                raise BadInput(f"{where}: `{button}` is bound twice, to {users[button]} and to {action}")
