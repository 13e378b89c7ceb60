"""A loopback chat server whose model writes, draws and speaks, in the forms that real servers document."""

import base64
import io
import json
import zlib

import numpy as np
import scripted
from PIL import Image
from servers import Handler, serving

from pipelines.models.contracts import Sound
from pipelines.sound.audio import encode

VOICES = [{"name": "ada", "sex": "female"}, {"name": "rex", "sex": "male"}]
HUM = scripted.tone(220, 0.5)
PCM = (HUM * 2**15).astype("<i2").tobytes()
# The settings that docs/models.md gives for each.
FORMS = {
    "openai": {},
    "openai, streamed": {"speech": {"stream": True}},
    "openrouter": {"speech": {"stream": True}, "picture": {"image_config": {"aspect_ratio": "4:3"}}},
    "openrouter, streamed": {"speech": {"stream": True}, "picture": {"stream": True}},
    "alibaba": {"speech": {"stream": True, "audio": {"format": "wav"}}},
    "vllm-omni": {"voice_field": "speaker", "picture": {"modalities": ["image"]}},
    "vllm-omni, streamed": {"voice_field": "speaker", "speech": {"stream": True}},
}


def b64(data):
    return base64.b64encode(data).decode()


def wav(samples=HUM):
    return b64(encode(Sound(samples, 24_000), "WAV"))


def png(colour="red", size=(64, 48), format="PNG"):
    Image.new("RGB", size, colour).save(file := io.BytesIO(), format)
    return file.getvalue()


def image(address):
    return {"type": "image_url", "image_url": {"url": address}}


def whole(*messages, finish="stop"):
    return {"choices": [{"message": each, "finish_reason": finish} for each in messages]}


def piece(modality=None, **delta):
    return {"choices": [{"delta": delta}], **({"modality": modality} if modality else {})}


def drawn(form, request):
    part = image(f"data:image/png;base64,{b64(png(zlib.crc32(json.dumps(request).encode()) % 2**24))}")
    if form.startswith("vllm-omni"):
        return whole({"content": "Here it is."}, {"content": [part]})
    if request.get("stream"):
        return [piece(content="Here it is."), piece(images=[part])]
    return whole({"content": "Here it is.", "images": [part]})


def said(form, request, words):
    if form == "openai":
        return whole({"content": None, "audio": {"id": "a", "data": wav(), "transcript": words}})
    if form == "vllm-omni":
        return whole({"content": words}, {"audio": {"id": "a", "data": wav(), "transcript": ""}})
    if form == "vllm-omni, streamed":
        return [piece("text", content=words), *(piece("audio", content=wav(s)) for s in np.split(HUM, 2))]
    if form == "alibaba":
        return [piece(content=words), *(piece(audio={"data": d}) for d in (b64(PCM)[:1001], b64(PCM)[1001:]))]
    if (request.get("stream"), request["audio"]["format"]) != (True, "pcm16"):
        return 400
    halves = [(words[:4], PCM[:1001]), (words[4:], PCM[1001:])]
    return [piece(audio={"transcript": text, "data": b64(data)}) for text, data in halves]


class Omni(Handler):
    """Its `script` may give another reply to a request: a whole one, a list of chunks, bytes or a status."""

    def do_GET(self):
        if self.path.endswith("/models"):
            return self.reply(200, b'{"data": [{"id": "omni"}]}')
        self.server.requests.append({"path": self.path})
        self.reply(200 if self.path == "/files/1.png" else 307, png("blue"), Location=self.server.elsewhere)

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(request)
        answer = self.server.script(request) or self.answer(request)
        usage = {"usage": {"prompt_tokens": 7, "completion_tokens": 11}}
        if isinstance(answer, int):
            return self.reply(answer)
        if isinstance(answer, list):
            chunks = [*answer, *[{"choices": [], **usage}] * ("stream_options" in request)]
            events = "".join(f"data: {json.dumps(chunk)}\n\n" for chunk in chunks)
            stream = f": PROCESSING\n\n{events}data: [DONE]\n\n"
            return self.reply(200, stream.encode(), Content_Type="text/event-stream")
        data = answer if isinstance(answer, bytes) else json.dumps(answer | usage).encode()
        self.reply(200, data, Content_Type="application/json")

    def answer(self, request):
        if "image" in request["modalities"]:
            return drawn(self.server.form, request)
        if "audio" in request["modalities"]:
            return said(self.server.form, request, line_in(request))
        prompts = [words_of(message["content"]) for message in request["messages"]]
        reply = scripted.parrot(prompts, request["response_format"]["json_schema"]["schema"])
        return whole({"content": json.dumps(reply)})


def words_of(content):
    return content if isinstance(content, str) else "".join(part.get("text", "") for part in content)


def line_in(request):
    return request["messages"][-1]["content"].partition("Text: ")[2]


def omni_server(form="openrouter", script=lambda _: None, elsewhere="/"):
    return serving(Omni, form=form, script=script, elsewhere=elsewhere)


def entry(server, **fields):
    return {
        "role": "writer",
        "also": ["picture", "speech"],
        "backend": "omni-server",
        "sees": True,
        "voices": VOICES,
        "controls": ["emotion", "references", "instruction"],
        **fields,
        "settings": {"url": server.url, **FORMS[server.form], **fields.get("settings", {})},
    }
