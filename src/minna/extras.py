"""Importing a library that only an optional extra installs."""

from importlib import import_module
from typing import Any

from minna.errors import InputError


def require(module: str, extra: str) -> Any:
    """The module, or an error that says how to install it."""
    try:
        return import_module(module)
    except ImportError as error:
        raise InputError(
            f"This needs {module}, which cannot be imported ({error}). "
            f'In your clone of Minna, run: pip install ".[{extra}]" '
            f'(or, if that is how you installed it, uv tool install ".[{extra}]")'
        ) from error
