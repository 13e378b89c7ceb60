"""Reads which things are in sight."""

from pipelines.reading import appearances, doings, lexicon
from pipelines.reading.phrases import phrases
from pipelines.reading.tokens import Token, at

# In speech, a thing is there if it is pointed at.
_POINTING = {"this", "that", "these", "those"}
# Or if it is the speaker's or the hearer's, and small enough to have with them.
_OWNING = {"my", "our", "your"}


def find_things(passage: list[list[Token]], spoken: bool = False) -> list[str]:
    """Drawable things, with their counts and colours: `red kite`, `three apples`."""
    things: dict[str, str] = {}
    for tokens in passage:
        heads = {phrase.head.start: phrase for phrase in phrases(tokens)}
        for index, token in enumerate(tokens):
            noun, phrase = lexicon.singular(token.word), heads.get(token.start)
            near = [each.word for each in tokens[max(0, index - 2) : index]]
            if token.character or not (prop := lexicon.prop(noun)) or _is_absent(tokens, index):
                continue
            count = [word for word in near if doings.count_in([word])][:1] if noun != token.word else []
            after_verb = at(tokens, index - 1).can_be("VERB") and doings.handles(near[-1:])
            bare = (not token.can_be("VERB") or after_verb or count) and not token.can_be("ADJ")
            shown = _POINTING | (set() if prop[0] == "large" else _OWNING)
            if (phrase or bare) and not (spoken and shown.isdisjoint(near)):
                colours = [c for t in (phrase.describing if phrase else ()) if (c := lexicon.colour(t.word))]
                if colours or count or noun not in things:
                    things[noun] = " ".join([*count, *colours[:1], token.word if count else noun])
    return list(things.values())


def _is_absent(tokens: list[Token], index: int) -> bool:
    """A tortoise's shell is no seashell, and water that rose is no flower."""
    token, opener = tokens[index], at(tokens, appearances.phrase_start(tokens, index) - 1)
    owned = opener.possessive or opener.word in ("his", "her", "its", "my")
    own = owned and lexicon.singular(token.word) in doings.listed("body")
    verb = at(tokens, index - 1).word == "that" and token.is_finite_verb
    # A rocket ship is no ship, and a tree house is mostly tree.
    large = [(lexicon.prop(at(tokens, index + step).word) or ("",))[0] == "large" for step in (-1, 0, 1)]
    lesser = large[0] if large[1] and (large[0] or large[2]) else appearances.describes_another(tokens, index)
    return own or verb or lesser or appearances.is_lacking(tokens, index)
