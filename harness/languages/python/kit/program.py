"""Runs a whole program on a text, as a contest's judge does."""

from __future__ import annotations

import atexit
import os
import sys
import tempfile
import threading
from collections.abc import Callable


def output_of(run: Callable[[], None], text: str, *arguments: str) -> str:
    """It takes over the standard streams, so the process is good for no more."""
    given, printed = tempfile.TemporaryFile(dir="."), tempfile.TemporaryFile(dir=".")
    given.write(text.encode())
    given.seek(0)
    os.dup2(given.fileno(), 0)
    os.dup2(printed.fileno(), 1)
    sys.stdin, sys.stdout = open(0, closefd=False), open(1, "w", closefd=False)
    sys.argv[:] = ["solution.py", *arguments]
    failures: list[BaseException | None] = []
    threading.excepthook = lambda failed: failures.append(failed.exc_value)
    try:
        run()
    except SystemExit as ending:
        if ending.code:
            raise
    for thread in threading.enumerate():
        if thread is not threading.current_thread() and not thread.daemon:
            thread.join()
    for failure in failures:
        if failure is not None and not isinstance(failure, SystemExit):
            raise failure
    atexit._run_exitfuncs()
    if not sys.stdout.closed:
        sys.stdout.flush()
    printed.seek(0)
    return printed.read().decode(errors="replace")
