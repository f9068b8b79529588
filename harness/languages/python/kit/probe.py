"""Counts and records a solution's calls: see harness/solutions/calls.hpp."""

from __future__ import annotations

import functools
import itertools
import operator
import os
import time
import tracemalloc
from collections.abc import Callable, Hashable, Iterator, Sized
from types import CodeType
from typing import Any, NoReturn, TextIO, TypeVar

import wire
from cells import Cells

MOST_ITEMS = 64
STEPS_IN_A_CALL = 12  # A watched call takes about as long.
ITEMS_IN_A_STEP = 4  # The library is so much quicker than a loop, at least.
BYTES_IN_A_FRAME = 150

Anything = Callable[..., Any]
T = TypeVar("T")

node_numbers: dict[object, int] = {}


def shown(value: object) -> str:
    """Empty for what is too large to record, or is no plain value."""
    if value is None or isinstance(value, (int, float, str)):
        return repr(value)
    if isinstance(value, (list, tuple, set, frozenset)) and len(value) <= MOST_ITEMS:
        items = [shown(item) for item in value]
        ordered = items if isinstance(value, (list, tuple)) else sorted(items)
        return f"[{','.join(ordered)}]" if all(items) else ""
    if hasattr(value, "val") and isinstance(value, Hashable):
        return f"node {node_numbers.setdefault(value, len(node_numbers) + 1)}"
    return ""


def frozen(value: object) -> object:
    if isinstance(value, (list, tuple)):
        return tuple(map(frozen, value))
    return frozenset(value) if isinstance(value, set) else value


class Function:
    def __init__(self, code: CodeType, line: int, name: str) -> None:
        self.line, self.name = line, name
        self.all_names = code.co_varnames[: code.co_argcount]
        self.parameters = [name for name in self.all_names if name != "self"]
        self.calls = self.solved = self.depth = self.open = 0
        self.cache_size = self.cache_hits = 0

    def arguments(
        self, function: Anything, given: tuple[object, ...], named: dict[str, object]
    ) -> list[object]:
        defaults = zip(self.all_names[::-1], (function.__defaults__ or ())[::-1])
        values = {**dict(defaults), **dict(zip(self.all_names, given)), **named}
        return [values.get(name) for name in self.parameters]


