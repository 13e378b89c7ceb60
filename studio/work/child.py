"""The process that holds the models. It runs the steps that arrive on its standard input."""

import gc
import logging
import os
import pickle
import queue
import signal
import threading
import time
from collections.abc import Callable
from functools import partial
from typing import IO, Any

from pipelines.models import memory
from pipelines.models.download import forbid_kernels
from pipelines.models.host import ModelHost, NoModel, brief
from pipelines.models.progress import PassedOver, Progress
from pipelines.writing.asking import BadReply
from story.errors import Breakdown, Cancelled, NextleafError, Outage

_REPORT_SECONDS = 0.12
# Those that the parent tells apart.
_FAILURES = (BadReply, NoModel, Outage, Breakdown, NextleafError)
_YOUNG_OBJECTS = 20_000
log = logging.getLogger(__name__)


def main() -> None:
    # Native libraries print to standard output, so the parent's pipe is moved out of their way.
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    # On Windows, loading a native library stalls while a thread reads standard input, so that moves too.
    orders = os.fdopen(os.dup(0), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    logging.basicConfig(level=logging.WARNING)
    forbid_kernels()
    # By default the collector walks all that torch and transformers have imported, again and again as they load.
    gc.set_threshold(_YOUNG_OBJECTS)
    _Child(orders, replies).serve()


class _Child:
    def __init__(self, orders: IO[bytes], replies: IO[bytes]) -> None:
        self._orders, self._replies = orders, replies
        self._steps: queue.Queue[Any] = queue.Queue()
        self._cancelled = threading.Event()
        self._sending = threading.Lock()
        self._last = ("", 0.0)

    def serve(self) -> None:
        threading.Thread(target=self._listen, daemon=True).start()
        host = None
        while True:
            step, arguments, lineup = self._steps.get()
            host = host or ModelHost(lineup)
            host.begin(lineup, self._report, partial(self._send, "news"))
            try:
                self._send("done", run_step(host, step, arguments))
            except Cancelled:
                self._send("cancelled", None)
            except NextleafError as error:
                kind = next(each for each in _FAILURES if isinstance(error, each))
                self._send("failed", kind(str(error)))

    def _listen(self) -> None:
        try:
            while True:
                if (order := pickle.load(self._orders)) is None:
                    self._cancelled.set()
                else:
                    self._cancelled.clear()
                    self._steps.put(order)
        except EOFError:
            os._exit(0)
        except Exception:
            log.exception("A step could not be read")
            os._exit(1)

    def _report(self, news: Progress | PassedOver) -> None:
        if isinstance(news, Progress):
            if self._cancelled.is_set():
                raise Cancelled
            if self._last[0] == news.label and time.monotonic() - self._last[1] < _REPORT_SECONDS:
                return
            self._last = (news.label, time.monotonic())
        self._send("news", news)

    def _send(self, kind: str, body: Any) -> None:
        with self._sending:
            pickle.dump((kind, body), self._replies)
            self._replies.flush()


def run_step(host: ModelHost, step: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
    """Every failure becomes one message. Out of memory, a step gets it all to itself, and then a smaller writer."""
    while True:
        try:
            return step(host, *arguments)
        except (Cancelled, NextleafError):
            raise
        except Exception as error:
            log.exception("A step failed")
            model = host.last_used.name if host.last_used else "A step"
            if not memory.ran_out(error):
                raise NextleafError(
                    f"{model} failed ({brief(error)}). The library’s models.log has more."
                ) from None
        crowded = len(host.loaded) > 1
        host.unload_all()
        if not (crowded or host.step_down()):
            raise Breakdown(
                f"{model} ran out of memory. Close other programs or choose a smaller profile, then try again."
            )


if __name__ == "__main__":
    main()
