"""A writer's LoRA, on SmolLM2-135M's real weights."""

import json

import gguf
import numpy as np
import pytest
import yaml
from safetensors.numpy import save_file
from weights import small_gguf

from pipelines.models.catalogue import load_catalogue
from pipelines.models.contracts import Message, Question
from pipelines.models.host import ModelHost, NoModel
from pipelines.writing.schemas import TEXT, record
from story.errors import NextleafError
from studio.settings import Settings

WIDTH = 576
QUESTION = Question((Message(role="user", text="Name an animal."),), record({"animal": TEXT}), 9, seed=1)


def factors(width):
    chance = np.random.default_rng(0)
    return [chance.normal(0, 1, shape).astype(np.float32) for shape in ((2, width), (width, 2))]


def peft_folder(folder, width=WIDTH, layer=29):
    folder.mkdir()
    settings = {"peft_type": "LORA", "r": 2, "lora_alpha": 8, "target_modules": ["o_proj"]}
    (folder / "adapter_config.json").write_text(json.dumps(settings))
    names = (f"base_model.model.model.layers.{layer}.self_attn.o_proj.lora_{side}.weight" for side in "AB")
    save_file(dict(zip(names, factors(width), strict=True)), folder / "adapter_model.safetensors")
    return folder


def gguf_file(path, width=WIDTH):
    writer = gguf.GGUFWriter(path, "llama")
    writer.add_type("adapter")
    writer.add_string("adapter.type", "lora")
    writer.add_float32("adapter.lora.alpha", 8)
    for side, factor in zip("ab", factors(width), strict=True):
        writer.add_tensor(f"blk.29.attn_output.weight.lora_{side}", factor)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    return path


def writer_with(home, lora, writer=None):
    return ModelHost(Settings.of(home, "tiny", writer, lora).lineup()).serve("writer")


def assert_changes_the_reply(plain, tuned, name):
    before, after, again = (each.backend.answer(QUESTION, lambda _: None) for each in (plain, tuned, tuned))
    assert before.text != after.text == again.text
    assert before.prompt_tokens == after.prompt_tokens > 20 and 0 < before.reply_tokens <= 9
    assert plain.made.lora is None and tuned.made.lora.startswith(f"{name}@")


def test_transformers_takes_a_peft_folder_that_fits(tmp_path):
    tuned = writer_with(tmp_path, peft_folder(tmp_path / "mine"))
    assert_changes_the_reply(writer_with(tmp_path, None), tuned, "mine")
    for why, lora in {
        "differ in size": peft_folder(tmp_path / "wide", width=960),
        "has no layer model.layers.31": peft_folder(tmp_path / "deep", layer=31),
        "must be a PEFT folder": gguf_file(tmp_path / "a.gguf"),
        "does not exist": tmp_path / "nothing",
    }.items():
        with pytest.raises(NoModel, match=why):
            writer_with(tmp_path, lora)


def test_llama_cpp_takes_a_gguf_adapter_that_fits(tmp_path):
    plain = {"like": "qwen3.5-2b-gguf", "folder": str(small_gguf().parent), "files": [small_gguf().name]}
    plain |= {"memory_gb": 0.3, "settings": {"threads": 1}}
    models = {"plain": plain, "tuned": {"like": "plain", "lora": "mine.gguf"}}
    (tmp_path / "models.yaml").write_text(yaml.safe_dump({"models": models}))
    gguf_file(tmp_path / "mine.gguf")
    assert_changes_the_reply(*(writer_with(tmp_path, None, name) for name in models), "mine.gguf")
    for why, lora in {
        "does not fit": gguf_file(tmp_path / "wide.gguf", width=960),
        "must be a GGUF file": peft_folder(tmp_path / "folder"),
    }.items():
        with pytest.raises(NoModel, match=why):
            writer_with(tmp_path, lora, "plain")


def test_only_a_writer_on_this_machine_takes_one(tmp_path, monkeypatch):
    (tmp_path / "models.yaml").write_text("models: {piper: {lora: mine}}")
    with pytest.raises(NextleafError, match="only a writer"):
        load_catalogue(tmp_path / "models.yaml")
    monkeypatch.setenv("NEXTLEAF_SERVER_URL", "http://127.0.0.1:9")
    monkeypatch.setenv("NEXTLEAF_LORA", "mine")
    with pytest.raises(NextleafError, match="a server loads its own LoRA"):
        Settings.of(tmp_path / "other", "tiny").lineup()
