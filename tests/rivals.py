"""A library with two of each maker, and a judge, all scripted."""

import json

import scripted

from pipelines.models.contracts import Reply, Writer


class Rhymer(scripted.Scripted, Writer):
    """Writes the direction and its seed, and counts its tokens."""

    def answer(self, question, on_text):
        scripted.log_call(self.spec, {"prompt": question.messages[-1].text, "seed": question.seed})
        scripted.misbehave(self.spec)
        reply = json.dumps(scripted.parrot([message.text for message in question.messages], question.schema))
        if self.spec.settings.get("babbles"):
            return Reply("la la", True, 10, 2)
        return Reply(reply.replace('."', f', {self.spec.settings["adds"]}."'), True, 100, 7)


class Marker(scripted.Scripted, Writer):
    """Gives nine to a page that says "twice", and four to any other."""

    def answer(self, question, on_text):
        scripted.log_call(self.spec, "mark")
        scripted.misbehave(self.spec)
        mark = {"reason": "So it seems.", "mark": 9 if "twice" in question.messages[-1].text else 4}
        return Reply(json.dumps(dict.fromkeys(question.schema["properties"], mark)), True)


def library(home, **roles):
    def entry(role, backend, settings=None, **fields):
        log = {"log": str(home / "calls.jsonl")}
        return {"role": role, "backend": backend, "settings": log | (settings or {}), **fields}

    voices = [{"name": "reed", "sex": "female"}, {"name": "horn", "sex": "male"}]
    models = {
        "rhymer": entry("writer", "rivals:Rhymer", {"adds": "twice"}),
        "chanter": entry("writer", "rivals:Rhymer", {"adds": "softly"}),
        "babbler": entry("writer", "rivals:Rhymer", {"babbles": True}),
        "marker": entry("writer", "rivals:Marker"),
        "absent": {"role": "writer", "backend": "transformers", "folder": str(home / "nowhere")},
        "pipes": entry("speech", "scripted:Tones", {"seconds": 0.4}, voices=voices, controls=["speed"]),
        "copyist": entry("picture", "scripted:Copyist", controls=["references"]),
    }
    return scripted.library(home, models, **roles)
