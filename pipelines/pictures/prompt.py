"""Puts what a picture is to show into as many words as its model can read."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from pipelines.bundled import asset
from pipelines.models.contracts import Figure, PictureRequest, Reference
from pipelines.reading.tokens import mentioned, tokenize
from pipelines.writing.prompts import fill
from story.cast import Cast, Character
from story.errors import NextleafError
from story.plan import Plan
from story.story import Form

# The references that a model is shown as one image.
Plate = Sequence[Reference]
_CLIP_TOKENS = 77
_PHRASE_END = re.compile(r"[,;，、。]|\.\s|\s(?=(?:with|wearing|and an?)\s)")
_DENIAL = re.compile(asset("prompts/picture.yaml")["denial"], re.I | re.X)
# Beyond these, a text is kept whole or not at all.
_MOST_PHRASES = 12
# In characters: enough of a style to name its medium, even after "soft, dreamy".
_GIST = 60


class Encoder(NamedTuple):
    model: str
    tokens: Callable[[str], int]
    limit: int


class _Wish(NamedTuple):
    """Words for one slot of the template. Lower ranks are granted first, and rank 0 is what must survive."""

    rank: float
    slot: str
    words: str


def worded(request: PictureRequest, form: Form) -> PictureRequest:
    """With the two prompts that are for a backend which composes none of its own."""
    request = request.but(style=request.style or asset("prompts/picture.yaml")["style"][form])
    # CLIP's tokenizer is not at hand here. It cuts at every mark, and takes most short words whole.
    clip = Encoder("CLIP", lambda text: 2 + len(re.findall(r"[a-zA-Z]{1,7}|\S", text)), _CLIP_TOKENS)
    page = request.but(alteration=None)
    prompt, short = (request.override or _fitted(page, by, ()) for by in (Encoder("", len, 10**6), clip))
    return request.but(prompt=prompt, short_prompt=short)


def composed(request: PictureRequest, encoder: Encoder, plates: Sequence[Plate] = ()) -> str:
    """The author's own words are used whole, or refused."""
    change = request.alteration
    bare = request.plan == Plan() and not (request.figures or request.style)
    own = request.override or (request.prompt if bare else "")
    if change and change.instruction.strip():
        prompt, what = _fitted(request, encoder, plates), "instruction"
    elif own:
        prompt, what = _plain(own), "prompt"
        # One that was copied from an earlier take says which image is which already.
        told = f"{prompt} {_plain(_legend(request, plates))}".strip()
        if not re.search(r"\bimage \d", prompt, re.I) and encoder.tokens(told) <= encoder.limit:
            prompt = told
    else:
        return _fitted(request, encoder, plates)
    if (over := encoder.tokens(prompt) - encoder.limit) > 0:
        raise NextleafError(
            f"Your {what} is too long for {encoder.model}, which reads {encoder.limit} tokens. "
            f"Shorten it by {over}; a token is about a word."
        )
    return prompt


def unwanted(request: PictureRequest) -> str:
    """A negative prompt. CLIP reads "no hat" as "hat", so what is denied goes here and not in the prompt."""
    texts = [figure.character.look for figure in request.figures]
    texts += [request.alteration.instruction] if request.alteration else []
    denied = [found["what"].strip() for text in texts for found in _DENIAL.finditer(text)]
    return _plain(", ".join([asset("prompts/picture.yaml")["negative"], *denied]))


def in_view(request: PictureRequest) -> Sequence[Figure]:
    """Those whom the prompt describes. A masked part holds only those whom its instruction names."""
    change = request.alteration
    if not (change and change.mask):
        return request.figures
    named = mentioned(change.instruction, Cast(figure.character for figure in request.figures))
    return [figure for figure in request.figures if figure.character in named]


def _fitted(request: PictureRequest, encoder: Encoder, plates: Sequence[Plate]) -> str:
    brief, change = encoder.limit <= _CLIP_TOKENS, request.alteration
    cast = Cast(figure.character for figure in request.figures)
    figures = in_view(request) if brief else request.figures
    told = (lambda text: _DENIAL.sub("", without_names(text, cast))) if brief else str
    instruction = told(change.instruction).strip(" \n,.") if change else ""
    template = asset("prompts/picture.yaml")["brief" if brief else "prose_change" if instruction else "prose"]

    def prompt(granted: dict[str, str]) -> str:
        return _plain(fill(template, instruction=instruction, **_values(granted, figures)))

    wishes = [_Wish(0, "legend", _legend(request, plates)), *_style(request.style)]
    for index, figure in enumerate(figures):
        look = _DENIAL.sub("", figure.character.look) if brief else figure.character.look
        seen = figure.but(character=figure.character.but(look=look), action=told(figure.action))
        wishes += _figure(index, seen, request)
    # All that such a prompt names is drawn inside the mask. After a removal, that is the place behind.
    if not (brief and change and change.mask):
        wishes += [*_place(request), *_scene(request, told(request.plan.scene))]
    elif not instruction:
        wishes += _place(request)
    wishes.sort(key=lambda wish: wish.rank)
    everything = prompt({wish.slot: wish.words for wish in wishes})
    if encoder.tokens(everything) <= encoder.limit:
        return everything
    granted: dict[str, str] = {}
    for wish in wishes:
        if encoder.tokens(prompt(more := {**granted, wish.slot: wish.words})) <= encoder.limit:
            granted = more
    return prompt(granted)


