"""llama.cpp on real weights: in process, and as a server that the author names."""

import subprocess
import sys

import httpx
import pytest
import steps
import yaml
from scripted import until
from servers import free_port
from weights import small_gguf

from story.errors import NextleafError
from studio import drafting
from studio.api import Studio
from studio.library.job_rows import Order

SERVER = """
import sys, threading, xllamacpp
params = xllamacpp.CommonParams()
params.model.path, params.port, params.n_ctx = sys.argv[1], int(sys.argv[2]), 8192
params.n_parallel, params.api_keys = 1, ["sesame"]
# Its threads spin while they wait for each other, which is very slow beside other tests.
params.cpuparams.n_threads = params.cpuparams_batch.n_threads = 1
server = xllamacpp.Server(params)
threading.Event().wait()
"""
DIRECTIONS = {"Pia finds a jar in the kitchen": ["Pia"], "Bo meets Zoë, a duck, at the pond": ["Bo", "Zoë"]}


@pytest.fixture(scope="module")
def llama_server():
    port = free_port()

    def healthy():
        try:
            return httpx.get(f"http://127.0.0.1:{port}/health").is_success
        except httpx.TransportError:
            return False

    with subprocess.Popen(
        [sys.executable, "-c", SERVER, small_gguf(), str(port)], stderr=subprocess.DEVNULL
    ) as process:
        try:
            until(healthy)
            yield f"http://127.0.0.1:{port}"
        finally:
            process.kill()


def write_pages(studio, model, count):
    """Each is a first page, and is not read: so small a model would take minutes over that."""
    streamed = []
    for seed, (direction, names) in enumerate(list(DIRECTIONS.items())[-count:]):
        story = studio.new(f"Plums {seed}", premise="Pia, a girl, has a goat called Bo.").id
        draft = drafting.start(studio.library, story, direction, seed=seed)
        order = Order(page=draft.page, keep=True, parts=())
        assert studio.jobs.run(story, order, lambda progress: streamed.append(progress.text)) == []
        revision = studio.open(story)[-1].revision
        assert all(name in revision.text for name in names)
        assert (revision.writer.model, revision.writer.stand_in) == (model, None)
    assert any(streamed)


def test_a_llama_cpp_server_writes_a_page(llama_server, tmp_path, monkeypatch):
    monkeypatch.setenv("NEXTLEAF_SERVER_URL", llama_server)
    monkeypatch.setenv("NEXTLEAF_SERVER_KEY", "sesame")
    with Studio(tmp_path, "tiny") as studio:
        write_pages(studio, "server", 1)


def test_a_wrong_key_is_named_as_the_cause(llama_server, tmp_path, monkeypatch):
    monkeypatch.setenv("NEXTLEAF_SERVER_URL", f"{llama_server}/v1")
    monkeypatch.setenv("NEXTLEAF_SERVER_KEY", "barley")
    with (
        Studio(tmp_path, "tiny") as studio,
        pytest.raises(NextleafError, match=r"refused the key.*NEXTLEAF_SERVER_KEY"),
    ):
        studio.next(studio.new("Plums").id, "Pia waves")


def test_the_cpu_profiles_writer_runs_in_process_with_its_port_shut(tmp_path):
    entry = {
        "folder": str(small_gguf().parent),
        "files": [small_gguf().name],
        "capable": False,
        "memory_gb": 0.3,
        "settings": {"threads": 1},
    }
    (tmp_path / "models.yaml").write_text(yaml.safe_dump({"models": {"qwen3.5-2b-gguf": entry}}))
    with Studio(tmp_path, "cpu") as studio:
        write_pages(studio, "qwen3.5-2b-gguf", 2)
        address = studio.shift().run(steps.listening_address, "qwen3.5-2b-gguf")
        assert httpx.post(f"{address}/v1/completions", json={"prompt": "Hello"}).status_code == 401
