import random

from minna import Minna

LINKED = """---
related: ["[[Runbook]]", "[[Pager]]"]
---
`[[Ghost]]` and [[Runbook#Rollback|undo]] and [[#Here]] and ![[logo.png|100]]

```sh
if [[ -d build ]]; then echo "[x](Fenced.md)"; fi
```

| a | b |
|---|---|
| [[Runbook\\|steps]] | [web](https://example.org/Web.md) |
"""


def targets(m, name):
    return sorted(link.to_entity for link in m.get_related(name) if link.from_entity == name)


def test_links_are_neither_invented_nor_missed(m, save):
    save("Oncall.md", LINKED)
    m.index(".")
    assert targets(m, "Oncall") == ["Pager", "Runbook"]
    assert {link.rel_type for link in m.get_related("Oncall")} == {"links_to"}


def test_markdown_links_lead_to_the_notes_that_they_name(m, save):
    save("ops/a.md", "[x](../run%20book.md#top) [y][r] [z](../api/README.md)\n\n[r]: <b c.md>")
    save("api/README.md", "[[ops/a]]")
    m.index(".")
    assert targets(m, "a") == ["api/README", "b c", "run book"]
    assert targets(m, "api/README") == ["a"]


def test_a_link_goes_with_the_last_section_that_has_it(m, save):
    save("a.md", "# One\n[[Pager]]\n# Two\n[[Pager]]")
    m.index(".")
    save("a.md", "# One\n[[Pager]]\n# Two\nnone")
    m.index(".")
    assert targets(m, "a") == ["Pager"]
    save("a.md", "# One\nnone\n# Two\nnone")
    m.index(".")
    assert (targets(m, "a"), m.get_entity("Pager")) == ([], None)


def test_an_alias_leads_to_its_note_until_a_note_takes_that_name(m, save):
    save("a.md", "[[CDC]]")
    save("Capture.md", "---\naliases: [CDC]\n---\ntext")
    m.index(".")
    assert targets(m, "a") == ["Capture"]
    own = save("CDC.md", "An agency")
    m.index(".")
    assert targets(m, "a") == ["CDC"]
    own.unlink()
    m.index(".")
    assert targets(m, "a") == ["Capture"]


def test_what_a_user_declared_outlives_notes_and_is_never_joined(m, save):
    m.add_entity("Ana", "person")
    file = save("Team.md", "---\naliases: [Ana]\n---\n[[Ana]]")
    m.index(".")
    assert m.get_entity("Ana").name == "Ana"
    file.unlink()
    m.index(".")
    assert [entity.name for entity in m.find_entities()] == ["Ana"]


def test_purging_a_fact_leaves_the_links_of_notes(m, save):
    fact = m.store("Pager", "owner", "Ana")
    save("a.md", "[[Pager]]")
    m.index(".")
    m.forget(fact, purge=True)
    assert targets(m, "a") == ["Pager"]


def test_any_series_of_edits_ends_as_a_fresh_index_would(m, save, project):
    rng, names = random.Random(6), "ABCDE"

    def state(memory):
        chunks = memory.recall(kind="note", limit=100)
        return (
            sorted((each.file[-4:], each.line, each.position, each.text) for each in chunks),
            {
                each.name: (each.aliases, targets(memory, each.name))
                for each in memory.find_entities()
            },
        )

    for _ in range(30):
        name, other = (rng.choice(["", "p/", "q/"]) + each for each in rng.sample(names, 2))
        file, roll = project / f"{name}.md", rng.random()
        if roll < 0.6 or not file.exists():
            body = (f"# {rng.choice('xy')}\n[[{rng.choice(names + 'Z')}]]\n" for _ in range(3))
            save(file, "".join(body))
        elif roll < 0.8:
            file.replace(save(f"{other}.md", ""))
        else:
            file.unlink()
        m.index(".")
        with Minna(":memory:") as fresh:
            fresh.index(".")
            assert state(m) == state(fresh)


def test_namesakes_are_told_apart_by_folder_and_a_bare_link_means_the_nearest(m, save):
    save("api/Setup.md", "[[Poetry]] [web](../web/Setup.md)")
    save("web/Setup.md", "[[Pnpm]]")
    save("web/ui/Buttons.md", "[[setup]]")
    save("Home.md", "[[api/Setup]]")
    m.index(".")
    assert targets(m, "api/Setup") == ["Poetry", "web/Setup"]
    assert (targets(m, "Buttons"), targets(m, "Home")) == (["web/Setup"], ["api/Setup"])


def test_links_follow_when_a_namesake_comes_and_goes(m, save):
    save("api/Setup.md", "[[Poetry]]")
    save("api/Home.md", "[[Setup]]")
    m.index(".")
    first = m.search("Poetry")[0].id
    other = save("web/Setup.md", "[[Pnpm]]")
    assert m.index(".")[1:3] == (1, 0)
    assert (targets(m, "Home"), m.get_entity("Setup")) == (["api/Setup"], None)
    other.unlink()
    m.index(".")
    assert (targets(m, "Home"), targets(m, "Setup")) == (["Setup"], ["Poetry"])
    assert m.get_entity("api/Setup") is None and m.search("Poetry")[0].id == first
