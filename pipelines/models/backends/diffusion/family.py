"""What any text-to-image pipeline can do: draw from words."""

import inspect
from typing import Any

from pipelines.models.contracts import PictureRequest
from pipelines.models.spec import ModelSpec
from pipelines.pictures.canvas import Canvas
from pipelines.pictures.prompt import Encoder, composed
from story.errors import NextleafError

Call = dict[str, Any]


class Family:
    def __init__(self, pipeline: Any, spec: ModelSpec) -> None:
        self.pipeline, self.spec = pipeline, spec
        # A language model's tokenizer takes far more than the pipeline hands on.
        cut = inspect.signature(pipeline.__call__).parameters.get("max_sequence_length")
        most = spec.settings.get("call", {}).get("max_sequence_length") or (cut and cut.default)
        longest = pipeline.tokenizer.model_max_length
        self.encoder = Encoder(spec.name, self.tokens, min(longest, most or longest))

    def tokens(self, prompt: str) -> int:
        return len(self.pipeline.tokenizer(prompt, verbose=False).input_ids)

    def prompt(self, request: PictureRequest) -> str:
        return composed(request, self.encoder)

    def prepare(self, request: PictureRequest, call: Call, canvas: Canvas | None) -> tuple[Any, Call]:
        """The pipeline to call, and all its arguments."""
        if canvas:
            raise NextleafError(f"{self.spec.name} cannot change a picture. Ask for another take instead.")
        return self.pipeline, call

    def sibling(self, pipeline_class: Any, **options: Any) -> Any:
        """Another pipeline over the same weights. `from_pipe` would cast them."""
        wanted = inspect.signature(pipeline_class.__init__).parameters
        parts = {name: part for name, part in self.pipeline.components.items() if name in wanted}
        return pipeline_class(**parts, **options)
