import json

import pytest

from minna.operations import run


@pytest.fixture
def call(m):
    """Call a tool, and give its reply as a client would get it."""
    return lambda tool, /, **arguments: json.loads(json.dumps(run(m, tool, arguments)))
