"""PostgreSQL's errors, put in words that name the cause and the remedy."""

import psycopg
from psycopg import errors

from minna.errors import BusyError, InputError, MinnaError, StoreError

_BUSY = errors.LockNotAvailable | errors.DeadlockDetected | errors.SerializationFailure
_REMEDIES: dict[type[psycopg.Error], str] = {
    errors.DiskFull: "Nothing was changed: free some space on the server and try again.",
    errors.ReadOnlySqlTransaction: "It is a replica or is read-only: write to the primary.",
    errors.InsufficientPrivilege: "Connect as the role that owns the schema, or grant the right.",
    errors.QueryCanceled: "Nothing was changed: try again, or raise its statement_timeout.",
    errors.UntranslatableCharacter: "Use a database with ENCODING 'UTF8'.",
    errors.UndefinedTable: "Its tables were removed: restore them, or restart Minna to begin anew.",
}


def busy(location: str) -> BusyError:
    return BusyError(
        f"Another process is still writing to {location}. Nothing was changed: try again, "
        "or raise MINNA_BUSY_TIMEOUT."
    )


def unreachable(error: psycopg.Error, location: str) -> StoreError:
    return StoreError(
        f"Cannot connect to {location}: {_cause(error)}. Check that the server is running, and "
        "the host, port, user, password and database in the URL."
    )


def explain(error: psycopg.Error, location: str, *, lost: bool) -> MinnaError:
    """The error to raise in place of one from the server. `lost` is said of the connection."""
    cause = _cause(error)
    if lost:
        return StoreError(
            f"The connection to {location} was lost ({cause}). A write under way was saved "
            "whole or not at all: try again."
        )
    if isinstance(error, _BUSY):
        return busy(location)
    if isinstance(error, errors.ProgramLimitExceeded):
        return InputError(
            f"This is too large for PostgreSQL ({cause}). Nothing was changed: keep each name, "
            "key and tag under 2,000 bytes, and vectors within 16,000 dimensions."
        )
    if 'extension "vector"' in cause:
        installed = isinstance(error, errors.InsufficientPrivilege)
        first = "Have" if installed else "Install pgvector on the server, and have"
        remedy = f"{first} an administrator run CREATE EXTENSION vector in this database."
    elif "halfvec" in cause and isinstance(error, errors.UndefinedObject):
        remedy = "Upgrade pgvector to 0.8 or later, and run ALTER EXTENSION vector UPDATE."
    else:
        remedy = _REMEDIES.get(type(error), "Run `minna doctor`.")
    return StoreError(f"The store {location} failed: {cause}. {remedy}")


def _cause(error: psycopg.Error) -> str:
    """The first line alone: the others can quote stored text."""
    line = (error.diag.message_primary or str(error)).partition("\n")[0]
    return " ".join(line.rpartition("failed: ")[2].split()).rstrip(".")
