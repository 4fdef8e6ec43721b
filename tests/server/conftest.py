import socket
import threading
from contextlib import ExitStack, closing

import httpx2
import pytest
import uvicorn
from anyio import CapacityLimiter
from serving import Caller, Server
from starlette.testclient import TestClient

from minna import Minna
from minna.server.access import Access
from minna.server.app import ROUTES, build_app
from minna.server.metrics import Metrics

TOKEN = "owners-token"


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
def _application(database):
    with Minna() as minna, closing((access := Access(minna, TOKEN)).projects):
        metrics = Metrics(ROUTES, lambda: len(access.projects))
        yield build_app(access, ["minna.example"], metrics, CapacityLimiter(4)), minna


@pytest.fixture
def api(_application):
    """The same application in this process, which starts much sooner. `api.minna` is its own."""
    app, minna = _application
    with TestClient(app, "http://localhost:6466", follow_redirects=False) as http:
        caller = Caller(http, TOKEN)
        caller.minna = minna
        yield caller


@pytest.fixture
def site(_application):
    """That application on a port, for other programs. It has a `url`, a `link` and `stop()`."""
    server = uvicorn.Server(uvicorn.Config(_application[0], log_config=None, ws="none"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()

        def stop():
            server.should_exit = True
            thread.join()

        with httpx2.Client(base_url=url, trust_env=False, timeout=60) as http:
            caller = Caller(http, TOKEN)
            caller.url, caller.link, caller.stop = url, f"{url}/?token={TOKEN}", stop
            yield caller
        stop()
