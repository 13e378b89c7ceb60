"""The automatic scores, through the real libraries."""

import io

import bert_score
import numpy as np
import pytest
import soundfile
import torch
import transformers
import yaml
from PIL import Image
from pytest import approx

from evaluators.storybench.similarity import bertscore, picture_similarity
from evaluators.storybench.speech import hear, label_match
from evaluators.storybench.values import Hearing
from pipelines.models.catalogue import load_catalogue
from pipelines.models.contracts import ImageText, Recogniser, Regions, TokenEncoder, Tokens
from pipelines.models.download import fetch
from pipelines.models.host import ModelHost, NoModel
from pipelines.models.spec import ROLES
from story.errors import NextleafError
from story.transition import SpeechLabels

CATALOGUE = load_catalogue()
RATE = 22_050


class TenWords(Recogniser):
    def __init__(self, spec, folder, device): ...

    def transcribe(self, sound, language):
        return "One two three four - five, six seven eight nine ten."


class MeanColour(ImageText):
    def __init__(self, spec, folder, device): ...

    def similarities(self, picture, texts): ...

    def regions(self, picture):
        colour = np.asarray(picture).mean(axis=(0, 1))
        return Regions(np.array([[0, 0, 1, 1]]), colour[None] / np.linalg.norm(colour))


def host_with(home, models=(), **roles):
    scripted = {
        "ten": {"role": "recogniser", "backend": f"{__name__}:TenWords", "languages": ["en"]},
        "colour": {"role": "image-text", "backend": f"{__name__}:MeanColour"},
    }
    profile = {"recogniser": ["ten"], "image-text": ["colour"], **roles}
    (file := home / "models.yaml").write_text(
        yaml.safe_dump({"models": scripted | dict(models), "profiles": {"test": profile}})
    )
    return ModelHost(load_catalogue(file).lineup("test"))


def test_ordinary_work_and_doctor_have_no_role_that_these_models_serve():
    for profile in CATALOGUE.profiles.values():
        own = {name for role in ("bertscore", "clip", "listener") for name in profile[role]}
        assert own and not own & {name for role in ROLES for name in profile[role]}


def test_the_encoders_and_layers_are_the_packages_own():
    for name, language in (("roberta-large", "en"), ("bert-multilingual", "fr")):
        spec, theirs = CATALOGUE.models[name], bert_score.utils.lang2model[language]
        assert spec.hub.endswith(f"/{theirs}")
        assert spec.settings["layer"] == bert_score.utils.model2layers[theirs]


def test_bertscore_agrees_with_the_package(tmp_path):
    # The stager's encoder, which the tests need anyway. Two layers show as much as ten.
    entry = {"like": "roberta-large", "hub": CATALOGUE.models["roberta-stager"].hub, "settings": {"layer": 2}}
    host = host_with(tmp_path, {"base": entry}, bertscore=["base"])
    true = "“Who ate the plums?” asked Pia. Bo looked at the sky."
    pairs = [
        (true, true),
        ("Pia wondered where the fruit had gone.", true),
        ("A train left the station.", "No."),
        ("Zoë’s naïve cafe\u0301 🐐 山羊", "Zoe's café"),
        ("  Bo \t looked\u00a0 up.\r\n\r\nThen   down. \n", true),
        ("Bo </s> looked <mask> <s>", true),
        ("The goat ran up the long hill. " * 100, true),
        ("", true),
        (true, " \n"),
    ]
    theirs = bert_score.BERTScorer(model_type=str(fetch(host.entry("base"), print)[0]), num_layers=2)
    # The package's way of encoding empty text went in transformers 5.
    theirs._tokenizer.build_inputs_with_special_tokens = lambda _: theirs._tokenizer.encode("")
    expected = [theirs.score([made], [truth])[2].item() for made, truth in pairs]
    ours = [bertscore(host, *pair) for pair in pairs]
    assert [each.value for each in ours] == approx(expected, abs=1e-4)
    assert expected[0] == approx(1) and expected[-2:] == [0, 0] and len(set(expected)) == 8
    assert ["Only the start" in each.evidence for each in ours] == [at == 6 for at in range(9)]
    assert "base stands in for layer 17 of RoBERTa-large" in ours[0].caveats[0]


class Unrelated(TokenEncoder):
    def __init__(self, spec, folder, device): ...

    def tokens(self, text):
        return Tokens(np.eye(9, dtype=np.float32)[[len(text)]], [True], False)


def test_texts_with_nothing_in_common_score_zero(tmp_path):
    entry = {"role": "bertscore", "backend": f"{__name__}:Unrelated"}
    assert bertscore(host_with(tmp_path, {"apart": entry}, bertscore=["apart"]), "Yes.", "No.").value == 0


def png(pixels):
    Image.fromarray(np.asarray(pixels, np.uint8)).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def test_picture_similarity_is_clips_cosine(tmp_path):
    torch.manual_seed(0)
    tower = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2}
    model = transformers.CLIPModel(
        transformers.CLIPConfig(text_config=tower, vision_config=tower, projection_dim=8)
    )
    processor = transformers.CLIPImageProcessor()
    for each in (model, processor):
        each.save_pretrained(tmp_path / "clip")
    host = host_with(tmp_path, {"clip-vit-b32": {"folder": "clip"}}, clip=["clip-vit-b32"])
    chance = np.random.default_rng(0)
    one, other = png(chance.integers(255, size=(40, 90, 3))), png(chance.integers(90, size=(70, 50)))
    pixels = processor([Image.open(io.BytesIO(each)) for each in (one, other)], return_tensors="pt")
    vectors = model.eval()(input_ids=torch.tensor([[1, 2]]), **pixels).image_embeds
    found = picture_similarity(host, one, other)
    assert found.value == approx((vectors[0] @ vectors[1]).item(), abs=1e-5) and found.value < 0.99
    assert (found.caveats, picture_similarity(host, one, one).value) == ((), approx(1))


