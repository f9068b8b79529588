"""Arguments and answers of whatever types a method declares."""

from __future__ import annotations

import ast
import numbers
import re
from collections.abc import Iterable, Mapping
from typing import Any


class ListNode:
    def __init__(self, val: int = 0, next: ListNode | None = None) -> None:
        self.val, self.next = val, next


class TreeNode:
    def __init__(
        self, val: int = 0, left: TreeNode | None = None, right: TreeNode | None = None
    ) -> None:
        self.val, self.left, self.right = val, left, right


LETTERS = {"int": "w", "bool": "b", "float": "r", "str": "t"}
LETTERS.update(ListNode="l", TreeNode="y")
NODE_NAMES = [
    (r"(?i)(sub)?(root|tree|node)\w?|[pq]", ".left", "y0"),
    (r"(?i)(head|node)\w?|l(ist)?\d", ".next", "l0"),
]


def code_of(hint: ast.expr | None) -> str:
    """As in harness/languages/runtime.hpp."""
    words = re.findall(r"\w+", ast.unparse(hint)) if hint else []
    rest = [word for word in words if word not in ("typing", "Optional", "None")]
    scalars = [word for word in rest if word not in ("List", "list")]
    if len(scalars) != 1 or scalars[0] not in LETTERS:
        return "?0"
    return f"{LETTERS[scalars[0]]}{len(rest) - 1}"


def declared_codes(method: ast.FunctionDef, mentions: set[str]) -> list[str]:
    """Without a hint, a node shows by its name and by what is read of it. The
    answer is v if the method returns nothing."""
    given = method.args.args[: len(method.args.args) - len(method.args.defaults)]
    codes = []
    for parameter in (one for one in given if one.arg not in ("self", "cls")):
        code = code_of(parameter.annotation)
        for names, link, node in NODE_NAMES:
            if code == "?0" and link in mentions and re.fullmatch(names, parameter.arg):
                code = node
        codes.append(code)
    return [*codes, code_of(method.returns) if returns_a_value(method) else "v0"]


def returns_a_value(node: ast.AST) -> bool:
    return any(
        child.value is not None
        if isinstance(child, ast.Return)
        else not isinstance(child, ast.FunctionDef) and returns_a_value(child)
        for child in ast.iter_child_nodes(node)
    )


def as_declared(value: Any, code: str, names: dict[str, Any]) -> Any:
    letter, depth = code[0], int(code[1])
    if not isinstance(value, list) or letter not in "ly":
        return value
    if depth > 0:
        return [as_declared(item, f"{letter}{depth - 1}", names) for item in value]
    made = names["ListNode" if letter == "l" else "TreeNode"]
    nodes = [None if item is None else made(item) for item in value]
    rest = iter(nodes[1:])
    for node in (one for one in nodes if one is not None):
        for link in ("next",) if letter == "l" else ("left", "right"):
            setattr(node, link, next(rest, None))
    return nodes[0] if nodes else None


def as_plain(value: Any) -> object:
    """Raises TypeError for what has no form on the wire."""
    if value is None or isinstance(value, (bool, int, float, str)):
        return value
    if hasattr(value, "val"):
        nodes = [value]
        links = ("left", "right") if hasattr(value, "left") else ("next",)
        for node in nodes:
            nodes += [getattr(node, link) for link in links if node is not None]
        while nodes[-1] is None:
            nodes.pop()
        return [node and node.val for node in nodes]
    if isinstance(value, numbers.Integral):
        return int(value)
    if isinstance(value, numbers.Real):
        return float(value)
    if isinstance(value, Iterable) and not isinstance(value, Mapping):
        return [as_plain(item) for item in value]
    raise TypeError(value)
