"""The speech engines: their own libraries on random weights, with the settings in models.yaml."""

import shutil
import sys
from pathlib import Path

import numpy as np
import pytest
from speech_hosts import CATALOGUE, host_of, own, say, speech, tone

from pipelines.models.contracts import Saying
from pipelines.models.host import NoModel
from story.errors import NextleafError

LOCAL = ["vctk", "xtts-v2", "voxcpm2"]
ENGINES = [*LOCAL, "speech-server"]
pytestmark = pytest.mark.filterwarnings("ignore::FutureWarning", "ignore::DeprecationWarning")


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    import random_speakers
    import torch

    # Models this small spend more time sharing work out than doing it.
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    home = tmp_path_factory.mktemp("speakers")
    for name in LOCAL:
        random_speakers.build(home / name, CATALOGUE.models[name])
    yield own(home, **{name: {"folder": name, "memory_gb": 0.1} for name in LOCAL})
    torch.set_num_threads(threads)


@pytest.fixture(scope="module")
def host(library):
    with speech() as server:
        yield host_of(library, URL=server.url, CONTROLS="speed,emotion")


def same(one, other):
    return np.array_equal(one.samples, other.samples)


def able(control):
    served = ["speech-server"] if control != "clone" else []
    return [*(name for name in LOCAL if control in CATALOGUE.models[name].controls), *served]


def calls(monkeypatch, model, method):
    """The arguments of each call of one of the library's methods, which still runs."""
    made, real = [], getattr(model, method)

    def noted(*arguments, **options):
        made.append({**dict(enumerate(arguments)), **options})
        return real(*arguments, **options)

    monkeypatch.setattr(model, method, noted)
    return made


@pytest.mark.parametrize("engine", ENGINES)
def test_an_engine_repeats_itself_and_follows_words_and_voice(host, engine):
    sound = say(host, engine)
    assert (sound.samples.ndim, sound.samples.dtype) == (1, np.float32)
    assert sound.rate >= 22_050
    assert 0 < np.abs(sound.samples).max() <= 1
    assert same(say(host, engine), sound)
    assert not same(say(host, engine, "Goodbye, then!"), sound)
    assert not same(say(host, engine, voice=1), sound)


@pytest.mark.parametrize("engine", LOCAL)
def test_another_seed_is_another_take_and_bare_punctuation_is_silence(host, engine):
    assert not same(say(host, engine, seed=1), say(host, engine))
    assert say(host, engine, "“…”").seconds == 0


@pytest.mark.parametrize("engine", able("speed"))
def test_a_slower_line_is_longer(host, engine):
    assert say(host, engine, speed=0.5).seconds > say(host, engine).seconds * 1.3


@pytest.mark.parametrize("engine", able("emotion"))
def test_an_emotion_changes_the_line(host, engine):
    takes = [say(host, engine, emotion=emotion).samples.tobytes() for emotion in ("neutral", "sad", "angry")]
    assert len(set(takes)) == 3


@pytest.mark.parametrize("engine", able("clone"))
def test_a_clone_follows_its_clip_alone_and_studies_it_once(host, engine, monkeypatch):
    backend = host.pinned(engine).backend
    studied = calls(monkeypatch, backend, "_study")
    low = backend.say(Saying("Hello.", "", clip=tone(110)))
    assert not same(say(host, engine, "Hello.", clip=tone(330)), low)
    assert same(say(host, engine, "Hello.", clip=tone(110)), low)
    assert len(studied) == 2
    # It would want FFmpeg from the system.
    assert "torchcodec" not in sys.modules


class Trap:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return Path.touch, (self.path,)


@pytest.mark.parametrize(
    ("engine", "file"),
    [
        ("vctk", "model_file.pth"),
        ("xtts-v2", "model.pth"),
        ("xtts-v2", "speakers_xtts.pth"),
        ("voxcpm2", "audiovae.pth"),
    ],
)
def test_a_checkpoint_cannot_run_code(library, tmp_path, engine, file):
    import torch

    shutil.copytree(library / engine, tmp_path / engine, ignore=shutil.ignore_patterns(file))
    torch.save({"model": Trap(tmp_path / "sprung")}, tmp_path / engine / file)
    with pytest.raises(NoModel, match="UnpicklingError"):
        host_of(own(tmp_path, **{engine: {"folder": engine, "memory_gb": 0.1}})).pinned(engine)
    assert not (tmp_path / "sprung").exists()


@pytest.mark.parametrize("engine", ["vctk", "xtts-v2"])
def test_a_voice_that_the_checkpoint_lacks_is_named(library, tmp_path, engine):
    entry = {"folder": str(library / engine), "memory_gb": 0.1, "voices": [{"name": "Bo", "sex": "male"}]}
    with pytest.raises(NoModel, match="no speaker Bo"):
        host_of(own(tmp_path, **{engine: entry})).pinned(engine)


