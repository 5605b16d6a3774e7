"""The PostgreSQL server that LETOPIS_TEST_POSTGRES names."""

import os
import secrets
from contextlib import contextmanager

import pytest


def server():
    if not (url := os.environ.get("LETOPIS_TEST_POSTGRES")):
        pytest.skip("PostgreSQL: LETOPIS_TEST_POSTGRES names no database")
    return url


def campaign_url(**settings):
    """Where a new campaign can be made. The settings take the place of the server's own."""
    query = "&".join(f"{key}={value}" for key, value in {**settings, "campaign": f"t{secrets.token_hex(6)}"}.items())
    return f"{server()}{'&' if '?' in server() else '?'}{query}"


def administer(statement):
    import psycopg

    with psycopg.connect(server(), autocommit=True) as connection:
        connection.execute(statement)


@contextmanager
def database(options=""):
    """One of the test's own. It gives the name."""
    name = f"test_{secrets.token_hex(6)}"
    administer(f"CREATE DATABASE {name} TEMPLATE template0 {options}")
    try:
        yield name
    finally:
        administer(f"DROP DATABASE {name} WITH (FORCE)")
