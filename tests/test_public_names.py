"""A public name is supported for good, so changing `public_names.txt` is a deliberate act."""

import inspect
import pkgutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

import minna
import spine.memory
from minna import integrations
from minna.api.facts import Facts

OURS = ["minna", "minna.orchestration", "minna.tiers"]
OURS += [f"minna.integrations.{each.name}" for each in pkgutil.iter_modules(integrations.__path__)]
SPINE = ["spine.memory"]
SPINE += [f"spine.memory.{each.name}" for each in pkgutil.iter_modules(spine.memory.__path__)]


def exported(modules):
    for module in map(import_module, modules):
        for name in module.__all__:
            yield module.__name__, name, getattr(module, name)


def members(prefix, cls):
    """Without annotations, which each version of Python prints in its own way."""
    for name, member in inspect.getmembers(cls):
        if name.startswith("_") and name != "__init__":
            continue
        if isinstance(member, property):
            yield f"{prefix}.{name}"
        elif name != "__init__" or cls is minna.Minna:
            _, *parameters = inspect.signature(member).parameters.values()
            bare = inspect.Signature([each.replace(annotation=each.empty) for each in parameters])
            yield f"{prefix}.{name}{bare}"


def public():
    names = [f"{module}.{name}" for module, name, _ in exported(OURS + SPINE)]
    return [*names, *members("Minna", minna.Minna), *members("Minna.facts", Facts)]


def test_the_public_names_and_signatures_are_those_of_the_snapshot():
    assert public() == Path(__file__).with_name("public_names.txt").read_text().splitlines()


def test_spine_paths_give_the_same_objects_as_ours():
    ours = {name: value for _, name, value in exported(OURS[:3])}
    assert [name for _, name, value in exported(SPINE) if value is not ours[name]] == []


@pytest.mark.parametrize("package", OURS[:3])
def test_a_lazy_package_offers_only_its_public_names(package):
    module = import_module(package)
    assert dir(module) == sorted(module.__all__)
    with pytest.raises(AttributeError, match=package):
        module.Hits  # noqa: B018


@pytest.mark.parametrize(
    "statement",
    [
        "import minna",
        "import minna.__main__",
        "from minna import Minna",
        "from minna.tiers import *",
        "import spine.memory.facade",
    ],
)
def test_importing_loads_nothing_heavy(statement):
    command = [sys.executable, "-c", f"{statement}; import sys; print(*sys.modules)"]
    loaded = subprocess.run(command, check=True, capture_output=True, text=True).stdout.split()
    assert not {"numpy", "mcp", "onnxruntime", "huggingface_hub", "typer", "rich"} & set(loaded)
    extras = {"chromadb", "lancedb", "pgvector", "psycopg", "qdrant_client", "redis"}
    assert not {*extras, "sentence_transformers", "tokenizers", "torch"} & set(loaded)
