"""What a character looks like: what their look says, and for the rest what their name happens to give."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile
from random import Random
from typing import Any

from pipelines.bundled import asset
from pipelines.models.backends.storyboard.cutouts import colour_in
from pipelines.models.backends.storyboard.pen import mixed, paint
from pipelines.models.backends.storyboard.props import Prop, drawn, prop_called
from pipelines.reading import doings, lexicon
from story.cast import Character

_WORN = re.compile(r"\b(?:with|wear\w*|in|who|has|had|carr\w+)\b")
_DENIED = re.compile(r"\b(?:no|without|not|lost)\b[^,;.]*?(?=[,;.]| and | but | with |$)")
# One by one, so that no crowd is all of one colour.
_CROWD_TONES = (4, 2, 6, 0, 5, 3, 1)
_TRADE = re.compile(r"(?:er|or|ist|ian|ess|man|girl|boy)$")
_KEEPSAKES = ("scarf", "kerchief", "bowtie", "tag", "necklace")


@dataclass(frozen=True)
class Likeness:
    build: dict[str, Any]
    parts: tuple[str, ...]
    palette: dict[str, str]
    # In pixels, in a middle shot.
    size: float
    human: bool = False
    # `air` for one who is mostly on the wing, `water` for one who cannot leave it.
    lives: str = "land"
    # The art of a teapot or a tree that is one of the cast.
    thing: str = ""

    def drawn(self, layer: str, worn: bool = True) -> str:
        """Its parts in one layer of the art. Without `worn`, only an animal's own."""
        files = ["animals"] * (not self.human) + ["people"] * worn
        layers = [asset(f"storyboard/{file}.yaml").get(layer, {}) for file in files]
        return "".join(
            paint(art, self.palette) for each in layers for part, art in each.items() if part in self.parts
        )

    def first(self, choices: dict[str, Any], otherwise: Any) -> Any:
        return next((choices[part] for part in self.parts if part in choices), otherwise)


def _words(text: str) -> list[str]:
    return re.findall(r"t-shirt|[a-z]+|[,;.]", text.lower())


@lru_cache(maxsize=256)
def likeness_of(who: Character) -> Likeness:
    look = _DENIED.sub("", who.look.lower())
    # In "a white goat with a red bell", only the white is the goat's.
    own = _words(_WORN.split(look)[0])
    kind, name = [doings.one_of(word) or word for word in _words(who.kind)], _words(who.name)
    kinds = asset("storyboard/animals.yaml")["kinds"]
    nouns = [
        *kind[::-1],
        *(own[::-1] if not kind else own[-1:]),
        *(name[-1:] if not kind else name[::-1] if kind[-1] in name else ()),
    ]
    person = next((word for word in nouns if word in asset("lexicon/creatures.yaml")["people"]), "")
    # A mother or a queen may be a hen or an ant, but a cat lady is no cat.
    beast = next((w for w in nouns if w in kinds or doings.is_animal(w)), "")
    # Oupa Salie is old, whatever his trade.
    title = lexicon.creature(name[0]) or {} if len(name) > 1 else {}
    role = (lexicon.creature(person) or {}) | {key: title[key] for key in ("age", "kin") if key in title}
    kin = not person or beast in (*kind[-1:], *own[-1:])
    unknown = kind and not person and not _is_human(kind[-1], who)
    if unknown and not beast and (prop := prop_called(f"{' '.join(own)} {who.kind}")):
        return _talking_thing(prop)
    if (beast and kin) or (unknown and not beast):
        return _animal(who, beast or "creature", role, _words(look), {*own, *name, *kind})
    return _person(who, role, _words(look), {*own, *name, *kind})


def _talking_thing(prop: Prop) -> Likeness:
    build = {"body": [1, 1], "legs": [0, 0, 0], "head": [-2, -4, 0.8]}
    palette = {"coat": "fffdf8"}
    return Likeness(build, ("faceless",), palette, max(170, prop.size * 0.9), thing=drawn(prop, 100)[0])


def _is_human(noun: str, who: Character) -> bool:
    """For a kind with no art. In doubt it is, since no clown or cousin should be drawn as a beast."""
    if lexicon.is_person(noun) or not who.kind.isascii():
        return True
    beastly = lexicon.prop(noun) or doings.listed("beastly") & {noun, *_words(who.look)}
    return not beastly and (bool(lexicon.readings(noun)) or bool(_TRADE.search(noun)))


def _asked(look: list[str]) -> dict[str, dict[str, int]]:
    """For each sort of part, those that the look names, and where."""
    asked: dict[str, dict[str, int]] = {}
    for sort, parts in asset("storyboard/people.yaml")["words"].items():
        asked[sort] = {}
        for part, words in parts.items():
            for at, word in enumerate(look):
                # "Long" and "short" are said of much besides hair.
                vague = word in ("long", "short", "messy") and not {"hair", "haired"} & set(look[at : at + 4])
                if word in words.split() and not vague:
                    asked[sort].setdefault(part, at)
    return asked


