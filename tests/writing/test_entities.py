import pytest

from minna import InputError

NAMES = ["node-07", "node-08", "C", "C++", "C#"]


def test_similar_names_are_different_entities(m):
    for name in NAMES:
        m.store(name, "note", "is in use")
        m.facts.add(f"We keep a runbook for {name}")
    assert {entity.name for entity in m.find_entities()} == set(NAMES)
    for name in NAMES:
        assert {each.text.split()[-1] for each in m.facts.probe(name)} == {name, "use"}
        assert len(m.recall(name)) == 1


def test_an_alias_joins_two_entities_and_can_be_undone(m):
    m.store("Jack", "timezone", "UTC+1")
    m.store("JD", "timezone", "UTC-5")
    jack = m.add_entity("jack", "person", ["JD"])
    assert (m.get_entity("jd").id, m.get_entity("jd").aliases) == (jack, ["JD"])
    assert m.who("JD").conflicts[0].values == ["UTC+1", "UTC-5"]
    m.remove_alias("JD")
    assert ([each.value for each in m.recall("JD")], m.conflicts()) == (["UTC-5"], [])


def test_an_unknown_entity_type_names_the_five(m):
    with pytest.raises(InputError, match="person, project, concept, topic, preference"):
        m.add_entity("adr:shop:jwt", "adr")


def test_links_are_followed_both_ways_for_several_hops(m):
    for link in [
        ("Ana", "billing", "owns"),
        ("billing", "Redis", "uses"),
        ("Redis", "Ana", "pages"),
    ]:
        m.relate(*link)
    m.relate("Redis", "eu-1", "runs_in")
    assert {(r.entity, r.hops) for r in m.get_related("Ana")} == {("billing", 1), ("Redis", 1)}
    assert ("eu-1", 2) in {(r.entity, r.hops) for r in m.get_related("Ana", hops=2)}
    assert [r.entity for r in m.get_related("Ana", "owns", hops=3)] == ["billing"]
    assert m.unrelate("Ana", "billing", "owns")
    assert m.get_related("Ana", "owns") == []


def test_facts_are_reached_through_the_entities_that_they_name(m):
    both = m.facts.add("OrderService caches carts in Redis").id
    redis = m.facts.add("Redis runs on node-07").id
    chinese = m.facts.add("订单服务用Redis做缓存").id
    m.facts.add("Mailer is written in Go")
    assert {each.id for each in m.facts.probe("redis")} == {both, redis, chinese}
    assert [each.id for each in m.facts.probe("订单服务")] == [chinese]
    assert [each.id for each in m.facts.reason(["OrderService", "Redis"])] == [both]
    assert {each.id for each in m.facts.related("OrderService")} == {redis, chinese}
    assert m.get(both).retrieval_count == 2


def test_a_profile_cut_to_its_limit_keeps_the_latest_mentions(m, clock):
    said = ["Priya wrote the parser", "lunch was with priya", "The release waits for Priya"]
    ids = []
    for text in [*said, said[0]]:
        clock.advance(days=1)
        ids.append(m.remember(text).id)
    assert [each.id for each in m.who("Priya", limit=1).mentions] == [ids[0]]
    assert [each.id for each in m.who("Priya", limit=3).mentions] == [ids[0], ids[2], ids[1]]
