"""A story goes into one file and comes back whole, and a copy for sharing keeps back what is private."""

import io
import json
import tempfile
from pathlib import Path
from typing import get_args

import pytest
import scripted
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from scripted import calls, story_of, texts
from story_files import TITLE, but_for_ids, finish, judge, members, rich_story, shown, wav
from writers_room import EDITS, likeness, outline_by_rule, views

from story.errors import NextleafError
from story.history import EntryKind
from story.take import Provenance, Take
from studio import drafting
from studio.api import Studio
from studio.publish.sound.bookends import bookend_sheet, finished
from studio.publish.story_file import preview
from studio.story_file.checks import ENTRIES
from studio.story_file.opening import open_story_file
from studio.work.missing import is_finished

BIBLE = "# Series bible\n\n## Characters\n\n- Quill: an old owl.\n\n## World\n\n- The tide never turns.\n"


@pytest.fixture(scope="module")
def author(tmp_path_factory):
    with Studio(scripted.library(tmp_path_factory.mktemp("author")), "quick") as studio:
        yield studio


@pytest.fixture(scope="module")
def rich(author):
    story = rich_story(author)
    author.export(story, path := author.settings.home / "rich.nextleaf")
    return story, path


def journey(studio, story):
    """What the story shows at each step forward to its newest change, back to its start, and home again."""
    seen, history = [shown(studio, story)], studio.library.history
    for step, possible in ((studio.redo, history.undone), (studio.undo, history.last)):
        while possible(story):
            seen.append(f"{step(story).label} {shown(studio, story)}")
    while shown(studio, story) != seen[0]:
        studio.redo(story)
    return seen


def test_a_story_comes_back_whole_and_needs_nothing_made(author, rich, studio, home):
    story, path = rich
    assert open_story_file(studio.library, path) == (story, [])
    assert shown(studio, story) == shown(author, story)
    assert all(map(is_finished, studio.open(story)))
    stamp = studio.library.results.stamp()
    assert studio.render(story) == []
    assert (studio.library.results.stamp(), list(home.glob("calls*"))) == (stamp, [])
    assert studio.walk(story, None).label == "discard a draft"
    book = studio.open(story)
    assert [book.sheet(d.page).revision.text for d in book.drafts] == [
        "PIA: A draft.",
        "PIA: A discarded draft.",
    ]
    assert journey(studio, story) == journey(author, story)
    assert b"This branch was left behind" in members(path)["story.json"]


def test_a_story_that_is_here_already_comes_in_as_a_copy_with_its_takes_fresh(rich, studio, home):
    story, _ = open_story_file(studio.library, rich[1])
    before = shown(studio, story)
    (copy, notes), (another, _) = (open_story_file(studio.library, rich[1]) for _ in range(2))
    assert [studio.open(each).story.title for each in (copy, another)] == [
        f"{TITLE} (copy)",
        f"{TITLE} (copy 2)",
    ]
    assert "is here already" in notes[0]
    assert list(map(but_for_ids, journey(studio, copy))) == list(map(but_for_ids, journey(studio, story)))
    assert studio.render(copy) == [] and not list(home.glob("calls*"))
    sheet = studio.open(copy)[2]
    studio.edit(copy).record_line(sheet.id, sheet.revision.lines[1].id, wav(500))
    studio.edit(copy).delete(studio.open(copy)[0].id)
    assert shown(studio, story) == before


