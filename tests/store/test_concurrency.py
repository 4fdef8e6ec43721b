import json
import os
from concurrent.futures import ThreadPoolExecutor

import pytest
from processes import run, spawn

from minna import BusyError, InputError, Minna

HOLD = """
    import time
    with m._engine.project.writing():
        print("holding")
        time.sleep(float(sys.argv[1]))
"""


@pytest.mark.usefixtures("database")
def test_eight_writers_on_a_new_store_lose_nothing_when_one_is_killed():
    code = """
        print("ready")
        sys.stdin.readline()
        for n in range(int(sys.argv[2])):
            text = f"Worker w{sys.argv[1]} finished job j{n}"
            print(m.remember(text).id, text)
    """
    writers = [spawn(code, n, 50 if n else 100_000) for n in range(8)]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        writer.stdin.write("\n")
        writer.stdin.flush()
    lines = [writers[0].stdout.readline() for _ in range(20)]
    writers[0].kill()
    lines += [line for line in writers[0].stdout if line.endswith("\n")]
    writers[0].communicate()
    for writer in writers[1:]:
        output, errors = writer.communicate()
        assert (writer.returncode, errors) == (0, "")
        lines += output.splitlines()
    acknowledged = dict(line.strip().split(" ", 1) for line in lines)
    with Minna() as m:
        stored = {str(memory.id): memory.text for memory in m.recall(limit=10**6)}
        assert len(acknowledged) == len(lines) >= 370
        assert acknowledged.items() <= stored.items()
        assert len(set(stored.values())) == len(stored)
        assert {check.status for check in m.doctor()} == {"ok"}


def test_threads_that_say_the_same_thing_make_one_record(m):
    with ThreadPoolExecutor(8) as pool:
        ids = set(pool.map(lambda _: m.remember("Lint runs before tests").id, range(40)))
    assert len(ids) == 1


@pytest.mark.usefixtures("database")
def test_a_write_waits_for_another_and_past_the_deadline_can_be_retried():
    holder = spawn(HOLD, 3)
    holder.stdout.readline()
    with Minna(busy_timeout=0.05) as impatient, Minna() as m:
        with pytest.raises(BusyError, match="try again"):
            impatient.remember("Lint runs before tests")
        assert impatient.search("lint") == []
        assert m.remember("Lint runs before tests").status == "added"
        assert impatient.remember("Lint runs before tests").status == "duplicate"
    holder.communicate()


def test_bulk_work_lets_other_writers_in(tmp_path):
    lines = (json.dumps({"text": f"Item i{n} is on shelf s{n}"}) for n in range(5000))
    (tmp_path / "bulk.jsonl").write_text("\n".join(lines))
    bulk = spawn("m.import_file(sys.argv[1])", tmp_path / "bulk.jsonl")
    with Minna() as m:
        while not m.recall(limit=1) and bulk.poll() is None:
            pass
        between = m.remember("Lint runs before tests").id
        assert bulk.communicate()[1] == ""
        assert between < m.recall(limit=1)[0].id == 5001


def test_a_failed_write_leaves_no_trace_and_no_lock(m):
    old = m.remember("Docs build with mkdocs")
    m.remember("Docs build with mkdocs")
    m.remember("Docs build with Sphinx", replaces=old.id)
    with pytest.raises(InputError):
        m.remember("Docs build with Hugo", replaces=old.id)
    assert run("print(Minna(busy_timeout=0.01).remember('Another fact').status)") == "added"
    assert (m.search("hugo"), m.get_entity("Hugo")) == ([], None)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.usefixtures("database")
def test_a_forked_child_opens_its_own_connection():
    code = """
        import os
        m.remember("Parent before")
        if os.fork() == 0:
            m.remember("Child between")
            os._exit(0)
        os.wait()
        m.remember("Later on")
        print(len(m.recall()))
    """
    assert run(code) == "3"
