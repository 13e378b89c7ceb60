"""Where a model is, from what the author typed or pasted: the hub, a folder, or a server."""

import json
import os
import re
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname

import huggingface_hub as hub
import yaml
from huggingface_hub.errors import HfHubHTTPError, HfUriError

from story.errors import NextleafError
from studio.catalogue.gguf_header import gguf_header

_LONGEST = 1000
_MOST_FILES = 20_000
# Of a card or a configuration. A tokenizer's, with its added tokens, is the longest.
_MOST_BYTES = 10_000_000
_HUB_ADDRESS = re.compile(r"hf://|(https?://)?(www\.)?(huggingface\.co|hf\.co)/", re.I)
_HUB_NAME = re.compile(r"\w[\w.-]*/\w[\w.-]*", re.A)
_HOST_AND_PORT = re.compile(r"(localhost|[\w-]+(\.[\w-]+)+|\[[\da-f:]+\]):\d{2,5}(/|$)", re.I)
_CARD = re.compile(r"\A\s*---\s*\n(.*?)\n---", re.S)


@dataclass(frozen=True)
class OnHub:
    repository: str
    revision: str = "main"
    # A file, a folder or a quantisation within it.
    within: str = ""


@dataclass(frozen=True)
class OnServer:
    url: str


Place = OnHub | OnServer | Path


@dataclass(frozen=True)
class Source:
    """A model's files, wherever they are. Only the small ones that describe it are ever read."""

    title: str
    # The fields of an entry that say where it is.
    origin: dict[str, str]
    sizes: dict[str, int]
    read: Callable[[str], bytes]
    header: Callable[[str], dict[str, Any]]
    within: str = ""

    def text(self, name: str) -> str:
        readable = self.sizes.get(name, _MOST_BYTES) < _MOST_BYTES
        return self.read(name).decode("utf-8-sig", "replace") if readable else ""

    def json(self, name: str) -> dict[str, Any]:
        with suppress(ValueError, RecursionError):
            if isinstance(data := json.loads(self.text(name)) if name in self.sizes else {}, dict):
                return data
        raise NextleafError(f"The {name} of {self.title} is damaged. Download the model again.")

    @cached_property
    def card(self) -> dict[str, Any]:
        """The fields at the head of its README."""
        with suppress(yaml.YAMLError, ValueError):
            head = _CARD.match(self.text("README.md"))
            if isinstance(fields := head and yaml.safe_load(head[1]), dict):
                return fields
        return {}

    def bytes_of(self, *names: str) -> int:
        return sum(self.sizes[name] for name in names)

    def unsupported(self, why: str) -> NextleafError:
        return NextleafError(f"{self.title} cannot be added: {why}.")


def located(typed: str, *, hub_only: bool = False) -> Place:
    """Nothing is contacted, and with `hub_only` nothing on this machine is looked at."""
    if len(typed) > _LONGEST or not (typed := typed.strip().strip("\"'“”")) or not typed.isprintable():
        raise NextleafError(
            "Give a model’s name or address on the hub, a folder or file, or a server’s address."
        )
    name, _, quantisation = (
        typed.rpartition(":") if re.search(r"/.*:[A-Za-z][\w-]*$", typed) else (typed, "", "")
    )
    if _HUB_ADDRESS.match(typed):
        return _from_address(name, quantisation)
    if not hub_only:
        if typed.lower().startswith(("http://", "https://")):
            return OnServer(typed)
        if _HOST_AND_PORT.match(typed):
            return OnServer(f"http://{typed}")
        with suppress(OSError, RuntimeError, ValueError):
            path = Path(
                url2pathname(urlsplit(typed).path) if typed.startswith("file://") else typed
            ).expanduser()
            if path.exists():
                # In the hub's cache a file is a link, and only the link has its name.
                return path.resolve() if path.is_dir() else path.parent.resolve() / path.name
    if _HUB_NAME.fullmatch(name) and not name.endswith((".gguf", ".onnx")):
        return OnHub(name, within=quantisation)
    if hub_only:
        raise NextleafError(
            "Other machines can reach this studio, so only a model on the hub can be added here, as owner/name. "
            "Add a folder or a server with `nextleaf models add`, on the studio’s own machine."
        )
    raise NextleafError(
        f"There is no file or folder “{typed[:120]}”. A model on the hub is named like Qwen/Qwen3.5-4B, "
        "and a server like http://localhost:11434."
    )


def _from_address(address: str, quantisation: str) -> OnHub:
    with suppress(HfUriError):
        uri = hub.parse_hf_uri(re.sub(r"^(https?://)?www\.", "https://", address))
        if uri.type == "model":
            return OnHub(uri.id, uri.revision or "main", quantisation or uri.path_in_repo)
    raise NextleafError("That is no model’s address. Paste one like https://huggingface.co/Qwen/Qwen3.5-4B.")


def source_at(place: OnHub | Path) -> Source:
    return _on_hub(place) if isinstance(place, OnHub) else _in_folder(place)


def _in_folder(path: Path) -> Source:
    folder, sizes = path if path.is_dir() else path.parent, dict[str, int]()
    for root, folders, names in os.walk(folder):
        # A file brings only what lies beside it.
        folders[:] = [name for name in folders if path == folder and not name.startswith(".")]
        files = (Path(root, name) for name in names if not name.startswith("."))
        sizes |= {
            file.relative_to(folder).as_posix(): file.stat().st_size for file in files if file.is_file()
        }
        if len(sizes) > _MOST_FILES:
            raise NextleafError(f"{folder} holds over {_MOST_FILES:,} files. Name the model’s own folder.")
    cached = folder.parent.name == "snapshots"
    return Source(
        title=folder.parents[1].name.rpartition("--")[2] if cached else folder.name,
        origin={"folder": str(folder)},
        sizes=sizes,
        read=lambda name: (folder / name).read_bytes(),
        header=lambda name: gguf_header(folder / name),
        within="" if path == folder else path.name,
    )


def _on_hub(place: OnHub) -> Source:
    repository, revision, api = place.repository, place.revision, hub.HfApi()
    with _asking(place):
        info = api.model_info(repository, revision=revision, timeout=20)
        # Not `files_metadata`, which a mirror may leave empty.
        tree = api.list_repo_tree(repository, revision=revision, recursive=True)
        sizes = {each.path: each.size for each in tree if isinstance(each, hub.RepoFile)}

    def read(name: str) -> bytes:
        # Outside the cache, so that looking at a model leaves nothing behind.
        with _asking(place), tempfile.TemporaryDirectory() as cache:
            return Path(
                hub.hf_hub_download(repository, name, revision=info.sha, cache_dir=cache)
            ).read_bytes()

    return Source(
        title=repository,
        origin={"hub": repository} | ({} if revision == "main" else {"revision": revision}),
        sizes=sizes,
        read=read,
        header=lambda _: {"general.architecture": (info.gguf or {}).get("architecture")},
        within=place.within,
    )


@contextmanager
def _asking(place: OnHub) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # The hub's client raises its HTTP library's errors as well as its own.
        refusal = next((each for each in (error, error.__cause__) if isinstance(each, HfHubHTTPError)), None)
        if isinstance(error, hub.errors.HFValidationError):
            raise NextleafError(f"“{place.repository[:120]}” is no name of a model on the hub.") from None
        if refusal and (status := refusal.response.status_code) < 429:
            raise NextleafError(
                f"The hub does not serve {place.repository} (HTTP {status}). Check its name. If it is gated "
                "or private, accept its terms on the hub and run `hf auth login`."
            ) from None
        raise NextleafError("The hub cannot be reached. Check the connection, and try again.") from error
