"""What a solution finds around it on LeetCode."""

from __future__ import annotations

import importlib
import sys

MOST_CALLS_DEEP = 100_000

# As `from NAME import *`, in this order, and then as `import NAME`.
MODULES = """string re datetime heapq bisect copy math random statistics itertools
functools operator io sys json builtins typing collections""".split()


def supplied_imports(names: set[str]) -> str:
    """Code that supplies those of the names that LeetCode does. To import all
    the modules would take longer than most runs."""
    origins: dict[str, str] = {}
    for module in MODULES:
        exported: dict[str, object] = {}
        exec(f"from {module} import *", exported)
        origins.update({name: f"from {module} import {name}" for name in exported})
    origins.update({module: f"import {module}" for module in MODULES})
    return "\n".join(origins[name] for name in sorted(names & origins.keys()))


def allow_deep_recursion() -> None:
    sys.setrecursionlimit(MOST_CALLS_DEEP)
    # These versions also count the calls that pass through C, as those of a
    # cached function do, and no setting raises that limit.
    if (3, 12) <= sys.version_info < (3, 14):
        leave = importlib.import_module("ctypes").pythonapi.Py_LeaveRecursiveCall
        leave.restype = None
        for _ in range(MOST_CALLS_DEEP):
            leave()
