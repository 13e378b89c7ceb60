import json
from collections import Counter

import pyarrow
import pyarrow.parquet
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from picture_books import BOOKS, in_english, noise, shelf, write_book  # noqa: F401
from test_import_epub import epub

from pipelines.models.spec import ModelSpec, VoiceSpec
from pipelines.sound.prosody import prosody_of
from pipelines.transitions.briefing import brief_of, cast_of, parts_of
from pipelines.transitions.voice import pitched
from story.cast import Cast, Character
from story.errors import NextleafError
from story.page import Delivery
from story.transition import NORMAL_HERTZ, Condition
from studio.bench.storybench.overlap import has_wording, overlap, texts_of
from studio.bench.storybench.sampling import spread
from studio.bench.storybench.source import sample_of
from studio.manuscripts.pictures import uploaded


def transitions(source, count=None, seed=0):
    return dict(sample_of(source, count, seed).transitions())


def row(number, **changes):
    characters = [
        {
            "name": "Pia",
            "sex": "Female",
            "age_range": "6-8",
            "species": "human",
            "personality": ["shy", "kind"],
        },
        {
            "name": "Bo",
            "sex": "unknown",
            "species": "goat",
            "appearance": "White, with a bell.",
            "extra": None,
        },
    ]
    parts = [
        {
            "name": "Pia",
            "emotion": "Worried",
            "visibility": "visible in scene",
            "speech_intent": "asks for help",
        },
        {
            "name": "bo",
            "emotion": "calm",
            "visibility": "off-screen",
            "action": "bleats",
            "speech_intent": "None",
        },
        {"name": "Mum", "visibility": False},
    ]
    return {
        "id": f"site/book{number // 2}/page_00{number}__page_00{number + 1}",
        **{"source": "site", "book": f"book{number // 2}"},
        **{"current_image": f"images/{number}.jpg", "next_image": f"images/{number + 1}.jpg"},
        **{"current_text": f"Page {number}.", "next_text": f"Page {number + 1}."},
        **{"genre": "fable", "topic": "help", "style": None, "narrative_tense": "present"},
        **{"book_characters": json.dumps(characters), "condition_characters": json.dumps(parts)},
        **{"scene": "Pia at a well.", "text_instruction": "Pia calls.", "ambient_sound": "wind"},
        **{"speech_utterance": "Help!", "speech_speaker": "Pia", "speech_emotion": "Sad"},
        **{"speech_speed": "fast", "speech_pitch": "high", "speech_gender": "female"},
        **changes,
    }


def table(path, rows):
    path.parent.mkdir(parents=True, exist_ok=True)
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist(rows), path)
    return path


@pytest.fixture
def download(tmp_path):
    (tmp_path / "set/images").mkdir(parents=True)
    for number in range(7):
        (tmp_path / f"set/images/{number}.jpg").write_bytes(noise(number, format="JPEG"))
    table(tmp_path / "set/data/omni_storybench.parquet", [row(number) for number in range(6)])
    return tmp_path / "set"


def test_the_table_is_the_same_as_a_download_a_file_or_shards_that_hold_their_pictures(download, tmp_path):
    found = transitions(download)
    assert list(found) == list(range(6))
    assert (found[3].book, found[3].given.text, found[3].truth.text) == ("site/book1", "Page 3.", "Page 4.")
    assert found[3].truth.picture == uploaded(noise(4, format="JPEG"), "")
    assert list(dict(found[3].truth.speech.labels).values()) == ["sad", "fast", "high", "female"]
    for shard, numbers in (("2", range(4)), ("10", (4, 5))):
        held = [
            row(
                n,
                current_image={"bytes": noise(n, format="JPEG"), "path": "x"},
                next_image=noise(n + 1, format="JPEG"),
            )
            for n in numbers
        ]
        table(tmp_path / f"shards/train-{shard}.parquet", held)
    assert transitions(tmp_path / "shards") == transitions(download / "data/omni_storybench.parquet") == found
    sample = transitions(download, 3, seed=5)
    assert len({each.book for each in sample.values()}) == 3
    assert all(found[number] == each for number, each in sample.items())


