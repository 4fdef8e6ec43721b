import json
import os
import signal
import subprocess
import sys

import pytest


def test_search_cites_an_indexed_note(cli, project):
    (project / "CLAUDE.md").write_text("Intro\n\n## Tests\nRun tox.\n")
    assert cli("index", "CLAUDE.md").stdout == "Notes in CLAUDE.md: 1 added.\n"
    assert "CLAUDE.md:3 (Tests)" in cli("search", "tox").stdout


def test_a_bad_file_fails_only_under_strict(cli, data, project):
    (project / "good.md").write_text("fine")
    (project / "bad.md").write_bytes(b"one\ncaf\xe9")
    result = cli("index", ".")
    assert (result.exit_code, result.stdout) == (0, "Notes in .: 2 added.\n")
    assert "bad.md, line 2: Some bytes are not UTF-8" in result.stderr
    assert data("index", ".")["files"][0]["problems"][0]["line"] == 2
    assert cli("index", ".", "--strict").exit_code == 1
    assert cli("index", "good.md", "--strict").exit_code == 0


@pytest.mark.parametrize("arguments", [["missing"], ["missing", "--watch"], ["a.pdf"], [""], []])
def test_a_path_that_names_no_notes_is_an_error(cli, project, arguments):
    (project / "a.pdf").touch()
    result = cli("index", *arguments)
    assert (result.exit_code, result.stderr[:6]) == (1, "Error:")


@pytest.mark.skipif(os.name == "nt", reason="sends SIGINT")
def test_a_watch_prints_each_change_and_ends_cleanly(project):
    command = [sys.executable, "-m", "minna", "index", ".", "--watch", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            assert json.loads(process.stdout.readline())["added"] == 0
            (project / "a.md").write_text("otter")
            assert json.loads(process.stdout.readline())["added"] == 1
        finally:
            process.send_signal(signal.SIGINT)
    assert process.returncode == 0
