"""Servers that the tests start on loopback."""

import contextlib
import hashlib
import json
import os
import re
import socket
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from scripted import parrot

ROOT = Path(__file__).parents[1]
COMMAND = [sys.executable, str(ROOT / "app.py")]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def reply(self, status, body=b"", **headers):
        self.send_response(status)
        for name, value in {"Content_Length": len(body), **headers}.items():
            self.send_header(name.replace("_", "-"), str(value))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)


@contextlib.contextmanager
def serving(handler, port=0, **state):
    server = ThreadingHTTPServer(("127.0.0.1", port), handler)
    vars(server).update(state, requests=[], url=f"http://127.0.0.1:{server.server_port}")
    threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.02}, daemon=True).start()
    try:
        yield server
    finally:
        server.shutdown()
        server.server_close()


class Chat(Handler):
    """Its `script` gives the next replies: a function of the request, then (text, finish reason) or a status."""

    def do_GET(self):
        self.reply(200, json.dumps({"data": [{"id": name} for name in self.server.models]}).encode())

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append({"key": self.headers["Authorization"], **body})
        contents = [message["content"] for message in body["messages"]]
        prompts = [each if isinstance(each, str) else each[-1]["text"] for each in contents]
        good = json.dumps(parrot(prompts, body["response_format"]["json_schema"]["schema"]))
        answer = self.server.script(body, good) if self.server.script else (good, "stop")
        if isinstance(answer, int):
            return self.reply(
                answer, f"no: {self.headers['Authorization']}".encode(), Location=self.server.elsewhere
            )
        text, finish = answer
        deltas = [{"delta": {"content": text[:9]}}, {"delta": {"content": text[9:]}, "finish_reason": finish}]
        stream = "".join(f"data: {json.dumps({'choices': [delta]})}\n\n" for delta in deltas)
        self.reply(200, f"{stream}data: [DONE]\n\n".encode(), Content_Type="text/event-stream")


def chat_server(script=None, port=0, models=("only",), elsewhere="/"):
    return serving(Chat, port, script=script, models=models, elsewhere=elsewhere)


class Hub(Handler):
    """Serves one model. Its `mode` is "serve", "cut" or an HTTP status."""

    FILES = {"config.json": b"{}", "model.safetensors": b"w" * 300_000, "remote_code.py": b"raise SystemExit"}  # noqa: RUF012
    COMMIT = "c0ffee" * 6 + "c0de"

    def do_GET(self):
        self.server.requests.append((self.path, self.headers["Authorization"]))
        if isinstance(self.server.mode, int):
            return self.reply(self.server.mode)
        if self.path.startswith("/api/models/"):
            siblings = [{"rfilename": name} for name in self.FILES]
            return self.reply(
                200, json.dumps({"id": "someone/model", "sha": self.COMMIT, "siblings": siblings}).encode()
            )
        if not (data := self.FILES.get(self.path.rpartition("/")[2])):
            return self.reply(404)
        sent = b"" if self.server.mode == "cut" and len(data) > 100 else data
        self.reply(
            200,
            sent,
            Content_Length=len(data),
            X_Repo_Commit=self.COMMIT,
            ETag=hashlib.sha256(data).hexdigest(),
        )

    do_HEAD = do_GET


def nextleaf(home, *arguments, profile="quick", cwd=None, **environment):
    """Runs a command as a user would. No mistake may end in a traceback."""
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        env=_environment(home, profile, environment),
        cwd=cwd,
        capture_output=True,
        encoding="utf-8",
    )
    assert "Traceback" not in done.stderr, done.stderr
    return done


def _environment(home, profile, extra):
    own = {
        "NEXTLEAF_HOME": str(home),
        "NEXTLEAF_PROFILE": profile,
        "PYTHONPATH": str(ROOT / "tests"),
        "PYTHONUTF8": "1",
    }
    return {**os.environ, **own, **extra}


@contextlib.contextmanager
def running_studio(home, *arguments, profile="quick", **environment):
    command = [*COMMAND, "--no-browser", *(arguments or ("--port", "0"))]
    with subprocess.Popen(
        command, env=_environment(home, profile, environment), stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            process.said = ""
            while not (found := re.search(r"http://\S+:(\d+)/", process.said)):
                line = process.stderr.readline()
                assert line, process.said
                process.said += line
            process.port = found[1]
            process.url = f"http://127.0.0.1:{process.port}"
            yield process
        finally:
            process.kill()
