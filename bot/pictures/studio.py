"""Where pictures are drawn, off the event loop: in a child process, or in a thread."""

import asyncio
import contextlib
import itertools
import logging
import os
import pickle
import signal
import struct
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Protocol

from bot.logs import log_to_stderr, report_bug
from bot.pictures import draw as here
from bot.pictures.scenes import Plate, Scene

log = logging.getLogger(__name__)

HUNG_AFTER = 30  # seconds for one picture, start-up included
_HEADER = struct.Struct("QI")  # the order's number, and the size of the picture that follows


class Studio(Protocol):
    async def start(self) -> None: ...
    async def draw(self, scene: Scene) -> bytes: ...
    async def close(self) -> None: ...


class ThreadStudio:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "drawing")

    async def start(self) -> None:
        await asyncio.get_running_loop().run_in_executor(self._thread, here.warm_up)

    async def draw(self, scene: Scene) -> bytes:
        return await asyncio.get_running_loop().run_in_executor(self._thread, here.draw, scene)

    async def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)


class ProcessStudio:
    """Uses a second core. A child that dies or hangs is replaced at the next picture."""

    def __init__(self) -> None:
        self._child: _Child | None = None
        self._spawning = asyncio.Lock()

    async def start(self) -> None:
        await self.draw(Plate("roach-cover"))

    async def draw(self, scene: Scene) -> bytes:
        """Empty if the picture could not be drawn."""
        try:
            async with self._spawning:
                if self._child is None or not self._child.takes_orders:
                    self._child = await _spawn()
                child = self._child
        except OSError as error:
            log.warning("The drawing process could not be started: %s", error.strerror)
            return b""
        try:
            async with asyncio.timeout(HUNG_AFTER):
                return await child.order(scene)
        except TimeoutError:
            log.warning("The drawing process hung")
            child.dismiss()
            return b""

    async def close(self) -> None:
        if self._child is not None:
            self._child.dismiss()
            await self._child.ended.wait()


class _Child(asyncio.SubprocessProtocol):
    """Orders queue in the pipe, so the child never waits for the event loop between two."""

    def __init__(self) -> None:
        self.ended = asyncio.Event()
        self._numbers = itertools.count()
        # By number, not by turn: a hand must never be taken for a table's picture.
        self._orders: dict[int, asyncio.Future[bytes]] = {}
        self._received = bytearray()
        self._dismissed = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport: asyncio.SubprocessTransport = transport  # type: ignore[assignment]
        self._input: asyncio.WriteTransport = self.transport.get_pipe_transport(0)  # type: ignore[assignment]

    @property
    def takes_orders(self) -> bool:
        return not (self._dismissed or self._input.is_closing())

    def dismiss(self) -> None:
        self._dismissed = True
        self.transport.close()

    def order(self, scene: Scene) -> asyncio.Future[bytes]:
        number = next(self._numbers)
        self._input.write(pickle.dumps((number, scene)))
        self._orders[number] = asyncio.get_running_loop().create_future()
        return self._orders[number]

    def pipe_data_received(self, fd: int, data: bytes) -> None:
        received = self._received
        received += data
        while len(received) >= _HEADER.size:
            number, size = _HEADER.unpack_from(received)
            end = _HEADER.size + size
            if len(received) < end:
                break
            self._deliver(number, bytes(received[_HEADER.size : end]))
            del received[:end]

    def connection_lost(self, exc: Exception | None) -> None:
        if not self._dismissed:
            log.warning("The drawing process stopped")
            self.dismiss()
        for number in list(self._orders):
            self._deliver(number, b"")
        self.ended.set()

    def _deliver(self, number: int, image: bytes) -> None:
        order = self._orders.pop(number)
        if not order.cancelled():
            order.set_result(image)


async def _spawn() -> _Child:
    environ = {name: value for name, value in os.environ.items() if name != "DISCORD_TOKEN"}
    environ["PYTHONPATH"] = os.pathsep.join(
        filter(None, [str(Path(__file__).parents[2]), environ.get("PYTHONPATH")])
    )
    # Otherwise glibc gives each picture's buffers back to the system, and faults them in again.
    environ |= {"MALLOC_MMAP_THRESHOLD_": str(4 << 20), "MALLOC_TRIM_THRESHOLD_": str(16 << 20)}
    # -P: a folder named `bot` in the working folder must not be taken for this one.
    command = [sys.executable, "-P", "-m", "bot.pictures.studio"]
    _, child = await asyncio.get_running_loop().subprocess_exec(_Child, *command, stderr=None, env=environ)
    return child


def _serve() -> None:
    """Ends with its input, so it never outlives the bot, even after kill -9."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    log_to_stderr()
    here.warm_up()
    with contextlib.suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            number, scene = pickle.load(sys.stdin.buffer)
            try:
                image = here.draw(scene)
            except Exception as error:
                report_bug(error, "drawing a picture")
                image = b""
            sys.stdout.buffer.write(_HEADER.pack(number, len(image)) + image)
            sys.stdout.buffer.flush()
    os._exit(0)  # a normal exit would try to flush the broken pipe again


if __name__ == "__main__":
    _serve()