def test_the_imprint_the_intro_and_every_other_kind_of_entry_survive(author, studio, tmp_path):
    assert set(ENTRIES) >= set(get_args(EntryKind))
    story = story_of(author, "PIA: Hello.", form="drama")
    Image.new("RGB", (8, 8), "red").save(png := io.BytesIO(), "PNG")
    (bible := tmp_path / "Series bible.md").write_text(BIBLE)
    author.import_files([bible], into=story)
    edit, sheet = author.edit(story), author.open(story)[0]
    doubted = sheet.revision.revised(lines=[line.but(doubtful=True) for line in sheet.revision.lines])
    edit._revise(sheet, doubted, "doubt")
    edit.merge_characters(sheet.cast.named("Pia").id, sheet.cast.named("Quill").id)
    edit.set_imprint(author="A. Writer", address="https://example.org/show")
    edit.set_cover(png.getvalue())
    edit.rename("The show")
    edit.set_bookend("intro", "HOST: Welcome.")
    edit.set_bookend("outro", file=wav(), name="outro.wav")
    edit.set_sound("any knock", None)
    made = [
        finished(author.shift(), story, place).track.audio.take.media for place in ("intro", "disclosure")
    ]
    author.render(story, ["voice"], check=False)
    author.export(story, tmp_path / "podcast", "podcast")
    assert author.library.stories.entries(story, "release")
    author.export(story, path := tmp_path / "show.nextleaf")
    outro = author.library.stories.entries(story, "bookend")["outro"]["media"]
    for _ in range(2):
        book = studio.open(studio.import_files([path])[0].story)
        heard = [bookend_sheet(book, place).track.audio for place in ("intro", "disclosure")]
        assert [(each.take.media, each.stale) for each in heard] == [(media, False) for media in made]
        assert studio.library.media.has(outro) and studio.library.media.has(book.imprint.cover)
        (line,) = book[0].revision.lines
        assert (book.imprint.author, book.cast.name_of(line.speaker), line.doubtful) == (
            "A. Writer",
            "Quill",
            True,
        )
        assert book.given and book.given == author.open(story).given
    while studio.undo(book.story.id).label != "rename the story":
        pass
    assert [each.title for each in studio.stories()] == ["Plums (copy)", "The show"]
    for kind in ENTRIES:
        assert studio.library.stories.entries(story, kind) == author.library.stories.entries(story, kind)


ACTIONS = (
    "keep",
    "draft",
    "discard",
    "edit",
    "move",
    "delete",
    "split",
    "merge",
    "episode",
    "look",
    "undo",
    "redo",
)


def act(studio, story, action, number):
    book, edit, library = studio.open(story), studio.edit(story), studio.library
    sheet = book[number % len(book)] if len(book) else None
    words = f'{["Pia", "Bo", "Zuri"][number % 3]} {["died", "found a hat"][number % 2]}. "Step {number}," said Kim.'
    if action in ("keep", "draft", "discard"):
        draft = drafting.start(library, story, words=words, before=sheet.id if sheet and number % 2 else None)
        if action != "draft":
            drafting.keep(library, story, draft.page) if action == "keep" else studio.discard(
                story, draft.page
            )
    elif action in ("undo", "redo"):
        getattr(studio, action)(story)
    elif sheet and action in EDITS:
        EDITS[action](studio, sheet, number)
    elif sheet:
        page, base = sheet.id, sheet.revision.id
        {
            "edit": lambda: edit.set_text(page, base, words),
            "move": lambda: edit.move(page, number // 2 % len(book) + 1),
            "delete": lambda: edit.delete(page),
            "split": lambda: edit.split(page, base, sheet.revision.lines[-1].id),
            "merge": lambda: edit.merge(page, base),
            "episode": lambda: edit.start_episode(page, words),
            "look": lambda: edit.set_character(next(iter(book.cast)).id, look=f"with {number} spots"),
        }[action]()
    for sheet in studio.open(story):
        Image.new("L", (4, 4), int(sheet.picture_request[:2], 16)).save(png := io.BytesIO(), "PNG")
        if not sheet.picture or sheet.picture.stale:
            media, made = library.media.add(png.getvalue(), "png"), Provenance(model="swatch")
            take = Take(kind="picture", owner=sheet.id, request=sheet.picture_request, media=media, made=made)
            library.results.add_take(story, take)
    judge(studio, story)


@settings(max_examples=12)
@given(
    st.lists(
        st.tuples(st.sampled_from(ACTIONS) | st.sampled_from(list(EDITS)), st.integers(0, 9)),
        min_size=4,
        max_size=12,
    )
)
def test_any_history_survives_the_round_trip_and_being_copied(actions):
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        Studio(scripted.library(Path(folder, "one")), "quick") as one,
        Studio(scripted.library(Path(folder, "other")), "quick") as other,
    ):
        story = story_of(one, "Pia slept.")
        outline_by_rule(one, story)
        for action, number in [("keep", 1), *actions]:
            try:
                act(one, story, action, number)
            except NextleafError:
                continue
        one.export(story, path := Path(folder, "story.nextleaf"))
        assert open_story_file(other.library, path)[0] == story
        assert other.open(story).drafts == one.open(story).drafts
        other.export(story, again := Path(folder, "again.nextleaf"))
        first, second = (json.loads(members(each)["story.json"]) for each in (path, again))
        for each in (first, second):
            each.update(
                sound_folder="", drafts=[{**d, "discarded": bool(d["discarded"])} for d in each["drafts"]]
            )
        assert first == second
        copy, _ = open_story_file(other.library, path)
        assert views(other, story) == views(one, story)
        assert likeness(other, copy) == likeness(one, story)
        steps = journey(one, story)
        assert journey(other, story) == steps
        assert list(map(but_for_ids, journey(other, copy))) == list(map(but_for_ids, steps))


