import json

import pytest


def test_init_tries_what_it_wired_and_stores_nothing(spawn, data, project, monkeypatch):
    (project / "src").mkdir()
    monkeypatch.chdir(project / "src")
    before = data("stats")
    report = json.loads(spawn("init", "--client", "claude,codex,gemini", "--json").stdout)
    assert report["ok"] and (project / ".mcp.json").exists()
    assert {check["name"]: check["status"] for check in report["checks"]} == dict.fromkeys(
        ["server", "claude hooks", "codex hooks", "gemini hooks", "model"], "ok"
    )
    assert data("stats")["memories"] == before["memories"]
    assert {check["status"] for check in data("doctor")["checks"]} == {"ok"}


def test_a_model_out_of_reach_is_only_a_warning(spawn, home):
    offline = {"MINNA_EMBEDDER": "default", "HF_HOME": str(home), "HF_HUB_OFFLINE": "1"}
    result = spawn("init", "--client", "cursor", **offline)
    assert result.returncode == 0 and b"warning\tmodel" in result.stdout


def test_a_broken_file_is_explained_and_fails_the_command(cli, project):
    (project / ".mcp.json").write_text("{")
    result = cli("init", "--client", "claude", "--dry-run")
    assert result.exit_code == 1 and "Left as it is" in result.stdout


def test_undo_with_nothing_connected_says_so(cli):
    result = cli("init", "--undo")
    assert result.exit_code == 0 and "No assistant is connected" in result.stderr


@pytest.mark.parametrize(
    ("option", "remedy"), [("--client=emacs", "claude, codex"), ("--db=x.db", "MINNA_DB_PATH")]
)
def test_an_option_that_cannot_apply_is_refused_with_the_remedy(cli, option, remedy):
    result = cli("init", option)
    assert result.exit_code == 1 and remedy in result.stderr


def test_help_offers_the_store_options_only_where_they_apply(cli):
    assert "--db" not in cli("init", "--help").stdout and "--db" in cli("who", "--help").stdout
