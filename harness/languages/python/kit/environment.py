"""What a solution finds around it on LeetCode."""

from __future__ import annotations

import importlib
import os
import sys
from types import ModuleType

MOST_CALLS_DEEP = 100_000
OWN_MODULES = "own"  # A folder.

# As `from NAME import *`, in this order, and then as `import NAME`.
MODULES = """string re datetime heapq bisect copy math random statistics itertools
functools operator io sys json builtins typing collections""".split()


def supplied_imports(names: set[str], defined: set[str]) -> str:
    """Code that supplies those of the names that LeetCode does. To import all
    the modules would take longer than most runs."""
    origins: dict[str, str] = {}
    for module in MODULES:
        exported: dict[str, object] = {}
        exec(f"from {module} import *", exported)
        origins.update({name: f"from {module} import {name}" for name in exported})
    origins.update({module: f"import {module}" for module in MODULES})
    for name in ("SortedDict", "SortedKeyList", "SortedList", "SortedSet"):
        if name not in defined:  # The package may be missing.
            origins[name] = f"from sortedcontainers import {name}"
    return "\n".join(origins[name] for name in sorted(names & origins.keys()))


def add_import_paths(solution: ModuleType) -> None:
    """The installed packages, and last the solution's own modules."""
    del sys.path[0]  # Our modules are not the solution's to import.
    sys.path += filter(None, os.environ["MEMOLAB_PACKAGES"].split(":"))
    sys.path.append(OWN_MODULES)
    # For `from .helper import x`.
    package = sys.modules[OWN_MODULES] = ModuleType(OWN_MODULES)
    package.__path__ = [OWN_MODULES]
    solution.__package__ = OWN_MODULES


def allow_deep_recursion() -> None:
    # A call through @cache or another decorator counts twice.
    sys.setrecursionlimit(2 * MOST_CALLS_DEEP + 1000)
    # These versions also count the calls that pass through C, up to three for
    # each of a cached function, and no setting raises that limit.
    if (3, 12) <= sys.version_info < (3, 14):
        leave = importlib.import_module("ctypes").pythonapi.Py_LeaveRecursiveCall
        leave.restype = None
        for _ in range(3 * MOST_CALLS_DEEP):
            leave()
