import json
import random
from datetime import UTC, datetime

import apsw
import pytest
from typer.testing import CliRunner

from minna import InputError, Minna
from minna.cli.app import app
from minna.sources.importing import documents

TOKEN = "gh" + "p_" + "aB3dE6gH9jK2mN5pQ8sT1vW4yZ7cF0iL3oR6"
FACTS = [
    {"text": "Ships dock at noon, café first", "tags": ["port", "time"], "at": "2026-02-03"},
    {"text": "Cranes rest on Sunday", "tags": [], "at": "2026-02-25"},
]
TABLE = (
    'Fact;Labels;Date\n"Ships dock at noon, café first";port, time;{}\nCranes rest on Sunday;;{}\n'
)
CLEAN = TABLE.format("2026-02-03", "2026-02-25")


@pytest.fixture
def load(m, tmp_path):
    def run(text, encoding="utf-8", **options):
        (tmp_path / "given").write_bytes(text.encode(encoding))
        return m.import_file(tmp_path / "given", **options)

    return run


def stored(m):
    return [memory for batch in m._engine.project.memories.batches(99) for memory in batch]


def facts(m):
    return [{"text": f.text, "tags": f.tags, "at": f"{f.at:%Y-%m-%d}"} for f in stored(m)]


@pytest.mark.parametrize("saved", [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")])
@pytest.mark.parametrize(
    "text",
    [
        "\n\n".join(map(json.dumps, FACTS)),
        "\n".join(json.dumps(fact, indent=1) for fact in FACTS),
        json.dumps(FACTS),
        json.dumps({"count": 2, "facts": FACTS}),
        json.dumps({"version": 1, "memories": FACTS}, indent=2, ensure_ascii=False),
        CLEAN,
        CLEAN.replace(";", "\t"),
        CLEAN.replace("port, time", "port|time").replace(";", ","),
        f"sep=;\n{CLEAN}",
        f"Notes;;\nSaved by Ana, in March\n\n{CLEAN};;\n",
    ],
)
def test_facts_read_alike_however_they_were_saved(m, load, text, saved):
    assert load(text.replace("\n", saved[1]), saved[0]).skipped == 0
    assert facts(m) == FACTS


@pytest.mark.parametrize(
    "dates",
    [
        ("03/02/2026", "25/02/2026"),
        ("2/3/26 9:30 PM", "2/25/26"),
        ("3.2.2026", "25.2.2026 08:00"),
        ("3 Feb 2026", "February 25th, 2026"),
        ("2026/02/03", "2026年2月25日"),
        ("46056", "1772000000"),
        ("Wed, 04 Feb 2026 01:00:00 GMT+2", "25-Feb-26"),
    ],
)
def test_dates_are_read_in_other_spellings(m, load, dates):
    assert load(TABLE.format(*dates)).skipped == 0
    assert facts(m) == FACTS


def test_a_date_that_nothing_settles_is_reported_until_the_order_is_given(m, load):
    text = TABLE.format("03/02/2026", "2026-02-25")
    [(line, reason)] = load(text, dry_run=True).files[0].problems
    assert line == 2 and "03/02/2026" in reason and "--dates" in reason
    load(text, dates="dmy")
    assert facts(m) == FACTS


@pytest.mark.parametrize("date", ["March 2026", "Friday", "3 Feb", "12", "3 Feb 2026 9:00 IST"])
def test_a_date_is_never_completed_by_a_guess(load, date):
    assert load(TABLE.format(date, "2026-02-25")).skipped == 1


def test_bad_rows_are_reported_by_line_and_the_rest_come_in(m, load):
    text = 'text,tags\n"Two\nlines",a\nOne, two, three\nCafé,b\n"Odd"quote,c\nFine,d\n'
    report = load(text, "cp1252")
    assert [line for line, _ in report.files[0].problems] == [4, 5, 6]
    assert [fact.text for fact in stored(m)] == ["Two\nlines", "Fine"]


def test_triples_become_attributes_and_other_columns_metadata(m, load):
    load("Subject,Predicate,Object,Trust,Owner\nJack,zone,UTC,80%,Ana\n")
    [fact] = m.recall("Jack", "zone")
    assert (fact.value, fact.base_confidence, fact.metadata) == ("UTC", 0.8, {"Owner": "Ana"})


def test_a_second_import_of_reworded_repeats_changes_nothing(m, load):
    text = json.dumps(["The API uses port 80", "the API uses port 80.", "The API uses port 80"])
    load(text)
    before = stored(m), m.history(1)
    assert load(text).added == 0 and (stored(m), m.history(1)) == before


def test_a_broken_document_keeps_what_came_before_and_names_the_line(load):
    report = load('[\n"Ships dock",\n7,\n{"text":\n oops},\n"Unread"]')
    assert report.added == 1 and [line for line, _ in report.files[0].problems] == [3, 5]


def test_a_document_nested_too_deep_is_refused(load):
    with pytest.raises(InputError, match="too deep"):
        load("[" * 200_000)


@pytest.mark.parametrize("seed", range(20))
def test_a_document_reads_the_same_wherever_it_is_cut(tmp_path, monkeypatch, seed):
    chance = random.Random(seed)
    values = ['é"\\\n😀]', -1.5e-30, None, False, [{}], "x" * 40]
    items = [{"text": chance.choice(values), "n": chance.choice(values)} for _ in range(20)]
    text = json.dumps({"total": 1.5e30, "items": items}, indent=chance.choice([None, 1]))
    (tmp_path / "a.json").write_text(text)
    monkeypatch.setattr(documents, "_CHUNK", seed + 2)
    assert [line.row for line in documents.read_document(tmp_path / "a.json")] == items


ENTITIES = [
    {"name": "Kim", "entityType": "Person", "observations": ["Speaks Dutch", "Speaks Polish"]},
    {"name": "Shop", "entityType": "Web app", "observations": ["", f"Key {TOKEN}"]},
]
RELATION = {"from": "Kim", "to": "Shop", "relationType": "works on"}


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(json.dumps({"type": "entity"} | each) for each in ENTITIES)
        + "\n"
        + json.dumps({"type": "relation"} | RELATION),
        json.dumps({"entities": ENTITIES, "relations": [RELATION]}),
    ],
)
def test_the_reference_servers_graph_comes_in_whole(m, load, text):
    foreseen, report = load(text, dry_run=True), load(text)
    assert report.files == foreseen.files
    assert (report.files[0].format, report.added, report.skipped) == ("server-memory", 7, 1)
    kim = m.who("Kim")
    assert (kim.entity.entity_type, len(kim.memories), kim.conflicts) == ("person", 2, [])
    assert [(link.rel_type, link.entity) for link in kim.relations] == [("works on", "Shop")]
    assert m.recall("Shop", "type")[0].value == "Web app"
    assert TOKEN not in str(stored(m)) and load(text).added == 0