def test_a_table_may_spell_its_columns_and_paths_otherwise_and_says_which_it_lacks(download):
    path, found = download / "data/omni_storybench.parquet", transitions(download)
    spelt = {"genre": "book_genre", "scene": "condition.scene", "topic": "Topic", "book": "book_id"}
    spelt |= {"speech_utterance": "speech_text", "speech_pitch": "pitch"}
    (download / "data/beside.jpg").write_bytes(noise(0, format="JPEG"))
    rows = [row(n, next_image=str(download / f"images/{n + 1}.jpg")) for n in range(6)]
    rows[0]["current_image"] = "beside.jpg"
    rows = [{spelt.get(name, name): cell for name, cell in each.items()} for each in rows]
    assert transitions(table(path, rows)) == found
    table(
        path,
        [{name: cell for name, cell in row(0).items() if name not in ("speech_speaker", "speech_speed")}],
    )
    (note,) = sample_of(path, None, 0).notes
    assert "no column for narrative_perspective, speech_speaker, speech_speed," in note
    assert transitions(path)[0].truth.speech.labels.speed is None
    (outside := download.parent / "outside.png").write_bytes(noise(0))
    with pytest.raises(NextleafError, match="is not a picture in the data set"):
        transitions(table(path, [row(0, next_image=str(outside))]))


def test_a_tables_free_text_becomes_a_cast_and_their_parts(download):
    shown = transitions(download)[0].given
    cast = cast_of(shown)
    assert [(who.name, who.kind, who.sex, who.look) for who in cast][:2] == [
        ("Pia", "girl", "female", ""),
        ("Bo", "goat", "unknown", "White, with a bell"),
    ]
    assert [
        (cast.name_of(p.character), p.emotion, p.visible, p.speech_intent) for p in parts_of(shown, cast)
    ] == [
        ("Pia", "afraid", True, "asks for help"),
        ("Bo", "neutral", False, ""),
        ("Mum", "neutral", False, ""),
    ]
    told = brief_of(shown, cast, 0).model_dump_json()
    for words in (
        "fable",
        "present",
        "shy, kind",
        "Pia at a well.",
        "Pia calls.",
        "bleats",
        "wind",
        "Page 0.",
    ):
        assert words in told


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"next_text": " "}, "Row 0 .* next_text is empty"),
        ({"book_characters": "{'name'"}, "book_characters is not a JSON list"),
        ({"scene": "long " * 5000}, "25,000 characters|24,999 characters"),
        ({"next_image": "images/none.jpg"}, "Row 0’s next_image, .* is not a picture in the data set"),
        ({"next_image": "../outside.png"}, "is not a picture in the data set"),
        ({"next_image": b"words"}, "cannot be read as a picture"),
    ],
)
def test_a_bad_row_is_named(download, changes, message):
    (download.parent / "outside.png").write_bytes(noise(0))
    table(download / "data/omni_storybench.parquet", [row(0, **changes)])
    with pytest.raises(NextleafError, match=message):
        transitions(download)


def test_another_table_is_refused_and_an_unknown_label_is_noted(download, tmp_path):
    with pytest.raises(NextleafError, match="lacks the columns current_image"):
        transitions(table(tmp_path / "other.parquet", [{"scene": "x"}]))
    (tmp_path / "other.parquet").write_bytes(b"PAR1 cut short")
    with pytest.raises(NextleafError, match="is damaged"):
        transitions(tmp_path / "other.parquet")
    table(download / "data/omni_storybench.parquet", [row(0, speech_emotion="wistful")])
    assert "In 1 row, speech_emotion" in sample_of(download, None, 0).notes[-1]
    assert transitions(download)[0].truth.speech.labels.emotion is None


def test_covers_and_pages_without_words_or_a_picture_start_and_end_nothing(tmp_path):
    cover = ("By Ada Quill", noise("plum 4", (96, 72), "JPEG"))
    pages = [
        cover,
        "One.",
        "Two.",
        ("Three.", None),
        ("Four.", noise("plum 4")),
        "Five.",
        "",
        "Seven.",
        "Eight.",
        "Eight.",
    ]
    write_book(tmp_path, "plum", pages)
    write_book(tmp_path, "pear", ["The pear book", "Nine.", "Ten."])
    found = [(each.given.text, each.truth.text) for each in transitions(tmp_path).values()]
    assert found == [("Nine.", "Ten."), ("One.", "Two."), ("Four.", "Five."), ("Seven.", "Eight.")]


def test_a_book_gives_the_same_transition_in_each_format_and_counts_once(tmp_path):
    texts, pictures = BOOKS["goat"], {f"{at}.png": noise(("goat", at)) for at in range(2)}
    write_book(tmp_path, "goat", texts)
    listed = write_book(tmp_path / "json", "goat", texts)
    pages = [{"text": text, "image": f"{at}.png"} for at, text in enumerate([*texts, None])]
    (listed / "book.json").write_text(
        json.dumps({"title": "The goat book", "pages": pages}), encoding="utf-8-sig"
    )
    documents = {f"{at}.xhtml": f'<img src="{at}.png"/><p>{text}</p>' for at, text in enumerate(texts)}
    (tmp_path / "Goat.EPUB").write_bytes(
        epub(documents, {f"o/t/{name}": png for name, png in pictures.items()})
    )
    found = [transitions(tmp_path / each)[0] for each in ("goat", "json", "Goat.EPUB")]
    assert len({(each.given.condition, each.given.picture, each.truth) for each in found}) == 1
    (tmp_path / "README.md").write_text("These are my books.")
    (tmp_path / "torn.pdf").write_bytes(b"torn")
    sample = sample_of(tmp_path, 9, 0)
    notes = " ".join(sample.notes)
    assert sample.size == 1 and notes.count("has the same words") == 2
    assert all(
        words in notes for words in ("README.md was left out", "torn.pdf was left out", "only 1 transition")
    )
    with pytest.raises(NextleafError, match=r"has no transitions\. README\.md was left out"):
        sample_of(tmp_path / "README.md", None, 0)


