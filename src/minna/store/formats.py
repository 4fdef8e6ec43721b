"""Stopping older code before it harms a store of a newer format."""

from minna.errors import StoreError


def refuse_newer(found: int, known: int, location: str) -> None:
    if found > known:
        raise StoreError(
            f"{location} was written by a newer Minna (format {found}; this one knows "
            f"{known}), and was left untouched. Upgrade Minna and restart it."
        )
