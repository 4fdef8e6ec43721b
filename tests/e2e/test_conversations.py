"""What one conversation learns reaches the model in the next. Run with `make e2e`."""

import pytest
from e2e.assistants import Claude, Codex

from minna import Minna


@pytest.fixture(params=[Claude, Codex])
def assistant(request, home, project):
    return request.param(home, project)


def test_a_fact_stored_by_tool_comes_back_by_tool_and_by_hook(assistant):
    fact = {"entity": "staging database", "attribute": "host", "value": "heron-7"}
    first = assistant.converse("Take a note", assistant.tool("memory_store", **fact), "Noted.")
    assert "min_trust" in first[0], "the tools' schemas must be there on the first turn"

    search = assistant.tool("memory_search", query="staging database")
    second = assistant.converse("Which host has the staging database?", search, "Found it.")
    assert second[1].count("heron-7") > second[0].count("heron-7") > 0


def test_a_conversation_is_captured_and_briefed_with_no_tool_call(assistant):
    prompt = "Rename the billing exporter to ledgerpump <private>for Zelda</private>"
    assistant.converse(prompt, "The exporter is now called ledgerpump.")
    with Minna() as minna:
        assert any("now called" in hit.text for hit in minna.search("ledgerpump"))

    (request,) = assistant.converse("Good morning", "Hello.")
    assert "ledgerpump" in request and "Zelda" not in request


def test_an_error_that_returns_brings_its_fix(assistant, project):
    (project / "check.py").write_text("import glob\nassert glob.glob('*.ini'), 'no port is set'\n")
    check = assistant.shell("python3 check.py")
    assistant.converse("Go on", check, assistant.write("harbour.ini", "8200"), check, "It passes.")
    (project / "harbour.ini").unlink()

    before, after = assistant.converse("Good morning", check, "It fails.")
    assert after.count("harbour.ini") > before.count("harbour.ini")


def test_a_prompt_brings_a_memory_that_the_brief_had_no_room_for(assistant):
    with Minna() as minna:
        minna.remember("The invoice archive is encrypted with the kestrel keyring")
        for number in range(100):
            minna.store(f"service {number}", "port", str(8000 + number))
        assert "kestrel" not in minna.brief().text

    (request,) = assistant.converse("How is the invoice archive encrypted?", "With a keyring.")
    assert "kestrel" in request
