"""Working out an entry from a model's own files."""

import pytest
from hubs import as_json, card, chat_model, folder_of, gguf
from hypothesis import given, settings
from hypothesis import strategies as st
from servers import chat_server, free_port

from pipelines.models.machine import Machine
from story.errors import NextleafError
from studio.catalogue.gguf_header import gguf_header
from studio.catalogue.kinds import diffusion, pretrained
from studio.catalogue.sources import OnHub, OnServer, Source, located
from studio.ui.commands import Commands

VOICE = as_json(
    phoneme_id_map={}, language={"family": "de"}, num_speakers=2, speaker_id_map={"eva": 0, "max": 1}
)
PIPELINE = {
    "model_index.json": as_json(
        _class_name="StableDiffusionXLPipeline",
        unet=["diffusers", "UNet"],
        vae=["diffusers", "V"],
        tokenizer=["transformers", "T"],
    ),
    "whole.safetensors": b"w" * 9000,
    "unet/config.json": b"{}",
    "unet/diffusion_pytorch_model.safetensors": b"w" * 4000,
    "unet/diffusion_pytorch_model.fp16-00001-of-00002.safetensors": b"w" * 1000,
    "unet/diffusion_pytorch_model.fp16-00002-of-00002.safetensors": b"w" * 1000,
    "vae/diffusion_pytorch_model.fp16.safetensors": b"w" * 500,
}


def spec_of(studio, source, **wishes):
    name = studio.models.add(source, **wishes).name
    return studio.settings.lineup().models[name]


@pytest.mark.parametrize(
    ("typed", "place"),
    [
        (" “Qwen/Qwen3.5-4B” ", OnHub("Qwen/Qwen3.5-4B")),
        ("https://www.huggingface.co/a/b/", OnHub("a/b")),
        ("https://huggingface.co/a/b/resolve/v2/x%20y.gguf?download=true", OnHub("a/b", "v2", "x y.gguf")),
        ("hf.co/a/b-GGUF:Q8_0", OnHub("a/b-GGUF", within="Q8_0")),
        ("localhost:11434", OnServer("http://localhost:11434")),
    ],
)
def test_what_people_paste_is_understood(typed, place):
    assert located(typed) == place


@pytest.mark.parametrize(
    "typed", ["", "a/" + "b" * 1000, "qwen3:4b", "gone/x.gguf", "hf.co/datasets/a/b", "a/b\0", "~nobody9/x"]
)
def test_what_is_no_model_is_refused(typed):
    with pytest.raises(NextleafError):
        located(typed)


def test_a_hub_model_is_read_from_its_small_files_alone(studio, hub):
    seeing = chat_model(architectures=["LlavaForConditionalGeneration"], vision_config={})
    hub.repositories["lab/Wren-1"] = seeing | {"README.md": card("apache-2.0", "language: [en, fra]\n")}
    spec = spec_of(studio, "https://huggingface.co/lab/Wren-1")
    assert (spec.name, spec.role, spec.backend, spec.hub) == (
        "wren-1",
        "writer",
        "transformers",
        "lab/Wren-1",
    )
    assert (spec.sees, spec.capable, spec.languages) == (True, False, ("en", "fr"))
    assert (spec.licence, spec.commercial) == ("Apache-2.0", True)
    assert "model.safetensors" not in hub.requests
    assert not hub.cache.exists()
    with pytest.raises(NextleafError, match="already, as wren-1"):
        studio.models.add("lab/Wren-1")
    with pytest.raises(NextleafError, match=r"HTTP 404.*hf auth login"):
        studio.models.add("lab/none")


@pytest.mark.parametrize(
    ("papers", "licence", "sold"),
    [
        ({}, "unknown", False),
        ({"README.md": b"---\n: [\n---\n"}, "unknown", False),
        ({"README.md": card("cc-by-nc-4.0")}, "cc-by-nc-4.0", False),
        ({"README.md": card("other", "license_name: lab-research\n")}, "lab-research", False),
        ({"README.md": card("[mit, gemma]")}, "MIT; gemma", False),
        ({"README.md": b"\xef\xbb\xbf" + card("mit").replace(b"\n", b"\r\n")}, "MIT", True),
        ({"LICENSE": b"\n   Apache License\n   Version 2.0, January 2004"}, "Apache-2.0", True),
    ],
)
def test_only_a_known_licence_lets_the_output_be_sold(studio, tmp_path, papers, licence, sold):
    entry = studio.models.examine(folder_of(tmp_path / "m", chat_model() | papers)).entry
    assert (entry["licence"], entry["commercial"]) == (licence, sold)


