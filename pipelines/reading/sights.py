"""Reads which things are in sight."""

from pipelines.reading import doings, lexicon
from pipelines.reading.phrases import phrases
from pipelines.reading.tokens import Token, at

# In speech, a thing is there if it is pointed at.
_POINTING = ("this", "that", "these", "those", "my", "our", "your")


def find_things(passage: list[list[Token]], spoken: bool = False) -> list[str]:
    """Drawable things, with their counts and colours: `red kite`, `three apples`."""
    things: dict[str, str] = {}
    for tokens in passage:
        heads = {phrase.head.start: phrase for phrase in phrases(tokens)}
        for index, token in enumerate(tokens):
            noun, phrase = lexicon.singular(token.word), heads.get(token.start)
            near = [each.word for each in tokens[max(0, index - 2) : index]]
            if token.character or not lexicon.prop(noun) or {"no", "without"} & set(near):
                continue
            count = [word for word in near if doings.count_in([word])][:1] if noun != token.word else []
            after_verb = at(tokens, index - 1).can_be("VERB") and doings.handles(near[-1:])
            bare = (not token.can_be("VERB") or after_verb or count) and not token.can_be("ADJ")
            if (phrase or bare) and not (spoken and not set(near) & set(_POINTING)):
                colours = [c for t in (phrase.describing if phrase else ()) if (c := lexicon.colour(t.word))]
                if colours or count or noun not in things:
                    things[noun] = " ".join([*count, *colours[:1], token.word if count else noun])
    return list(things.values())
