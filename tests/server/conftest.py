from contextlib import ExitStack, closing

import pytest
from anyio import CapacityLimiter
from serving import Caller, Server
from starlette.testclient import TestClient

from minna import Minna
from minna.server.access import Access
from minna.server.app import ROUTES, build_app
from minna.server.metrics import Metrics


@pytest.fixture
def serve():
    """Starts servers: `serve(*options, folder=None, **variables)`."""
    with ExitStack() as running:
        yield lambda *options, **more: running.enter_context(closing(Server(*options, **more)))


@pytest.fixture
def server(serve):
    """A server on this test's home and project, which `m` and `Minna()` open too."""
    return serve()


@pytest.fixture
def api(database):
    """The same application in this process, which starts much sooner. `api.minna` is its own."""
    with Minna() as minna, closing((access := Access(minna, "owners-token")).projects):
        metrics = Metrics(ROUTES, lambda: len(access.projects))
        app = build_app(access, ["minna.example"], metrics, CapacityLimiter(4))
        with TestClient(app, "http://localhost:6466", follow_redirects=False) as http:
            caller = Caller(http, "owners-token")
            caller.minna = minna
            yield caller
