"""Reads Markdown: its words without their markup, and its pictures."""

import html
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token

from pipelines.reading.directions import is_direction
from studio.manuscripts.decoding import decoded, without_licence
from studio.manuscripts.front_matter import field, stated_in
from studio.manuscripts.manuscript import Block, Heading, Manuscript, Picture, excerpt, left_out
from studio.manuscripts.outline import outline
from studio.manuscripts.pictures import Pictures, from_folder
from studio.manuscripts.plain import blocks_of, form_of_blocks

_FRONT_MATTER = re.compile(r"\s*+---[ \t]*\n((?:(?:[\w-]+:|[ \t]|- ).*\n|\n)++)(?:---|\.\.\.)[ \t]*$", re.M)
_FIELD = re.compile(r"^(?:title|authors?|date|lang|language|cover|layout|tags|description):", re.I | re.M)
_COMMENT = re.compile(r"<!--((?:(?!<!--|-->).)*+)-->", re.S)
_MARK = re.compile(r"\[\^[\w-]{1,40}\]")
_FOOTNOTE = re.compile(rf"^({_MARK.pattern}):(.*(?:\n(?!\[\^).+|\n\n(?: {{4}}|\t).+)*+)", re.M)
# Only with an address, since `[BO]: Hello` has the same shape.
_DEFINITION = re.compile(r"^ {0,3}\[[^\]^\n]{1,99}\]:[ \t]*(?=\S*[./]\w)\S++(?:[ \t]+[\"'(].*)?[ \t]*$", re.M)
_QUOTE_OR_FENCE = re.compile(r"^ {0,3}(?:(?:> ?)++|```\w*[ \t]*$)", re.M)
# CommonMark has no spaces in an address, but file names do.
_SPACED = re.compile(r"(?<=\]\()([^()<>\"\n]{1,250}\.\w{3,4})(?=\))")
# As emphasis, 2*3*4 would become 234.
_TIMES = re.compile(r"(`[^`]*+`)|(?<=\d)\*(?=\d)")
# Obsidian's, where a width or a description may follow a bar.
_EMBED = re.compile(
    r"(?i)!\[\[([^\[\]|<>\n]{1,250}\.(?:png|jpe?g|webp|gif|bmp|tiff?|heic))(?:\|[\dx]+|\|([^\[\]\n]*))?\]\]"
)
# Only a file that opens with one is written that way. Elsewhere it may be a hashtag.
_TIGHT_HEADING = re.compile(r"^(#{1,6})(?=[^\s#\da-z])", re.M)
_TAG = re.compile(r"<(img|br)\b([^<>]*+)>", re.I)
_ATTRIBUTE = re.compile(r"\b(src|alt)=(?:\"([^\"]*)\"|'([^']*)'|(\S+))", re.I)


class _Parser(MarkdownIt):
    """Gives each address as it was typed. `Pictures` alone decides which may be read."""

    def validateLink(self, url: str) -> bool:
        return True

    def normalizeLink(self, url: str) -> str:
        return url


def read_markdown(data: bytes, name: str, folder: Path | None) -> Manuscript:
    notes: list[str] = []
    text, stated = without_licence(decoded(data, notes), notes)
    pictures = Pictures(partial(from_folder, folder), notes)
    if (front := _FRONT_MATTER.match(text)) and _FIELD.search(front[1]):
        cover, text = field(front[1], "cover(?:[-_]image)?"), text[front.end() :]
        stated = replace(stated_in(front[1]), cover=pictures.at(cover, "").png if cover else None)
        notes.append(
            f"The front matter was left out, apart from any title, credits, language, rights and cover: {excerpt(front[1])}."
        )
    notes += left_out("comment", _COMMENT.findall(text))
    notes += left_out("footnote", (note[2] for note in _FOOTNOTE.finditer(text)))
    marks = {note[1] for note in _FOOTNOTE.finditer(text)}
    text = _MARK.sub(lambda mark: "" if mark[0] in marks else mark[0], _FOOTNOTE.sub("", text))
    inline = _Inline(pictures)
    text = _DEFINITION.sub(inline.define, _QUOTE_OR_FENCE.sub("", _COMMENT.sub("", text)))
    text = _EMBED.sub(r"![\2](<\1>)", text)
    text = _TIGHT_HEADING.sub(r"\1 ", text) if _TIGHT_HEADING.match(text.lstrip()) else text
    marked_up = blocks_of(text, notes)
    form = form_of_blocks(marked_up)
    blocks: list[Block] = []
    for block in marked_up:
        if isinstance(block, Heading):
            parts = list(inline.read(block.text))
            words = " ".join(" ".join(part for part in parts if isinstance(part, str)).split())
            blocks += [Heading(words, block.level)] if words else []
            blocks += [part for part in parts if isinstance(part, Picture)]
        elif not isinstance(block, str) or (form == "drama" and _is_italic_direction(block)):
            blocks.append(block)
        else:
            blocks += inline.read(block)
    notes += inline.links()
    return outline(blocks, form, stated, name, notes)


def _is_italic_direction(paragraph: str) -> bool:
    """With no brackets, only its marks keep it from being spoken."""
    return is_direction(paragraph) and not re.search(r"[(\[:]", paragraph)


class _Inline:
    def __init__(self, pictures: Pictures) -> None:
        self._parser = _Parser("commonmark", {"html": False}).disable("autolink")
        self._pictures = pictures
        self._environment: dict[str, Any] = {}
        self._shown: set[str] = set()
        self._linked: list[str] = []

    def define(self, row: re.Match[str]) -> str:
        """Takes in `[name]: address`. Returns the row if it is something else."""
        return row[0] if self._parser.parse(row[0], self._environment) else ""

    def links(self) -> list[str]:
        defined = [
            *self._environment.get("references", {}).values(),
            *self._environment.get("duplicate_refs", ()),
        ]
        unshown = [entry["href"] for entry in defined if entry["href"] not in self._shown]
        return left_out("link target", [*self._linked, *unshown])

    def read(self, source: str) -> Iterator[str | Picture]:
        source = _TAG.sub(_as_markdown, _SPACED.sub(r"<\1>", source) if "![" in source else source)
        source = _TIMES.sub(lambda match: match[1] or "&ast;", source)
        words: list[str] = []
        for token in (*(self._parser.parseInline(source, self._environment)[0].children or ()), None):
            if token and token.type != "image":
                words.append(self._words(token))
                continue
            if rows := [bare for row in "".join(words).split("\n") if (bare := row.strip())]:
                yield "\n".join(rows)
            words = []
            if token:
                self._shown.add(address := str(token.attrs["src"]))
                yield self._pictures.at(address, "".join(map(self._words, token.children or ())))

    def _words(self, token: Token) -> str:
        if token.type == "link_open":
            self._linked.append(str(token.attrs["href"]))
        return "\n" if token.type.endswith("break") else token.content


def _as_markdown(tag: re.Match[str]) -> str:
    if tag[1].lower() == "br":
        return "\n"
    given = {name.lower(): "".join(value) for name, *value in _ATTRIBUTE.findall(tag[2])}
    description = re.sub(r"([\[\]\\*_`])", r"\\\1", given.get("alt", ""))
    return f"![{description}](<{html.unescape(given['src'])}>)" if "src" in given else tag[0]
