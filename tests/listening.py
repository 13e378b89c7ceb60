"""Reads exported sound with other programs than those that wrote it."""

import html
import io
import json
import re
import subprocess

import numpy as np
import scripted
import soundfile
import yaml

RATE = 44100


def probed(path):
    command = [
        "ffprobe",
        "-v",
        "error",
        "-of",
        "json",
        "-show_format",
        "-show_streams",
        "-show_chapters",
        path,
    ]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def chapters_in(path):
    return [(each["tags"]["title"], float(each["start_time"])) for each in probed(path)["chapters"]]


def _ffmpeg(path, *options):
    command = ["ffmpeg", "-nostdin", "-nostats", "-i", path, "-map", "0:a", *options, "-"]
    return subprocess.run(command, capture_output=True, check=True)


def decoded(path):
    return np.frombuffer(_ffmpeg(path, "-f", "f32le").stdout, np.float32).reshape(-1, 2)


def lufs_and_peak(path):
    said = _ffmpeg(path, "-af", "ebur128=peak=true", "-f", "null").stderr.decode(errors="replace")
    return tuple(float(re.findall(rf"{name}:\s+(\S+)", said)[-1]) for name in ("I", "Peak"))


def level(samples, start, end):
    return 10 * np.log10(np.mean(samples[int(start * RATE) : int(end * RATE)] ** 2) + 1e-14)


def wav(samples):
    soundfile.write(file := io.BytesIO(), samples, RATE, "FLOAT", format="WAV")
    return file.getvalue()


def cues_in(path):
    """Each one's start, end, speaker and words."""
    cues = []
    header, *blocks = path.read_text(encoding="utf-8").strip().split("\n\n")
    assert header == "WEBVTT"
    for block in blocks:
        times, _, text = block.partition("\n")
        assert "-->" not in text
        if times != "NOTE":
            start, end = (
                np.dot(list(map(float, at.split(":"))), (3600, 60, 1)) for at in times.split(" --> ")
            )
            speaker = "".join(re.findall("<v ([^>]*)>", text))
            cues.append(
                (
                    start,
                    end,
                    html.unescape(speaker),
                    html.unescape(" ".join(re.sub("<[^>]*>", "", text).split())),
                )
            )
    return cues


def speaking(home, *languages):
    """A scripted library whose voices speak these."""
    catalogue = scripted.library(home) / "models.yaml"
    entries = yaml.safe_load(catalogue.read_text())
    tones = entries["models"]["tones"]
    tones["languages"] = list(languages)
    tones["voices"] = [voice | {"language": "any"} for voice in tones["voices"]]
    catalogue.write_text(yaml.safe_dump(entries))
    return home
