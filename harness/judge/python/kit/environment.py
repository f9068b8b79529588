"""What a solution finds around it on LeetCode."""

from __future__ import annotations

import importlib
import sys
from types import ModuleType

MOST_CALLS_DEEP = 100_000

# As `from NAME import *`, in this order, and then as `import NAME`.
MODULES = """string re datetime collections heapq bisect copy math random statistics
itertools functools operator io sys json builtins typing""".split()


def fresh_module() -> ModuleType:
    module = sys.modules["solution"] = ModuleType("solution")
    for name in MODULES:
        exec(f"from {name} import *", vars(module))
    vars(module).update({name: importlib.import_module(name) for name in MODULES})
    # Those of typing are the same for an annotation, and these can be called.
    exec("from collections import *", vars(module))
    return module


def allow_deep_recursion() -> None:
    sys.setrecursionlimit(MOST_CALLS_DEEP)
    # These versions also count the calls that pass through C, as those of a
    # cached function do, and no setting raises that limit.
    if (3, 12) <= sys.version_info < (3, 14):
        leave = importlib.import_module("ctypes").pythonapi.Py_LeaveRecursiveCall
        leave.restype = None
        for _ in range(MOST_CALLS_DEEP):
            leave()
