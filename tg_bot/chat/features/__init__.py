"""One folder a feature, with its `actions`, its `handlers` and its screens."""

from importlib import import_module
from pkgutil import iter_modules


def load() -> None:
    """Import every feature's handlers, which register themselves in `routes`."""
    for module in iter_modules(__path__):
        if module.ispkg:
            import_module(f"{__name__}.{module.name}.handlers")
