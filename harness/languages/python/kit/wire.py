"""Values as fields of a line: see harness/input/wire.hpp."""

from __future__ import annotations

from collections.abc import Iterator

MOST_BITS = 14_000  # Python refuses to print a longer number.
PLAIN = frozenset(range(33, 127)) - {ord("%")}


def put(value: object) -> str:
    if isinstance(value, str):
        data = value.encode(errors="backslashreplace")
        return '"' + "".join(chr(b) if b in PLAIN else f"%{b:02x}" for b in data)
    if isinstance(value, (list, tuple)):
        return " ".join([f"#{len(value)}", *map(put, value)])
    if value is None or isinstance(value, bool):
        return "~null" if value is None else f"~{value}".lower()
    if isinstance(value, int) and abs(value) < 2**63:
        return str(value)
    is_endless = isinstance(value, int) and value.bit_length() > MOST_BITS
    return "~inf" if is_endless else f"~{value}"


def line(kind: str, *values: object) -> str:
    return " ".join([kind, *map(put, values)]) + "\n"


def take(fields: Iterator[str], scalar: str) -> object:
    field = next(fields)
    if field[0] == "#":
        return [take(fields, scalar) for _ in range(int(field[1:]))]
    if field[0] == '"':
        first, *escaped = field[1:].split("%")
        rest = (bytes.fromhex(part[:2]) + part[2:].encode() for part in escaped)
        return (first.encode() + b"".join(rest)).decode(errors="replace")
    if field[0] == "~":
        return None if field == "~null" else float(field[1:])
    return field != "0" if scalar == "b" else int(field)


def weight_of(n: int) -> int:
    """Of the answer to n, in the sum of a range's answers."""
    weight = n * 0x9E3779B97F4A7C15 % 2**64
    weight = (weight ^ weight >> 31) * 0xBF58476D1CE4E5B9 % 2**64
    return (weight ^ weight >> 29) | 1
