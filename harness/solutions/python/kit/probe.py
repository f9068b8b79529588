"""Counts and records a solution's calls: see harness/solutions/calls.hpp."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable
from types import CodeType, FrameType
from typing import TextIO

import wire

GENERATOR = 0x20  # A flag of a code object.
MOST_ITEMS = 64


def shown(value: object) -> str:
    """Empty for what is too large to record, or is no plain value."""
    if value is None or isinstance(value, (int, float, str)):
        return repr(value)
    if isinstance(value, (list, tuple, set, frozenset)) and len(value) <= MOST_ITEMS:
        items = [shown(item) for item in value]
        ordered = items if isinstance(value, (list, tuple)) else sorted(items)
        return f"[{','.join(ordered)}]" if all(items) else ""
    return ""


class Function:
    def __init__(self, frame: FrameType) -> None:
        code = frame.f_code
        self.name = code.co_name
        self.line = definition_line(code)
        names = code.co_varnames[: code.co_argcount]
        self.parameters = [name for name in names if name != "self"]
        self.calls = self.solved = self.depth = 0
        self.open: list[int] = []  # For each call under way, its number.


def definition_line(code: CodeType) -> int:
    """A code object starts at its first decorator."""
    with open("source", encoding="utf-8") as source:
        lines = source.readlines()[code.co_firstlineno - 1 :]
    return code.co_firstlineno + next(
        (i for i, line in enumerate(lines) if not line.lstrip().startswith("@")), 0
    )


class Probe:
    def __init__(
        self, out: TextIO, most_recorded: int, line: int, most_calls: int
    ) -> None:
        self.out = out
        self.most_calls, self.line, self.most_recorded = most_calls, line, most_recorded
        self.functions: dict[CodeType, Function] = {}

    def watching(self, ask: Callable[..., object]) -> Callable[..., object]:
        def watched(*arguments: object) -> object:
            self.functions = {}
            sys.setprofile(self.on_event)
            try:
                return ask(*arguments)
            finally:
                sys.setprofile(None)
                self.report()

        return watched

    def on_event(self, frame: FrameType, event: str, value: object) -> None:
        if event != "call" and event != "return":
            return
        code = frame.f_code
        function = self.functions.get(code)
        if function is None:
            is_comprehension = code.co_name[0] == "<" and code.co_name != "<lambda>"
            if (
                code.co_filename != "solution.py"
                or code.co_flags & GENERATOR
                or is_comprehension
            ):
                return
            function = self.functions[code] = Function(frame)
        if event == "return":
            number = function.open.pop()
            function.solved += function.calls > number
            if function.line == self.line and number <= self.most_recorded:
                if result := shown(value):
                    self.out.write(wire.line("result", result))
                self.out.write(wire.line("return", function.calls))
            return
        function.calls += 1
        function.open.append(function.calls)
        function.depth = max(function.depth, len(function.open))
        if function.line == self.line and function.calls <= self.most_recorded:
            given = frame.f_locals
            self.out.write(
                wire.line("call", [shown(given[name]) for name in function.parameters])
            )
        if function.calls > self.most_calls:
            self.report()
            print("cut", file=self.out, flush=True)
            os._exit(0)

    def report(self) -> None:
        for one in self.functions.values():
            head = " ".join([one.name, *one.parameters])
            self.out.write(
                wire.line("function", one.line, head, one.calls, one.solved, one.depth)
            )
