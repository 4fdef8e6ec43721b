import pytest
from fakes import FakeEmbedder

from minna import Minna, NotFoundError


def test_nothing_of_one_project_shows_in_another(m):
    red, blue = (
        Minna(m.settings.database, project=p, embedder=FakeEmbedder()) for p in ("red", "blue")
    )
    with red, blue:
        secret = red.remember("Codename is heron").id
        red.store("heron", "owner", "Ana")
        red.store("heron", "owner", "Bo")
        red.relate("heron", "atlas", "part_of")
        red.summarize_session("s", "Named it heron")
        red.set_preference("names", "bird", "heron")
        red.flush()
        assert not any(
            [
                blue.search("Codename is heron"),
                blue.recall(),
                blue.get_related("heron"),
                blue.conflicts(),
                blue.get_context(),
                blue.get_preferences(),
                blue.find_entities(),
                blue.who("heron").entity,
                blue.facts.probe("heron"),
                blue.facts.browse(),
                blue.stats()["memories"],
                blue.stats()["entities"],
            ]
        )
        for reach in (blue.get, blue.history, blue.verify, blue.forget, blue.restore):
            with pytest.raises(NotFoundError):
                reach(secret)
        assert blue.remember("Codename is heron").id != secret


@pytest.mark.sqlite_only
def test_personal_memories_follow_the_user_between_projects(m, tmp_path):
    ids = [
        m.facts.add("My name is Ana", "identity").id,
        m.remember("Ana likes tea", scope="user").id,
    ]
    local = m.remember("Ana owns billing").id
    assert {hit.id for hit in m.search("Ana")} == {*ids, local}
    with Minna(folder=tmp_path) as elsewhere, Minna(read_personal=False) as alone:
        assert {hit.id for hit in elsewhere.search("Ana")} == set(ids)
        assert [hit.id for hit in alone.search("Ana")] == [local]


def test_in_the_home_folder_the_two_stores_are_one(home):
    with Minna(folder=home) as m:
        assert m.remember("A fact").id == m.remember("A fact", scope="user").id
        assert len(m.search("fact")) == 1
