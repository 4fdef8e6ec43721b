import pytest

from minna import InputError, Minna, NotFoundError
from minna.operations import run


@pytest.fixture
def store(call):
    def store(entity, attribute, value, **more):
        reply = call("memory_store", entity=entity, attribute=attribute, value=value, **more)
        return reply["memory_id"]

    return store


def values(reply):
    return [row["value"] for row in reply["memories"]]


def test_a_correction_hides_the_old_memory_and_keeps_its_history(call, store):
    old = store("staging", "port", "8100")
    new = store("staging", "port", "8200", replaces=old)
    assert values(call("memory_recall", entity="staging")) == ["8200"]
    reply = call("memory_recall", memory_id=old, history=True)
    assert (reply["memories"][0]["state"], reply["memories"][0]["superseded_by"]) == (
        "superseded",
        new,
    )
    assert {event["memory_id"] for event in reply["history"]} == {old, new}
    assert call("memory_forget", memory_id=old, restore=True)["restored"]["id"] == old
    assert values(call("memory_recall", entity="staging")) == ["8100"]


def test_a_purged_memory_cannot_be_restored(call, store):
    memory_id = store("vault", "word", "plumwhistle")
    reply = call("memory_forget", memory_id=memory_id, purge="true")
    assert (reply["forgotten"], reply["purged"]) == ([memory_id], True)
    with pytest.raises(NotFoundError):
        call("memory_forget", memory_id=memory_id, restore=True)


def test_forgetting_an_entity_spares_the_others(call, store):
    store("Ines", "desk", "north")
    store("Omar", "desk", "south")
    call("memory_forget", entity="Ines")
    assert values(call("memory_recall", attribute="desk")) == ["south"]


def test_rows_say_when_a_memory_is_unconfirmed_or_pinned(call, store, clock):
    store("Ines", "desk", "north")
    store("Ines", "birthday", "2 May", pinned=True)
    clock.advance(days=400)
    rows = {row["attribute"]: row for row in call("memory_recall", entity="Ines")["memories"]}
    assert rows["desk"]["unconfirmed"]
    assert rows["desk"]["created_at"] == "2027-03-10T12:00:00+00:00"
    assert rows["birthday"]["pinned"]
    assert "unconfirmed" not in rows["birthday"]


def test_a_write_says_what_was_redacted(call):
    token = "ghp_" + "a1B2c3D4e5F6" * 3
    assert call("memory_store", value=f"CI signs in with {token}")["warnings"]
    assert token not in str(call("memory_recall"))


def test_aliases_can_be_added_and_removed(call):
    entity_id = call("memory_add_entity", name="Ines", entity_type="person", aliases="IM")[
        "entity_id"
    ]
    entity = {"id": entity_id, "name": "Ines", "entity_type": "person", "aliases": ["IM"]}
    assert call("memory_get_entity", name="im") == entity
    with pytest.raises(InputError, match="remove_aliases"):
        call("memory_add_entity", name="Omar", remove_aliases=["IM"])
    call("memory_add_entity", name="Ines", remove_aliases=["IM"])
    assert call("memory_find_entities", entity_type="person") == {
        "entities": [entity | {"aliases": []}]
    }
    assert call("memory_get_entity", name="nobody") == {}


def test_links_are_followed_and_can_be_removed(call):
    link = {"from_entity": "Ines", "to_entity": "shop", "rel_type": "works_on"}
    assert [call("memory_relate", **link)["status"] for _ in "12"] == ["added", "duplicate"]
    call("memory_relate", from_entity="shop", to_entity="ledger", rel_type="depends_on")
    related = call("memory_get_related", name="Ines", hops=2)["related"]
    assert [(row["entity"], row["hops"]) for row in related] == [("shop", 1), ("ledger", 2)]
    assert call("memory_relate", **link, remove=True) == {"status": "removed"}
    assert call("memory_get_related", name="Ines") == {"related": []}


def test_a_preference_with_no_value_is_read(call):
    key = {"category": "editor", "key": "tab_width"}
    assert call("memory_set_preference", **key)["value"] is None
    call("memory_set_preference", **key, value=2)
    assert call("memory_set_preference", **key, value=4)["status"] == "updated"
    assert call("memory_set_preference", **key)["value"] == "4"


def test_nothing_of_another_project_shows_through_any_tool(tmp_path):
    path = tmp_path / "shared.db"
    with Minna(path, project="red") as red, Minna(path, project="blue") as blue:
        empty = run(blue, "memory_stats")
        memory_id = run(red, "memory_store", {"value": "Codename is heron"})["memory_id"]
        for bird in ("heron", "grey heron"):
            red.store("Plan", "codename", bird)
        red.relate("Plan", "heron", "named")
        red.set_preference("naming", "bird", "heron")
        red.summarize_session("one", "Chose heron")
        for tool, arguments in [
            ("memory_search", {"query": "codename"}),
            ("memory_recall", {}),
            ("memory_who", {"name": "Plan"}),
            ("memory_find_entities", {}),
            ("memory_get_related", {"name": "Plan"}),
            ("memory_detect_conflicts", {}),
            ("memory_get_context", {}),
            ("memory_get_preferences", {}),
            ("fact_store", {"action": "list"}),
            ("fact_store", {"action": "probe", "entity": "Plan"}),
        ]:
            assert "heron" not in str(run(blue, tool, arguments)), tool
        assert run(blue, "memory_stats")["memories"] == empty["memories"]
        for tool in ("memory_recall", "memory_verify", "memory_forget"):
            with pytest.raises(NotFoundError):
                run(blue, tool, {"memory_id": memory_id})
        own = run(blue, "memory_store", {"value": "Codename is heron"})
        assert own["status"] == "added"
        assert own["memory_id"] != memory_id
