"""A model's licence, and whether it is known to let what the model makes be sold."""

import re
from typing import Any

from pipelines.bundled import asset
from studio.catalogue.offer import Entry
from studio.catalogue.sources import Source


def licence_of(source: Source, stated: Any = None) -> Entry:
    """By what the model's own file has `stated`, or its card, or the opening of its licence file."""
    card = source.card
    named = card.get("license_name") if card.get("license") == "other" else card.get("license")
    # A file that is named alone may lie among other projects' papers.
    if "folder" in source.origin and source.within.endswith((".gguf", ".onnx")):
        return terms(stated, source.within)
    return terms(named or stated or _in_licence_file(source), source.title)


def terms(stated: Any, title: str) -> Entry:
    """An entry's fields. With several licences, all must allow selling."""
    given = [
        each[:200] for each in (stated if isinstance(stated, list) else [stated]) if isinstance(each, str)
    ]
    known = [asset("lexicon/licences.yaml")["sold"].get(_plain(each)) for each in given]
    name = "; ".join(found or each for found, each in zip(known, given, strict=True)) or "unknown"
    credit = {"credit": f"Made with {title} ({name})"} if "CC-BY" in name and all(known) else {}
    return {"licence": name, "commercial": bool(known) and all(known), **credit}


def _plain(name: str) -> str:
    name = re.sub(r"^https?://creativecommons.org/(licenses|publicdomain)/", "cc-", name.strip().lower())
    return re.sub(r"[\s/_-]+", "-", name).strip("-")


def _in_licence_file(source: Source) -> str | None:
    names = [name for name in source.sizes if re.fullmatch(r"licen[cs]e(\.txt|\.md)?", name, re.I)]
    opening = " ".join(source.text(names[0]).split()).lower() if names else ""
    openings = asset("lexicon/licences.yaml")["openings"]
    return next((licence for words, licence in openings.items() if opening.startswith(words)), None)
