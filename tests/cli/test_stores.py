"""Which store and which project a command reaches."""

import json
import subprocess

import pytest

FACT = "Codename is heron"


def git(folder, *arguments):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
    command = ["git", *identity, *map(str, arguments)]
    return subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True).stdout


def configure(folder, config):
    (folder / ".spine").mkdir(exist_ok=True)
    (folder / ".spine" / "config.json").write_text(json.dumps(config))


@pytest.fixture
def checkouts(tmp_path, monkeypatch):
    for name in ("one", "two"):
        (tmp_path / name / "api" / "src").mkdir(parents=True)
        git(tmp_path / name / "api", "init")
    first = tmp_path / "one" / "api"
    git(first, "commit", "--allow-empty", "-m", "Start")
    git(first, "worktree", "add", tmp_path / "branch")
    monkeypatch.chdir(first)
    return tmp_path


def test_the_store_and_project_may_come_before_or_after_the_command(data, found, tmp_path):
    store = ("--db", tmp_path / "a.db", "--project", "red")
    data(*store, "remember", FACT)
    assert found("heron", *store) == [FACT]
    assert found("heron") == []
    assert data(*store, "search", "heron", "--project", "blue")["memories"] == []


def test_no_command_shows_another_project(cli, data, keep, found, tmp_path, monkeypatch):
    monkeypatch.setenv("MINNA_DB_PATH", str(tmp_path / "shared.db"))
    monkeypatch.setenv("MINNA_PROJECT", "red")
    red = keep(FACT, "--tag", "name")
    for value in ("heron", "heron two"):
        keep(value, "--entity", "atlas", "--attribute", "codename")
    monkeypatch.setenv("MINNA_PROJECT", "blue")
    for line in ("search codename", "who atlas", "conflicts", "stats", "forget --tag name"):
        assert "heron" not in cli(*line.split()).output + cli(*line.split(), "--json").output
    for command in ("history", "verify", "restore", "forget"):
        assert cli(command, red).exit_code == 1
    assert data("stats")["memories"] == data("stats")["entities"] == 0
    assert keep(FACT) != red
    assert FACT in found("codename", "--project", "red")


@pytest.mark.parametrize(
    ("folder", "seen"), [("one/api/src", [FACT]), ("branch", [FACT]), ("two/api", [])]
)
def test_a_project_is_its_repository_not_its_name(
    checkouts, keep, found, monkeypatch, folder, seen
):
    keep(FACT)
    monkeypatch.chdir(checkouts / folder)
    assert found("heron") == seen


def test_a_worktree_can_keep_its_own_store(checkouts, keep, found, monkeypatch):
    keep(FACT)
    configure(checkouts / "one" / "api", {"minna": {"share_worktrees": False}})
    monkeypatch.chdir(checkouts / "branch")
    assert found("heron") == []


def test_repositories_in_one_store_share_only_when_named_alike(checkouts, keep, found, monkeypatch):
    monkeypatch.setenv("MINNA_DB_PATH", str(checkouts / "shared.db"))
    configure(checkouts / "one" / "api", {"project_id": "shop"})
    keep(FACT)
    monkeypatch.chdir(checkouts / "two" / "api")
    assert found("heron") == []
    assert found("heron", "--project", "shop") == [FACT]


def test_git_ignores_the_store_and_its_backups(checkouts, cli, keep):
    keep(FACT)
    cli("backup")
    assert "minna.db" not in git(checkouts / "one" / "api", "status", "--short", "-uall")


def test_personal_memories_are_found_from_any_folder(keep, found, tmp_path, monkeypatch):
    keep(FACT, "--scope", "user")
    monkeypatch.chdir(tmp_path)
    assert found("heron") == [FACT]
    assert list(tmp_path.iterdir()) == []
    monkeypatch.setenv("MINNA_READ_PERSONAL", "false")
    assert found("heron") == []


def test_a_literal_tilde_is_expanded(cli, keep, home, monkeypatch):
    monkeypatch.setenv("MINNA_DB_PATH", "~/mem/a.db")
    keep(FACT)
    assert (home / "mem" / "a.db").is_file()
    assert str(home / "mem" / "a.db") in cli("stats").stdout


def test_a_relative_variable_starts_at_the_repository_or_is_refused(
    checkouts, cli, keep, monkeypatch
):
    monkeypatch.setenv("MINNA_DB_PATH", "a.db")
    monkeypatch.chdir("src")
    keep(FACT)
    assert (checkouts / "one" / "api" / "a.db").is_file()
    monkeypatch.chdir(checkouts)
    assert "absolute path" in cli("stats").stderr


def test_flags_beat_variables_which_beat_the_project_which_beats_the_user(
    data, home, project, monkeypatch
):
    configure(home, {"project_id": "user"})
    assert data("stats")["project"] == "user"
    configure(project, {"project_id": "project"})
    assert data("stats")["project"] == "project"
    monkeypatch.setenv("MINNA_PROJECT", "variable")
    assert data("stats")["project"] == "variable"
    assert data("stats", "--project", "flag")["project"] == "flag"


@pytest.mark.parametrize(
    "setting", [{"database": "../out.db"}, {"embedder": "python:a:b"}, {"secrets": "allow"}]
)
def test_a_repository_cannot_ask_for_what_is_unsafe(cli, project, setting):
    configure(project, {"minna": setting})
    result = cli("remember", FACT)
    assert result.exit_code == 1
    assert "a repository may not" in result.stderr