def test_a_quantisation_is_picked_with_its_shards_and_projector(studio, hub):
    names = ["m-BF16.gguf", "m-Q4_K_M.gguf", "m-Q4_K_S.gguf", "mmproj-BF16.gguf", "mmproj-F16.gguf"]
    shards = [f"Q8_0/m-Q8_0-0000{n}-of-00002.gguf" for n in (1, 2)]
    hub.repositories["lab/m-GGUF"] = dict.fromkeys([*names, *shards], b"g" * 1000)
    offer = studio.models.examine("lab/m-GGUF")
    assert (offer.entry["files"], len(offer.choices)) == (["m-Q4_K_M.gguf", "mmproj-F16.gguf"], 4)
    spec = spec_of(studio, "lab/m-GGUF:q8_0")
    assert (spec.files, spec.sees, spec.size_gb) == ((shards[0], "mmproj-F16.gguf", shards[1]), True, 3e-6)
    with pytest.raises(NextleafError, match="more than one"):
        studio.models.examine("lab/m-GGUF", pick="Q4")


def test_a_gguf_file_takes_nothing_from_its_neighbours(studio, tmp_path):
    others = {"other-Q4_0.gguf": gguf(), "mmproj-F16.gguf": gguf(), "README.md": card("mit")}
    folder = folder_of(
        tmp_path / "Downloads", {"a [1].gguf": gguf(architecture="llama", license="gemma"), **others}
    )
    spec = spec_of(studio, f'"{folder / "a [1].gguf"}"')
    assert (spec.name, spec.sees, spec.licence, spec.commercial) == ("a-1", False, "gemma", False)
    assert [file.name for file in folder.glob(spec.files[0])] == ["a [1].gguf"]


@settings(max_examples=60)
@given(st.integers(0, 100), st.binary(max_size=9))
def test_a_damaged_gguf_header_is_read_or_refused(tmp_path, at, noise):
    whole = gguf(architecture="llama")
    (path := tmp_path / "m.gguf").write_bytes(whole[:at] + noise + whole[at + 8 :])
    try:
        assert len(gguf_header(path)) <= 2
    except NextleafError as error:
        assert "not a whole GGUF" in str(error)


def test_a_piper_voice_has_the_licence_of_its_recordings_and_not_its_collections(studio, hub):
    voices = {f"de/{name}/{name}.onnx{end}": VOICE for name in ("free", "bound") for end in ("", ".json")}
    cards = {"de/free/MODEL_CARD": b"* License: CC BY 4.0\n", "de/bound/MODEL_CARD": b"* License: See URL\n"}
    hub.repositories["lab/voices"] = {**voices, **cards, "README.md": card("mit")}
    with pytest.raises(NextleafError, match="Pick one of bound, free"):
        studio.models.add("lab/voices")
    assert not spec_of(studio, "lab/voices", pick="bound").commercial
    spec = spec_of(studio, "https://huggingface.co/lab/voices/tree/main/de/free")
    assert (spec.licence, spec.commercial, "CC-BY-4.0" in spec.credit) == ("CC-BY-4.0", True, True)
    assert [(v.name, v.speaker, v.language) for v in spec.voices] == [("eva", 0, "de"), ("max", 1, "de")]


def test_a_picture_model_downloads_one_copy_of_its_weights(studio, tmp_path):
    spec = spec_of(studio, folder_of(tmp_path / "sdxl-turbo", PIPELINE))
    assert (spec.role, spec.settings["variant"], spec.size_gb) == ("picture", "fp16", 2.5e-6)
    assert spec.settings["call"]["guidance_scale"] == 0
    assert studio.models.get(spec.name).bytes_on_disk == 2502 + len(PIPELINE["model_index.json"])


