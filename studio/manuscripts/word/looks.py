"""How Word's styles and settings make a paragraph look."""

import re
from collections.abc import Iterator
from functools import cache

from docx.oxml.ns import nsmap

from studio.manuscripts.archive import Element
from studio.manuscripts.paragraphs import Paragraph, tidy

W = f"{{{nsmap['w']}}}"
# Settings by their tags, and a style's name under `name`.
Look = dict[str, str]
Run = tuple[str, Look]
_USUAL_HALF_POINTS = "20"
_TAB_POINTS = 36
# A script's names and headings may be capitals only by their style. Longer text is left as it was typed.
_LONGEST_NAME = 80


def tag_of(element: Element) -> str:
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def settings(properties: Element | None) -> Look:
    found = {}
    for each in () if properties is None else properties:
        indent = tag_of(each) == "ind" and (each.get(f"{W}left") or each.get(f"{W}start") or "0")
        found[tag_of(each)] = indent or each.get(f"{W}val", "1")
        found |= settings(each) if tag_of(each) == "numPr" else {}
    return found


def is_on(look: Look, setting: str) -> bool:
    return look.get(setting, "0") not in ("0", "false", "off")


def level_of(look: Look) -> int:
    """A heading's, from 1."""
    heading = re.fullmatch(r"(?i)heading ?([1-9])", look["name"])
    return int(heading[1]) if heading else (int(_number(look.get("outlineLvl", "9"))) + 1) % 10


def _number(value: str) -> float:
    return float(value) if re.fullmatch(r"-?\d{1,6}(?:\.\d+)?", value) else 0


class Styles:
    def __init__(self, root: Element) -> None:
        self._styles = {style.get(f"{W}styleId"): style for style in root.iter(f"{W}style")}
        self._usual = {"sz": _USUAL_HALF_POINTS} | settings(root.find(f"{W}docDefaults/{W}rPrDefault/{W}rPr"))
        self._named = cache(self._inherited)

    def of_paragraph(self, paragraph: Element) -> Look:
        own = settings(paragraph.find(f"{W}pPr"))
        return self._usual | self._named(own.get("pStyle", "Normal")) | own

    def of_run(self, run: Element, around: Look) -> Look:
        own = settings(run.find(f"{W}rPr"))
        return around | (self._named(own["rStyle"]) if "rStyle" in own else {}) | own

    def _inherited(self, style: str, depth: int = 0) -> Look:
        if (element := self._styles.get(style)) is None or depth > 20:
            return {"name": style}
        own = settings(element)
        based = self._inherited(own["basedOn"], depth + 1) if "basedOn" in own else {}
        looks = settings(element.find(f"{W}pPr")) | settings(element.find(f"{W}rPr"))
        return based | looks | {"name": own.get("name", style)}


def paragraph_of(runs: list[Run], look: Look, number: str) -> Iterator[Paragraph]:
    """If the runs have any words."""
    typed = "".join(words for words, _ in runs)
    if not (text := tidy(typed)):
        return
    looks = [each for words, each in runs if words.strip()]
    capitals, bold, italic = (all(is_on(each, key) for each in looks) for key in ("caps", "b", "i"))
    level, style = level_of(look), look["name"].lower()
    if capitals and not level and style != "title" and len(text) <= _LONGEST_NAME:
        text = text.upper()
    indent = _number(look.get("ind", "0")) / 20 + _TAB_POINTS * (len(typed) - len(typed.lstrip("\t")))
    yield Paragraph(
        text, level, style, min(_number(each["sz"]) for each in looks) / 2, indent, bold, italic, number
    )
