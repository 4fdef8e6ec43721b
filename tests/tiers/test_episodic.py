import pytest
from fakes import FakeEmbedder

from minna import InputError, Minna
from minna.tiers import Episode, EpisodeEvent, EpisodicMemory, Outcome

TOKEN = "ghp_" + "aB3dE5fG7hJ9kL1mN2pQ4rS6tU8vW0xY1zC3"


def repair():
    return Episode(
        goal="Repair the nightly build\n",
        events=[
            EpisodeEvent("diagnose", "  Traceback:\n    linker ran out of memory\n", "orient"),
            EpisodeEvent("fix", {"swap_gb": 8, "hosts": ["büro-1"]}, metadata={"tries": 2}),
        ],
        outcome=Outcome(True, "resize", {"files_changed": 2}, 1200, 35.5, {"by": "Ana"}),
        tags=["ci"],
        metadata={"ticket": "OPS-12"},
    )


@pytest.fixture
def episodic(m):
    return EpisodicMemory.on(m)


def test_an_episode_comes_back_whole_after_reopening(tmp_path):
    with EpisodicMemory(db_path=tmp_path / "new" / "episodes.db") as first:
        assert (first.recall("build"), first.recent(), first.count()) == ([], [], 0)
        id_ = first.store(repair())
    with EpisodicMemory(db_path=tmp_path / "new" / "episodes.db") as again:
        assert [again.get(id_)] == again.recall(goal="build") == again.recent() == [repair()]


@pytest.mark.parametrize("query", ["nightly", "linker", "büro-1", "resize", "ci", "OPS-12"])
def test_search_reads_every_part(episodic, query):
    episodic.store(Episode("Plan the offsite"))
    episodic.store(repair())
    assert episodic.search(query) == [repair()]


def test_equal_attempts_stay_apart_and_an_id_updates(episodic, m):
    episode = repair()
    episodic.store(repair())
    episodic.store(episode)
    episode.outcome = Outcome(False)
    episodic.store(episode)
    assert [each.outcome.success for each in episodic.recent(tags="ci")] == [False, True]
    assert [hit.kind for hit in m.search("nightly build")] == ["episode", "episode"]
    assert (episodic.delete(episode.id), episodic.delete(episode.id)) == (True, False)
    assert (episodic.get(episode.id), episodic.count(), episodic.delete("")) == (None, 1, False)


def test_recall_puts_a_similar_goal_above_a_mention(episodic, m):
    m.remember("Upgrade the database driver on Fridays")
    mention = EpisodeEvent("note", "Upgrade the database driver later; upgrade database driver")
    episodic.store(Episode("Write release notes", [mention]))
    long_story = [EpisodeEvent("step", f"Checked shard {n} and moved on") for n in range(60)]
    episodic.store(Episode("Upgrade the database", long_story))
    m.reindex()
    goals = [each.goal for each in episodic.recall(goal="Upgrade the database driver")]
    assert goals == ["Upgrade the database", "Write release notes"]
    assert episodic.recall("Upgrade the database", tags=["absent"]) == []


def test_recall_finds_a_goal_in_other_words_and_nothing_for_an_unrelated_one(real_model):
    with EpisodicMemory() as episodic:
        for goal in ("Speed up slow SQL queries", "Translate the homepage", "Fix the login bug"):
            episodic.store(Episode(goal, [EpisodeEvent("work", "Done on the second try")]))
        found = episodic.recall(goal="Improve database performance")
        assert [each.goal for each in found] == ["Speed up slow SQL queries"]
        assert episodic.recall(goal="Bake sourdough bread") == []


def test_a_secret_reaches_neither_the_file_nor_the_model(tmp_path, caplog):
    model = FakeEmbedder()
    with Minna(tmp_path / "store.db", embedder=model) as m:
        outcome = Outcome(False, TOKEN, {"db_password": "Tr0ub4dor&3x"})
        episode = Episode(f"Use {TOKEN}", [EpisodeEvent("push", [TOKEN])], outcome, [TOKEN])
        EpisodicMemory.on(m).store(episode)
        m.flush()
    kept = b"".join(path.read_bytes() for path in tmp_path.iterdir()) + str(model.seen).encode()
    assert TOKEN.encode() not in kept and b"Tr0ub4dor" not in kept and b"push" in kept
    assert "redacted" in caplog.text


def test_an_edit_through_the_library_shows(episodic, m):
    id_ = episodic.store(repair())
    m.update(m.search("nightly")[0].id, text="Repair the weekly build", tags=["ops"])
    edited = episodic.get(id_)
    assert (edited.goal, edited.tags) == ("Repair the weekly build", ["ops"])
    assert edited.events == repair().events


@pytest.mark.parametrize(
    ("episode", "message"),
    [
        ("Fix it", "Give an Episode"),
        (Episode(" "), "goal is empty"),
        (Episode("Fix it", id=""), "id is empty"),
        (Episode("Fix it", [{"action": "try"}]), "list of EpisodeEvent"),
        (Episode("Fix it", outcome=True), "must be an Outcome"),
        (Episode("Fix it", outcome=Outcome(True, result=object())), "what JSON can hold"),
        (Episode("Fix it", [EpisodeEvent("step")] * 2000), "too large"),
    ],
)
def test_a_malformed_episode_is_refused(episodic, episode, message):
    with pytest.raises(InputError, match=message):
        episodic.store(episode)
    assert episodic.count() == 0
