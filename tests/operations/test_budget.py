import json

import pytest

from minna import Minna
from minna.operations import OPERATIONS, run
from minna.operations.budget import BUDGET, as_json, fit

LONG = "".join(f'harbour log "{number}"\n' for number in range(12_000))[:200_000].strip()
READS = [
    ("memory_search", {"query": "harbour"}),
    ("memory_recall", {}),
    ("memory_who", {"name": "Harbour"}),
    ("memory_get_entity", {"name": "Harbour"}),
    ("memory_find_entities", {}),
    ("memory_get_related", {"name": "Harbour"}),
    ("memory_get_preferences", {}),
    ("memory_get_context", {}),
    ("memory_detect_conflicts", {}),
    ("memory_stats", {}),
    *(
        (
            "fact_store",
            {"action": action, "query": "harbour", "entity": "Harbour", "entities": "Harbour"},
        )
        for action in ("search", "probe", "related", "reason", "contradict", "list")
    ),
]


def test_every_read_of_a_large_store_fits_and_says_what_it_left_out(tmp_path):
    lines = [
        {"text": f"Harbour berth {n}", "entity": f"ship-{n // 2}", "attribute": "mooring"}
        for n in range(3_000)
    ]
    (tmp_path / "ships.jsonl").write_text("\n".join(map(json.dumps, lines)))
    with Minna() as m:
        m.import_file(tmp_path / "ships.jsonl")
        m.store("Harbour", "log", LONG)
        m.summarize_session("monday", LONG)
        assert {name for name, tool in OPERATIONS.items() if tool.read_only} <= dict(READS).keys()
        for tool, arguments in READS:
            limits = [{"limit": 100_000}] if OPERATIONS[tool].limited else []
            for limit in ({}, *limits):
                assert len(as_json(run(m, tool, arguments | limit))) <= BUDGET, (tool, arguments)
        assert "Stopped at limit=10" in run(m, "memory_recall", {})["notes"][-1]
        assert "Left out" in run(m, "memory_recall", {"limit": 100_000})["notes"][-1]
        assert "Left out" in run(m, "memory_detect_conflicts", {})["notes"][-1]


def test_a_cut_text_can_be_read_whole_by_id(call):
    memory_id = call("memory_store", value=LONG)["memory_id"]
    (row,) = call("memory_search", query="harbour")["memories"]
    assert row["text"].endswith(f"memory_recall(memory_id={memory_id})]")
    text, offset = "", 0
    while offset is not None:
        reply = call("memory_recall", memory_id=memory_id, offset=offset)
        text += reply["memories"][0]["text"]
        offset = reply.get("next_offset")
    assert text == LONG


def test_rows_past_the_limit_are_reached_by_offset(call):
    for colour in ("red", "green", "blue"):
        call("memory_store", entity="flag", attribute="has", value=colour)
    pages = [call("memory_recall", entity="flag", limit=2, offset=offset) for offset in (0, 2)]
    assert [row["value"] for page in pages for row in page["memories"]] == ["blue", "green", "red"]


def test_dropped_rows_are_counted_and_named():
    reply = fit(
        {"results": [{"factId": n, "content": "x" * 900} for n in range(1, 101)], "count": 100}
    )
    kept = len(reply["results"])
    assert reply["count"] == kept
    assert f"Left out {100 - kept} more results" in reply["notes"][0]
    assert f"next are {kept + 1}, " in reply["notes"][0]


@pytest.mark.parametrize("filler", ["x", "\x01", "港"])
def test_one_huge_row_is_cut_rather_than_dropped(filler):
    reply = fit({"conflicts": [{"values": [filler * 5_000] * 80}]})
    assert len(reply["conflicts"]) == 1
    assert len(as_json(reply)) <= BUDGET
