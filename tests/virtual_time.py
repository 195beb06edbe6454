"""An event loop on which every pause keeps its true length, and none has to be waited for."""

import asyncio
import selectors


class VirtualTimeLoop(asyncio.SelectorEventLoop):
    """Jumps to its next timer. Work for a thread is done on the spot, and so takes no time."""

    def __init__(self):
        loop, self._time = self, 0.0

        class Selector(selectors.DefaultSelector):
            def select(self, timeout):
                assert timeout is not None, "Everything is waiting, and nothing is due."
                loop._time += timeout
                return super().select(0)

        super().__init__(Selector())

    def time(self):
        return self._time

    def run_in_executor(self, executor, work, *arguments):
        async def done():
            return work(*arguments)

        return self.create_task(done())


def on_virtual_time(work):
    with asyncio.Runner(loop_factory=VirtualTimeLoop) as runner:
        return runner.run(work)
