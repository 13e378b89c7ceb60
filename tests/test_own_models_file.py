"""Edits to the author's models.yaml."""

import os

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from story.errors import NextleafError
from studio.catalogue import splicing
from studio.catalogue.own_file import editing
from studio.catalogue.removal import drop_entries

ENTRY = {"like": "smollm2-135m", "licence": "no: #1", "settings": {"sampling": {"top_p": 0.5}}}
TYPED = """\
# Mine, since März.
models:   # the lot
    old:  &old   # from the lab
        like:   smollm2-135m
        credit: |
            Thanks
    twin: *old

# Spare.
profiles:
    cpu:
        writer:
        - twin   # best
        - old
"""


@pytest.mark.parametrize(
    "text",
    [
        TYPED,
        "",
        "# Nothing yet\n",
        "profiles: {cpu: {writer: smollm2-360m}}\n",
        '{"models": {"a": {"like": "piper"}}}',
    ],
)
@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")]
)
def test_adding_and_using_then_removing_gives_the_same_bytes(tmp_path, text, encoding, newline):
    path = tmp_path / "models.yaml"
    path.write_bytes(saved := text.replace("\n", newline).encode(encoding))
    with editing(path) as own:
        own.put(("models", "new"), ENTRY)
        own.put(("first", "cpu"), ["new"])
    written = path.read_bytes().decode(encoding)
    assert yaml.safe_load(written)["models"]["new"] == ENTRY
    assert "\n" not in text or written.count("\n") == written.count(newline)
    with editing(path) as own:
        drop_entries(own, ["new"])
    assert path.read_bytes() == saved


@pytest.mark.parametrize(
    "text", ["models:", "models: {}  # none\n", "models: ~\nprofiles:\n", "---\n", "{}", "{models: }"]
)
def test_an_empty_section_is_filled(text):
    written = splicing.with_value(text, ("models", "new"), ENTRY)
    assert yaml.safe_load(written)["models"] == {"new": ENTRY}
    assert written.count("#") == text.count("#") + 1


def test_removing_takes_only_the_entry_and_its_mentions(tmp_path):
    (path := tmp_path / "models.yaml").write_text(TYPED, "utf-8")
    with editing(path) as own:
        drop_entries(own, ["twin"])
    assert path.read_text("utf-8") == TYPED.replace("    twin: *old\n", "").replace(
        "        - twin   # best\n", ""
    )


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda own: own.put(("models", "bad"), {"role": "writer", "backend": "magic"}), "backend must be"),
        (lambda own: drop_entries(own, ["old"]), "edit the file by hand"),
    ],
)
def test_a_bad_edit_changes_nothing(tmp_path, edit, cause):
    (path := tmp_path / "models.yaml").write_text(TYPED, "utf-8")
    with pytest.raises(NextleafError, match=cause), editing(path) as own:
        edit(own)
    assert path.read_text("utf-8") == TYPED


@pytest.mark.skipif(os.name == "nt", reason="links and modes")
def test_a_linked_private_file_stays_so(tmp_path):
    (real := tmp_path / "kept-elsewhere.yaml").touch(0o600)
    (path := tmp_path / "models.yaml").symlink_to(real)
    with editing(path) as own:
        own.put(("models", "new"), ENTRY)
    assert (path.is_symlink(), real.stat().st_mode & 0o777, "new:" in real.read_text()) == (True, 0o600, True)


NAMES = st.text("ab #:,'é-", min_size=1, max_size=4)
LISTS = st.lists(NAMES, min_size=1, max_size=3)


@settings(max_examples=60)
@given(
    st.dictionaries(NAMES, st.dictionaries(NAMES, LISTS, min_size=1, max_size=3), min_size=1, max_size=3),
    st.sampled_from([True, False, None]),
    st.sampled_from([2, 4]),
    st.data(),
)
def test_a_splice_means_what_the_same_change_to_the_data_does(data, flow, indent, more):
    text = yaml.safe_dump(data, default_flow_style=flow, indent=indent, width=30, allow_unicode=True)
    outer, value = more.draw(st.sampled_from(sorted(data))), more.draw(LISTS)
    inner = more.draw(st.sampled_from(sorted(data[outer])))
    for key in (inner, more.draw(NAMES)):
        assert yaml.safe_load(splicing.with_value(text, (outer, key), value)) == data | {
            outer: data[outer] | {key: value}
        }
    at = more.draw(st.integers(0, len(data[outer][inner]) - 1))
    del data[outer][inner][at]
    left = {key: kept for key, each in data.items() if (kept := {k: v for k, v in each.items() if v})}
    assert (yaml.safe_load(splicing.without(text, (outer, inner, at))) or {}) == left
