"""JSON in and out, and errors as replies."""

import json
import logging
from collections.abc import Mapping

from starlette.responses import Response

from minna.errors import ForbiddenError, InputError, MinnaError, NotFoundError
from minna.operations.budget import as_json

_log = logging.getLogger(__name__)
_STATUSES = {InputError: 400, ForbiddenError: 403, NotFoundError: 404}


class RefusedError(MinnaError):
    """A request that is turned away for a reason that only HTTP has."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


def status_of(error: Exception) -> int:
    """A store or model that fails is 503, since trying again may work."""
    if isinstance(error, RefusedError):
        return error.status
    fitting = (status for kind, status in _STATUSES.items() if isinstance(error, kind))
    return next(fitting, 503 if isinstance(error, MinnaError) else 500)


def message_of(error: Exception) -> str:
    """An unforeseen error's text may quote anything, so it goes to the log alone."""
    if isinstance(error, MinnaError):
        return str(error)
    _log.error("A request failed", exc_info=error)
    return f"Minna failed with {type(error).__name__}. See the server's log."


def read_json(data: bytes) -> object:
    """The value in a request."""
    try:
        return json.loads(data)
    except json.JSONDecodeError as error:
        raise InputError(f"The request is not valid JSON: {error}. Correct it.") from None
    except (ValueError, RecursionError):
        raise InputError(
            "The request must be uncompressed UTF-8 JSON, not deeply nested and with no number of "
            "thousands of digits."
        ) from None


def encoded(data: object) -> bytes:
    """A path that is not UTF-8 reaches a message as surrogates, which cannot be sent."""
    return as_json(data).encode(errors="replace")


def json_reply(
    data: object, status: int = 200, headers: Mapping[str, str] | None = None
) -> Response:
    return Response(encoded(data), status, headers, "application/json")


def error_reply(error: Exception) -> Response:
    status = status_of(error)
    headers = {401: {"WWW-Authenticate": "Bearer"}, 503: {"Retry-After": "1"}}.get(status)
    return json_reply({"error": message_of(error)}, status, headers)
