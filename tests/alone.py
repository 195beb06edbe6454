"""The console as a tablet alone has it, with no other device, but quick to start and to tap."""

from dataclasses import replace

from moderator.laptop import app
from tests.forking import ForkedApp


def _alone():
    console = app.console
    app.console = lambda services: console(replace(services, edition=replace(services.edition, devices=None)))
    ForkedApp.main()


class AloneApp(ForkedApp):
    main = staticmethod(_alone)
