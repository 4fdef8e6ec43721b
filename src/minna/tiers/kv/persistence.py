"""What a key-value backend must offer."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

from minna.errors import InputError
from minna.tiers.closing import Closing


class Persistence(Closing, ABC):
    """JSON values by namespace and key. `KVStore` checks and guards them on their way here."""

    @abstractmethod
    def get(self, namespace: str, key: str, default: Any = None) -> Any: ...

    def set(self, namespace: str, key: str, value: Any) -> None:
        self.update(namespace, key, lambda _: value)

    @abstractmethod
    def update(self, namespace: str, key: str, change: Callable[[Any], Any]) -> Any:
        """Replace a value (None if absent) by `change(value)`, with no other write in between.

        Returns the new value. `change` may be called more than once.
        """

    @abstractmethod
    def delete(self, namespace: str, key: str) -> bool:
        """Remove a key, and say whether it was there."""

    @abstractmethod
    def clear(self, namespace: str) -> None: ...

    @abstractmethod
    def items(self, namespace: str) -> dict[str, Any]: ...

    @abstractmethod
    def namespaces(self) -> list[str]:
        """Those that hold a key, in any order."""


def encoded(value: Any, indent: int | None = None) -> str:
    try:
        return json.dumps(value, ensure_ascii=False, allow_nan=False, indent=indent)
    except (TypeError, ValueError, RecursionError) as error:
        raise InputError(f"Nothing was stored: {error}. Use only what JSON can hold.") from None
