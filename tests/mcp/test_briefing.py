import pytest
from mcp import MCPError

from minna.mcp.server import build_server


@pytest.fixture
def session(connect, era, m):
    m.remember("Invoices are rendered with WeasyPrint")
    m.remember("The warehouse takes uploads over SFTP")
    with connect(build_server(lambda: m), era) as connected:
        yield connected


def test_the_resource_is_the_brief(session, m):
    [resource] = session.portal.call(session.client.list_resources).resources
    read = session.portal.call(session.client.read_resource, resource.uri)
    assert read.contents[0].text == m.brief().text


def test_the_prompt_is_the_brief_for_a_task(session):
    [prompt] = session.portal.call(session.client.list_prompts).prompts
    got = session.portal.call(session.client.get_prompt, prompt.name, {"task": "fix the invoices"})
    assert "WeasyPrint" in got.messages[0].content.text
    assert "SFTP" not in got.messages[0].content.text


def test_an_unknown_resource_names_the_right_one(session):
    with pytest.raises(MCPError, match="minna://brief"):
        session.portal.call(session.client.read_resource, "minna://other")
