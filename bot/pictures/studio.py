"""Drawing in a child process, which uses a second core and never holds up the event loop's thread."""

import contextlib
import logging
import os
import pickle
import signal
import subprocess
import sys
from pathlib import Path

from bot.logs import log_to_stderr, report_bug
from bot.pictures.scenes import Plate, Scene

log = logging.getLogger(__name__)


class Studio:
    """Blocking, and for one thread at a time. A child that dies is replaced at the next picture."""

    def __init__(self) -> None:
        self._child: subprocess.Popen[bytes] | None = None

    def warm_up(self) -> None:
        self.draw(Plate("roach-cover"))

    def draw(self, scene: Scene) -> bytes:
        """Empty if the picture could not be drawn."""
        try:
            child = self._child = self._child or _spawn()
            assert child.stdin is not None
            assert child.stdout is not None
            pickle.dump(scene, child.stdin)
            child.stdin.flush()
            return bytes(pickle.load(child.stdout))
        except (OSError, EOFError, pickle.UnpicklingError):
            log.warning("The drawing process stopped")
            self.close()
            return b""

    def close(self) -> None:
        child, self._child = self._child, None
        if child is not None:
            with contextlib.suppress(OSError), child:
                child.kill()


def _spawn() -> subprocess.Popen[bytes]:
    environ = {name: value for name, value in os.environ.items() if name != "DISCORD_TOKEN"}
    environ["PYTHONPATH"] = os.pathsep.join(
        filter(None, [str(Path(__file__).parents[2]), environ.get("PYTHONPATH")])
    )
    # -P: a folder named `bot` in the working folder must not be taken for this one.
    command = [sys.executable, "-P", "-m", "bot.pictures.studio"]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environ)


def _serve() -> None:
    """Ends with its input, so it never outlives the bot, even after kill -9."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    from bot.pictures.draw import draw, warm_up

    log_to_stderr()
    warm_up()
    with contextlib.suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            scene = pickle.load(sys.stdin.buffer)
            try:
                image = draw(scene)
            except Exception as error:
                report_bug(error, "drawing a picture")
                image = b""
            pickle.dump(image, sys.stdout.buffer)
            sys.stdout.buffer.flush()
    os._exit(0)  # a normal exit would try to flush the broken pipe again


if __name__ == "__main__":
    _serve()
