"""Letting a browser in: the link's token is exchanged for a cookie."""

from html import escape
from urllib.parse import quote, unquote

from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from minna.server.failures import RefusedError, status_of
from minna.server.origins import USUAL_PORTS, place

_PAGE = """<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="color-scheme" content="light dark">
<meta name="viewport" content="width=device-width, initial-scale=1"><title>Minna</title>
<h1>Open Minna by its link</h1>
<p>{message}</p>
<p>Use the link that <code>minna serve</code> printed as it started. With a token of your own, put
<code>/?token=TOKEN</code> at the end of this server's address, then <code>&amp;project=NAME</code>
if the token has several projects.</p>
<p>If you followed the link from another website, <a href="/">continue</a>.</p></html>
"""


def welcome(request: Request, proof: str, project: str | None) -> Response:
    """Set the cookie, and take the token out of the address bar."""
    reply = RedirectResponse("./", 303)
    reply.set_cookie(
        _cookie_name(request),
        f"{proof}.{quote(project or '', safe='')}",
        httponly=True,
        samesite="strict",
        secure=request.scope["scheme"] == "https",
    )
    return reply


def credentials(request: Request) -> tuple[str, str | None] | None:
    """The cookie's proof and project. A browser sends it from any port of this host, so a POST
    must also show that it came from the page."""
    path, headers = request.scope["path"], request.headers
    cookie = request.cookies.get(_cookie_name(request))
    if not cookie or path.startswith(("/mcp", "/metrics")):
        return None
    is_json = headers.get("content-type", "").partition(";")[0].strip() == "application/json"
    if request.method not in ("GET", "HEAD") and not (is_json and "origin" in headers):
        raise RefusedError(403, "The cookie is for JSON from the server's page. Send a token.")
    proof, _, project = cookie.partition(".")
    return proof, unquote(project) or None


def is_visit(request: Request) -> bool:
    """Whether a person will read the reply."""
    return request.method == "GET" and "text/html" in request.headers.get("accept", "")


def refusal(error: Exception) -> Response:
    """A page that says how to get in."""
    return HTMLResponse(_PAGE.format(message=escape(str(error))), status_of(error))


def _cookie_name(request: Request) -> str:
    """Cookies ignore ports, so two servers on one machine would overwrite each other's."""
    usual = USUAL_PORTS.get(request.scope["scheme"])
    return f"minna_{place(request.headers['host'])[1] or usual}"
