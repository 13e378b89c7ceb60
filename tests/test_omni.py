"""Models that give more than one modality, and the server that draws and speaks in its replies."""

import base64
import io
import json

import numpy as np
import pytest
import scripted
from hypothesis import given
from hypothesis import strategies as st
from omni_servers import FORMS, HUM, VOICES, b64, entry, image, omni_server, piece, png, said, wav, whole
from PIL import Image
from speech_hosts import host_of, own

from pipelines.models.backends import omni_server as backend
from pipelines.models.backends.media_reply import MediaReply
from pipelines.models.catalogue import load_catalogue
from pipelines.models.contracts import Alteration, Figure, PictureRequest, Reference, Saying
from pipelines.models.host import NoModel
from story.cast import Character
from story.errors import NextleafError
from story.plan import Plan
from studio.api import Studio
from studio.compare.contenders import contenders, lineup_of
from studio.compare.systems import system_kind
from studio.coverage import coverage
from studio.settings import Settings

BEACH = PictureRequest(plan=Plan(place="beach"))
LINE = Saying("Where are my three plums?", "rex")
KEY = "sk-open-sesame"
BOTH = {"role": "writer", "also": ["speech"], "backend": "scripted:TalkingParrot", "voices": VOICES}


def model(home, server, calls=None, **fields):
    host = host_of(own(home, omni=entry(server, **fields)))
    host.begin(host.lineup, host.report, None if calls is None else calls.append)
    return host.pinned("omni").backend


def draw(omni, request=BEACH):
    return omni.draw(request, 5, lambda *_: None)


