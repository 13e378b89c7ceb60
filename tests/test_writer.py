"""What is done with a writer's replies, through a scripted server."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scripted import library, settled, story_of, texts
from servers import chat_server, free_port

from pipelines.models.contracts import Reply
from pipelines.writing.asking import parse
from pipelines.writing.schemas import TEXT, record, sentence
from story.errors import NextleafError
from studio import drafting
from studio.api import Studio
from studio.library.job_rows import Order

KEY = "sk-a-secret-key"


@pytest.fixture
def through(home, monkeypatch):
    def studio(url):
        monkeypatch.setenv("NEXTLEAF_SERVER_URL", url)
        monkeypatch.setenv("NEXTLEAF_SERVER_KEY", KEY)
        return Studio(home, "quick")

    return studio


def asks_for(request):
    return set(request["response_format"]["json_schema"]["schema"]["properties"])


@given(st.text(), st.integers(0, 200), st.booleans())
def test_no_part_of_a_reply_is_ever_accepted(text, cut, finished):
    whole = json.dumps({"text": text})
    answer, fault = parse(Reply(whole[:cut], finished), record({"text": TEXT}))
    assert answer == ({"text": text} if finished and cut >= len(whole) else None)
    assert bool(fault) == (answer is None)


@pytest.mark.parametrize("name", ["Bo", "Zoë", "Mr. Pell", "O'Neil", "R2 (the robot)"])
def test_a_guided_sentence_can_start_with_any_name(name):
    pattern = sentence("en", [name], opening=name)["pattern"]
    assert re.search(pattern, f"{name} ran home.")
    assert not any(
        re.search(pattern, bad)
        for bad in ("She ran home.", f"{name} said, 'Hi!", f"{name} ran home", f'{name} said "hi".')
    )


BAD_REPLIES = {
    "was cut off": lambda good: (good, "length"),
    "was wrapped in reasoning": lambda good: (f"<think>Hm.</think>{good}", "stop"),
    "was not plain JSON": lambda good: (f"Sure! {good}", "stop"),
    "did not fit the schema": lambda good: ('{"story": "Once"}', "stop"),
}


@pytest.mark.parametrize("fault", BAD_REPLIES)
def test_a_bad_reply_is_retried_and_then_reported(through, fault):
    with chat_server() as server, through(server.url) as studio:
        story = story_of(studio)
        server.script = lambda _, good: (
            BAD_REPLIES[fault](good) if len(server.requests) % 2 else (good, "stop")
        )
        studio.next(story, "Pia waves")
        server.script = lambda _, good: BAD_REPLIES[fault](good)
        with pytest.raises(NextleafError, match=fault):
            studio.next(story, "Pia sleeps")
        assert (texts(studio, story), studio.open(story).drafts) == (["Pia waves."], [])


def test_a_capable_writers_plan_lines_and_events_make_the_page(through):
    part = {"name": "Pia", "action": "tips the jar", "emotion": "sad", "speech_intent": "", "visible": True}
    event = {
        "sentence": 1,
        "who": "Pia",
        "does": "takes",
        "thing": "jar",
        "number": "",
        "new": False,
        "to": "",
    }
    replies = {
        "scene": {
            "characters": [part],
            "new_characters": [{"name": "Quill", "kind": "heron"}],
            "place": "kitchen",
        },
        "look": {"kind": "girl", "sex": "female", "look": "black curls and a green coat"},
        "moments": {
            "moments": [
                {
                    "narration": "Pia hoisted the jar.",
                    "speaker": "Quill",
                    "says": "“It is empty!”",
                    "emotion": "surprised",
                },
                {"narration": "", "speaker": "Pia", "says": "Who ate them?", "emotion": "sad"},
            ]
        },
        # The second is not in its sentence, so code must drop it.
        "events": {"events": [event, event | {"thing": "sword"}]},
        "traits": {},
        "Pia": {},
        "hints": {},
    }

    def script(request, good):
        (key,) = asks_for(request) & set(replies)
        return json.dumps(json.loads(good) | replies[key]), "stop"

    with chat_server() as server, through(server.url) as studio:
        server.script = script
        story = studio.new("Plums", premise="Pia loves plums.").id
        studio.next(story, "Pia finds the jar empty")
        book = studio.open(story)
    assert (
        book[0].revision.text
        == "Pia hoisted the jar.\n\n“It is empty!” gasped Quill.\n\n“Who ate them?” asked Pia."
    )
    assert [(who.name, who.kind) for who in book.cast] == [("Pia", "girl"), ("Quill", "heron")]
    assert [(e.kind, e.thing) for e in book[0].reading.events if e.thing] == [("take", "jar")]
    assert book[0].revision.lines[3].delivery.emotion == "sad"
    assert "black curls and a green coat" in (studio.settings.home / "calls.jsonl").read_text()


def test_a_server_that_is_down_is_one_message_and_the_draft_waits(through):
    port = free_port()
    with through(f"http://127.0.0.1:{port}/v1") as studio:
        story = story_of(studio)
        studio.jobs.start()
        page = studio.draft(story, "Pia waves").page
        settled(studio, story)
        assert "is not answering; start it" in studio.library.results.problems(page)["words"]
        studio.next(story, words="The author needs no writer.")
        with chat_server(port=port):
            studio.finish(story, page)
            settled(studio, story)
        studio.keep(story, page)
        assert texts(studio, story) == ["The author needs no writer.", "Pia waves."]
        with pytest.raises(NextleafError, match="is not answering"):
            studio.next(story, "Pia sleeps")


@pytest.mark.parametrize(("status", "cause"), [(307, "redirects"), (500, "HTTP 500")])
def test_the_key_goes_to_its_own_server_and_nowhere_else(through, home, monkeypatch, status, cause):
    with chat_server() as other, chat_server(elsewhere=other.url) as server:
        monkeypatch.setenv("HTTP_PROXY", other.url)
        with through(server.url) as studio:
            story = story_of(studio)
            studio.next(story, "Pia waves")
            server.script = lambda *_: status
            with pytest.raises(NextleafError, match=cause) as raised:
                studio.next(story, "Pia sleeps")
    assert {request["key"] for request in server.requests} == {f"Bearer {KEY}"}
    assert other.requests == []
    assert KEY not in str(raised.value)
    assert not any(KEY.encode() in path.read_bytes() for path in home.rglob("*") if path.is_file())


def test_a_strict_server_is_asked_again_without_the_extras(through):
    def strict(request, good):
        return 400 if {"reasoning_effort", "chat_template_kwargs"} & set(request) else (good, "stop")

    with chat_server(strict) as server, through(server.url) as studio:
        story = story_of(studio)
        studio.next(story, "Pia waves")
        assert texts(studio, story) == ["Pia waves."]
    assert sum("chat_template_kwargs" in request for request in server.requests) == 4
    assert "stream_options" in server.requests[-1]


def test_a_server_with_several_models_is_not_guessed_at(through):
    with (
        chat_server(models=["big", "small"]) as server,
        through(server.url) as studio,
        pytest.raises(NextleafError, match="big, small"),
    ):
        studio.next(story_of(studio), "Pia waves")


def test_a_plan_that_lists_a_removed_character_is_still_written(through):
    def script(request, good):
        blanks = sorted(asks_for(request))
        if "event" not in blanks:
            return "not JSON", "stop"
        return json.dumps(
            {blank: f"Pia waved {number} times." for number, blank in enumerate(blanks)}
        ), "stop"

    with chat_server(script) as server, through(server.url) as studio:
        story = story_of(studio)
        page = drafting.start(studio.library, story, "Pia waves", words="Pia met Bo.")
        drafting.keep(studio.library, story, page.page)
        studio.edit(story).set_plan(page.page, page.revision, place="beach")
        studio.edit(story).remove_character(studio.open(story).cast.named("Bo").id)
        draft = drafting.again(studio.library, story, page.page)
        studio.jobs.run(story, Order(page=draft.page, keep=True, parts=()), lambda _: None)
        assert [line["speaker"] for line in studio.show(story)["pages"][0]["lines"] if line["speaker"]] == [
            "Pia"
        ]


@pytest.mark.parametrize("again", ["The sun was low.", "The cake was warm."])
def test_a_sentence_that_a_small_writer_copies_from_the_example_is_never_kept(through, home, again):
    def script(request, good):
        reply = json.loads(good)
        if "detail" in reply:
            reply["detail"] = "The cake was warm." if "event" in reply else again
        return json.dumps(reply), "stop"

    with chat_server(script) as server:
        library(home, {"server": {"capable": False}})
        with through(server.url) as studio:
            studio.next(story := story_of(studio), "Pia waves")
            (text,) = texts(studio, story)
            assert "cake" not in text and ("sun" in text) == ("sun" in again)
