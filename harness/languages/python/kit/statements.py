"""Which of a file's top-level statements an attempt runs."""

from __future__ import annotations
import __future__

import ast
import dis
from collections.abc import Iterator
from types import CodeType

from parsing import FILE

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


def compiled(node: ast.stmt) -> CodeType:
    # An annotation may name a type that LeetCode has and we don't.
    lazy = __future__.annotations.compiler_flag
    code: CodeType = compile(ast.Module([node], []), FILE, "exec", flags=lazy)
    return code


class Statement:
    def __init__(self, node: ast.stmt) -> None:
        self.node = node
        self.is_definition = isinstance(node, DEFINITIONS)
        self.code = compiled(node)
        self.binds = set(bound_by(node))
        self.mentions = set(names_in(self.code)) | self.binds


def names_in(code: CodeType, is_inner: bool = False) -> Iterator[str]:
    """The global names that it uses, and the attributes with a dot before."""
    for step in dis.get_instructions(code):
        if step.opname.endswith(("_ATTR", "_METHOD")):
            yield f".{step.argval}"
        elif step.opname.endswith(("_GLOBAL", "LOAD_NAME")) or (
            step.opname == "STORE_NAME" and not is_inner
        ):
            yield step.argval
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from names_in(constant, True)


def bound_by(node: ast.AST) -> Iterator[str]:
    if isinstance(node, DEFINITIONS):
        yield node.name
        return
    if isinstance(node, ast.alias):
        yield node.asname or node.name.split(".")[0]
    elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
        yield node.id
    elif isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
        yield f".{node.attr}"
    for child in ast.iter_child_nodes(node):
        yield from bound_by(child)


def is_main_guard(statement: Statement) -> bool:
    node = statement.node
    return isinstance(node, ast.If) and "'__main__'" in ast.dump(node.test)


def names_needed(own: Statement, statements: list[Statement]) -> set[str]:
    """The names of the file's own that the attempt uses, however indirectly."""
    needed: set[str] = set()
    bound = {name for statement in statements for name in statement.binds}
    found = own.mentions & bound
    while not found <= needed:
        needed |= found
        for statement in statements:
            if statement.binds & needed:
                found |= statement.mentions & bound
    return needed


def select(
    own: Statement, statements: list[Statement], attempts: list[Statement]
) -> tuple[list[tuple[ast.stmt, bool]], bool]:
    """The code to run, each piece with whether its failure matters; and whether
    any tests of the file's own were left out."""
    at = statements.index(own)
    before = [s for s in statements[:at] if s not in attempts or s.binds != own.binds]
    defined = {name for s in [*before, own] if s.is_definition for name in s.binds}
    # A later definition of the same name belongs to a later attempt.
    after = [
        s for s in statements[at + 1 :] if not s.is_definition or s.binds - defined
    ]
    for i, later in enumerate(statements[at + 1 :], at + 1):
        if later in attempts and later.binds == own.binds:
            after = [s for s in after if statements.index(s) < i or s.is_definition]
    # A base may have the same name as the class that is derived from it.
    if isinstance(own.node, ast.ClassDef) and f"'{own.node.name}'" in "".join(
        map(ast.dump, own.node.bases)
    ):
        before = statements[:at]
    candidates = [s for s in [*before, own, *after] if not is_main_guard(s)]
    needed = names_needed(own, candidates)

    testing = {name for attempt in attempts for name in attempt.binds}
    for _ in range(3):  # Through the functions that call the tests.
        for statement in candidates:
            if statement.mentions & testing:
                testing |= statement.binds - needed
    kept = [
        s
        for s in candidates
        if s.is_definition or s.binds & needed or not s.mentions & testing
    ]
    pieces = [(s.node, bool(s.mentions & needed)) for s in kept]
    return pieces, len(kept) < len(candidates) or any(map(is_main_guard, statements))