def _style(style: str) -> Iterator[_Wish]:
    phrases = _growing(style)
    whole = [text for text in phrases if min(_GIST / 3, len(phrases[-1])) <= len(text) <= _GIST]
    gist = whole[-1] if whole else style[:_GIST].rsplit(" ", 1)[0].strip(" ,;.")
    yield _Wish(0, "style", gist)
    yield from (_Wish(3 + n, "style", text) for n, text in enumerate(phrases) if len(text) > len(gist))


def _figure(index: int, figure: Figure, request: PictureRequest) -> Iterator[_Wish]:
    """Ranks are shared, so there is a little of everyone before more of anyone."""
    who = figure.character
    yield _Wish(0, f"look {index}", _bare(who))
    telling = (look for look in _growing(who.description) if who.kind.casefold() in look.casefold())
    yield from (_Wish(1 + n, f"look {index}", look) for n, look in enumerate(telling))
    held = [re.sub(r"^(an?|the) ", "", request.looks.get(thing) or thing) for thing in figure.holding]
    yield _Wish(2.2, f"holding {index}", " and ".join(figure.holding))
    yield _Wish(4.2, f"holding {index}", " and ".join(held))
    yield _Wish(3.4, f"emotion {index}", "" if figure.emotion == "neutral" else figure.emotion)
    yield from (_Wish(3.6 + n, f"action {index}", t) for n, t in enumerate(_growing(figure.action)))


def _place(request: PictureRequest) -> Iterator[_Wish]:
    plan, words = request.plan, asset("prompts/picture.yaml")
    yield _Wish(1.5, "place", plan.place)
    yield from (_Wish(4.4 + n, "place", t) for n, t in enumerate(_growing(_looking(plan.place, request))))
    yield _Wish(4.6 if plan.time == "day" else 2.4, "light", words["light"][plan.time])
    yield _Wish(2.6, "sky", words["sky"].get(plan.weather, ""))


def _scene(request: PictureRequest, scene: str) -> Iterator[_Wish]:
    held = [thing for figure in request.figures for thing in figure.holding]
    for index, thing in enumerate(thing for thing in request.plan.things if thing not in held):
        yield _Wish(3.8 + index / 2, f"thing {index}", thing)
        yield _Wish(4.8 + index / 2, f"thing {index}", _looking(thing, request))
    yield from (_Wish(4 + n / 2, "scene", text) for n, text in enumerate(_growing(scene)))


def _values(granted: dict[str, str], figures: Sequence[Figure]) -> dict[str, Any]:
    def listed(*slots: str) -> str:
        return ", ".join(filter(None, map(granted.get, slots)))

    parts = ("look", "holding", "emotion", "action")
    return {
        **{slot: listed(slot) for slot in ("style", "scene", "legend")},
        "figures": [
            {"name": figure.character.name, **{part: listed(f"{part} {index}") for part in parts}}
            for index, figure in enumerate(figures)
            if f"look {index}" in granted
        ],
        "setting": listed("place", "light", "sky"),
        "things": listed(*(slot for slot in granted if slot.startswith("thing"))),
    }


def _growing(text: str) -> list[str]:
    """Its first phrase, its first two, and so on to the whole."""
    ends = [end.start() for end in _PHRASE_END.finditer(text)][:_MOST_PHRASES]
    return list(dict.fromkeys(filter(None, (text[:end].strip(" ,;.") for end in (*ends, None)))))


def _bare(who: Character) -> str:
    if who.kind:
        return who.but(look="").description
    return (
        " ".join("".join(_growing(who.look)[:1]).split()[:8])
        or asset("prompts/picture.yaml")["someone"][who.sex]
    )


def _looking(name: str, request: PictureRequest) -> str:
    look = request.looks.get(name, "")
    return look if name.casefold() in look.casefold() else f"{name}, {look}".strip(", ")


def _legend(request: PictureRequest, plates: Sequence[Plate]) -> str:
    names = {figure.character.id: figure.character.name for figure in request.figures}
    return " ".join(
        fill(
            asset("prompts/picture.yaml")["legend"][plate[0].of],
            number=number,
            names=[names.get(each.subject, each.subject) for each in plate],
            brought=any(each.brought for each in plate),
        )
        for number, plate in enumerate(plates, 2 if request.alteration else 1)
    )


def _plain(text: str) -> str:
    """An author who types `<|endoftext|>` means those characters, and not the encoder's control token."""
    return re.sub(r"(?<=[!?])\.| (?=,)", "", " ".join(text.replace("<|", "< |").split()))


def without_names(text: str, cast: Cast) -> str:
    """ "Bo ran" as "the goat ran": an image model cannot know who Bo is."""
    tokens = tokenize(text, cast)
    for index in reversed(range(len(tokens))):
        token = tokens[index]
        if token.character and token.character.kind:
            article = "" if index and tokens[index - 1].word in ("a", "an", "the") else "the "
            text = f"{text[: token.start]}{article}{token.character.kind}{text[token.end :]}"
    return text
