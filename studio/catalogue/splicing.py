"""Changes one value in a YAML text, and leaves every other character as its author typed it.

A round-trip library would indent and wrap the whole file in its own way.
"""

import re
import textwrap
from collections.abc import Sequence
from typing import Any

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

Keys = Sequence[str | int]


class _Composer(yaml.SafeLoader):
    def compose_node(self, parent: Any, index: Any) -> Any:
        # An alias would otherwise be its anchor's node, which lies elsewhere in the text.
        if self.check_event(yaml.AliasEvent):
            event = self.get_event()
            return ScalarNode("alias", event.anchor, event.start_mark, event.end_mark)
        return super().compose_node(parent, index)


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        # A generated anchor could clash with one of the author's.
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


def dumped(data: Any, indent: int = 2) -> str:
    """In blocks, with the innermost lists and maps on a line each."""
    options: dict[str, Any] = {"sort_keys": False, "allow_unicode": True, "width": 110, "indent": indent}
    return yaml.dump(data, Dumper=_Dumper, default_flow_style=None, **options)


def with_value(text: str, keys: Sequence[str], value: Any) -> str:
    """`value` is a list or a map. Maps on the way to it are made if they are missing."""
    root = yaml.compose(text, _Composer)
    if root is None or not _spans(root):
        return _with_lines(text, len(text), dumped(_nested(keys, value)))
    node, key, step = root, None, _indent(root)
    for depth, name in enumerate(keys):
        rest = _nested(keys[depth:], value)
        if not (isinstance(node, MappingNode) and node.value):
            if key is None or not _starts_line(text, key) or text[_end(node) :].lstrip(" ")[:1] in (",", "}"):
                return _replaced(text, key, node, rest)
            bare = text[: _after_colon(text, key)] + text[max(_end(node), _after_colon(text, key)) :]
            lines = textwrap.indent(dumped(rest, step), " " * (key.start_mark.column + step))
            return _with_lines(bare, _line_end(bare, key.end_mark.index), lines)
        if not (found := _item(node, name)):
            last = _end(node.value[-1][1])
            if node.flow_style:
                return f"{text[:last]}, {_inline(rest)[1:-1]}{text[last:]}"
            lines = textwrap.indent(dumped(rest, step), " " * node.value[0][0].start_mark.column)
            return _with_lines(text, _line_end(text, last), lines)
        key, node = found
    return _replaced(text, key, node, value)


def without(text: str, keys: Keys) -> str:
    """Without a key or a list's item, nor any map or list that this leaves empty."""
    node: Any = yaml.compose(text, _Composer)
    for name in keys:
        if not (found := _item(parent := node, name)):
            return text
        first, node = found
    start, end, alone = first.start_mark.index, _end(node), len(parent.value) == 1
    if parent.flow_style:
        if alone and len(keys) > 1:
            return without(text, keys[:-1])
        if comma := re.match(r"\s*, *", text[end:]):
            return text[:start] + text[end + comma.end() :]
        return re.sub(r", *\Z", "", text[:start]) + text[end:]
    line = text.rfind("\n", 0, start) + 1
    end = max(end, _after_colon(text, first)) if isinstance(parent, MappingNode) else end
    # A remark beside an entry goes with it, and one beside an emptied heading stays.
    remark = "" if _spans(node) else text[end : _line_end(text, end)].lstrip(" \t")
    text = text[:line] + remark * remark.startswith("#") + text[_line_end(text, end) :]
    return without(text, keys[:-1]) if alone and len(keys) > 1 else text


def _item(node: Any, name: str | int) -> tuple[Node, Node] | None:
    """The node with which it starts, and its value."""
    if isinstance(node, SequenceNode) and isinstance(name, int):
        return node.value[name], node.value[name]
    # Of two equal keys, the later counts.
    pairs = reversed(node.value) if isinstance(node, MappingNode) else ()
    return next(((key, value) for key, value in pairs if key.value == name), None)


def _end(node: Any) -> int:
    """A block's own mark lies after the comments that follow it."""
    if isinstance(node, ScalarNode) or node.flow_style:
        return node.end_mark.index
    return _end(node.value[-1][1] if isinstance(node, MappingNode) else node.value[-1])


def _spans(node: Any) -> bool:
    return _end(node) > node.start_mark.index


def _line_end(text: str, at: int) -> int:
    return at if text[:at].endswith("\n") else text.find("\n", at) + 1 or len(text)


def _after_colon(text: str, key: Any) -> int:
    return text.index(":", key.end_mark.index) + 1


def _starts_line(text: str, key: Any) -> bool:
    return not text[text.rfind("\n", 0, key.start_mark.index) + 1 : key.start_mark.index].strip()


def _indent(root: Any) -> int:
    blocks = (value for _, value in root.value) if isinstance(root, MappingNode) else ()
    steps = (
        each.start_mark.column for each in blocks if isinstance(each, MappingNode) and not each.flow_style
    )
    return min(max(next(steps, 2), 2), 8)


def _nested(keys: Sequence[str], value: Any) -> Any:
    return {keys[0]: _nested(keys[1:], value)} if keys else value


def _inline(data: Any) -> str:
    options: dict[str, Any] = {"sort_keys": False, "allow_unicode": True, "width": float("inf")}
    return yaml.dump(data, Dumper=_Dumper, default_flow_style=True, **options).strip()


def _replaced(text: str, key: Any, node: Any, value: Any) -> str:
    start = _after_colon(text, key) if key else node.start_mark.index
    return f"{text[:start]}{' ' * bool(key)}{_inline(value)}{text[max(start, _end(node)) :]}"


def _with_lines(text: str, at: int, lines: str) -> str:
    newline = "\r\n" if "\r\n" in text else "\n"
    opening = newline * bool(at and text[at - 1] != "\n")
    return text[:at] + opening + lines.replace("\n", newline) + text[at:]