def test_a_copy_for_sharing_has_no_cloning_clip_even_from_an_undone_branch(author, studio, home, tmp_path):
    for each in (author.settings.home, home):
        scripted.library(each, {"mimic": {"like": "tones", "controls": ["clone"]}})
    story = story_of(author, "PIA: Hello.\nBO: Goodbye.", form="drama")
    bo, voices, clips = author.open(story).cast.named("Bo").id, author.voices(story), []
    for hertz in (200, 300):
        voices.clone(bo, "mimic", wav(hertz, 12), consent=True)
        clips.append(voices.casting(bo).voice.clip)
    author.undo(story)
    audition = voices.audition(bo)
    finish(author, story)
    private = {author.library.media.read(name) for name in (*clips, audition.name)}

    (note,) = author.export(story, whole := tmp_path / "whole.nextleaf")
    assert "holds recordings" in note and private <= set(members(whole).values())
    (note,) = author.export(story, shared := tmp_path / "shared.nextleaf", "share")
    assert "left out" in note and not private & set(members(shared).values())
    assert note in preview(author.publication(story, "share")).text

    (note,) = open_story_file(studio.library, shared)[1]
    assert "without its recording" in note
    assert shown(studio, story) == shown(author, story)
    assert studio.render(story) == [] and calls(home, "mimic") == []
    sheet = studio.open(story)[0]
    studio.edit(story).insert_line(sheet.id, sheet.revision.id, None, "Wait.", bo)
    (problem,) = studio.render(story, ["voice"], check=False)
    assert "cloned from a recording that is not here" in problem


@pytest.mark.parametrize("format", ["story", "share"])
def test_no_file_holds_paths_keys_or_another_story(studio, home, tmp_path, format):
    settings = {"password": "hunter2", "url": "http://192.0.2.7:8080/v1", "lora": "C:\\Users\\Ann Lee\\a.bin"}
    absent = {"role": "picture", "backend": "diffusers", "folder": "my weights/gone"}
    scripted.library(
        home, {"absent": absent, "inks": {"like": "swatch", "settings": settings}}, picture=["absent", "inks"]
    )
    other, story = (story_of(studio, words) for words in ("A secret sequel.", "Pia slept."))
    for each in (other, story):
        finish(studio, each)
    studio.library.results.set_problem(studio.open(story)[0].id, "events", f"The writer failed in {home}.")
    assert str(home) in json.dumps(studio.show(story)["pages"][0]["stand_ins"])
    studio.export(story, path := tmp_path / "story.nextleaf", format)
    files = members(path)
    text = files["story.json"].decode()
    for private in (home.parent.name, "weights/gone", "Ann Lee", "hunter2", "secret sequel", other):
        assert private not in text
    assert f"media/{studio.open(other)[0].track.audio.take.media}" not in files
    assert [log in text for log in ("192.0.2.7", "The writer failed", "does not exist")] == [
        format == "story"
    ] * 3
    assert (
        studio.show(open_story_file(studio.library, path)[0])["pages"][0]["stand_ins"][0]["model"] == "inks"
    )


def test_a_story_that_only_repeats_itself_is_no_zip_bomb(author, studio, tmp_path):
    story = story_of(author, "la" * 9000)
    for _ in range(150):
        author.library.pages.add_revision(story, author.open(story)[0].revision.revised())
    author.export(story, path := tmp_path / "la.nextleaf")
    assert texts(studio, open_story_file(studio.library, path)[0]) == ["la" * 9000]


def test_some_episodes_are_refused_and_an_empty_story_is_not(author, rich, studio, tmp_path):
    with pytest.raises(NextleafError, match="holds the whole story"):
        author.export(rich[0], path := tmp_path / "story.nextleaf", episodes=2)
    assert not path.exists()
    story = story_of(author)
    assert "Pages: 0" in preview(author.publication(story, "story")).text
    author.export(story, path)
    assert texts(studio, open_story_file(studio.library, path)[0]) == []
