"""Which key or pad button makes which action. A player can change it, but never lock themselves out."""

import json
from collections import Counter
from typing import Literal

from game import assets
from game.core.actions import GESTURES, Action
from game.core.files import BadInput, convert, read_table, read_toml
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
        if self._path.exists():
            try:
                self._tables = self._read()
            except BadInput as fault:
                store.report(fault)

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
        self._tables = tables
        rows = [
            f"{device}.{action} = {json.dumps(buttons)}\n"
            for device, table in tables.items()
            for action, buttons in table.items()
            if not self.is_default(device, action)
        ]
        self._store.write(self._path, "".join(rows).encode())

    def _read(self) -> Tables:
        tables, names, file = dict(self._defaults), read_lines("keys"), self._path.name
        for name, entries in read_table(self._path).items():
            device: Buttoned = convert(name, Buttoned, f"{file}: device")  # type: ignore[arg-type]
            own = {
                convert(key, Action, f"{file}: {device}"): convert(
                    buttons, list[str], f"{file}: {device}.{key}"
                )
                for key, buttons in convert(entries, dict[str, object], f"{file}: {device}").items()
            }
            tables[device] = table = tables[device] | own
            uses = Counter(button for buttons in table.values() for button in buttons)
            for action, buttons in table.items():
                where = f"{file}: {device}.{action}"
                if action in ESSENTIAL and not buttons:
                    raise BadInput(f"{where} needs a button")
                for button in buttons:
                    if f"keys.{device}.{button}" not in names:
                        raise BadInput(f"{where}: unknown button `{button}`")
                    if uses[button] > 1:
                        raise BadInput(f"{where}: `{button}` is bound twice")
        return tables