def test_without_clip_the_picture_meters_judge_stands_in_and_says_so(tmp_path):
    host = host_with(tmp_path, {"clip-vit-b32": {"folder": "absent"}}, clip=["clip-vit-b32"])
    found = picture_similarity(host, png([[[200, 0, 0]]]), png([[[30, 40, 0]]]))
    assert found.value == approx(0.6)
    assert "colour stands in for CLIP" in found.caveats[0] and "does not exist" in found.by[0].stand_in


def hum(hertz, seconds):
    """With a second of quiet at each end."""
    samples = np.pad(np.sin(np.arange(int(seconds * RATE)) / RATE * hertz * 2 * np.pi) / 2, RATE)
    soundfile.write(file := io.BytesIO(), np.stack([samples, samples], axis=1), RATE, format="WAV")
    return file.getvalue()


@pytest.mark.parametrize(
    ("hertz", "seconds", "labels"),
    [
        (107, 3.95, ("slow", "low", "male")),
        (113, 3.75, ("normal", "normal", "male")),
        (168, 2.2, ("normal", "normal", "female")),
        (252, 2.05, ("fast", "normal", "female")),
        (258, 3, ("normal", "high", "female")),
    ],
)
def test_speed_and_pitch_follow_the_protocols_thresholds(tmp_path, hertz, seconds, labels):
    heard = hear(host_with(tmp_path), hum(hertz, seconds))
    assert (heard.hertz, heard.words_a_second) == approx((hertz, 10 / seconds), rel=0.015)
    assert heard.labels == SpeechLabels(**dict(zip(("speed", "pitch", "gender"), labels, strict=True)))
    assert set(heard.caveats) == {"emotion", "gender"}


def classifier(folder, kind, classes, likeliest, pickled=False):
    config = transformers.AutoConfig.for_model(
        kind, hidden_size=16, intermediate_size=16, num_hidden_layers=1, num_attention_heads=2,
        conv_dim=(8,) * 7, num_conv_pos_embeddings=16, id2label=dict(enumerate(classes)),
    )  # fmt: skip
    model = transformers.AutoModelForAudioClassification.from_config(config)
    model.classifier.bias.data[classes.index(likeliest)] = 9
    for each in (config if pickled else model, transformers.Wav2Vec2FeatureExtractor()):
        each.save_pretrained(folder)
    if pickled:
        torch.save(model.state_dict(), folder / "pytorch_model.bin")


def test_emotion_and_gender_come_from_their_models_and_pitch_follows_the_gender(tmp_path):
    classifier(tmp_path / "emotion", "hubert", ["neu", "hap", "ang", "sad"], "ang", pickled=True)
    classifier(tmp_path / "gender", "wav2vec2", ["female", "male"], "male")
    entries = {"hubert-emotion": {"folder": "emotion"}, "wav2vec2-gender": {"folder": "gender"}}
    heard = hear(host_with(tmp_path, entries, listener=list(entries)), hum(200, 1))
    assert heard.labels == SpeechLabels(emotion="angry", speed="fast", pitch="high", gender="male")
    assert (heard.caveats, [each.model for each in heard.by]) == ({}, ["ten", *entries])


def test_what_cannot_be_heard_is_left_out_and_said(tmp_path):
    host = host_with(tmp_path, {"hubert-emotion": {"folder": "absent"}}, listener=["hubert-emotion"])
    heard = hear(host, hum(200, 1), "ta")
    assert (heard.transcript, heard.labels) == (None, SpeechLabels(pitch="normal", gender="female"))
    found = label_match(heard, SpeechLabels(emotion="sad", speed="slow", pitch="high", gender="female"))
    assert found.value == 1 / 2
    assert found.evidence == "Pitch: normal (200 Hz), not high. Gender: female, as wanted."
    assert [each.split()[0] for each in found.caveats] == ["speed", "emotion", "gender"]
    assert label_match(heard, SpeechLabels(emotion="sad")).value is None


def test_the_share_of_labels_that_match():
    heard = Hearing(labels=SpeechLabels(emotion="sad", speed="slow", pitch="low", gender="male"))
    assert label_match(heard, heard.labels.but(pitch="high")).value == 3 / 4
    found = label_match(heard, heard.labels.but(pitch="high", gender=None))
    assert (found.value, found.caveats) == (2 / 3, ("gender is left out where the book does not give it.",))


def test_silence_matches_nothing_and_is_given_no_words(tmp_path):
    heard = hear(host_with(tmp_path), hum(0, 1))
    assert (heard.transcript, label_match(heard, SpeechLabels(speed="normal")).value) == ("", 0)
    with pytest.raises(NextleafError, match="holds no sound"):
        hear(host_with(tmp_path), b"RIFF")


def test_a_model_that_cannot_be_had_is_an_error_and_no_score(tmp_path):
    entries = {name: {"folder": "absent"} for name in ("roberta-large", "whisper-base")}
    host = host_with(tmp_path, entries, bertscore=["roberta-large"], recogniser=["whisper-base"])
    with pytest.raises(NoModel):
        bertscore(host, "One.", "Two.")
    with pytest.raises(NoModel):
        hear(host, hum(200, 1))
