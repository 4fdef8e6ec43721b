"""The OpenAPI document."""

from typing import Any

from minna.operations import Operation


def describe(operation: Operation) -> dict[str, Any]:
    return {"operation_id": operation.name, "description": operation.description}
