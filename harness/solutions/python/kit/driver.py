"""Puts questions to one attempt: see harness/solutions/runtime.hpp."""

from __future__ import annotations

import gc
import marshal
import operator
import os
import reprlib
import site
import sys
import time
from collections.abc import Callable
from types import ModuleType
from typing import Any, TextIO

import wire
from environment import MOST_CALLS_DEEP, add_import_paths, allow_deep_recursion
from probe import Probe

FILE = "solution.py"

ONLY_IN_PYTHON_2 = """xrange long unicode basestring raw_input unichr cmp maxint
has_key iteritems iterkeys itervalues izip imap ifilter""".split()


class WrongType(Exception):
    """Holds what a solution returned."""


def memory(field: str) -> int:
    with open("/proc/self/status", encoding="ascii", errors="replace") as status:
        return next(int(row.split()[1]) for row in status if field in row) * 1024


def load(path: str, method: str, names: dict[str, Any]) -> Callable[..., object]:
    with open(path, "rb") as file:
        owner, pieces = marshal.load(file)
    for code, matters in pieces:
        try:
            exec(code, names)
        except BaseException:
            if matters:
                raise
    if not owner:
        function: Callable[..., object] = names[method]
        return function
    made = names[owner]
    return lambda *arguments: getattr(made(), method)(*arguments)


def checked(value: Any, scalar: str, depth: int) -> object:
    """The answer, if it is of the right type. A number may stand for a truth."""
    if depth > 0 and isinstance(value, (list, tuple)):
        return [checked(item, scalar, depth - 1) for item in value]
    if depth == 0 and scalar == "t" and isinstance(value, str):
        return value
    if depth == 0 and hasattr(value, "__index__"):
        number = operator.index(value)
        if scalar == "b":
            return number != 0
        if scalar == "n" and not isinstance(value, bool) and abs(number) < 2**63:
            return number
    raise WrongType(value)


def release_memory(names: dict[str, Any]) -> None:
    """A cache on a method keeps each call's object, though none comes again."""
    owners = [names, *(vars(one) for one in names.values() if isinstance(one, type))]
    for value in [value for owner in owners for value in owner.values()]:
        if not isinstance(value, type) and hasattr(value, "cache_clear"):
            value.cache_clear()
    gc.collect()


def last_words(error: BaseException) -> str:
    line, trace = 0, error.__traceback__
    while trace is not None:
        if trace.tb_frame.f_code.co_filename == FILE:
            line = trace.tb_lineno
        trace = trace.tb_next
    kind, text = "exception", f"uncaught {type(error).__name__}: {error}"[:200]
    if isinstance(error, WrongType):
        value = error.args[0]
        kind, text = "type", reprlib.repr(value)
        text += "" if value is None else f" (of type {type(value).__name__})"
    elif isinstance(error, RecursionError):
        depth = min(sys.getrecursionlimit(), MOST_CALLS_DEEP)
        kind, text = "stack", f"stack overflow (RecursionError) past {depth:,} calls"
    elif isinstance(error, MemoryError):
        kind = "memory"
    elif isinstance(error, ModuleNotFoundError):
        kind = "missing"
        text = f"it needs {error.name}, which is neither installed nor beside it"
    elif isinstance(error, OSError):
        kind = "missing"
        text = f"it needs a file or a service that the judge withholds ({error})"
    elif isinstance(error, SystemExit):
        text = "exited early"
    elif isinstance(error, TypeError) and line == 0 and "argument" in text:
        kind, text = "signature", str(error)
    elif any(f"'{name}'" in text for name in ONLY_IN_PYTHON_2):
        text += " (that is Python 2; the judge runs Python 3)"
    return wire.line(f"failed {kind}", line, text.removesuffix(": "))


def serve(questions: TextIO, answers: TextIO) -> None:
    limit, path, method, signature, *mode = sys.argv[1:]
    *types, (scalar, depth) = [(code[0], int(code[1])) for code in signature.split(",")]
    solution = sys.modules["solution"] = ModuleType("solution")
    solution.__file__ = FILE
    add_import_paths(solution)
    names = vars(solution)
    allow_deep_recursion()
    gc.freeze()
    at_start = memory("VmRSS")
    print("ready", file=answers, flush=True)
    ask = load(path, method, names)
    is_counting = mode[:1] == ["count"]
    if is_counting:
        settings = [int(word.partition("=")[2]) for word in mode[1:4]]
        ask = Probe(answers, *settings).watching(ask)
    for question in questions:
        fields = iter(question.split())
        if mode == ["sums"]:
            first, last = map(int, fields)
            step = 1 if first < last else -1
            total = 0
            for n in range(first, last + step, step):
                number: Any = checked(ask(n), scalar, 0)
                total += wire.weight_of(n) * number
            reply = f"{(total + 2**63) % 2**64 - 2**63} {number:d}"
        else:
            arguments = [wire.take(fields, letter) for letter, _ in types]
            start = time.process_time()
            answer = ask(*arguments)
            seconds = time.process_time() - start
            peak = max(memory("VmHWM") - at_start, 0)
            reply = wire.put(checked(answer, scalar, depth))
            reply += "" if is_counting else f" {seconds:.9f} {peak}"
        sys.stdout.flush()
        print(reply, file=answers, flush=True)
        if memory("VmRSS") - at_start > int(limit) // 8:
            release_memory(names)


def main() -> None:
    # The solution gets an empty input, and what it prints can't pass for an answer.
    questions, answers = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    site.setquit()
    try:
        serve(questions, answers)
    except BaseException as error:
        sys.stdout.flush()
        print(last_words(error), end="", file=answers, flush=True)
    os._exit(0)


main()
