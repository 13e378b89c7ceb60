"""A mock speech server, and model hosts to ask speech engines through."""

import io
import json
import zlib

import numpy as np
import soundfile
import yaml
from servers import Handler, serving

from pipelines.models.catalogue import load_catalogue
from pipelines.models.contracts import Saying, Sound
from pipelines.models.host import ModelHost

CATALOGUE = load_catalogue()
TERMS = CATALOGUE.models["xtts-v2"].terms


def tone(pitch, seconds=3.0, rate=24_000):
    return Sound(
        np.sin(np.arange(int(seconds * rate), dtype=np.float32) * 2 * np.pi * pitch / rate) / 3, rate
    )


class Speech(Handler):
    """Hums in stereo, at a pitch that follows from the request. Its `fault` is a status or a reply's bytes."""

    def do_GET(self):
        self.reply(200, json.dumps({"data": [{"id": name} for name in self.server.models]}).encode())

    def do_POST(self):
        sent, key = self.rfile.read(int(self.headers["Content-Length"])), self.headers["Authorization"]
        request, fault = json.loads(sent), self.server.fault
        self.server.requests.append({"path": self.path, "key": key, **request})
        if isinstance(fault, int):
            return self.reply(fault, f"no: {key}".encode(), Location=self.server.elsewhere)
        hum, file = tone(100 + zlib.crc32(sent) % 900, 1 / request.get("speed", 1), 44_100), io.BytesIO()
        soundfile.write(file, np.stack([hum.samples] * 2, 1), hum.rate, format=request["response_format"])
        self.reply(200, file.getvalue() if fault is None else fault)


def speech(models=("only",), fault=None, elsewhere="/"):
    return serving(Speech, models=models, fault=fault, elsewhere=elsewhere)


def host_of(home=None, profile="gpu-24", accepted=(TERMS,), **variables):
    environment = {f"NEXTLEAF_SPEECH_{name}": value for name, value in variables.items()}
    catalogue = load_catalogue(home and home / "models.yaml", environment)
    return ModelHost(catalogue.lineup(profile).but(accepted=accepted))


def own(home, **models):
    (home / "models.yaml").write_text(yaml.safe_dump({"models": models}))
    return home


def say(host, engine, text="Hello there.", voice=0, **manner):
    serving = host.pinned(engine)
    return serving.backend.say(Saying(text, serving.spec.voices[voice].name, **manner))
