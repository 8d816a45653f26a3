"""gf2forge generates constant-time multipliers for binary polynomials.

The names below are the whole Python interface; docs/python.md describes it. Every other module is internal.
"""

from typing import TYPE_CHECKING

from .base.errors import CheckError, Gf2forgeError, InputError
from .base.version import VERSION as __version__

__all__ = [
    "CheckError",
    "Gf2forgeError",
    "InputError",
    "Kernel",
    "PlanSummary",
    "__version__",
    "find_plans",
    "generate",
]

if TYPE_CHECKING:
    from .api import find_plans, generate
    from .core.results import PlanSummary
    from .languages.language import Kernel
else:
    # The generator is loaded on first use. The command is ready for Ctrl-C by then.
    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from . import api

        return getattr(api, name)

    def __dir__() -> list[str]:
        return [*globals().keys() | __all__]
