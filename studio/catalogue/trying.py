"""Downloads a model, and tests it with one small real call in each of its roles."""

import io
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import numpy as np
from babel import Locale
from PIL import Image
from pydantic import Field

from pipelines.bundled import asset
from pipelines.models.contracts import PictureRequest, Question, Saying, Unavailable
from pipelines.models.download import fetch_whole, is_here
from pipelines.models.host import ModelHost, NoModel
from pipelines.models.progress import Progress
from pipelines.models.spec import ModelSpec, Role
from pipelines.sound.audio import encode
from pipelines.writing.asking import ask
from pipelines.writing.prompts import conversation
from pipelines.writing.schemas import choice, record, sentence
from story.errors import Cancelled, NextleafError
from story.plan import Plan
from story.value import Value, digest
from studio import doctor
from studio.catalogue.listing import obstacle
from studio.compare.turn import Turn, taking_turn
from studio.compare.values import Cost
from studio.files import write_whole
from studio.work.shift import Shift
from studio.work.worker import Worker

_TESTS = "prompts/model_test.yaml"
_ENDINGS = {"picture": ".png", "speech": ".flac"}


class Sample(Value):
    """What a model gave in one role, or why it gave nothing."""

    role: Role
    asked: str = ""
    words: str = ""
    # The picture or the sound.
    file: Path | None = None
    cost: Cost = Cost()
    fault: str | None = None


class Tested(Value):
    model: str
    at: float = Field(default_factory=time.time)
    samples: tuple[Sample, ...]

    @property
    def works(self) -> bool:
        return not any(sample.fault for sample in self.samples)


def download(shift: Shift, spec: ModelSpec) -> None:
    """The author is asking, so an earlier refusal by the hub is forgotten."""
    results = shift.library.results
    if spec.terms and spec.terms not in results.accepted():
        raise NextleafError(f"{spec.name} is not fetched until you accept its licence, on the Models tab.")
    results.forget_refusals(spec.key)
    if not is_here(spec):
        # A process with locks of its own: a story's work need not wait for a download, and Cancel can end it.
        with tempfile.TemporaryDirectory() as folder, closing(Worker(Path(folder))) as worker:
            try:
                shift.apart(worker, shift.lineup, None, lambda _: None).run(_fetch, spec)
            except NoModel as error:
                raise NextleafError(_advised(error)) from None


def tested(shift: Shift, spec: ModelSpec) -> Tested:
    """A failure is a result too. It is kept until the next test, or until the entry changes."""
    record = _record(shift.library.home, spec)
    record.parent.mkdir(exist_ok=True)
    try:
        # Before gigabytes are fetched for a model that could not run.
        if why := obstacle(spec, shift.lineup):
            raise NextleafError(f"{spec.name} cannot run here: {why}.")
        download(shift, spec)
        with taking_turn(shift, shift.lineup.but(roles=dict.fromkeys(spec.roles, (spec.name,)))) as turn:
            turn.load(spec.role, model=spec.name)
            samples = [_sample(turn, role, record) for role in spec.roles]
    except Cancelled:
        raise
    except NextleafError as error:
        samples = [Sample(role=spec.role, fault=_advised(error))]
    result = Tested(model=spec.name, samples=tuple(samples))
    write_whole(record, result.model_dump_json().encode())
    return result


def last_test(home: Path, spec: ModelSpec) -> Tested | None:
    record = _record(home, spec)
    try:
        result = Tested.model_validate_json(record.read_bytes())
    except (OSError, ValueError):
        return None
    # The library may have moved since.
    return result.but(
        samples=[s.but(file=s.file and record.with_suffix(s.file.suffix)) for s in result.samples]
    )


def forget_test(home: Path, spec: ModelSpec) -> None:
    for ending in (".json", *_ENDINGS.values()):
        _record(home, spec).with_suffix(ending).unlink(missing_ok=True)


def _record(home: Path, spec: ModelSpec) -> Path:
    return home / "model-tests" / f"{digest(spec)[:16]}.json"


