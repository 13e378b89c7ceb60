"""Decides who may talk to the studio."""

import asyncio
import hmac
import secrets
from urllib.parse import parse_qs

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pipelines.bundled import bundled
from story.limits import UPLOAD_BYTES
from studio.loopback import is_loopback

# Gradio has routes that serve files, take uploads and proxy other sites. Only what the desk needs is open.
_PAGES = {"/", "/config", "/theme.css", "/favicon.ico", "/gradio_api/info", "/gradio_api/app_id"}
_FOLDERS = (
    "/assets/",
    "/static/",
    "/svelte/",
    "/ui/",
    "/media/",
    "/download/",
    "/sound/",
    "/gradio_api/heartbeat/",
)
_COMMANDS = ("/gradio_api/component_server", "/gradio_api/component_server/")
_UPLOAD = "/upload"
_MOST_BYTES = 500_000
_HEADERS = {
    # Gradio compiles its templates in the page, hence the "unsafe" sources. Nothing may load from elsewhere.
    "Content-Security-Policy": (
        "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:; frame-ancestors 'none'; form-action 'self'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_COOKIE = "nextleaf"


class Guard:
    """With no password, only loopback names are answered. With one, every request needs its cookie."""

    def __init__(self, app: ASGIApp, password: str | None) -> None:
        self._app, self._password = app, password
        self._session = secrets.token_urlsafe(32)
        self._one_guess_at_a_time = asyncio.Lock()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        if scope["type"] != "http":
            return await send({"type": "websocket.close"})

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        request = Request(scope, receive)
        answer = (
            self._foreign(request) or _oversized(request) or await self._login(request) or _closed(request)
        )
        await (answer or self._app)(scope, receive, send_guarded)

    def _foreign(self, request: Request) -> Response | None:
        host, origin = request.headers.get("host", ""), request.headers.get("origin")
        name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
        # Another site's name can be made to point at this machine.
        if not self._password and not is_loopback(name):
            return PlainTextResponse("Open the studio at its own address.", 403)
        by_link = request.scope["path"] == "/" and request.headers.get("sec-fetch-dest") == "document"
        from_elsewhere = request.headers.get("sec-fetch-site", "none") not in ("none", "same-origin")
        if (origin is not None and origin.partition("://")[2] != host) or (from_elsewhere and not by_link):
            return PlainTextResponse("Another web page may not use the studio.", 403)
        return None

    async def _login(self, request: Request) -> Response | None:
        if not self._password or _same(request.cookies.get(_COOKIE, ""), self._session):
            return None
        if request.scope["path"] != "/":
            return PlainTextResponse("Log in first.", 401)
        notice = ""
        if request.method == "POST":
            given = parse_qs((await request.body()).decode(errors="replace")).get("password", [""])[0]
            async with self._one_guess_at_a_time:
                if _same(given, self._password):
                    response = RedirectResponse("/", 303)
                    response.set_cookie(_COOKIE, self._session, httponly=True, samesite="strict")
                    return response
                await asyncio.sleep(1)
            notice = "That is not the password."
        page = bundled("assets/templates/login.html").read_text(encoding="utf-8")
        return HTMLResponse(page.replace("{notice}", notice), 401)


def _same(given: str, secret: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), secret.encode(errors="replace"))


def _oversized(request: Request) -> Response | None:
    length = request.headers.get("content-length", "0")
    most = UPLOAD_BYTES if request.scope["path"] == _UPLOAD else _MOST_BYTES
    if "transfer-encoding" in request.headers or not length.isdigit() or int(length) > most:
        return PlainTextResponse(f"A request needs a stated length of at most {most:,} bytes.", 413)
    return None


def _closed(request: Request) -> Response | None:
    path = request.scope["path"]
    if request.method == "POST":
        # A form on another page can send neither type.
        wanted = "application/octet-stream" if path == _UPLOAD else "application/json"
        is_open = path in (*_COMMANDS, _UPLOAD) and request.headers.get("content-type", "").startswith(wanted)
    else:
        is_open = request.method in ("GET", "HEAD") and (path in _PAGES or path.startswith(_FOLDERS))
    return (
        None
        if is_open and ".." not in path.replace("\\", "/").split("/")
        else PlainTextResponse("Not found.", 404)
    )
