import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minna.text.attempts.fingerprints import fingerprint, signature

TRACEBACK = """Traceback (most recent call last):
  File "{}/app.py", line {}, in load
    import yaml
{}
"""
PYTEST = """____ {0} ____
>       assert total() == 3
E       assert 2 == 3
E        +  where 2 = total()
tests/test_cart.py:{1}: AssertionError
FAILED tests/test_cart.py::{0} - assert 2 == 3
==== 1 failed, {1} passed in 0.{1}s ====
"""
NPM = """npm error code {}
npm error path /home/{}/shop
npm error A complete log of this run can be found in: /tmp/debug-0.log
"""


@pytest.mark.parametrize(
    ("frame", "first", "second"),
    [
        (TRACEBACK.format("{0}", "{1}", "KeyError: 'id'"), ("/a", 3), ("C:\\b c", 90)),
        (PYTEST.format("test_total", "{0}"), (12,), (48,)),
        (NPM.format("ENOENT", "{0}"), ("ana",), ("bo",)),
        ("{}: error: expected ';'", ("src/a.c:3:1",), ("/b/lib/a.c:70:12",)),
        ("{}: error TS2304: Cannot find name 'x'", ("a.ts(3,1)",), ("src/a.ts(9,12)",)),
        ("No such file: '{}'", ("/tmp/tmpab12/a.json",), ("C:\\Users\\A B\\b.json",)),
        ("cannot lock {}", ("tmpk3j_9xq1",), ("tmpzzqwabcd",)),
        ("Error in <Pool at {}>", ("0x7f3a2c001",), ("0x55d0e1f00",)),
        ("{} ERROR lost", ("2027-01-02T03:04:05.678Z",), ("2028-11-12 13:14:15,001",)),
        ("{} web[{}]: failed", ("Jan  2 03:04:05", 12), ("Nov 12 13:14:15", 9876)),
        ("timed out after {} (pid {})", ("30.2s", 41), ("1m5s", 977)),
        ("connect ECONNREFUSED {}:5432", ("10.0.0.1",), ("172.16.4.20",)),
        ("bash: line {}: jq: command not found", (1,), (33,)),
        ("{}error{}: no disk", ("\x1b[1;31m", "\x1b[0m"), ("", "")),
    ],
)
def test_one_error_keeps_its_fingerprint(frame, first, second):
    assert fingerprint(frame.format(*first)) == fingerprint(frame.format(*second))


@pytest.mark.parametrize(
    ("frame", "first", "second"),
    [
        (TRACEBACK.format("/a", 3, "{}: 'id'"), "KeyError", "ValueError"),
        (TRACEBACK.format("/a", 3, "ImportError: No module named '{}'"), "yaml", "toml"),
        (PYTEST.format("{0}", 12), "test_total", "test_tax"),
        (NPM.format("{}", "ana"), "ENOENT", "EACCES"),
        ("Error: Cannot find module '{}'", "./lib/cart", "./lib/tax"),
        ("Error: Cannot find module '{}'", "@a/core", "@b/core"),
        ("a.c:1:9: fatal error: {}: No such file", "openssl/ssl.h", "zlib.h"),
        ("HTTP Error {}", 404, 503),
        ("exit status {}", 1, 137),
        ("thread 'main' panicked at src/a.rs:2:5:\n{}", "overflow", "no value"),
        ("bash: {}: command not found", "jq", "rg"),
    ],
)
def test_different_errors_differ(frame, first, second):
    assert fingerprint(frame.format(first)) != fingerprint(frame.format(second))


@pytest.mark.parametrize(
    ("error", "expected"),
    [
        (TRACEBACK.format("/a", 3, "KeyError: 'id'"), "KeyError: 'id'"),
        (TRACEBACK.format("/a", 3, "AssertionError"), "AssertionError in load"),
        (PYTEST.format("test_total", 1), "FAILED test_cart.py::test_total\nassert 2 == 3"),
        (NPM.format("ENOENT", "ana"), "npm error code ENOENT"),
        ("cc a.c\na.c:1:2: error: no x\nmake: *** [all] Error 1", "a.c:1:2: error: no x"),
    ],
)
def test_the_signature_is_the_telling_lines(error, expected):
    assert signature(error) == expected


@settings(derandomize=True, deadline=None)
@given(st.text(max_size=200), st.integers(1, 20))
def test_any_text_gets_a_fingerprint_and_a_short_signature(text, repeats):
    assert re.fullmatch("[0-9a-f]{12}", fingerprint(text * repeats))
    assert len(signature(text * repeats)) <= 300
