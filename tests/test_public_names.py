"""A public name is supported for good, so adding or removing one is a deliberate change here."""

import subprocess
import sys

import pytest

import minna

PUBLIC = [
    "BusyError",
    "Entity",
    "InputError",
    "Memory",
    "MemoryStore",
    "Minna",
    "MinnaError",
    "ModelError",
    "NotFoundError",
    "SessionSummary",
    "StoreError",
    "Written",
]


def test_the_public_names_are_these():
    assert minna.__all__ == PUBLIC
    assert [getattr(minna, name).__name__ for name in PUBLIC] == PUBLIC


@pytest.mark.parametrize(
    "statement", ["import minna", "import minna.__main__", "from minna import Minna"]
)
def test_importing_loads_nothing_heavy(statement):
    command = [sys.executable, "-c", f"{statement}; import sys; print(*sys.modules)"]
    loaded = subprocess.run(command, check=True, capture_output=True, text=True).stdout.split()
    assert not {"numpy", "mcp", "onnxruntime", "huggingface_hub", "typer", "rich"} & set(loaded)
