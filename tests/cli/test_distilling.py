from minna import Minna


def test_consolidate_previews_joins_and_undoes(cli, data, keep, found):
    facts = ["The billing service listens on port 8443", "The billing service is owned by Priya"]
    ids = [keep(fact) for fact in facts]
    assert "Would join 1, 2" in cli("consolidate", "--dry-run").stdout
    [row] = data("consolidate")["consolidated"]
    assert (row["derived_from"], found("billing")) == (ids, ["\n".join(facts)])
    assert cli("consolidate", "--undo", row["id"], "--dry-run").exit_code == 1
    assert [each["id"] for each in data("consolidate", "--undo", row["id"])["restored"]] == ids


def test_extract_finishes_what_is_queued(cli, data):
    with Minna(background=False) as m:
        m.add_messages("chat", [{"text": "I prefer tabs."}], extract=True)
    assert "1 pending, 0 failed" in cli("stats").stdout
    assert data("extract")["pending"] == 0
    assert "I prefer tabs [from 1]" in cli("search", "tabs").stdout


def test_neither_command_makes_a_store(cli, project):
    assert [cli(name).exit_code for name in ("extract", "consolidate")] == [0, 0]
    assert not (project / ".spine").exists()
