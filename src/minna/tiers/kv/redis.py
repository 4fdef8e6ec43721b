"""Key-value data in Redis, as a hash for each namespace."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import quote

from minna.errors import InputError, StoreError
from minna.extras import require
from minna.tiers.kv.persistence import Persistence, encoded


class RedisPersistence(Persistence):
    """Stores with the same `project` share their values. Durability is the server's setting."""

    def __init__(self, url: str, *, project: str = "default", timeout: float = 10.0) -> None:
        self._redis = require("redis", "redis")
        try:
            self._client = self._redis.Redis.from_url(
                str(url),
                decode_responses=True,
                socket_timeout=timeout,
                socket_connect_timeout=timeout,
            )
        except ValueError:  # its message may quote a password
            raise InputError("Redis needs a URL. Give one like redis://host:6379/0.") from None
        self._opened.callback(self._client.close)
        self._prefix = f"minna:{quote(project, safe='')}:"

    def get(self, namespace: str, key: str, default: Any = None) -> Any:
        with self._explained():
            text = self._client.hget(self._prefix + namespace, key)
            return default if text is None else json.loads(text)

    def set(self, namespace: str, key: str, value: Any) -> None:
        with self._explained():
            self._client.hset(self._prefix + namespace, key, encoded(value))

    def update(self, namespace: str, key: str, change: Callable[[Any], Any]) -> Any:
        name = self._prefix + namespace

        def attempt(pipeline: Any) -> Any:
            value = change(json.loads(pipeline.hget(name, key) or "null"))
            pipeline.multi()
            pipeline.hset(name, key, encoded(value))
            return value

        with self._explained():
            return self._client.transaction(attempt, name, value_from_callable=True)

    def delete(self, namespace: str, key: str) -> bool:
        with self._explained():
            return bool(self._client.hdel(self._prefix + namespace, key))

    def clear(self, namespace: str) -> None:
        with self._explained():
            self._client.delete(self._prefix + namespace)

    def items(self, namespace: str) -> dict[str, Any]:
        with self._explained():
            found = self._client.hgetall(self._prefix + namespace)
            return {key: json.loads(text) for key, text in found.items()}

    def namespaces(self) -> list[str]:
        with self._explained():
            names = set(self._client.scan_iter(f"{self._prefix}*", count=1000))
        return [name.removeprefix(self._prefix) for name in names]

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except self._redis.RedisError as error:
            raise StoreError(
                f"Redis failed: {str(error).rstrip('.')}. Check that it is running, and the URL."
            ) from error
        except json.JSONDecodeError:
            raise StoreError(
                f"A value under {self._prefix} in Redis is not JSON. Set it again or delete it."
            ) from None
