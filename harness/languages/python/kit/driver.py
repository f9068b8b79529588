"""Puts questions to one attempt: see harness/languages/runtime.hpp."""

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
from functools import partial
from resource import RUSAGE_SELF, getrusage
from types import CodeType, ModuleType
from typing import Any, NoReturn, TextIO

import wire
from environment import MOST_CALLS_DEEP, add_import_paths, allow_deep_recursion
from values import ListNode, TreeNode, as_declared, as_plain

FILE = "solution.py"

ONLY_IN_PYTHON_2 = """xrange long unicode basestring raw_input unichr cmp maxint
has_key iteritems iterkeys itervalues izip imap ifilter""".split()


class WrongType(Exception):
    """Holds what a solution returned."""


def memory(field: str) -> int:
    with open("/proc/self/status", encoding="ascii", errors="replace") as status:
        return next(int(row.split()[1]) for row in status if field in row) * 1024


def run_all(pieces: list[tuple[CodeType, bool]], names: dict[str, Any]) -> None:
    for code, matters in pieces:
        try:
            exec(code, names)
        except BaseException:
            if matters:
                raise


def method_of(owner: str, method: str, names: dict[str, Any]) -> Callable[..., object]:
    if not owner:
        function: Callable[..., object] = names[method]
        return function
    made = names[owner]
    return lambda *arguments: getattr(made(), method)(*arguments)


def checked(value: Any, scalar: str, depth: int) -> object:
    """The answer, if it is of the right type. A number may stand for a truth."""
    if scalar in "?p":
        try:
            return as_plain(value)
        except TypeError:
            raise WrongType(value) from None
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


def guarded(answers: TextIO, work: Callable[[], None]) -> NoReturn:
    status = 0
    try:
        work()
    except BaseException as error:
        if not sys.stdout.closed:
            sys.stdout.flush()
        print(last_words(error), end="", file=answers, flush=True)
        status = 1
    os._exit(status)


def in_a_copy(answers: TextIO, work: Callable[[], None]) -> None:
    """If the copy of this process fails, so does this one."""
    if (child := os.fork()) == 0:
        guarded(answers, work)
    if status := os.waitpid(child, 0)[1]:
        if os.WIFSIGNALED(status):
            os.kill(os.getpid(), os.WTERMSIG(status))
        os._exit(1)


def sum_of(ask: Callable[..., object], first: int, last: int, scalar: str) -> str:
    step = 1 if first < last else -1
    total = 0
    for n in range(first, last + step, step):
        number: Any = checked(ask(n), scalar, 0)
        total += wire.weight_of(n) * number
    return f"{(total + 2**63) % 2**64 - 2**63} {number:d}"


def serve(questions: TextIO, answers: TextIO) -> None:
    limit, path, method, signature, *mode = sys.argv[1:]
    *types, (scalar, depth) = [(code[0], int(code[1])) for code in signature.split(",")]
    with open(path, "rb") as file:
        owner, declared, forms = marshal.load(file)
    # Only a run that needs one of these waits for it to load.
    probe = None
    if mode[:1] == ["count"]:
        from probe import Probe

        settings = [int(word.partition("=")[2]) for word in mode[1:6]]
        probe = Probe(answers, settings, looks_inside="--inside=1" in mode)
    pieces = forms[1 if probe and probe.watches_cells else 0]
    if is_program := scalar == "p":
        from program import output_of
    name = "__main__" if is_program else "solution"
    solution = sys.modules[name] = ModuleType(name)
    solution.__file__ = FILE
    add_import_paths(solution)
    names = vars(solution)
    names.update(ListNode=ListNode, TreeNode=TreeNode)
    allow_deep_recursion()
    if probe:
        probe.install(names)
    gc.freeze()
    at_start = memory("VmRSS")
    print("ready", file=answers, flush=True)
    if scalar != "?" or len(declared) != len(types) + 1:
        declared = ["?0"] * (len(types) + 1)
    if mode == ["signature"]:
        return print(*declared, file=answers, flush=True)
    if is_program:
        ask: Callable[..., object] = partial(output_of, partial(run_all, pieces, names))
    else:
        run_all(pieces, names)
        ask = method_of(owner, method, names)

    in_copies = probe is not None or is_program

    def answer(question: str) -> None:
        fields = iter(question.split())
        arguments = [
            as_declared(
                wire.take(fields, code[0] if asked == "?" else asked), code, names
            )
            for (asked, _), code in zip(types, declared)
        ]
        arguments += [wire.take(iter([field]), "t") for field in fields]
        if probe:
            probe.start(names)
        start = time.process_time()
        result = ask(*arguments)
        seconds = time.process_time() - start
        if probe:
            probe.report()
        if declared[-1] == "v0" and depth == 0:
            changed = (one for one in arguments if not isinstance(one, (int, str)))
            result = next(changed, None)
        # Under Landlock a copy can't read its own status.
        most = getrusage(RUSAGE_SELF).ru_maxrss * 1024 if in_copies else memory("VmHWM")
        peak = max(most - at_start, 0)
        reply = wire.put(checked(result, scalar, depth))
        if not sys.stdout.closed:
            sys.stdout.flush()
        cost = "" if probe else f" {seconds:.9f} {peak}"
        print(reply + cost, file=answers, flush=True)

    for question in questions:
        if mode == ["sums"]:
            first, last = map(int, question.split())
            print(sum_of(ask, first, last, scalar), file=answers, flush=True)
        elif in_copies:
            in_a_copy(answers, partial(answer, question))
        else:
            answer(question)
        if memory("VmRSS") - at_start > int(limit) // 8:
            release_memory(names)


def main() -> None:
    # The solution gets an empty input, and what it prints can't pass for an answer.
    questions, answers = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    site.setquit()
    guarded(answers, lambda: serve(questions, answers))


main()
