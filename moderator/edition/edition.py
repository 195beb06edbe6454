"""All that an edition supplies."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from moderator.common.wall_time import WallTime
from moderator.edition import blocking
from moderator.edition.card_reader import CardReader
from moderator.edition.checks import Check
from moderator.edition.demo import Demo
from moderator.edition.devices import Devices
from moderator.edition.portrait_maker import MakePortrait
from moderator.edition.printer import Printer
from moderator.edition.public_link import PublicLink
from moderator.edition.speaker import MakeSpeaker
from moderator.voice.synthesizer import Synthesizer
from storage.folder import DataFolder


@dataclass(frozen=True, kw_only=True)
class Edition:
    store: DataFolder
    """The edition sees to it that no other copy of the app writes there."""
    runner: blocking.Runner
    card_reader: CardReader
    voice: Synthesizer
    speaker: MakeSpeaker
    public_link: PublicLink
    fonts: Mapping[str, str]
    """The console's typefaces, and the address of each."""
    printer: Printer
    make_portrait: MakePortrait
    devices: Devices | None = None
    """None if no other device can reach the party. Then there are no phones, and there is no pairing."""
    checks: tuple[Check, ...] = ()
    demo: Demo | None = None
    laptop_awake: bool | None = None
    """Whether the laptop is kept from sleeping. None if there is no laptop."""
    now: WallTime = field(default_factory=WallTime)
