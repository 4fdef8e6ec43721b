import random
import subprocess
from pathlib import Path

from minna.sources.notes.walking import Walk

PATTERNS = ["a", "a/", "/a", "b/*", "*.md", "x.md", "/x.md", "a/b", "**/b/y.md", "b/**", "*", "*/"]


def found(root):
    return sorted(Path(file).relative_to(root).as_posix() for file in Walk(root).files)


def test_notes_are_ignored_just_as_git_ignores_them(project, save):
    subprocess.run(["git", "init", "-q"], check=True)
    rng, folders = random.Random(1), ["", "a/", "b/", "a/a/", "a/b/", "b/a/"]
    for folder in folders:
        save(f"{folder}x.md", "")
        save(f"{folder}y.md", "")
    for _ in range(150):
        for folder in folders[:3]:
            lines = [rng.choice(["", "!"]) + rng.choice(PATTERNS) for _ in range(rng.randrange(4))]
            save(f"{folder}.gitignore", "\n".join(lines))
        listed = subprocess.check_output(["git", "ls-files", "-o", "--exclude-standard", "*.md"])
        assert found(project) == sorted(listed.decode().split())


def test_rules_from_above_apply_unless_they_ignore_the_folder_itself(project, save):
    save(".gitignore", "\ufeff*.draft.md\r\nmine/\r\n!\r\n")
    save(".git/info/exclude", "local.md")
    for name in ("docs/a.md", "docs/b.draft.md", "docs/local.md", "mine/c.MD", "mine/.trash/d.md"):
        save(name, "")
    assert (found(project / "docs"), found(project / "mine")) == (["a.md"], ["c.MD"])


def test_links_end_and_those_that_leave_are_named(project, save, tmp_path):
    save("sub/a.md", "")
    links = {"sub/up": project, "self.md": "self.md", "b.md": "sub/a.md", "out": tmp_path}
    for name, target in links.items():
        (project / name).symlink_to(target)
    assert found(project) == ["sub/a.md"]
    assert Walk(project).leaving == [project / "out"]
