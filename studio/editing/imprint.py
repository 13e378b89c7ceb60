"""Edits to what every export says about a story."""

import re
from typing import Any

from story.errors import NextleafError
from story.limits import checked
from story.story import Imprint
from studio.editing.base import Edits
from studio.publish.podcast.categories import category

_LONG = ("description", "rights")
_SHAPES = {
    "address": (
        r"https?://[^\s/?#@]+(/[^\s?#]*)?",
        "where the podcast’s folder is served from, like https://example.org/show",
    ),
    "email": (r"[^\s@]+@[^\s@]+\.[^\s@]+", "an email address, like you@example.org"),
}


class ImprintEdits(Edits):
    def rename(self, title: str) -> None:
        with self._opened() as book:
            renamed = book.story.but(title=" ".join(checked("title", title, required=True).split()))
            self._put("rename the story", "story", "", book.story, renamed)

    def set_imprint(self, **fields: Any) -> None:
        """Change what is given of author, illustrator, description, rights, address, email, category and explicit."""
        for name, text in fields.items():
            if isinstance(text, str):
                text = checked("imprint" if name in _LONG else "byline", text).strip()
                fields[name] = text = (
                    "\n".join(text.splitlines()) if name in _LONG else " ".join(text.split())
                )
                if text and name in _SHAPES and not re.fullmatch(_SHAPES[name][0], text):
                    raise NextleafError(f"“{text[:60]}” is no {name}. Give {_SHAPES[name][1]}.")
        if fields.get("category"):
            fields["category"] = " > ".join(category(fields["category"]))
        if "cover" in fields:
            raise NextleafError("The cover is a picture. Give it to `set_cover`.")
        with self._opened() as book:
            if (new := book.imprint.but(**fields)) != book.imprint:
                self._put("change the imprint", "imprint", "", book.entries("imprint", Imprint).get(""), new)
