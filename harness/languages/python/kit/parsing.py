"""Parses a file as it was pasted or saved."""

from __future__ import annotations

import ast
import re
import textwrap

FILE = "solution.py"

PYTHON_2 = re.compile(
    r"""\b(print|exec)\s+[^\s=(.,)]|\bexcept\s+[\w.]+\s*,|\braise\s+\w+\s*,|<>|`.+`
    |\b\d+L\b|\b0[0-7]+\b|\bur["']|\blambda\s*\(""",
    re.VERBOSE,
)


def parse(text: str, cell_starts: list[int], methods: list[str]) -> ast.Module:
    """Raises SyntaxError. A cell that fails and holds no method is left out."""
    lines = text.split("\n")
    starts = [start - 1 for start in cell_starts] or [0]
    body: list[ast.stmt] = []
    for start, end in zip(starts, [*starts[1:], len(lines)]):
        cell = "\n" * start + "\n".join(lines[start:end])
        try:
            body += parse_cell(cell).body
        except SyntaxError as error:
            if cell_starts and not any(f"def {name}" in cell for name in methods):
                continue
            if PYTHON_2.search("".join(lines[(error.lineno or 1) - 1 :][:1])):
                error.msg = f"this is Python 2; the judge runs Python 3 ({error.msg})"
            raise
    return ast.Module(body, [])


def parse_cell(text: str) -> ast.Module:
    try:
        return checked(text)
    except IndentationError as error:
        # All of it may be indented, or some by tabs and some by spaces.
        readings = {}
        for width in (4, 8):
            try:
                tree = checked(textwrap.dedent(text.expandtabs(width)))
            except SyntaxError:
                continue
            readings[ast.dump(tree)] = tree
        if len(readings) == 1:
            return readings.popitem()[1]
        if readings:
            error.msg = "it mixes tabs and spaces, and the width of a tab matters"
        raise


def checked(text: str) -> ast.Module:
    """Some errors, such as a stray return, show only when it is compiled."""
    tree = ast.parse(text, FILE)
    compile(tree, FILE, "exec", dont_inherit=True)
    return tree
