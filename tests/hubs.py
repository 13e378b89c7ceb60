"""A hub of the test's own, and a cache that is not the machine's."""

import hashlib
import json
import struct
from urllib.parse import unquote, urlsplit

import pytest
from huggingface_hub import constants
from servers import Handler, serving

COMMIT = "c0ffee" * 6 + "c0de"


class Repositories(Handler):
    def do_GET(self):
        parts = unquote(urlsplit(self.path).path).strip("/").split("/")
        api = parts[0] == "api"
        name, rest = ("/".join(parts[2:4]), parts[4:]) if api else ("/".join(parts[:2]), parts[4:])
        if (files := self.server.repositories.get(name)) is None:
            return self.reply(404)
        if api:
            tree = [
                {"type": "file", "path": path, "size": len(data), "oid": "0"} for path, data in files.items()
            ]
            info = {"id": name, "sha": COMMIT, "siblings": [{"rfilename": path} for path in files]}
            return self.reply(200, json.dumps(tree if rest[:1] == ["tree"] else info).encode())
        self.server.requests.append(path := "/".join(rest))
        self.reply(200, files[path], X_Repo_Commit=COMMIT, ETag=hashlib.sha256(files[path]).hexdigest())

    do_HEAD = do_GET


@pytest.fixture
def hub(tmp_path, monkeypatch):
    with serving(Repositories, repositories={}) as server:
        server.cache = tmp_path / "hub-cache"
        for name, value in {"HF_HUB_CACHE": server.cache, "HF_ASSETS_CACHE": tmp_path / "hub-assets"}.items():
            monkeypatch.setattr(constants, name, str(value))
            monkeypatch.setenv(name, str(value))
        monkeypatch.setenv("HF_ENDPOINT", server.url)
        monkeypatch.setattr(constants, "ENDPOINT", server.url)
        template = server.url + "/{repo_id}/resolve/{revision}/{filename}"
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
        yield server


def as_json(**fields):
    return json.dumps(fields).encode()


def card(licence, more=""):
    return f"---\nlicense: {licence}\n{more}---\n# A model\n".encode()


def chat_model(**config):
    return {
        "config.json": as_json(**{"architectures": ["LlamaForCausalLM"], "model_type": "llama", **config}),
        "tokenizer_config.json": as_json(chat_template="{{ messages }}"),
        "model.safetensors": b"w" * 4000,
    }


def gguf(**fields):
    def text(words):
        return struct.pack("<Q", len(words.encode())) + words.encode()

    pairs = [text(f"general.{key}") + struct.pack("<I", 8) + text(value) for key, value in fields.items()]
    vocabulary = text("tokenizer.ggml.tokens") + struct.pack("<IIQ", 9, 8, 2) + text("a") + text("b")
    return struct.pack("<4sIQQ", b"GGUF", 3, 0, len(pairs) + 1) + vocabulary + b"".join(pairs)


def folder_of(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder
