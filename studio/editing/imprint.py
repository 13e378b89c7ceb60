"""Edits to what every export says about a story."""

from typing import Any

from story.limits import checked
from story.story import Imprint
from studio.editing.base import Edits


class ImprintEdits(Edits):
    def set_imprint(self, **fields: Any) -> None:
        """Change what is given."""
        with self._opened() as book:
            fields = {
                name: checked("premise", value).strip() if isinstance(value, str) else value
                for name, value in fields.items()
            }
            old = book.entries("imprint", Imprint).get("")
            self._put("change the imprint", "imprint", "", old, book.imprint.but(**fields))
