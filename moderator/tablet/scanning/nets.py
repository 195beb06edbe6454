"""Running the two nets with onnxruntime-web, in assets/scripts/tablet/indices/worker.js."""

import asyncio
from collections.abc import Sequence

from games.refusal import Refusal
from games.text import tr
from moderator.indices.corners import Line, Rows
from moderator.tablet.channel import Channel, PageError

PATIENCE = 60.0
NOT_LOADED = tr("Only printed codes can be read now. For an ordinary pack, go online and reopen the camera.")


class BrowserNets:
    def __init__(self, channel: Channel) -> None:
        self._channel = channel

    async def __call__(
        self, picture: bytes, sides: Sequence[int], most: int, near: Sequence[Line] = ()
    ) -> list[Rows]:
        job = {"file": picture, "sides": [*sides], "most": most, "near": [at for line in near for at in line]}
        try:
            return [*(await asyncio.wait_for(self._channel.call("indices", job), PATIENCE))["looks"]]
        except (PageError, TimeoutError) as error:
            self._channel.tell("indices-afresh")
            raise Refusal(NOT_LOADED) from error