def test_vits_times_its_phonemes(host):
    sound = say(host, "vctk", "“Wait,” said Bo. Is it 3? Yes!")
    assert "".join(mark.phoneme for mark in sound.marks) == "^“wˈeɪt,” sˈɛd bˈoʊ. ɪz ɪt θɹˈiː? jˈɛs!"
    assert sound.marks[-1].end == pytest.approx(sound.seconds)


def test_xtts_waits_for_its_licence_and_leaves_its_files_alone(library):
    with pytest.raises(NoModel, match="licence has not been accepted"):
        host_of(library, accepted=()).pinned("xtts-v2")
    host_of(library).pinned("xtts-v2")
    assert (library / "xtts-v2/model.pth").stat().st_mtime <= (library / "models.yaml").stat().st_mtime


@pytest.mark.parametrize(
    ("language", "text", "most"),
    [
        ("zh", "早上，我们走到河边，坐在一棵大树下。" * 6, 82),
        ("ko", "가" * 120, 95),
        # Short in print, and too many tokens once spelled out.
        ("en", " ".join(["777777777"] * 6), 40),
    ],
)
def test_xtts_parts_a_text_that_is_too_long_and_drops_none(host, monkeypatch, language, text, most):
    said = calls(monkeypatch, host.pinned("xtts-v2").backend._model, "inference")
    say(host, "xtts-v2", text, language=language)
    assert "".join(call[0] for call in said).replace(" ", "") == text.replace(" ", "")
    assert max(len(call[0]) for call in said) <= most


def test_xtts_says_in_parts_what_it_could_not_finish(host, monkeypatch):
    model = host.pinned("xtts-v2").backend._model
    monkeypatch.setattr(model.gpt, "max_gen_mel_tokens", 1)
    said = calls(monkeypatch, model, "inference")
    say(host, "xtts-v2", "Pia ran home. Bo, the goat, hid.")
    assert [call[0] for call in said[1:]] == ["Pia ran home.", "Bo, the goat, hid."]


def test_xtts_reads_each_of_its_languages(host):
    xtts = host.pinned("xtts-v2")
    for language in xtts.spec.languages:
        assert xtts.backend._fits("Bo" if language == "hi" else "Bo 12", language)
    with pytest.raises(NextleafError, match="Write them as words"):
        say(host, "xtts-v2", "बो 12", language="hi")


def test_voxcpm_is_directed_in_brackets_and_speaks_the_authors_own(host, monkeypatch):
    said = calls(monkeypatch, host.pinned("voxcpm2").backend._model, "generate_with_prompt_cache")
    say(host, "voxcpm2", "(Not again.) Go", emotion="angry")
    assert said[-1]["target_text"] == f"({CATALOGUE.models['voxcpm2'].direction('angry')})Not again. Go"
    assert said[-1]["prompt_cache"]["mode"] == "reference"


def test_a_voxcpm_voice_is_made_once_and_kept_in_the_library(library, tmp_path, monkeypatch):
    def line():
        host = host_of(own(tmp_path, voxcpm2={"folder": str(library / "voxcpm2"), "memory_gb": 0.1}))
        said = calls(monkeypatch, host.pinned("voxcpm2").backend._model, "generate_with_prompt_cache")
        return say(host, "voxcpm2", "你好。", language="zh"), [call["target_text"] for call in said]

    spec = CATALOGUE.models["voxcpm2"]
    first, said = line()
    assert said == [f"({spec.voices[0].description}){spec.auditions['zh']}", "你好。"]
    again, said = line()
    assert same(again, first)
    assert said == ["你好。"]
    [kept] = (tmp_path / "auditions/voxcpm2").iterdir()
    kept.write_bytes(b"torn")
    with pytest.raises(NextleafError, match="damaged"):
        line()


def test_gpu_profiles_act_with_a_sellable_engine_and_none_has_xtts():
    for name, profile in CATALOGUE.profiles.items():
        engines = [CATALOGUE.models[engine] for engine in profile["speech"]]
        assert engines[0].name == "kokoro"
        assert all(spec.commercial and not spec.terms for spec in engines)
        # The one that acts does not fit a 6 GB card.
        assert any("emotion" in spec.controls for spec in engines) == (name in ("gpu-8", "gpu-12", "gpu-24"))


def test_a_voice_serves_its_own_language_or_each_of_its_models(library):
    assert host_of(library).serve("speech", "zh").spec.name == "voxcpm2"
    kokoro, voxcpm = CATALOGUE.models["kokoro"], CATALOGUE.models["voxcpm2"]
    assert [voice.name for voice in kokoro.voices_for("it")] == ["if_sara", "im_nicola"]
    assert voxcpm.voices_for("ja") == list(voxcpm.voices)
    assert not voxcpm.covers("cy")