class Probe:
    """It must be installed before the solution is loaded, and counts from start."""

    def __init__(self, out: TextIO, settings: list[int], looks_inside: bool) -> None:
        self.out, self.looks_inside = out, looks_inside
        self.most_recorded, self.line, self.most_steps, self.key, self.weighs = settings
        self.watches_cells = looks_inside and self.most_recorded > 0 and not self.line
        self.cells = Cells(self.most_recorded, shown)
        self.functions: dict[CodeType, Function] = {}
        self.charged = self.started_at = 0
        self.unspent: Iterator[bool] = itertools.repeat(True)
        self.is_counting = False

    def install(self, names: dict[str, Any]) -> None:
        names.update(
            __step__=self.unspent.__next__,
            __watch__=self.watch,
            __cells__=self.cells.watched,
            __walks__=self.charging(lambda n: n // ITEMS_IN_A_STEP),
            __halves__=self.charging(int.bit_length),
            __sorts__=self.charging(lambda n: n * n.bit_length()),
        )
        vars(functools).update(lru_cache=self.noting_size(functools.lru_cache))

    def start(self, names: dict[str, Any]) -> None:
        for one in self.functions.values():
            one.calls = one.solved = one.depth = one.cache_hits = 0
        # A step is one call of the library's own code, which is all that is quick.
        self.unspent = itertools.repeat(True, self.most_steps)
        steps = itertools.chain(self.unspent, iter(self.give_up, None))
        names["__step__"] = steps.__next__
        self.charged, self.is_counting = 0, True
        if self.weighs:
            tracemalloc.start()
        self.started_at = time.process_time_ns()

    def give_up(self) -> NoReturn:
        print("cut", file=self.out, flush=True)
        os._exit(1)

    def charging(self, steps_for: Callable[[int], int]) -> Callable[[T], T]:
        def charge(value: T) -> T:
            if isinstance(value, Sized) and not isinstance(value, type):
                self.charged += steps_for(len(value))
                if self.charged > self.most_steps and self.is_counting:
                    self.give_up()
            return value

        return charge

    def noting_size(self, lru_cache: Anything) -> Anything:
        def sized(maxsize: Any = 128, typed: bool = False) -> Any:
            def decorate(function: Anything) -> Any:
                code = getattr(getattr(function, "__wrapped__", None), "__code__", None)
                cached = lru_cache(maxsize, typed)(function)
                if code not in self.functions:
                    return cached
                own = self.functions[code]
                own.cache_size = maxsize or 0
                return self.showing_hits(cached, own) if self.looks_inside else cached

            return sized()(maxsize) if callable(maxsize) else decorate

        return sized

    def showing_hits(self, cached: Any, own: Function) -> Anything:
        @functools.wraps(cached)
        def ask(*given: object, **named: object) -> object:
            before = own.calls
            result = cached(*given, **named)
            if own.calls > before:
                return result
            own.calls += 1
            own.cache_hits += 1
            own.depth = max(own.depth, own.open + 1)
            is_wanted = own.line == self.line and own.calls <= self.most_recorded
            if is_wanted and self.is_counting:
                arguments = own.arguments(cached.__wrapped__.__wrapped__, given, named)
                self.out.write(
                    wire.line("call", [*map(shown, arguments)])
                    + wire.line("hit")
                    + wire.line("result", shown(result))
                    + wire.line("return", own.calls)
                )
            return result

        vars(ask).update(cache_clear=cached.cache_clear, cache_info=cached.cache_info)
        return ask

    def watch(self, line: int, name: str) -> Callable[[Anything], Anything]:
        def decorate(function: Anything) -> Anything:
            code = function.__code__
            if code not in self.functions:
                self.functions[code] = Function(code, line, name)
            watched = self.counted(function, self.functions[code])
            if self.key and line == self.line:
                watched = self.remembered(watched, function)
            return functools.wraps(function)(watched)

        return decorate

    def counted(self, function: Anything, own: Function) -> Anything:
        most_recorded = self.most_recorded if own.line == self.line else 0

        def watched(*given: object, **named: object) -> object:
            number = own.calls = own.calls + 1
            own.open += 1
            if own.open > own.depth:
                own.depth = own.open
            self.charged += STEPS_IN_A_CALL
            if self.charged > self.most_steps and self.is_counting:
                self.give_up()
            is_recorded = number <= most_recorded and self.is_counting
            if is_recorded:
                arguments = own.arguments(function, given, named)
                self.out.write(wire.line("call", [*map(shown, arguments)]))
            try:
                result = function(*given, **named)
                if is_recorded and result is not None and shown(result):
                    self.out.write(wire.line("result", shown(result)))
                return result
            finally:
                own.open -= 1
                own.solved += own.calls > number
                if is_recorded:
                    self.out.write(wire.line("return", own.calls))

        return watched

    def remembered(self, watched: Anything, function: Anything) -> Anything:
        own = self.functions[function.__code__]
        memo: dict[object, object] = {}

        def look_up(*given: object, **named: object) -> object:
            arguments = own.arguments(function, given, named)
            key = frozen([one for i, one in enumerate(arguments) if self.key >> i & 1])
            if key not in memo:
                memo[key] = watched(*given, **named)
            return memo[key]

        return look_up

    def report(self) -> None:
        nanoseconds = time.process_time_ns() - self.started_at
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        for one in self.functions.values():
            head = " ".join([one.name, *one.parameters])
            self.out.write(
                wire.line("function", one.line, head, one.calls, one.solved, one.depth)
                + wire.line("cache", one.line, one.cache_size, one.cache_hits)
            )
            peak += BYTES_IN_A_FRAME * one.depth
        steps = self.charged + self.most_steps - operator.length_hint(self.unspent)
        self.out.write(self.cells.events())
        self.out.write(wire.line("work", steps, peak, nanoseconds))
