import json

import pytest

from minna import MinnaError
from minna.extras import require


def test_an_installed_module_is_returned():
    assert require("json", "anything") is json


def test_a_missing_module_names_the_install_command():
    with pytest.raises(MinnaError, match=r'clone of Minna, run: pip install "\.\[redis\]"'):
        require("not_installed.client", "redis")