def _advised(error: NextleafError) -> str:
    return " ".join(
        [str(error), *(remedy for remedy in doctor.remedies(str(error)) if remedy not in str(error))]
    )


def _sample(turn: Turn, role: Role, record: Path) -> Sample:
    turn.shift.say(Progress(label=f"Testing {turn.shift.lineup.roles[role][0]}"))
    try:
        with turn.costing(role) as tally:
            made = turn.shift.run(_STEPS[role]) if role in _STEPS else turn.shift.run(doctor.tiny_job, role)
    except Cancelled:
        raise
    except NextleafError as error:
        return Sample(role=role, fault=_advised(error))
    if not isinstance(made, tuple):
        # The log has put a judge's work into words.
        asked = [message.text for call in tally.calls[-1:] for message in call.prompt]
        answers = [
            call.reply.replace("[vectors]", "Vectors that pass its check.") for call in tally.calls[-1:]
        ]
        return Sample(role=role, asked="\n".join(asked), words="\n".join(answers), cost=tally.cost)
    question, given = made
    if isinstance(given, str):
        return Sample(role=role, asked=question, words=given, cost=tally.cost)
    write_whole(file := record.with_suffix(_ENDINGS[role]), given)
    return Sample(role=role, asked=question, file=file, cost=tally.cost)


def _fetch(host: ModelHost, spec: ModelSpec) -> None:
    try:
        fetch_whole(spec, host.report)
    except Unavailable as error:
        host.pass_over(spec, error)
        raise NoModel(f"{spec.name} cannot be had: {error}.") from None


def _write(host: ModelHost) -> tuple[str, str]:
    writer = host.serve("writer")
    sees, colours = writer.spec.sees, asset(_TESTS)["colours"]
    messages = conversation("model_test", sees=sees)
    schema = record(
        {
            "sentence": sentence("en", opening=asset(_TESTS)["opening"]),
            **({"colour": choice(colours)} if sees else {}),
        }
    )
    question = Question(
        messages, schema, 160, picture=_png(Image.new("RGB", (64, 64), "red")) if sees else None
    )
    answer = ask(writer, question, lambda _: host.report(Progress(label=f"Testing {writer.spec.name}")))
    seen = f"\nShown a red square, it saw {answer['colour']}." if sees else ""
    return asset(_TESTS)["subject"], answer["sentence"] + seen


def _draw(host: ModelHost) -> tuple[str, bytes]:
    painter, plan = host.serve("picture"), Plan(**asset(_TESTS)["plan"])
    request = PictureRequest(prompt=plan.scene, short_prompt=plan.scene, plan=plan)

    def stepped(done: int, total: int) -> None:
        host.report(Progress(label=f"Testing {painter.spec.name}", done=done, total=total))

    picture = painter.backend.draw(request, 0, stepped)
    doctor.check_sense(painter.spec, np.asarray(picture).std() > 0)
    return plan.scene, _png(picture)


def _speak(host: ModelHost) -> tuple[str, bytes]:
    speaker = host.serve("speech")
    voice = next(iter(speaker.spec.voices_for("en")), speaker.spec.voices[0])
    language = "en" if speaker.spec.voices_for("en") else voice.language
    language = (speaker.spec.languages or ("en",))[0] if language == "any" else language
    # The days of the week are to be had in every language.
    days = ", ".join(Locale.parse(language, sep="-").days["format"]["wide"][day] for day in range(7))
    text = asset(_TESTS)["line"] if language == "en" else f"{days}."
    sound = speaker.backend.say(Saying(text, voice.name, language))
    doctor.check_sense(speaker.spec, np.abs(sound.samples).max(initial=0) > 0)
    return f"{voice.name}: {text}", encode(sound)


def _png(picture: Image.Image) -> bytes:
    picture.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


_STEPS: dict[Role, Callable[[ModelHost], tuple[str, str | bytes]]] = {
    "writer": _write,
    "picture": _draw,
    "speech": _speak,
}
