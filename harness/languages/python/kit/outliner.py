"""Finds and compiles the attempts in a file: see harness/languages/runtime.hpp."""

from __future__ import annotations

import ast
import marshal
import sys
import warnings
from collections.abc import Iterator

import wire
from cells import with_cells_watched
from environment import supplied_imports
from instrument import instrumented
from parsing import parse
from statements import Statement, bound_by, compiled, select
from values import declared_codes

USUAL_CLASS = "Solution"
EXAMPLES_MARK = "memolab does not run"  # As in starter/starter.hpp.


def say(kind: str, *values: object) -> None:
    sys.stdout.write(wire.line(kind, *values))


def read(name: str) -> str:
    with open(name, encoding="utf-8") as file:
        return file.read()


def is_method(node: ast.stmt) -> bool:
    return isinstance(node, ast.FunctionDef) and any(
        first.arg == "self" for first in node.args.args[:1]
    )


def with_class(body: list[ast.stmt], methods: list[str]) -> list[ast.stmt]:
    """Methods that are pasted without their class get one each time that a
    problem's method starts again."""
    loose = [node for node in body if is_method(node)]
    starts = [node for node in loose if set(bound_by(node)) & set(methods)]
    result = [node for node in body if not starts or node not in loose]
    for start in starts:
        made = ast.parse(f"class {USUAL_CLASS}: pass").body[0]
        assert isinstance(made, ast.ClassDef)
        # The last definition of a name counts: the nearest, then.
        made.body = sorted(loose, key=lambda node: -abs(node.lineno - start.lineno))
        result.append(ast.copy_location(made, start))
    return sorted(result, key=lambda node: node.lineno)


def attempts_in(statements: list[Statement], method: str) -> list[Statement]:
    classes: list[Statement] = []
    for statement in statements:
        if isinstance(node := statement.node, ast.ClassDef):
            members = {name for member in node.body for name in bound_by(member)}
            bases = {base.id for base in node.bases if isinstance(base, ast.Name)}
            if method in members or any(bases & other.binds for other in classes):
                classes.append(statement)
    # A base, a helper or a test of the usual class is not an attempt.
    usual = [one for one in classes if USUAL_CLASS in one.binds]
    return [
        one
        for one in classes
        if one in usual or not any(one.binds & other.mentions for other in usual)
    ] or [one for one in statements if one.binds == {method}]


def lasting_state(
    statements: list[Statement], own: Statement
) -> Iterator[tuple[str, int]]:
    """What is made once, and can be changed by a call."""

    def can_change(value: ast.expr | None) -> bool:
        return isinstance(
            value, (ast.Dict, ast.List, ast.Set, ast.Call, ast.BinOp, ast.ListComp)
        )

    def assigned(body: list[ast.stmt], kind: str) -> Iterator[tuple[str, int]]:
        for node in body:
            if isinstance(node, (ast.Assign, ast.AnnAssign)) and can_change(node.value):
                for name in bound_by(node):
                    if {name, f".{name}"} & own.mentions:
                        yield f"the {kind} {name}", node.lineno

    top = [s.node for s in statements if s is own or s.binds & own.mentions - own.binds]
    members = own.node.body if isinstance(own.node, ast.ClassDef) else []
    yield from assigned(top, "global variable")
    yield from assigned(members, "class attribute")
    for node in [*top, *members]:
        if isinstance(node, ast.FunctionDef):
            for argument, value in zip(node.args.args[::-1], node.args.defaults[::-1]):
                if can_change(value):
                    yield f"the default argument {argument.arg}", argument.lineno


def save(
    number: int,
    owner: str,
    codes: list[str],
    pieces: list[tuple[ast.stmt, bool]],
) -> None:
    probed = [(instrumented(node), matters) for node, matters in pieces]
    watched = [(instrumented(with_cells_watched(node)), it) for node, it in pieces]
    for build, forms in (("attempt", [pieces]), ("probed", [probed, watched])):
        code = [[(compiled(node), matters) for node, matters in one] for one in forms]
        with open(f"{build}{number}", "wb") as file:
            marshal.dump((owner, codes, code), file)


def definition_of(method: str, own: Statement) -> ast.FunctionDef | None:
    nodes = own.node.body if isinstance(own.node, ast.ClassDef) else [own.node]
    found = [n for n in nodes if isinstance(n, ast.FunctionDef) and n.name == method]
    return found[-1] if found else None


def main(methods: list[str]) -> None:
    warnings.simplefilter("ignore")
    try:
        tree = parse(read("source"), [*map(int, read("cells").split())], methods)
    except SyntaxError as error:
        say("error", error.lineno or 0, f"{type(error).__name__}: {error.msg}")
        return
    if methods[0] == "--program":
        say("attempt", 1, "", methods[1])
        return save(1, "", [], [(node, True) for node in tree.body])
    statements = [Statement(node) for node in with_class(tree.body, methods)]
    imports = supplied_imports(
        {name for one in statements for name in one.mentions},
        {name for one in statements for name in one.binds},
    )
    supplied = [(node, True) for node in ast.parse(imports).body]
    found = [(one, name) for name in methods for one in attempts_in(statements, name)]
    found.sort(key=lambda pair: pair[0].node.lineno)
    for number, (own, method) in enumerate(found, 1):
        owner = own.node.name if isinstance(own.node, ast.ClassDef) else ""
        say("attempt", own.node.lineno, owner, method)
        if owner not in ("", USUAL_CLASS):
            say("note", f"This is the class {owner}; LeetCode calls {USUAL_CLASS}.")
        if own.node not in tree.body:
            say("note", "It has no class, so it was put into one.")
        pieces, has_tests = select(own, statements, [one for one, _ in found])
        if has_tests and EXAMPLES_MARK not in read("source"):
            say("note", "Its own main and tests are not run.")
        for name, line in lasting_state(statements, own):
            say("state", name, line)
        definition = definition_of(method, own)
        mentions = {name for one in statements for name in one.mentions}
        codes = declared_codes(definition, mentions) if definition else []
        save(number, owner, codes, [*supplied, *pieces])


if sys.argv[1] != "--probe":
    main(sys.argv[1:])
