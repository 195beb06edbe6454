"""`grand-emperor publish`."""

from pathlib import Path
from typing import Annotated

import typer

from moderator.cli.options import fail


def publish(
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", help="A new or empty folder, or an earlier site.", readable=False)
    ],
) -> None:
    """Write the tablet's edition, as a static site."""
    from moderator.tablet.publishing import site
    from moderator.tablet.publishing.gathering import CannotPublish

    try:
        site.publish(folder, typer.echo)
    except CannotPublish as error:
        fail(error)
    except OSError as error:
        fail(f"{str(error.filename or folder)!r} cannot be written ({error.strerror}).")
    typer.echo(f"Wrote {str(folder)!r}. Put it on any HTTPS host, and open its address on the tablet.")