def _before(look: list[str], at: int | None) -> list[str]:
    """The words that describe the one at this place, nearest first."""
    near = look[max(0, at - 3) : at][::-1] if at else []
    return list(takewhile(lambda word: word.isalpha() and word not in lexicon.listed("function"), near))


def _colour(look: list[str], at: int | None) -> str | None:
    found = colour_in(_before(look, at))
    return found and found[1:]


def _place_of(look: list[str], *nouns: str) -> int | None:
    return next((at for at, word in enumerate(look) if word in nouns), None)


def _wardrobe(
    who: Character, look: list[str], asked: dict[str, dict[str, int]], role: dict[str, Any]
) -> dict[str, str]:
    """The colour of everything that might be worn."""
    art = asset("storyboard/people.yaml")
    chance = Random(f"{who.name} wears")
    cloth, second = chance.sample(art["cloths"], 2)
    palette = dict.fromkeys(art["words"]["extras"], second) | dict.fromkeys(
        ("hat", "kerchief", "bowtie"), second
    )
    palette |= {
        "trousers": chance.choice(art["trousers"]),
        "shoes": "4a3630",
        "apron": "fffdf8",
        "bell": "f3bd35",
    }
    palette |= {"cloth": cloth, "skirt": "", "frames": "2f2430", **role.get("colours", {})}
    names = {"boots": "shoes", "shorts": "trousers", "glasses": "frames", "skirt": "skirt"}
    for sort, painted in (("extras", ""), ("hat", "hat"), ("clothes", "cloth")):
        for part, at in asked[sort].items():
            if colour := _colour(look, at):
                palette[names.get(part) or painted or part] = colour
                palette |= {"trousers": colour, "cloth": "f5ecd9"} if part == "dungarees" else {}
    pale = sum(bytes.fromhex(palette["cloth"])) > 520
    palette["trim"] = mixed(palette["cloth"], "b8325e" if pale else "fffdf8", 0.65)
    return palette


def _age(role: dict[str, Any], who: Character, look: list[str], own: set[str]) -> str:
    if years := re.search(r"\b(\d+)[ -]years?\b|\baged? (\d+)", who.look.lower()):
        count = int(years[1] or years[2])
        return "baby" if count < 2 else "child" if count < 14 else "adult" if count < 62 else "old"
    if "baby" in own:
        return "baby"
    if (
        own & {"old", "elderly", "aged", "ancient"}
        and not own & {"year", "years"}
        and role.get("age") != "child"
    ):
        return "old"
    grown = (
        who.kind or own & (lexicon.listed("titles") - {"little", "big"}) or {"beard", "bearded"} & set(look)
    )
    return str(
        role.get("age") or ("adult" if grown and not own & {"pupil", "friend", "student"} else "child")
    )


def _stature(own: set[str]) -> float:
    if own & {"little", "small", "tiny", "baby", "younger"}:
        return 0.84
    return 1.15 if own & {"big", "huge", "tall", "giant", "enormous"} else 1


def _person(who: Character, role: dict[str, Any], look: list[str], own: set[str]) -> Likeness:
    art, asked = asset("storyboard/people.yaml"), _asked(look)
    age = _age(role, who, look, own)
    sex = role.get("sex", "unknown") if who.sex == "unknown" else who.sex

    def pick(what: str, choices: list[Any]) -> Any:
        """A draw of its own for each trait, so that a new hat changes nothing else."""
        return Random(f"{who.name} {what}").choice(choices)

    def usual(sort: str) -> str:
        choices = art["usual"][sort]
        return str(pick(sort, (choices.get(f"{age} {sex}") or choices.get(age) or choices[sex]).split()))

    given = role.get("wears", "").split()
    hair = next(iter(asked["hair"]), usual("hair"))
    garments = [*asked["clothes"], *(part for part in given if part in art["garments"])]
    # The list of garments ends with the outermost.
    garment = max(asked["clothes"] or garments or [usual("clothes")], key=list(art["garments"]).index)
    hat = list(asked["hat"])[:1]
    if hat == ["sunhat"] and (known := {"cone", "tophat", "toque", "tricorn"} & set(given)):
        hat = list(known)
    hats = {*art["words"]["hat"], "cone", "tophat", "toque", "tricorn"}
    parts = ["person", garment, *hat, *asked["extras"], *asked["print"]]
    parts += [part for part in given if part not in art["garments"] and not (hat and part in hats)]
    parts += [] if "hijab" in parts else [hair]
    if not garments and not asked["print"] and garment not in ("jacket", "shirt", "dungarees"):
        parts.append(pick("print", art["usual"]["print"].split()))
    if not asked["extras"].keys() & {"trousers", "shorts"} and age == "child":
        parts.append(pick("legs", ["shorts", "plain"]))
    if age == "old" and not re.search(r"(?:no|without) glasses", who.look):
        parts.append(pick("eyes", ["glasses", "glasses", "plain"]))
    if age in ("adult", "old") and sex == "male" and not who.look:
        parts.append(pick("chin", ["beard", "moustache", "plain", "plain"]))

    # Someone's mother or uncle has a skin from the middle of the range, which might be any child's kin's.
    tone = pick("skin", [3, 4] if role.get("kin") else [1, 2, 3, 3, 4, 4, 5, 5, 6])
    if not who.id and who.name[-1:].isdigit():
        tone = _CROWD_TONES[int(who.name[-1]) % len(_CROWD_TONES)]
    told = _before(look, _place_of(look, "skin", "skinned"))
    tone = next((art["skin_words"][word] for word in told[::-1] if word in art["skin_words"]), tone)
    hair_at = _place_of(look, "hair", "haired") or next(iter(asked["hair"].values()), None)
    named = [*_before(look, hair_at), *({"blond", "blonde", "ginger"} & set(look))]
    colour = next(
        (art["hair_words"][word] for word in named if word in art["hair_words"]), _colour(look, hair_at)
    )
    colour = colour or ("dcdae0" if age == "old" else pick("colour", art["hairs"][: 3 if tone > 1 else None]))
    skin, palette = art["skins"][tone], _wardrobe(who, look, asked, role)
    palette |= dict.fromkeys(("skin", "limb", "arm"), skin) | {
        "shade": mixed(skin, "401810", 0.3),
        "hair": colour,
    }
    palette["beard"] = _colour(look, asked["extras"].get("beard")) or colour
    palette["sleeve"] = mixed(palette["cloth"], "2f2430", 0.12)
    palette["skirt"] = palette["skirt"] or palette["trousers" if garment == "skirt" else "cloth"]
    build = art["builds"][age]
    girth = 1.3 if own & {"fat", "plump", "stout", "round"} else pick("girth", [0.95, 1, 1.12])
    size = build["size"] * role.get("scale", _stature(own - {"baby"})) * pick("height", [0.96, 1, 1.04])
    build = build | {"wide": build["wide"] * girth, "stoop": 4 * (age == "old")}
    return Likeness({"upright": build}, tuple(parts), palette, size, True, role.get("lives", "land"))


