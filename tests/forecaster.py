"""A capable scripted writer for `bench horizon`, a sentence model with no weights, and a serial full of markers."""

import json
import re
import zlib
from pathlib import Path

import numpy as np
import scripted

from pipelines.models.contracts import Meaning, Reply, Writer
from story.errors import NextleafError

LETTERS = "abcdef"
THINGS = ("anchor", "ladder", "kettle", "saddle", "barrel", "mirror")


def markers_in(text):
    """Each is `zq`, what it marks, and a letter for its episode. The author's own have the letter z."""
    return set(re.findall(r"zq[a-z]+", text.lower()))


def chapter(number):
    mark, thing = LETTERS[number - 1], THINGS[number - 1]
    guest = f"Zqguest{mark}"
    return (
        f"## Zqtitle{mark}\n\n"
        f"Mara met {guest} at the harbour. {guest} had a zqlook{mark} hat. Mara's {thing} was green. "
        f"Mara promised to find the zqthread{mark}. {guest} learned that the zqsecret{mark} was sold.\n\n"
        f'"I will carry the {thing}," said {guest}. "It came from the zqsaid{mark} people."\n\n'
        f"{'Old Ben died in the night. ' * (number == 1)}The tide went out, and the gulls walked on the mud.\n\n---\n\n"
        + "".join(
            f"Mara carried the {thing} past the {noun}, and the wind was cold there. "
            for noun in scripted.NOUNS[:12]
        )
        + f"\n\n---\n\nMara rested by the harbour, and she thought of the zqlast{mark} day.\n\n"
    )


class Forecaster(scripted.Scripted, Writer):
    """It writes its direction out at length. A file named after it says how to go wrong."""

    def answer(self, question, on_text):
        task, prompt = question.messages[-1].task, question.messages[-1].text
        shown = "\n".join([*(each.text for each in question.messages), json.dumps(question.schema)])
        scripted.log_call(self.spec, {"task": task, "prompt": prompt, "shown": shown, "seed": question.seed})
        switch = Path(self.spec.settings["log"]).with_name(self.spec.name)
        fault = switch.read_text() if switch.exists() else ""
        if fault == "down":
            raise NextleafError("The server is not answering.")
        if fault and fault in prompt.rpartition("\n")[2] + prompt.rpartition("Direction: ")[2]:
            return Reply("no", True)
        reply = scripted.parrot([each.text for each in question.messages], question.schema)
        if task == "scene_plan":
            reply["plan"] = [prompt[:200] if "gulls" in prompt else "Mara hauls her load along a windy road."]
        if task == "plan":
            mara = {"name": "Mara", "action": "", "emotion": "neutral", "speech_intent": "", "visible": True}
            reply["characters"] = [mara]
        if task == "write":
            direction = re.search("Direction: (.+)", prompt)[1]
            # Only a writer that is told of its slip leaves the dead in peace.
            slip = "" if "A first try" in prompt else "Old Ben opened the door."
            told = f"It was day {question.seed} {len(prompt)}. {direction} {direction} {slip}"
            reply["moments"][0]["narration"] = told
        return Reply(json.dumps(reply), True)


class Bag(scripted.Scripted, Meaning):
    def embed(self, texts):
        scripted.log_call(self.spec, "embed")
        counts = np.zeros((len(texts), 256), np.float32)
        for row, text in enumerate(texts):
            for word in text.lower().split():
                counts[row, zlib.crc32(word.encode()) % 256] += 1
        return counts / np.linalg.norm(counts, axis=1, keepdims=True)


def library(home):
    logged = {"settings": {"log": str(home / "calls.jsonl")}}
    writer = {"role": "writer", "backend": "forecaster:Forecaster", "capable": True, **logged}
    bag = {"role": "meaning", "backend": "forecaster:Bag", **logged}
    return scripted.library(
        home, {"forecaster": writer, "rival": writer, "bag": bag}, writer=["forecaster"], meaning=["bag"]
    )
