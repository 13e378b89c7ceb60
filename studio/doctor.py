"""Finds out which models will serve, by trying each role on a tiny job."""

import time
from collections.abc import Iterator

import numpy as np
from PIL import Image

from pipelines.models import memory
from pipelines.models.contracts import Message, PictureRequest, Question, Saying, Sound
from pipelines.models.extras import missing_extra
from pipelines.models.host import ModelHost
from pipelines.models.machine import this_machine
from pipelines.models.spec import ROLES, Lineup, ModelSpec, Role
from pipelines.staging.step import staged
from pipelines.writing.asking import ask
from pipelines.writing.schemas import choice, record
from story.cast import Cast
from story.errors import NextleafError
from story.page import Line, Revision
from story.plan import Plan
from story.take import Provenance
from story.value import Value
from studio.catalogue.listing import is_installed
from studio.library.results import Results
from studio.work.shift import Shift

_REINSTALL = "Update the NVIDIA driver, delete .venv and run `python start.py` again."
_REMEDIES = (
    (
        ("refused to serve", "does not serve"),
        "If the model is gated, accept its terms and run `hf auth login`; or give its entry a `folder`. "
        "Then test it again, or run `nextleaf doctor --retry`.",
    ),
    (("download failed",), "Check the connection and run this again; finished files are kept."),
    (
        ("GB of memory", "out of memory"),
        "Close other programs, or set NEXTLEAF_PROFILE to a smaller profile.",
    ),
    (("CUDA build",), _REINSTALL),
    (
        ("its folder does not", "its folder has no"),
        "Put its files back, or remove it and add it from where they are.",
    ),
    (
        ("failed (",),
        "The library’s models.log has the details. If a package is broken, delete .venv and run `python start.py`.",
    ),
)


class Trial(Value):
    role: Role
    made: Provenance | None = None
    seconds: float = 0
    fault: str | None = None

    @property
    def remedies(self) -> list[str]:
        return remedies(self.fault or (self.made and self.made.stand_in) or "")


def remedies(trouble: str) -> list[str]:
    return [remedy for signs, remedy in _REMEDIES if any(sign in trouble for sign in signs)]


def standing(spec: ModelSpec, results: Results) -> str:
    """Whether a model is here, without loading or fetching it."""
    if reason := results.refusals().get(spec.key) or missing_extra(spec):
        return f"Not available: {reason}"
    if spec.terms and spec.terms not in results.accepted():
        return "Its licence is not accepted"
    if spec.remote:
        return "On your server"
    if is_installed(spec):
        return "Installed"
    return "Not found" if spec.folder else f"{spec.size_gb:g} GB to download"


def machine_report(lineup: Lineup) -> list[str]:
    machine = this_machine()
    gpu = (
        f"{machine.gpu}, {machine.gpu_memory_gb:.0f} GB"
        if machine.gpu
        else "Apple silicon"
        if machine.apple_silicon
        else "none found"
    )
    suits = (
        "chosen for this machine"
        if lineup.profile == machine.profile
        else f"this machine suits {machine.profile}"
    )
    return [
        f"Machine: {machine.system}, {machine.cores} cores, {machine.memory_gb:.0f} GB of memory",
        f"GPU: {gpu}",
        f"Profile: {lineup.profile} ({suits})",
    ]


def torch_build(_host: ModelHost) -> str:
    import torch

    device = memory.best_device()
    unused = this_machine().gpu and device != "cuda"
    return f"torch {torch.__version__}, running on {device}" + (
        f". It cannot use the card. {_REINSTALL}" if unused else ""
    )


def trials(shift: Shift) -> Iterator[Trial]:
    for role in ROLES:
        try:
            made = shift.serving(role)
            yield Trial(role=role, made=made, seconds=shift.run(tiny_job, role))
        except NextleafError as error:
            yield Trial(role=role, fault=str(error))


def tiny_job(host: ModelHost, role: Role) -> float:
    serving, started = host.serve(role), time.monotonic()
    model, picture = serving.backend, Image.new("RGB", (64, 64), "red")
    if role == "writer":
        message = Message(role="user", text='Name an animal, as JSON with the key "animal".')
        worked = bool(
            ask(
                serving, Question((message,), record({"animal": choice(["goat", "hen"])}), 40), lambda _: None
            )
        )
    elif role == "picture":
        request = PictureRequest(prompt="A beach", short_prompt="A beach", plan=Plan(place="beach"))
        worked = np.asarray(model.draw(request, 0, lambda *_: None)).std() > 0
    elif role == "speech":
        worked = np.abs(model.say(Saying("Hello there.", serving.spec.voices[0].name)).samples).max() > 0
    elif role == "recogniser":
        worked = isinstance(model.transcribe(Sound(np.zeros(8000, np.float32), 16000), "en"), str)
    elif role == "image-text":
        worked = model.similarities(picture, ["a red square", "a zebra"]).argmax() == 0
    elif role == "bertscore":
        worked = np.isfinite(model.tokens("The goat swam.").vectors).all()
    elif role == "listener":
        worked = sum(model.classify(Sound(np.zeros(16000, np.float32), 16000)).values()) > 0
    elif role in ("likeness", "clip"):
        worked = np.isfinite(model.embed(picture)).all()
    elif role == "stager":
        page = Revision(lines=(Line(text="The goat swam across the river."),))
        worked = staged(model, [page], Cast())[0].likely_place == "river"
    elif role == "meaning":
        rain, drizzle, hammer = model.embed(["rain", "drizzle", "hammer"])
        worked = rain @ drizzle > rain @ hammer
    else:
        worked = model.weigh("The door is open.", "The door is shut.").contradiction > 0.5
    check_sense(serving.spec, worked)
    return time.monotonic() - started


def check_sense(spec: ModelSpec, worked: object) -> None:
    if not worked:
        raise NextleafError(
            f"{spec.name} loaded, but gave a blank or senseless result. Its files may be damaged."
        )
