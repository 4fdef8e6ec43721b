import re
from pathlib import Path

import pytest
import typer

from minna.cli.app import app
from minna.settings.options import OPTIONS

DOCS = Path(__file__).parents[2] / "docs"
ROOT = typer.main.get_command(app)


def flags(command):
    return {flag for option in command.params for flag in option.opts if flag.startswith("-")}


def flags_in(text):
    return set(re.findall(r"(?<![\w-])--?[a-z][a-z-]*", text))


def sections():
    parts = re.split(r"^## (.+)$", (DOCS / "cli.md").read_text("utf-8"), flags=re.MULTILINE)
    return dict(zip(parts[1::2], parts[2::2], strict=True))


def test_the_options_of_every_command_are_documented():
    assert flags(ROOT) <= flags_in(sections()["Every command"])


@pytest.mark.parametrize("name", ROOT.commands)
def test_each_command_is_documented_with_its_flags(name):
    text = sections()[name]
    if "#filters" in text:
        text += sections()["Filters"]
    assert flags(ROOT.commands[name]) - flags(ROOT) - {"--json"} <= flags_in(text)


def test_the_servers_own_flags_are_documented(spawn):
    offered = flags_in(spawn("mcp", "--help").stdout.decode())
    assert "--tools" in offered
    assert offered <= flags_in(sections()["mcp"] + sections()["Every command"])


@pytest.mark.parametrize("name", OPTIONS)
def test_each_setting_is_documented(name):
    assert f"| `{name}` |" in (DOCS / "configuration.md").read_text("utf-8")
