"""Follows who a passage is about, to tell whom a pronoun means."""

from pipelines.reading.tokens import Token
from story.cast import Character, Sex

_PRONOUNS: dict[str, Sex] = {"she": "female", "her": "female", "he": "male", "his": "male"}


class Subjects:
    def __init__(self) -> None:
        self.recent: list[Character] = []

    def note(self, character: Character) -> None:
        self.recent = [*(other for other in self.recent if other.id != character.id), character]

    def meant_by(self, token: Token) -> Character | None:
        """The latest who fits."""
        if token.character or token.word not in _PRONOUNS:
            return token.character
        fitting = (_PRONOUNS[token.word], "unknown")
        return next((character for character in reversed(self.recent) if character.sex in fitting), None)

    def read(self, sentence: list[Token]) -> Character | None:
        """Take in a sentence, and return its subject if that is one of the cast."""
        doers = (token for token in sentence if not token.possessive and token.word not in ("his", "her"))
        subject = next(filter(None, map(self.meant_by, doers)), None)
        for character in (*(token.character for token in sentence), subject):
            if character:
                self.note(character)
        return subject
