"""A place on a PostgreSQL server that a benchmark can fill, and that is gone afterwards."""

import os
from contextlib import contextmanager


@contextmanager
def scratch_schema(server):
    import psycopg

    schema = f"bench_{os.urandom(6).hex()}"
    try:
        yield f"{server}{'&' if '?' in server else '?'}options=-csearch_path%3D{schema}"
    finally:
        with psycopg.connect(server, autocommit=True) as connection:
            connection.execute(f"DROP SCHEMA IF EXISTS {schema} CASCADE")
