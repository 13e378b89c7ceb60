"""Small picture books, scripted contestants and judges, and a run of `bench storybench` in this process."""

import io
import json
import pickle
import re
import zlib
from pathlib import Path

import numpy as np
import pytest
import scripted
from PIL import Image

from pipelines.models.contracts import Likeness, Recogniser, Reply, TokenEncoder, Tokens, Writer

BOOKS = {
    "goat": ["Goat ran to the river.", "“Where is my red hat?” asked Goat. Duck swam past the boat."],
    "mia": ["Mia was a small girl. She had a kite.", "That night Mia cried. “I lost my kite!” sobbed Mia."],
    "bear": ["Bear woke up in the forest.", "Snow covered every tall tree. Bear walked home."],
    "cat": ["Cat sat in the kitchen.", "Cat ate all of Grandpa’s cake. “Oh, you rascal!” said Grandpa."],
    "fox": ["Fox hid in the garden.", "Rain fell, and Fox jumped over a wall to find his den."],
    "owl": ["Owl flew over the farm.", "“Good morning,” said Owl. Then she slept in her warm nest."],
}


def noise(seed, size=(48, 36), format="PNG"):
    pixels = np.random.default_rng(zlib.crc32(str(seed).encode())).integers(
        256, size=(6, 8, 3), dtype=np.uint8
    )
    Image.fromarray(pixels).resize(size, Image.Resampling.NEAREST).save(file := io.BytesIO(), format)
    return file.getvalue()


def write_book(folder, name, pages, description="A picture."):
    """A page is its words, or its words and its picture."""
    (folder := folder / name).mkdir(parents=True)
    written = []
    for at, page in enumerate(pages):
        text, picture = (page, noise((name, at))) if isinstance(page, str) else page
        if picture:
            (folder / f"{at}.png").write_bytes(picture)
        written.append(f"![{description}]({at}.png)\n\n" * bool(picture) + text)
    (folder / "book.md").write_text(f"# The {name} book\n\n" + "\n\n---\n\n".join(written), encoding="utf-8")
    return folder


@pytest.fixture(autouse=True)
def in_english(monkeypatch):
    """Telling a book's language takes a second."""
    monkeypatch.setattr("studio.bench.storybench.shelf.language_of", lambda _: "en")


def shelf(folder, books=BOOKS):
    for name, pages in books.items():
        write_book(folder, name, pages)
    return folder


class Spy:
    """Keeps all that it is given, whole."""

    def note(self, given):
        with Path(self.spec.settings["log"]).with_name(f"{self.spec.name}.given").open("ab") as file:
            pickle.dump(given, file)


def given_to(home, model):
    file, found = io.BytesIO(path.read_bytes() if (path := home / f"{model}.given").exists() else b""), []
    while file.tell() < len(file.getvalue()):
        found.append(pickle.load(file))
    return found


class Author(Spy, scripted.Scripted, Writer):
    """Its `garbles` are the prompts to which it gives no JSON."""

    def answer(self, question, on_text):
        self.note(question)
        if question.messages[-1].task in self.spec.settings.get("garbles", ()):
            return Reply("Sure!", True)
        reply = scripted.reply_for(question.schema, self.spec.settings.get("text", "Something new happened."))
        for at, name in enumerate(reply if question.messages[-1].task == "guided_write" else ()):
            reply[name] = f"{reply[name][:-1]} {scripted.NOUNS[at] * 4}."
        return Reply(json.dumps(reply), True, 100, 10)


class Painter(Spy, scripted.Swatch):
    def draw(self, request, seed, on_step):
        self.note(request)
        if self.spec.settings.get("fails"):
            raise RuntimeError("no paint")
        return super().draw(request, seed, on_step)


class Voice(Spy, scripted.Tones):
    def say(self, saying):
        self.note(saying)
        return super().say(saying)


class Judge(Spy, scripted.Scripted, Writer):
    """A `fair` one gives 9 for the reference's own text or picture, and 3 for another. Else it gives 5."""

    def answer(self, question, on_text):
        self.note(question)
        texts = re.findall(r"The (?:reference|candidate)'s text: (.*)", question.messages[-1].text)
        pair = texts or [each.data for each in question.exhibits[1:]]
        mark = (9 if pair[0] == pair[1] else 3) if pair and self.spec.settings.get("fair") else 5
        return Reply(
            json.dumps({key: {"reason": "So.", "mark": mark} for key in question.schema["properties"]}), True
        )


class Letters(scripted.Scripted, TokenEncoder):
    def tokens(self, text):
        scripted.log_call(self.spec, text)
        kinds = [zlib.crc32(word.encode()) % 97 for word in text.lower().split()]
        vectors = np.eye(97, dtype=np.float32)[kinds] + 0.1
        return Tokens(vectors / np.linalg.norm(vectors[0]), [True] * len(kinds), False)


class Pixels(scripted.Scripted, Likeness):
    def embed(self, picture):
        vector = np.asarray(picture.resize((4, 3)), np.float32).ravel() - 127.5
        return vector / np.linalg.norm(vector)


class Ears(scripted.Scripted, Recogniser):
    def transcribe(self, sound, language):
        return "la"


def library(home, **more):
    """`more` are entries of the same classes, as (class, settings)."""
    voices = [{"name": "alto", "sex": "female", "pitch": 200}, {"name": "bass", "sex": "male", "pitch": 120}]
    kinds = {
        "Author": {"role": "writer", "sees": True},
        "Judge": {"role": "writer", "sees": True},
        "Painter": {"role": "picture", "controls": ["references"]},
        "Voice": {"role": "speech", "voices": voices, "controls": ["speed"]},
        "Letters": {"role": "bertscore"},
        "Pixels": {"role": "clip"},
        "Ears": {"role": "recogniser"},
    }
    entries = {
        "author": ("Author", {}),
        "small": ("Author", {"text": "A small thing happened."}),
        "painter": ("Painter", {}),
        "voice": ("Voice", {}),
        "fair": ("Judge", {"fair": True}),
        "flat": ("Judge", {}),
        **{name.lower(): (name, {}) for name in ("Letters", "Pixels", "Ears")},
        **more,
    }
    models = {
        name: kinds[kind]
        | {"backend": f"picture_books:{kind}", "settings": {"log": str(home / "calls.jsonl"), **settings}}
        for name, (kind, settings) in entries.items()
    }
    models["small"] |= {"capable": False, "sees": False}
    roles = {"writer": ["author"], "picture": ["painter"], "speech": ["voice", "tones"]}
    return scripted.library(
        home, models, **roles, bertscore=["letters"], clip=["pixels"], recogniser=["ears"]
    )
