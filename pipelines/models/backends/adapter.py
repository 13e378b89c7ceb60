"""A low-rank adapter, laid over a model's linear layers for as long as it is wanted."""

from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from functools import partial

import torch


@contextmanager
def adapted(model: torch.nn.Module, adapter: Mapping[str, torch.Tensor]) -> Iterator[None]:
    """The adapter has `LAYER.down` and `LAYER.up` for each layer that it changes."""
    with ExitStack() as hooks:
        for layer in {name.rpartition(".")[0] for name in adapter}:
            add = partial(_add, adapter[f"{layer}.down"], adapter[f"{layer}.up"])
            hooks.enter_context(model.get_submodule(layer).register_forward_hook(add))
        yield


def _add(
    down: torch.Tensor, up: torch.Tensor, _: object, given: tuple[torch.Tensor], made: torch.Tensor
) -> torch.Tensor:
    return made + given[0] @ down.to(made) @ up.to(made)
