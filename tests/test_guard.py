"""Who may talk to the studio, and what it serves."""

import json
import re

import httpx
import pytest
import scripted
from scripted import story_of
from servers import nextleaf, running_studio

from studio.api import Studio


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    home = scripted.library(tmp_path_factory.mktemp("guard"))
    with Studio(home, "quick") as studio:
        drawn, other = story_of(studio, "Pia slept."), story_of(studio, title="Other")
        studio.render(drawn, check=False)
        picture = studio.open(drawn)[0].picture.take.media
    with running_studio(home, GRADIO_ALLOWED_PATHS=str(home)) as process:
        vars(process).update(home=home, drawn=drawn, other=other, picture=picture)
        yield process


def new_story(url, title, client=httpx, **headers):
    config = client.get(f"{url}/config").json()
    component = next(c["id"] for c in config["components"] if c["type"] == "html")
    details = {"title": title, "form": "book", "premise": "", "language": "en", "level": None}
    body = {
        "session_hash": "s",
        "component_id": component,
        "fn_name": "send",
        "data": {"do": "new", "with": details},
    }
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    return client.post(f"{url}/gradio_api/component_server/", json=body, headers=headers)


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://elsewhere.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec_Fetch_Site": "same-site"},
        {"Host": "rebound.example", "Origin": "http://rebound.example"},
        {"Content_Type": "text/plain"},
    ],
)
def test_another_page_cannot_drive_the_studio(server, headers):
    assert new_story(server.url, "Intruder", **headers).status_code in (403, 404)
    assert new_story(server.url, "Mine", Origin=server.url).json()["story"]
    assert "Intruder" not in nextleaf(server.home, "list").stdout


def test_it_serves_a_storys_media_and_no_other_file(server):
    picture = httpx.get(f"{server.url}/media/{server.drawn}/{server.picture}")
    assert (picture.headers["content-type"], picture.content[:4]) == ("image/png", b"\x89PNG")
    for path in (
        f"/media/{server.other}/{server.picture}",
        f"/media/{server.drawn}/..%2F..%2Flibrary.db",
        f"/media/{server.drawn}/library.db",
        f"/gradio_api/file={server.home}/models.yaml",
        "/ui/%2e%2e/%2e%2e/models.yaml",
        "/static/%2e%2e/routes.py",
        "/monitoring",
        "/gradio_api/runs",
    ):
        assert httpx.get(server.url + path).status_code == 404, path
    assert httpx.post(f"{server.url}/gradio_api/upload", files={"files": b"x"}).status_code == 404


def test_analytics_run_history_and_framing_are_off(server):
    response = httpx.get(f"{server.url}/config")
    assert (response.json()["analytics_enabled"], response.json()["run_history"]) == (False, False)
    assert "frame-ancestors 'none'" in response.headers["content-security-policy"]


def test_an_oversized_request_is_refused(server):
    assert new_story(server.url, "x" * 600_000).status_code == 413


def test_a_port_in_use_is_one_message(server):
    assert "Try another --port" in nextleaf(server.home, "--port", server.port, "--no-browser").stderr


def test_any_other_host_needs_a_login(home):
    with running_studio(home, "--host", "0.0.0.0", "--port", "0") as server, httpx.Client() as client:
        password = re.search(r"password is (\S+)", server.said)[1]
        assert client.post(server.url, data={"password": "guess"}).status_code == 401
        assert {
            client.get(server.url + path).status_code
            for path in ("/", "/config", "/ui/desk.js", "/download/x/y")
        } == {401}
        assert client.post(server.url, data={"password": password}).status_code == 303
        assert new_story(server.url, "Mine", client).json()["story"]


def test_an_upload_is_guarded_as_a_command_is(server):
    def upload(name, body, **headers):
        query = {"do": "import_files", "details": json.dumps({"story": None, "name": name})}
        body = json.dumps([[name, len(body)]]).encode() + b"\n" + body
        headers = {"Content-Type": "application/octet-stream", **headers}
        return httpx.post(f"{server.url}/upload", params=query, content=body, headers=headers)

    assert upload("Intruder.txt", b"Hello.", Origin="http://elsewhere.example").status_code == 403
    assert upload("Intruder.txt", b"Hello.", **{"Content-Type": "text/plain"}).status_code == 404
    assert "error" in upload("Intruder.docx", b"Hello.").json()
    assert upload("Guest.txt", b"Hello.").json()["story"]
    assert "Intruder" not in nextleaf(server.home, "list").stdout
    assert (
        httpx.get(f"{server.url}/sound/", params={"name": "../models.yaml", "own": True}).status_code == 404
    )