def test_rules_derive_a_plan_and_the_true_line(tmp_path):
    found = {each.book.partition("/")[0]: each for each in transitions(shelf(tmp_path)).values()}
    mia, bear, goat = found["mia"], found["bear"], found["goat"]
    assert (mia.truth.speech.speaker, mia.truth.speech.utterance) == ("Mia", "I lost my kite!")
    assert list(dict(mia.truth.speech.labels).values()) == ["sad", "normal", "high", "female"]
    assert "Mia feels sad. It is night." in mia.given.condition.scene
    assert (mia.given.metadata.narrative_tense, mia.given.metadata.narrative_perspective) == (
        "past",
        "third person",
    )
    assert [(each.name, each.speech_intent) for each in goat.given.condition.characters] == [
        ("Goat", "to ask something"),
        ("Duck", ""),
    ]
    assert (bear.truth.speech.speaker, bear.truth.speech.utterance) == (
        "Narrator",
        "Snow covered every tall tree.",
    )
    assert bear.truth.speech.labels.gender is None


@settings(max_examples=20)
@given(
    st.lists(
        st.sampled_from(
            [
                "Goat is kicking the ball.",
                "Goat feels sad.",
                "It is night.",
                "Duck is there.",
                "Goat is sleeping.",
            ]
        ),
        min_size=1,
        max_size=3,
    )
)
def test_a_condition_never_has_its_pages_wording_though_the_page_be_worded_as_a_plan(
    tmp_path_factory, sentences
):
    folder = write_book(
        tmp_path_factory.mktemp("books"), "goat", ["Goat ran and Duck swam.", " ".join(sentences)]
    )
    one = transitions(folder)[0]
    assert one.given.condition.scene
    assert not any(
        has_wording(text, one.truth.text, cast_of(one.given)) for text in texts_of(one.given.condition)
    )


def test_overlap_counts_content_words_in_any_inflection_and_no_names():
    cast = Cast([Character(id="1", name="Mama Neli")])
    true = "Mama Neli kicked the red ball over the wall."
    found = overlap(
        Condition(scene="Mama Neli is kicking the red ball. Over the moon."), "A wall.", true, cast
    )
    assert (found.condition, found.current_page, found.longest_run) == (3 / 4, 1 / 4, 3)
    assert has_wording("Then Mama Neli kicked the red one", true, cast)
    assert not has_wording("Mama Neli kicked the can", true, cast)


@given(st.lists(st.integers(1, 6), min_size=1, max_size=6), st.integers(1, 30), st.integers(0, 9))
def test_a_sample_is_even_across_books_and_grows_by_adding(sizes, count, seed):
    books = {str(book): [(book, page) for page in range(size)] for book, size in enumerate(sizes)}
    sample = spread(books, count, seed)
    taken = Counter(book for book, _ in sample)
    assert len(set(sample)) == min(count, sum(sizes))
    assert all(taken[book] >= min(size, max(taken.values()) - 1) for book, size in enumerate(sizes))
    assert spread(books, count + 1, seed)[: len(sample)] == sample


@pytest.mark.parametrize("pitch", ["low", "normal", "high"])
@pytest.mark.parametrize("emotion", ["neutral", "sad", "happy"])
@pytest.mark.parametrize(("sex", "usual"), [("male", (105, 143)), ("male", (105,)), ("female", (215, 200))])
def test_a_voice_is_aimed_at_the_pitch_that_its_label_means(sex, usual, emotion, pitch):
    voices = [VoiceSpec(name=str(hertz), sex=sex, pitch=hertz) for hertz in usual]
    engine = ModelSpec(name="engine", role="speech", backend="a:B", voices=voices)
    voice = pitched(engine, voices, delivery := Delivery(emotion=emotion, pitch=pitch))
    hertz = int(voice.name) * 2 ** ((voice.shift + prosody_of(delivery, acted=False).semitones) / 12)
    low, high = NORMAL_HERTZ[sex]
    assert ("low" if hertz < low else "high" if hertz > high else "normal") == pitch
