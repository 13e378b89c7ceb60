"""A model on an OpenAI-compatible server. The server is asked one thing: which models it has."""

import os
import re
from collections.abc import Iterable
from urllib.parse import urlsplit

from pipelines.models.backends.connection import Connection
from pipelines.models.catalogue import server_voices
from pipelines.models.contracts import Unavailable
from pipelines.models.spec import ModelSpec
from story.errors import NextleafError
from studio.catalogue.listing import MODALITIES
from studio.catalogue.offer import Choice, Entry, Offer, Replies, Wish, picked
from studio.loopback import is_loopback

_ENDPOINT = re.compile(r"/(chat/completions|completions|audio/speech|models)?/*$")
_BACKENDS: dict[tuple[str, ...], str] = {("writer",): "server", ("speech",): "speech-server"}
_HOSTS: dict[str, Replies] = {
    "openai.com": "openai",
    "openrouter.ai": "openrouter",
    "aliyuncs.com": "alibaba",
}
# The settings that each form needs, by role.
_FORMS: dict[Replies, dict[str, Entry]] = {
    "openai": {},
    "openrouter": {"speech": {"speech": {"stream": True}}},
    "vllm-omni": {
        "picture": {"picture": {"modalities": ["image"], "width": 1024, "height": 768}},
        "speech": {"voice_field": "speaker"},
    },
    "alibaba": {"speech": {"speech": {"stream": True, "audio": {"format": "wav"}}}},
}


def server_offer(url: str, wish: Wish) -> Offer:
    url, roles = (
        _ENDPOINT.sub("", url),
        tuple(role for role, gives in MODALITIES.items() if gives in wish.gives),
    )
    if wish.key_env and not re.fullmatch(r"[A-Z][A-Z0-9_]*", wish.key_env):
        raise NextleafError(
            "Give the name of the variable that holds the key, in capitals, and never the key."
        )
    settings: Entry = {"url": url, **({"key_env": wish.key_env} if wish.key_env else {})}
    entry: Entry = {
        "role": roles[0],
        **({"also": list(roles[1:])} if roles[1:] else {}),
        "backend": "omni-server"
        if wish.replies and roles != ("writer",)
        else _BACKENDS.get(roles, "omni-server"),
        "licence": "unknown",
        "commercial": False,
        **({"sees": wish.sees} if "writer" in roles else {}),
        **({"voices": server_voices(wish.voices)} if "speech" in roles else {}),
    }
    # Checked before anything is sent. With a model named, a server that has several is no fault.
    spec = ModelSpec(name="server", **entry, settings={**settings, "model": "any"})
    address, notes = urlsplit(url), []
    if entry["backend"] == "omni-server":
        domain = ".".join(str(address.hostname).split(".")[-2:])
        form = wish.replies or _HOSTS.get(domain, "vllm-omni")
        for role in roles:
            settings |= _FORMS[form].get(role, {})
        notes.append(f"It is asked for pictures or speech within its replies, in the {form} form.")
    try:
        offered = Connection(spec, "The server", "").offered
        if not offered:
            notes.append("It lists no models. Check its key, and its address, which usually ends in /v1.")
    except Unavailable as error:
        if not wish.pick:
            raise NextleafError(f"Its models cannot be listed: {error}.") from None
        offered = []
        notes.append(f"It could not be asked: {error}.")
    if wish.key_env and not os.environ.get(wish.key_env):
        notes.append(f"{wish.key_env} is not set. Set it, and start Nextleaf again.")
    if not is_loopback(address.hostname or ""):
        clear = ", unencrypted" * (address.scheme == "http")
        notes.append(
            f"What it is asked{' and the key' * bool(wish.key_env)} will go to {address.hostname}{clear}."
        )
    model = (
        picked(offered, wish.pick, offered[0]) if len(offered) == 1 or (offered and wish.pick) else wish.pick
    )
    return Offer(
        name=re.split(r"[/\\]", model)[-1].removesuffix(".gguf") if model else str(address.hostname),
        entry={**entry, "settings": settings | ({"model": model} if model else {})},
        choices=tuple(Choice(name=name) for name in offered),
        picked=model,
        notes=tuple(notes),
    )


def check_page_key(name: str, url: str, specs: Iterable[ModelSpec]) -> None:
    """A page may send a variable only if its name says that it is meant for this, and it is no other server's."""
    if not re.fullmatch(r"NEXTLEAF_KEY_[A-Z0-9_]+", name):
        raise NextleafError(
            "Give the name of the variable that holds the key, and never the key. "
            "Here its name must start with NEXTLEAF_KEY_, as in NEXTLEAF_KEY_LAB."
        )
    for spec in specs:
        if (
            spec.settings.get("key_env") == name
            and urlsplit(spec.settings.get("url", ""))[:2] != urlsplit(url)[:2]
        ):
            raise NextleafError(
                f"{name} is the key of {spec.name}’s server. Give this one a variable of its own."
            )
