"""One folder a feature, with its handlers and the screens that only it shows."""

from importlib import import_module
from pkgutil import walk_packages


def load() -> None:
    """Import every feature, so that its handlers register themselves in `routes`."""
    for module in walk_packages(__path__, f"{__name__}."):
        import_module(module.name)
