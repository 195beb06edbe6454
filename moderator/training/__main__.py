"""`uv run --group training python -m moderator.training` writes the two nets in assets/nets/."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer
from torch import multiprocessing

from moderator.common.paths import NETS
from moderator.training.course import PROCESSES, follow


def train(
    out: Annotated[Path, typer.Option(help="The folder to write the nets in.")] = NETS,
    seed: int = 1,
    share: Annotated[float, typer.Option(min=0.001, help="How much of the full training to do.")] = 1,
) -> None:
    """Draw cards, and train the nets that read them."""
    with TemporaryDirectory() as work:
        multiprocessing.spawn(follow, (Path(work), out, seed, share), PROCESSES)


if __name__ == "__main__":
    typer.run(train)
