"""What every console shares."""

from collections import defaultdict
from dataclasses import dataclass, field

from moderator.common.changes import Changes
from moderator.console.draft import Draft
from moderator.edition.checks import Finding
from moderator.edition.edition import Edition
from moderator.party import readiness
from moderator.party.loan import Loan
from moderator.phones import PhoneSeats
from moderator.table.table import Table
from moderator.views.public_state import PublicState
from moderator.voice import Announcer


@dataclass(frozen=True)
class Services:
    edition: Edition
    table: Table
    public_state: PublicState
    announcer: Announcer
    phone_seats: PhoneSeats
    loan: Loan
    unsent_names: defaultdict[str, Draft] = field(default_factory=lambda: defaultdict(Draft))
    """What each device has typed and not yet added, so that a reload does not lose it."""
    unchecked_names: defaultdict[str, list[tuple[str, bool]]] = field(
        default_factory=lambda: defaultdict(list)
    )
    """Likewise each name that it has yet to settle, and whether that guest is to play."""
    tablet: readiness.Tablet = field(default_factory=readiness.Tablet)
    cameras: dict[str, Finding] = field(default_factory=dict)
    """What each device has found of its own, by its id."""

    @property
    def screen_is_here(self) -> bool:
        """The big screen is this device's own display or a window of it, so the voice belongs here too."""
        return not self.edition.devices or self.table.mirroring.on

    def switch_demo(self) -> None:
        """Into the demo or out of it. A console that is mirrored stays so."""
        assert self.edition.demo, "The menu offers the demo only where there is one."
        self.edition.demo.switch(self.table.mirroring.on)

    def findings(self, tablet: readiness.Tablet) -> list[Finding]:
        """What is ready for tonight and what is not, given what is known of the console's device."""
        edition = self.edition
        if edition.devices and not self.screen_is_here:
            found = readiness.findings(self.public_state, self.announcer, tablet, edition.devices)
        else:
            how_to_open = edition.public_link.how_to_open
            found = readiness.findings_alone(self.public_state, self.announcer, tablet, how_to_open)
        found += (check.finding for check in edition.checks)
        if edition.laptop_awake is not None:
            found.append(readiness.laptop_awake(edition.laptop_awake))
        return found

    @property
    def changes(self) -> tuple[Changes, ...]:
        """Everything that a console redraws for."""
        return (
            self.table.changes,
            self.public_state.screen_changes,
            self.edition.voice.changes,
            self.announcer.changes,
            *([self.edition.devices.changes] if self.edition.devices else []),
            self.phone_seats.phone_changes,
            self.loan.changes,
            *(check.changes for check in self.edition.checks),
        )
