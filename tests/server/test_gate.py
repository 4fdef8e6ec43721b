import os
import stat

import pytest

from minna import Minna
from minna.errors import InputError
from minna.server.secret import owners_secret

PAGE = {"Origin": "http://localhost:6466"}


@pytest.mark.parametrize("path", ["/", "/index.html", "/openapi.json", "/metrics", "/mcp", "/v1/x"])
def test_only_the_health_check_is_open(api, path):
    for response in (api.http.get(path), api.http.post(path, json={}), api.get(path, "wrong")):
        assert (response.status_code, response.headers["www-authenticate"]) == (401, "Bearer")
    assert api.http.get("/healthz").json() == {"status": "ok"}
    assert api.http.head("/healthz").status_code == 200


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "other.example"}, 421),
        ({"Host": "localhost.other.example"}, 421),
        ({"Host": "other.example@localhost"}, 421),
        ({"Host": "localhost:port"}, 421),
        ({"Origin": "http://other.example"}, 403),
        ({"Origin": "http://localhost:3000"}, 403),
        ({"Origin": "null"}, 403),
        (PAGE, 200),
        ({"Host": "[::1]:9000"}, 200),
        ({"Host": "Minna.example", "Origin": "https://minna.example"}, 200),
        ({"Host": "minna.example:443", "Origin": "https://minna.example"}, 200),
        ({"Host": "minna.example:443", "Origin": "http://minna.example"}, 403),
        ({"Host": "minna.example", "Origin": "https://minna.example:8443"}, 403),
    ],
)
def test_host_and_origin_must_be_the_servers_own(api, headers, status):
    assert api.post("status", headers=headers).status_code == status


def test_the_link_is_exchanged_for_a_cookie_that_is_not_the_token(api):
    response = api.http.get("/?token=owners-token")
    assert (response.status_code, response.headers["location"]) == (303, "./")
    cookie = response.headers["set-cookie"]
    assert cookie.startswith("minna_6466=")
    assert {"httponly", "samesite=strict"} <= set(cookie.lower().split("; "))
    assert "owners-token" not in cookie
    proof = api.http.cookies["minna_6466"].rstrip(".")
    assert api.post("status", token=proof).status_code == 401


def test_the_cookie_opens_the_page_and_json_from_the_page_alone(api):
    api.http.get("/?token=owners-token")
    page = api.http.get("/")
    assert page.status_code == 200
    assert "default-src 'none'; script-src 'self';" in page.headers["content-security-policy"]
    assert api.http.post("/v1/status", json={}, headers=PAGE).status_code == 200
    assert api.http.post("/v1/status", json={}).status_code == 403
    assert api.http.post("/v1/status", data={"a": "b"}, headers=PAGE).status_code == 403
    assert api.http.post("/mcp", json={}, headers=PAGE).status_code == 401
    assert api.http.get("/..%2Fapp.py").status_code == 404


@pytest.mark.parametrize("address", ["/", "/?token=wrong"])
def test_a_browser_without_the_token_is_told_what_to_do(api, address):
    response = api.http.get(address, headers={"Accept": "text/html"})
    assert response.status_code == 401
    assert "<code>minna serve</code>" in response.text
    assert "set-cookie" not in response.headers


def test_each_store_keeps_a_token_of_its_own_that_others_cannot_read():
    with Minna() as first, Minna("other.db") as second:
        secret, file = owners_secret(first)
        assert owners_secret(first) == (secret, file)
        assert owners_secret(second)[0] != secret
        file.write_text("chosen-by-hand\r\n", encoding="utf-16")
        assert owners_secret(first)[0] == "chosen-by-hand"
        if os.name == "posix":
            assert stat.S_IMODE(file.stat().st_mode) == 0o600
        file.write_text("\n")
        with pytest.raises(InputError, match="remove it"):
            owners_secret(first)
