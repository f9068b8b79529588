"""Rewrites a statement so that it tells probe.py what it does."""

from __future__ import annotations

import ast
import copy
from typing import Any

# The library's functions and methods whose cost depends on a length, by the
# probe that is given their first argument or their object.
FUNCTIONS = {
    **dict.fromkeys("sum min max list tuple set Counter heapify join".split(), "walks"),
    **dict.fromkeys("heappush heappop heappushpop heapreplace".split(), "halves"),
    **dict.fromkeys("bisect bisect_left bisect_right insort".split(), "halves"),
}
METHODS = {
    **dict.fromkeys("copy count index reverse split".split(), "walks"),
    "sort": "sorts",
}


def probe(name: str, *arguments: ast.expr) -> ast.expr:
    return ast.Call(ast.Name(f"__{name}__", ast.Load()), list(arguments), [])


def yields(node: ast.AST) -> bool:
    return any(
        isinstance(child, (ast.Yield, ast.YieldFrom))
        or (not isinstance(child, ast.FunctionDef) and yields(child))
        for child in ast.iter_child_nodes(node)
    )


class Instrumenter(ast.NodeTransformer):
    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        self.generic_visit(node)
        if not yields(node):
            line, name = ast.Constant(node.lineno), ast.Constant(node.name)
            node.decorator_list.append(probe("watch", line, name))
        return node

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.value, ast.Lambda):
            name = ast.Constant(ast.unparse(node.targets[0]))
            watch = probe("watch", ast.Constant(node.lineno), name)
            node.value = ast.Call(watch, [node.value], [])
        return node

    def visit_For(self, node: ast.For | ast.While) -> ast.AST:
        self.generic_visit(node)
        node.body.insert(0, ast.Expr(probe("step")))
        return node

    def visit_While(self, node: ast.While) -> ast.AST:
        return self.visit_For(node)

    def visit_comprehension(self, node: ast.comprehension) -> ast.AST:
        self.generic_visit(node)
        node.ifs.insert(0, probe("step"))
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        copies = isinstance(node.slice, ast.Slice) and isinstance(node.ctx, ast.Load)
        return probe("walks", node) if copies else node

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        makes_a_list = {ast.List, ast.Tuple} & {type(node.left), type(node.right)}
        return probe("walks", node) if makes_a_list else node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        called: Any = node.func
        name = getattr(called, "attr", getattr(called, "id", ""))
        if name == "sorted":
            return probe("sorts", node)
        if isinstance(called, ast.Attribute) and name in METHODS:
            called.value = probe(METHODS[name], called.value)
        elif name in FUNCTIONS and node.args and type(node.args[0]) is not ast.Starred:
            if len(node.args) == 1 or FUNCTIONS[name] == "halves":
                node.args[0] = probe(FUNCTIONS[name], node.args[0])
        return node


def instrumented(node: ast.stmt) -> ast.stmt:
    changed: ast.stmt = Instrumenter().visit(copy.deepcopy(node))
    return ast.fix_missing_locations(changed)
