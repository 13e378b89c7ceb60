"""A server as the speaker."""

from dataclasses import replace

import pytest
from servers import free_port
from speech_hosts import host_of, own, say, speech

from pipelines.models.backends import speech_server
from pipelines.models.contracts import Saying
from pipelines.models.host import NoModel
from story.errors import NextleafError

KEY = "sk-open-sesame"


def test_the_environment_alone_names_a_server_which_then_speaks_alone(monkeypatch):
    monkeypatch.setenv("NEXTLEAF_SPEECH_KEY", KEY)
    with speech(models=["big", "small"]) as server:
        with pytest.raises(NoModel, match=r"big, small.*NEXTLEAF_SPEECH_MODEL"):
            host_of(URL=server.url).serve("speech")
        speaker = host_of(URL=server.url, MODEL="big", VOICES="ada:female, rex").serve("speech", "cy")
        assert speaker.backend.say(Saying("Helo.", "ada", "cy")).seconds == pytest.approx(1, abs=0.01)
    assert [(voice.name, voice.sex) for voice in speaker.spec.voices] == [
        ("ada", "female"),
        ("rex", "unknown"),
    ]
    assert server.requests == [
        {
            "path": "/v1/audio/speech",
            "key": f"Bearer {KEY}",
            "model": "big",
            "input": "Helo.",
            "voice": "ada",
            "response_format": "wav",
        }
    ]
    assert KEY not in speaker.made.model_dump_json()


def test_an_entry_gives_a_server_its_directions_and_its_own_fields(tmp_path):
    with speech() as server:
        settings = {"url": server.url, "directions": {"sad": "Weep."}, "request": {"response_format": "mp3"}}
        entry = {"role": "speech", "backend": "speech-server", "voices": [{"name": "ada", "sex": "female"}]}
        acting = {**entry, "settings": settings, "controls": ["emotion"]}
        host = host_of(own(tmp_path, acting=acting, flat={**entry, "settings": settings}))
        saying = Saying("Oh.", "ada")
        for name, emotion in [("acting", "sad"), ("acting", "angry"), ("acting", "neutral"), ("flat", "sad")]:
            assert host.pinned(name).backend.say(replace(saying, emotion=emotion)).seconds > 0.9
    assert [request.get("instructions") for request in server.requests] == [
        "Weep.",
        "Sound angry.",
        None,
        None,
    ]
    assert {request["response_format"] for request in server.requests} == {"mp3"}


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        (401, "refused the key.*NEXTLEAF_SPEECH_KEY"),
        (307, "redirects elsewhere"),
        (500, r"HTTP 500: no: Bearer \[key\]"),
        (b'{"error": "busy"}', "sent no sound"),
        (b"", "sent no sound"),
    ],
)
def test_a_servers_fault_is_one_message_and_its_key_goes_nowhere_else(monkeypatch, fault, message):
    monkeypatch.setenv("NEXTLEAF_SPEECH_KEY", KEY)
    with speech() as other, speech(fault=fault, elsewhere=other.url) as server:
        monkeypatch.setenv("HTTP_PROXY", other.url)
        for name in ("NO_PROXY", "no_proxy", "http_proxy"):
            monkeypatch.delenv(name, raising=False)
        with pytest.raises(NextleafError, match=f"The speech server at {server.url}.*{message}") as raised:
            say(host_of(URL=server.url), "speech-server")
    assert KEY not in str(raised.value)
    assert (len(server.requests), other.requests) == (1, [])


@pytest.mark.parametrize(("limit", "most"), [("_MOST_BYTES", 100_000), ("_MOST_SECONDS", 0.5)])
def test_an_endless_reply_is_refused_and_not_cut_short(monkeypatch, limit, most):
    monkeypatch.setattr(speech_server, limit, most)
    with speech() as server, pytest.raises(NextleafError, match="far more sound"):
        say(host_of(URL=server.url), "speech-server")


def test_a_server_that_is_down_has_no_stand_in():
    host = host_of(URL=f"http://127.0.0.1:{free_port()}")
    assert [spec.name for spec in host.lineup.choices("speech")] == ["speech-server"]
    with pytest.raises(NoModel, match="start it and try again"):
        host.serve("speech", "en")


@pytest.mark.parametrize(
    ("variable", "typed"),
    [("URL", "127.0.0.1"), ("URL", "http://me:pw@127.0.0.1"), ("VOICES", "ada:tall"), ("CONTROLS", "clone")],
)
def test_a_mistyped_variable_is_named(variable, typed):
    with pytest.raises(NextleafError, match=f"^NEXTLEAF_SPEECH_{variable}: "):
        host_of(**{"URL": "http://127.0.0.1", variable: typed})
