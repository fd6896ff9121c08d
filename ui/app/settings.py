"""What the player has chosen for this device."""

from dataclasses import dataclass
from typing import Literal

from engine.saves import Format
from ui.app.store import Store

KEY = "settings"
Theme = Literal["system", "light", "dark"]


@dataclass(frozen=True)
class Settings:
    theme: Theme = "system"
    sound: bool = False
    haptics: bool = True


FORMAT = Format(Settings)


def read_settings(store: Store) -> Settings:
    return store.read(KEY, FORMAT) or Settings()


def write_settings(store: Store, settings: Settings) -> None:
    store.write(KEY, FORMAT, settings)