def test_mem0s_users_keep_their_own_facts(m, load):
    at = "2026-02-03T01:00:00-08:00"
    results = [
        {"id": user, "memory": "Likes tea", "hash": "0", "metadata": None, "user_id": user}
        | {"created_at": at, "updated_at": None, "categories": ["food"]}
        for user in ("ana", "ben")
    ]
    links = [{"source": "ana", "relationship": "likes", "target": "tea"}]
    report = load(json.dumps({"results": results, "relations": links}))
    assert (report.files[0].format, report.added) == ("mem0", 3)
    [hit] = m.search("tea", agent="ben")
    assert (hit.tags, hit.at) == (["food"], datetime(2026, 2, 3, 9, tzinfo=UTC))


def test_mnemos_facts_keep_their_trust_and_its_file_is_unchanged(m, tmp_path):
    connection = apsw.Connection(str(path := tmp_path / "facts #1?.db"))
    connection.execute(
        """PRAGMA journal_mode = WAL;
        CREATE TABLE facts (fact_id INTEGER PRIMARY KEY, content, category, tags, trust_score,
            helpful_count, created_at);
        CREATE TABLE entities (entity_id INTEGER PRIMARY KEY, name, aliases);
        CREATE TABLE fact_entities (fact_id, entity_id);
        INSERT INTO facts VALUES (1, 'Edits in neovim', 'tool_pref', 'a,b', 0.8, 2,
            '2026-02-03 12:00:00'), (4, 'Ships weekly', 'project', '', 0.5, 0, NULL),
            (9, 'Too sure', 'general', '', 7, 0, NULL);
        INSERT INTO entities VALUES (1, 'neovim', 'nvim');
        INSERT INTO fact_entities VALUES (1, 1)"""
    ).fetchall()
    connection.close()
    before = path.read_bytes()
    [file] = m.import_file(path).files
    assert (file.format, file.problems[0].line, path.read_bytes()) == ("mnemo", 9, before)
    first, second = stored(m)
    assert (first.confidence, first.helpful_count, first.tags) == (0.8, 2, ["a", "b"])
    assert (second.category, second.tags) == ("general", ["project"])
    assert m.who("nvim").mentions == [first] and m.import_file(path).added == 0


def test_another_minna_store_is_answered_with_how_to_export_it(m, tmp_path):
    with Minna(tmp_path / "other.db") as other:
        other.remember("Ships dock at noon")
    with pytest.raises(InputError, match="minna export"):
        m.import_file(tmp_path / "other.db")


def test_the_commands_work_through_a_pipe():
    def run(*words, stdin=None):
        return CliRunner().invoke(app, words, input=stdin, catch_exceptions=False)

    flawed = CLEAN + "Bad;;someday\n"
    assert run("import", "-", "--strict", stdin=flawed).exit_code == 1
    lenient = run("import", "-", stdin=flawed)
    assert lenient.exit_code == 0 and "standard input, line 4" in lenient.stderr
    text = run("export").stdout
    assert json.loads(run("import", "-", "--db", "b.db", "--json", stdin=text).stdout)["added"] == 2
    assert json.loads(run("export", "b.jsonl", "--db", "b.db", "--json").stdout)["memories"] == 2
    assert run("export", "--db", "b.db").stdout == text


@pytest.mark.parametrize(
    "text", ["| Fact | Tags |\n|:---|---:|\n| Ships dock | port |", "内容,标签\nShips dock,port"]
)
def test_a_markdown_table_and_chinese_headers_are_read(m, load, text):
    assert load(text).skipped == 0
    assert [(each.text, each.tags) for each in stored(m)] == [("Ships dock", ["port"])]


@pytest.mark.parametrize(
    ("name", "content", "remedy"),
    [("a.xlsx", b"PK\3\4\0", "CSV UTF-8"), ("a.md", b"# Ships\nThey dock.", "minna index")],
)
def test_a_workbook_or_a_note_is_refused_with_what_to_do(m, tmp_path, name, content, remedy):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=remedy):
        m.import_file(tmp_path / name)


def test_a_dry_run_knows_a_relation_that_is_there(load):
    load(line := json.dumps({"type": "relation"} | RELATION))
    foreseen = load(line, dry_run=True)
    assert (foreseen.added, foreseen.merged) == (0, 1)


def test_an_import_keeps_a_correction_beside_what_it_corrects(m, load):
    texts = ["Retries are safe on the queue", "Retries are not safe on the queue"]
    texts += ["Cache lifetime is 30 s", "Cache lifetime is 300 s", "周五可以发版", "周五不可以发版"]
    assert load(json.dumps(texts)).added == len(texts)
    assert {memory.text for memory in m.recall()} == set(texts)
