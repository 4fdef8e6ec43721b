import math

import pytest

from minna import InputError
from minna.tiers import EphemeralMemory, Scratchpad, SessionMemory


def test_a_scratchpad_keeps_any_object_until_cleared():
    pad, draft = Scratchpad(), object()
    pad.write("draft", draft)
    pad.append("plan", "Read")
    pad.append("plan", "Write")
    assert pad.items() == {"draft": draft, "plan": "Read\nWrite"}
    with pytest.raises(InputError, match="Use write"):
        pad.append("draft", "more")
    assert (pad.delete("draft"), pad.delete("draft"), pad.keys()) == (True, False, ["plan"])
    pad.clear()
    assert (pad.read("plan"), pad.read("plan", "")) == (None, "")


def test_an_observation_fades_by_the_minute(clock):
    recent = EphemeralMemory(decay_rate=0.1, prune_threshold=0.2, clock=clock)
    recent.store("Login returns 401", tags=["api", "Auth"])
    clock.advance(minutes=2)
    recent.store("The list is paged", tags=["api"])
    score = pytest.approx(math.exp(-0.2), abs=1e-4)
    assert recent.recall(tags=["auth", "api"]) == [
        {"text": "Login returns 401", "score": score, "age_seconds": 120}
    ]
    assert [row["text"] for row in recent.recall("api", limit=1)] == ["The list is paged"]


def test_what_has_faded_is_hidden_then_pruned(clock):
    recent = EphemeralMemory(clock=clock)
    recent.store("first")
    clock.advance(minutes=16)
    recent.store("second")
    assert len(recent.recall()) == 2
    clock.advance(minutes=1)
    assert [row["text"] for row in recent.recall()] == ["second"]
    assert (recent.prune(), recent.prune()) == (1, 0)
    clock.advance(days=400)
    recent.store("third")
    assert (recent.prune(), len(recent.recall())) == (0, 1)


def test_a_rate_of_zero_never_fades(clock):
    recent = EphemeralMemory(decay_rate=0, clock=clock)
    recent.store("stays")
    clock.advance(days=400)
    assert recent.recall()[0]["score"] == 1


@pytest.mark.parametrize("options", [{"decay_rate": -1}, {"prune_threshold": 2}])
def test_an_impossible_setting_is_refused(options):
    with pytest.raises(InputError, match=next(iter(options))):
        EphemeralMemory(**options)


def test_a_session_keeps_values_and_its_latest_messages(m):
    session = SessionMemory(max_messages=2)
    session.set("step", 3)
    for text in ("one", "two", "three"):
        session.add_message("user", text)
    assert (session.get("step"), SessionMemory().get("step")) == (3, None)
    assert [each["text"] for each in session.messages(1)] == ["three"]
    saved = m.add_messages(session.session_id, session.messages())
    assert m.add_messages(session.session_id, session.messages()) == saved
    assert [m.get(id_).text for id_ in saved] == ["two", "three"]
    session.clear()
    assert (session.keys(), session.messages()) == ([], [])
