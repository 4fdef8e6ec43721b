import os

import pytest

from minna.files.replacing import replacing


def test_a_reader_sees_the_old_content_until_the_new_is_whole(tmp_path):
    path = tmp_path / "new" / "data"
    for old, new in ((None, b"one"), (b"one", b"two")):
        with replacing(path) as draft:
            draft.write(new)
            draft.flush()
            assert (path.read_bytes() if path.exists() else None) == old
        assert path.read_bytes() == new


def test_a_failure_leaves_the_old_file_and_no_draft(tmp_path):
    (path := tmp_path / "data").write_bytes(b"old")
    with pytest.raises(KeyboardInterrupt), replacing(path) as draft:
        draft.write(b"new")
        raise KeyboardInterrupt
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]


@pytest.mark.skipif(os.name == "nt", reason="needs modes")
def test_the_draft_of_a_private_file_is_private_too(tmp_path):
    (path := tmp_path / "data").touch(0o600)
    with replacing(path) as draft:
        assert os.fstat(draft.fileno()).st_mode & 0o777 == 0o600


def test_under_a_lock_a_killed_writers_draft_is_cleared_away(tmp_path):
    with replacing(tmp_path / "data", locked=True) as draft:
        left = tmp_path / draft.name
    left.write_bytes(b"half")
    with replacing(tmp_path / "data", locked=True) as draft:
        draft.write(b"whole")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"whole"]
