"""Watches a solution's lists and dicts, to find the table that it fills."""

from __future__ import annotations

import ast
import copy
from collections.abc import Callable
from typing import Any, NamedTuple

import wire

Position = tuple[object, ...]


def watch(node: ast.expr) -> ast.expr:
    name = ast.Constant(getattr(node, "id", getattr(node, "attr", "table")))
    return ast.Call(ast.Name("__cells__", ast.Load()), [node, name], [])


class Watcher(ast.NodeTransformer):
    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        if not isinstance(node.slice, ast.Slice) and not isinstance(node.ctx, ast.Del):
            node.value = watch(node.value)
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.func, ast.Attribute) and node.func.attr == "append":
            node.func.value = watch(node.func.value)
        return node


def with_cells_watched(node: ast.stmt) -> ast.stmt:
    changed: ast.stmt = Watcher().visit(copy.deepcopy(node))
    return ast.fix_missing_locations(changed)


class Cell(NamedTuple):
    root: int  # The identity of the outermost list or dict.
    position: Position


class Write(NamedTuple):
    cell: Cell
    value: str
    reads: dict[Cell, str]  # With the values that they had.


class Table:
    """The lists that have had one name: a loop may make a new one for each row."""

    def __init__(self, name: str) -> None:
        self.name, self.count = name, 0
        self.writes: list[Write] = []

    def events(self) -> str:
        """Empty unless a cell is worked out from others."""
        roots = list(dict.fromkeys(write.cell.root for write in self.writes))

        def position(cell: Cell) -> object:
            row = (roots.index(cell.root),) if len(roots) > 1 else ()
            whole = row + cell.position
            return whole[0] if len(whole) == 1 else whole

        lines, known, has_reads = [], set(), False
        for cell, value, reads in self.writes:
            for read in (one for one in reads if one.root in roots):
                if read not in known:
                    lines.append(wire.line("given", position(read), reads[read]))
                lines.append(wire.line("read", position(read)))
                known.add(read)
                has_reads = True
            lines.append(wire.line("store", position(cell), value))
            known.add(cell)
        lines.append(wire.line("table", "rows" if roots[1:] else self.name, self.count))
        return "".join(lines) if has_reads else ""


class Cells:
    def __init__(self, most_writes: int, shown: Callable[[object], str]) -> None:
        self.most_writes, self.shown = most_writes, shown
        # Each container is kept, so that no other gets its identity.
        self.places: dict[int, tuple[object, Cell]] = {}
        self.names: dict[int, str] = {}
        self.tables: dict[str, Table] = {}
        self.reads: dict[Cell, str] = {}

    def watched(self, container: object, name: str) -> object:
        if not isinstance(container, (list, dict)):
            return container
        if id(container) not in self.places:
            self.places[id(container)] = container, Cell(id(container), ())
            self.names[id(container)] = name
        return Watched(container, self)

    def cell_of(self, container: Any, key: Any) -> Cell:
        if isinstance(container, list) and isinstance(key, int):
            key %= len(container)
        parts = key if isinstance(key, tuple) else (key,)
        plain = (one if type(one) is int else self.shown(one) for one in parts)
        root, above = self.places[id(container)][1]
        return Cell(root, (*above, *plain))

    def note_read(self, cell: Cell, value: object) -> None:
        if isinstance(value, (list, dict)):
            self.places.setdefault(id(value), (value, cell))
        else:
            self.reads.setdefault(cell, self.shown(value))

    def note_write(self, cell: Cell, value: object) -> None:
        if isinstance(value, (list, dict)):
            return
        name = self.names[cell.root]
        table = self.tables.setdefault(name, Table(name))
        table.count += 1
        if table.count <= self.most_writes:
            table.writes.append(Write(cell, self.shown(value) or "?", self.reads))
        self.reads = {}

    def events(self) -> str:
        """Of the table with the most writes."""
        busiest = sorted(self.tables.values(), key=lambda table: -table.count)
        return next(filter(None, (table.events() for table in busiest)), "")


class Watched:
    """Stands in for a container during one subscript or one append."""

    def __init__(self, container: Any, cells: Cells) -> None:
        self.container, self.cells = container, cells

    def __getitem__(self, key: object) -> object:
        value = self.container[key]
        self.cells.note_read(self.cells.cell_of(self.container, key), value)
        return value

    def __setitem__(self, key: object, value: object) -> None:
        self.container[key] = value
        self.cells.note_write(self.cells.cell_of(self.container, key), value)

    def append(self, value: object) -> None:
        self.container.append(value)
        self.cells.note_write(self.cells.cell_of(self.container, -1), value)
