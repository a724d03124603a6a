"""Tells a virtual machine's delays from the game's own.

A hypervisor takes an idle core away, and can need milliseconds to bring it back; now and then it takes a
busy one too. No program can play through either.
"""

import os
from contextlib import contextmanager, suppress
from multiprocessing import Process, SimpleQueue
from time import perf_counter, sleep

PAUSE = 0.003  # seconds; about what the quick buffer can bridge


def keep_awake(core, _):
    """Runs only when nothing else wants the core."""
    os.sched_setaffinity(0, {core})
    os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    while True:
        pass


def watch(core, pauses):
    """No program here can delay a real-time process. Without the right to be one, it notes no pause."""
    os.sched_setaffinity(0, {core})
    with suppress(PermissionError):
        os.sched_setscheduler(0, os.SCHED_FIFO, os.sched_param(50))
        last = perf_counter()
        while True:
            sleep(0.001)
            if (now := perf_counter()) - last > PAUSE:
                pauses.put((last, now))
            last = now


class Host:
    def __init__(self):
        self.reports, self._pauses = SimpleQueue(), []

    def paused(self, start, end):
        """The longest time for which a core was gone between two readings of `time.perf_counter`."""
        while not self.reports.empty():
            self._pauses.append(self.reports.get())
        return max([0, *(min(end, until) - max(start, since) for since, until in self._pauses)])


@contextmanager
def open_host(steady):
    """Unless `steady`, the machine is left as it is and every delay counts as the game's."""
    host, cores = Host(), os.sched_getaffinity(0) if steady else ()
    helpers = [
        Process(target=job, args=(core, host.reports)) for core in cores for job in (keep_awake, watch)
    ]
    for helper in helpers:
        helper.start()
    try:
        yield host
    finally:
        for helper in helpers:
            helper.kill()
