def test_brief_prints_the_block_and_its_ids(cli, data, keep):
    id_ = keep("Invoices are rendered with WeasyPrint")
    keep("The warehouse takes uploads over SFTP")
    found = data("brief", "fix the invoices", "--budget", 300)
    assert found["ids"] == [id_]
    assert cli("brief", "fix the invoices").stdout == found["text"] + "\n"


def test_an_empty_brief_prints_nothing(cli, data):
    assert cli("brief").stdout == ""
    assert data("brief") == {"text": "", "ids": []}


def test_a_tiny_budget_is_refused(cli):
    result = cli("brief", "--budget", 5)
    assert result.exit_code == 1
    assert "150 or more" in result.stderr
