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

    def findings(self, tablet: readiness.Tablet | None = None) -> list[Finding]:
        """For that tablet. The terminal names none, and is told what any console last found."""
        tablet, devices = tablet or self.tablet, self.edition.devices
        if devices and not self.table.mirroring.on:
            found = readiness.findings(
                self.public_state, self.announcer, tablet, devices.address, devices.screen_url
            )
        else:
            how_to_open = self.edition.public_link.how_to_open
            found = readiness.findings_alone(self.public_state, self.announcer, tablet, how_to_open)
        found += (check.finding for check in self.edition.checks)
        return (
            found
            if self.edition.laptop_awake is None
            else [*found, readiness.laptop_awake(self.edition.laptop_awake)]
        )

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
