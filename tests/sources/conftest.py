from contextlib import ExitStack

import pytest

from minna import Minna


@pytest.fixture
def store(clock):
    with ExitStack() as stack:
        yield lambda path=":memory:", **settings: stack.enter_context(
            Minna(path, **{"clock": clock, "background": False} | settings)
        )


@pytest.fixture
def load(tmp_path):
    def run(minna, text, **options):
        (tmp_path / "given").write_bytes(text.encode())
        return minna.import_file(tmp_path / "given", **options)

    return run