def test_what_is_too_large_for_the_card_is_quantised_or_offloaded(monkeypatch):
    def source(files, scale):
        sizes = {name: len(data) * (scale if "safetensors" in name else 1) for name, data in files.items()}
        return Source("lab/big", {"hub": "lab/big"}, sizes, files.get, dict)

    for kind in (pretrained, diffusion):
        monkeypatch.setattr(
            kind, "this_machine", lambda: Machine(system="", cores=8, memory_gb=32, gpu="A", gpu_memory_gb=12)
        )
    small, large = (
        pretrained.pretrained_offer(source(chat_model(dtype="bfloat16"), n), None).entry for n in (2e6, 4e6)
    )
    assert (small["device"], small["capable"], "quantize" in small["settings"]) == ("best", True, False)
    assert (large["device"], large["settings"]["quantize"], large["memory_gb"] < 11) == ("cuda", True, True)
    assert diffusion.diffusion_offer(source(PIPELINE, 6e6)).entry["settings"]["offload"]


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        (chat_model(model_type="mine", auto_map={"AutoModel": "mine.Model"}), "code of its own"),
        ({**PIPELINE, "unet/diffusers.py": b""}, "code of its own"),
        ({"model_index.json": as_json(_class_name="APipeline", unet=["elsewhere", "U"])}, "code of its own"),
        ({"config.json": b"{}", "pytorch_model.bin": b""}, "pickles"),
        (
            {**PIPELINE, "tokenizer/x": b"", "model_index.json": as_json(_class_name="WanVideoPipeline")},
            "does not draw",
        ),
        (
            {"model_index.json": PIPELINE["model_index.json"], "unet/diffusion_pytorch_model.bin": b""},
            "unpickles",
        ),
        (chat_model() | {"tokenizer_config.json": b"{}"}, "Instruct"),
        (chat_model(quantization_config={"quant_method": "awq"}), "quantised"),
        (chat_model(architectures=["DetrForObjectDetection"]), "DetrForObjectDetection"),
        (chat_model() | {"config.json": b"[1"}, "damaged"),
        (chat_model(text_config=3), "not laid out"),
        ({"m.gguf": gguf(architecture="flux")}, "only a writer"),
        ({"m.gguf": b"<html>"}, "not a whole GGUF"),
        ({"m-00001-of-00002.gguf": gguf()}, "2 parts"),
        ({"adapter_config.json": b"{}"}, "LoRA"),
        ({"art.safetensors": b""}, "weights alone"),
        ({"notes.txt": b""}, "Name the folder"),
    ],
)
def test_what_is_not_supported_is_said_and_changes_nothing(studio, tmp_path, files, cause):
    before = studio.settings.catalogue.read_bytes()
    with pytest.raises(NextleafError, match=cause):
        studio.models.add(folder_of(tmp_path / "m", files))
    assert studio.settings.catalogue.read_bytes() == before


@pytest.mark.parametrize("name", ["Kokoro", "cpu", "server", "a+b", "x" * 61])
def test_a_name_cannot_take_anothers_place(studio, tmp_path, name):
    with pytest.raises(NextleafError, match="name"):
        studio.models.add(folder_of(tmp_path / "m", chat_model()), name=name)


def test_a_server_is_added_by_what_it_gives(studio):
    with chat_server(models=("big:9b", "small")) as server:
        with pytest.raises(NextleafError, match="Pick one of big:9b, small"):
            studio.models.add(server.url)
        writer = spec_of(studio, f"{server.url}/v1/chat/completions", pick="big")
        voice = spec_of(studio, server.url, pick="small", gives=["speech"], voices="ada:female")
        omni = spec_of(studio, server.url, pick="small", gives=["speech", "words", "picture"])
    assert (writer.name, writer.settings) == ("big-9b", {"url": f"{server.url}/v1", "model": "big:9b"})
    assert (voice.backend, voice.voices[0].sex, voice.commercial) == ("speech-server", "female", False)
    assert (omni.name, omni.backend, omni.roles) == (
        "small-2",
        "omni-server",
        ("writer", "picture", "speech"),
    )
    assert omni.settings["voice_field"] == "speaker"
    with pytest.raises(NextleafError, match="not answering"):
        studio.models.add(f"127.0.0.1:{free_port()}")


def test_the_page_can_send_only_a_key_that_was_set_aside_for_that_server(studio, monkeypatch):
    def add(url, key_env):
        details = {"story": None, "source": url, "wish": {"key_env": key_env}}
        return Commands(studio).answer({"do": "add_model", "with": details})

    monkeypatch.setenv("NEXTLEAF_KEY_LAB", "sesame")
    with chat_server() as lab, chat_server() as other:
        for name in ("HF_TOKEN", "NEXTLEAF_PASSWORD", "NEXTLEAF_SERVER_KEY", "sk-sesame"):
            assert "must start with NEXTLEAF_KEY_" in add(lab.url, name)["error"]
        assert add(lab.url, "NEXTLEAF_KEY_LAB") == {"added": "only"}
        assert "is the key of only’s server" in add(other.url, "NEXTLEAF_KEY_LAB")["error"]
        assert studio.models.test("only").works
        assert [request["key"] for request in lab.requests] == ["Bearer sesame"]
    assert "sesame" not in studio.settings.catalogue.read_text("utf-8")


def test_a_studio_that_others_can_reach_adds_only_from_the_hub_and_removes_nothing(studio, hub, tmp_path):
    def send(name, **details):
        return Commands(studio, shared=True).answer({"do": name, "with": {"story": None, **details}})

    hub.repositories["lab/wren"] = chat_model()
    with chat_server() as server:
        for source in (server.url, str(folder_of(tmp_path / "m", chat_model())), str(tmp_path / "none")):
            assert "only a model on the hub" in send("examine_model", source=source, wish={})["error"]
    assert "cannot be used" in send("add_model", source="lab/wren", wish={"backend": "os:system"})["error"]
    assert send("add_model", source="lab/wren", wish={}) == {"added": "wren"}
    assert (
        "own machine"
        in send("remove_models", models=["wren"], entry=True, files=True, confirmed=True)["error"]
    )