def shown(request):
    """The colour in the middle of each picture."""
    addresses = [part["image_url"]["url"] for part in request["messages"][0]["content"][1:]]
    pictures = [Image.open(io.BytesIO(base64.b64decode(each.partition(",")[2]))) for each in addresses]
    return ["RGB"[np.argmax(each.getpixel((each.width // 2, each.height // 2)))] for each in pictures]


@pytest.mark.parametrize("form", FORMS)
def test_picture_speech_and_tokens_are_found_in_each_servers_form(tmp_path, form):
    with omni_server(form) as server:
        omni = model(tmp_path, server, calls := [])
        assert draw(omni).size == (64, 48)
        sound = omni.say(Saying("Oh, no.", "rex", emotion="sad"))
    assert sound.rate == 24_000
    assert sound.samples == pytest.approx(HUM, abs=1e-3)
    counted = [(call.role, call.prompt_tokens, call.reply_tokens) for call in calls if call.outcome != "open"]
    assert counted == [("picture", 7, 11), ("speech", 7, 11)]
    drawing, speaking = server.requests
    assert drawing["seed"] == 5
    assert "Sound sad." in speaking["messages"][0]["content"]
    assert speaking["audio"]["voice"] == "rex"
    assert speaking.get("speaker") == ("rex" if form.startswith("vllm") else None)


def test_it_is_shown_as_many_references_as_it_takes_and_told_which_is_which(tmp_path):
    request = BEACH.but(
        figures=[Figure(character=Character(id="bo", name="Bo", kind="goat"))],
        references=[
            Reference(of="previous", picture=png("blue")),
            Reference(of="character", subject="bo", picture=png("red")),
        ],
    )
    change = request.but(alteration=Alteration(picture=png("green"), instruction="Give Bo a hat"))
    with omni_server() as server:
        draw(model(tmp_path, server), request)
        draw(model(tmp_path, server), change)
        draw(model(tmp_path, server, controls=[]), request)
        draw(model(tmp_path, server, settings={"images": 1}), request)
        draw(model(tmp_path, server, settings={"images": 1}), change)
    assert list(map(shown, server.requests)) == [["R", "B"], ["G", "R"], [], ["R"], ["G"]]
    page, changed, bare = (each["messages"][0]["content"][0]["text"] for each in server.requests[:3])
    assert "Image 1 shows Bo" in page and "Image 2 is the moment before" in page
    assert "Change image 1: Give Bo a hat" in changed and "Image 2 shows Bo" in changed
    assert "Image" not in bare


@pytest.mark.parametrize("form", ["openai", "alibaba", "vllm-omni"])
@pytest.mark.parametrize(
    "words", ["They are in the jar.", "Sure! Where are my three plums?", "Where are my plums?"]
)
def test_other_words_than_the_lines_are_never_kept(tmp_path, form, words):
    with (
        omni_server(form, lambda request: said(form, request, words)) as server,
        pytest.raises(NextleafError, match="said other words") as raised,
    ):
        model(tmp_path, server).say(LINE)
    assert words in str(raised.value)
    assert len({request["seed"] for request in server.requests}) == 3


def test_a_second_reading_is_kept_however_it_is_spelt_and_both_are_counted(tmp_path):
    readings = iter(["I have no idea.", "“Where are my 3 plums…”"])
    with omni_server("openai", lambda request: said("openai", request, next(readings))) as server:
        assert model(tmp_path, server, calls := []).say(LINE).seconds == 0.5
    assert (calls[-1].prompt_tokens, calls[-1].reply_tokens) == (14, 22)


def test_figures_that_nextleaf_cannot_spell_may_be_read_as_words(tmp_path):
    readings = iter(["Mae 4 afal yma.", "Mae tri oren yma.", "Mae tri afal yma."])
    with omni_server("openai", lambda request: said("openai", request, next(readings))) as server:
        model(tmp_path, server).say(Saying("Mae 3 afal yma.", "rex", "gd"))
    assert len(server.requests) == 3


def test_a_picture_is_fetched_from_the_named_server_and_no_other(tmp_path):
    def script(_):
        return whole({"images": [image(address)]})

    with omni_server() as other, omni_server(script=script, elsewhere=other.url) as server:
        omni = model(tmp_path, server)
        for address in (f"{server.url}/files/1.png", "/files/1.png"):  # noqa: B007
            assert draw(omni).getpixel((0, 0)) == (0, 0, 255)
        (tmp_path / "1.png").write_bytes(png())
        for address in (  # noqa: B007
            f"{other.url}/files/1.png",
            f"{other.url[5:]}/files/1.png",
            f"{server.url}@{other.url[7:]}/files/1.png",
            (tmp_path / "1.png").as_uri(),
            "/moved.png",
        ):
            with pytest.raises(NextleafError, match="elsewhere"):
                draw(omni)
    assert other.requests == []


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        (whole({"content": f"I cannot, {KEY}."}), r"sent no \w+, only the words “I cannot, \[key\].”"),
        (whole({"refusal": "No."}), "only the words “No.”"),
        ({"choices": []}, r"sent no \w+\. Try"),
        ([{"error": {"message": "busy"}}], "reported an error: busy"),
        (b"<html>", "not a chat reply"),
        (whole({"audio": {"data": wav()}}, finish="length"), "cut its reply short"),
        (f"data: {json.dumps(piece(audio={'data': wav()}))}\n\n".encode(), "cut its reply short"),
        (whole({"audio": {"data": "abcd"}, "images": [image("data:,abcd")]}), "cannot be read|no PNG"),
        (401, "refused the key"),
    ],
    ids=range(9),
)
def test_a_reply_without_its_modality_is_one_clear_failure(tmp_path, monkeypatch, reply, message):
    monkeypatch.setenv("OMNI_KEY", KEY)
    with omni_server("openai", lambda _: reply) as server:
        omni = model(tmp_path, server, settings={"key_env": "OMNI_KEY"})
        for work in (lambda: draw(omni), lambda: omni.say(LINE)):
            with pytest.raises(NextleafError, match=f"^The server at {server.url}.*({message})"):
                work()


@pytest.mark.parametrize("form", ["openai", "openrouter", "vllm-omni, streamed"])
@pytest.mark.parametrize(
    ("limit", "most"), [("_MOST_BYTES", 99), ("_MOST_PIXELS", 99), ("_MOST_SECONDS", 0.2)]
)
def test_what_is_too_large_is_refused_and_not_cut_short(tmp_path, monkeypatch, form, limit, most):
    monkeypatch.setattr(backend, limit, most)
    with omni_server(form) as server, pytest.raises(NextleafError, match="sent far"):
        draw(omni := model(tmp_path, server))
        omni.say(LINE)


@given(st.lists(st.binary(min_size=1), min_size=1), st.integers(1, 9))
def test_sound_is_the_same_however_a_stream_divides_it(pieces, step):
    run = b64(b"".join(pieces))
    for encoded in (map(b64, pieces), (run[at : at + step] for at in range(0, len(run), step))):
        stream = "".join(f"data: {json.dumps(piece(audio={'data': each}))}\r\n\r\n" for each in encoded)
        assert b"".join(MediaReply.read(stream.encode()).sounds) == b"".join(pieces)


def test_one_model_on_a_server_makes_whole_pages(tmp_path):
    with omni_server() as server:
        roles = dict.fromkeys(("writer", "picture", "speech"), "omni")
        with Studio(scripted.library(tmp_path, {"omni": entry(server)}, **roles), "quick") as studio:
            story = studio.new("Plums").id
            for direction in ("The rain falls", "The sun comes out"):
                studio.next(story, direction)
            page = studio.show(story)["pages"][1]
            calls = [each.call for each in studio.library.calls.of_story(story)]
    assert page["text"] == "The sun comes out."
    assert page["picture"] and page["audio"]
    assert {(call.role, call.model, call.reply_tokens // call.count) for call in calls} == {
        (role, "omni", 11) for role in roles
    }
    drawings = [each for each in server.requests if "image" in each["modalities"]]
    assert "is the moment before" in drawings[-1]["messages"][0]["content"][0]["text"]


def test_an_authors_own_backend_gives_two_modalities_and_is_loaded_once(tmp_path):
    both = {**BOTH, "settings": {"log": str(tmp_path / "calls.jsonl")}}
    models = {"both": both, "mute": {**both, "backend": "scripted:Parrot"}}
    host = host_of(scripted.library(tmp_path, models, writer="both", speech="both"), "quick")
    assert host.serve("writer", "es").backend is host.serve("speech", "en").backend
    assert scripted.calls(tmp_path, "both") == ["load"]
    # Its voices are English, which limits its speech and not its writing.
    assert [each.models for each in coverage(host.lineup, "es")[:2]] == [("both",), ()]
    with pytest.raises(NoModel, match="no speech model for Spanish"):
        host.serve("speech", "es")
    with pytest.raises(NoModel, match="Parrot must subclass Speaker"):
        host.pinned("mute")


def test_a_line_ups_kind_follows_from_who_makes_what(tmp_path):
    with omni_server() as server:
        scripted.library(tmp_path, {"omni": entry(server), "both": BOTH})
    kinds = {
        "omni": "native",
        "omni+tones": "semi-orchestration",
        "parrot+omni": "semi-orchestration",
        "both": "semi-orchestration",
        "omni+swatch+tones": "orchestration",
        "quick": "orchestration",
    }
    settings = Settings.of(tmp_path, "quick")
    for contender in contenders(settings, list(kinds)):
        lineup = lineup_of(settings.lineup(), contender)
        assert system_kind(contender) == system_kind(lineup) == kinds[contender.label]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"backend": "server"}, "the server backend's role is writer"),
        ({"role": "speech", "also": ["picture"]}, "its role is the first"),
        ({"role": "likeness"}, "its role is the first"),
        ({"voices": []}, "list its voices"),
        ({"controls": ["mask"]}, "its controls can be"),
        ({"settings": {"speech": "stream"}}, "fields to send"),
        ({"settings": {"images": 0}}, "1 or more"),
    ],
)
def test_an_entry_claims_no_more_than_its_backend_gives(tmp_path, fields, message):
    with omni_server() as server, pytest.raises(NextleafError, match=message):
        load_catalogue(own(tmp_path, omni=entry(server, **fields)) / "models.yaml")