def _kind(name: str) -> dict[str, Any]:
    kind = asset("storyboard/animals.yaml")["kinds"][name]
    return (_kind(kind["like"]) if "like" in kind else {}) | kind


def _animal(who: Character, noun: str, role: dict[str, Any], look: list[str], own: set[str]) -> Likeness:
    known = lexicon.creature(noun) or {}
    kind, asked = _kind(known.get("art", noun)), _asked(look)
    chance = Random(who.name)
    coat, marks = chance.choice(kind["coats"].split()), chance.choice(kind.get("marks", "plain").split())
    # One who is called just what they are has the coat that everyone knows.
    coat = kind["coats"].split()[0] if who.name.lower() == noun else coat
    bare = _words(_WORN.split(" ".join(look))[0])
    worn_from = min((at for parts in asked.values() for at in parts.values()), default=len(look) + 1)
    body = _place_of(look, "fur", "feathers", "wings", "scales", "wool", "skin")
    told = [
        found[1:]
        for word in (*bare[: max(0, worn_from - 1)], *_words(who.name))
        if (found := colour_in([word]))
    ]
    coat = _colour(look, body) or next(iter(told), coat)
    marks = {"stripes": "stripes", "dots": "polka" if marks == "polka" else "spots"}.get(
        next(iter(asked["print"]), ""), marks
    )
    parts = [*kind["parts"].split(), "patches" if len(set(told)) > 1 else marks, *list(asked["hat"])[:1]]
    parts += [part for part in asked["extras"] if part not in ("beard", "boots", "wheelchair", "shoes")]
    parts += [part for part in role.get("wears", "").split() if part in ("crown", "cone", "cap")]
    if role.get("age") == "old":
        parts.append("glasses")
    # A keepsake tells one with a name of their own from others of their kind.
    named = who.name.lower() != noun and not who.name[-1:].isdigit()
    if named and not asked["extras"] and "faceless" not in parts:
        parts.append(chance.choice(_KEEPSAKES))
    dark = told[1] if len(set(told)) > 1 else kind.get("dark") or mixed(coat, "2f1c20", 0.38)
    skin = kind.get("skin", coat)
    limb = dark if "socks" in parts else skin
    palette = _wardrobe(who, look, asked, {}) | {
        "coat": coat, "skin": skin, "dark": dark, "limb": limb, "shoes": mixed(limb, "2f1c20", 0.12),
        "arm": mixed(limb, "2f1c20", 0.12), "far": mixed(limb, "2f1c20", 0.2), "shade": mixed(coat, "2f1c20", 0.17),
        "pale": kind.get("pale") or mixed(coat, "fff6e6", 0.68), "muzzle": mixed(coat, "f5c4b4", 0.65),
        "wool": told[0] if told else "faf5ea",
    }  # fmt: skip
    grown = 1.18 if role.get("age") in ("adult", "old") else 1
    # Small animals are enlarged: a lead who is an ant must still be seen.
    size = (known.get("size", 200 if "upright" in kind else 120) * 0.85 + 45) * _stature(own) * grown
    return Likeness(kind, tuple(parts), palette, size, lives=(known or kind).get("lives", "land"))
