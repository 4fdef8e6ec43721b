from contextlib import ExitStack, closing

import pytest
from serving import Server


@pytest.fixture
def serve():
    """Starts servers: `serve(*options, folder=None, **variables)`."""
    with ExitStack() as running:
        yield lambda *options, **more: running.enter_context(closing(Server(*options, **more)))


@pytest.fixture
def server(serve):
    """A server on this test's home and project, which `m` and `Minna()` open too."""
    return serve()
