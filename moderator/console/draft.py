"""Text being typed. It is not state: redrawing on each key would race the typing on a slow link."""

from dataclasses import dataclass


@dataclass
class Draft:
    text: str = ""

    def clear(self) -> None:
        self.text = ""
