import os

import pytest
import scripted
from hypothesis import HealthCheck, settings

from pipelines.models.download import forbid_kernels
from studio.api import Studio

pytest_plugins = ["desk", "hubs", "plotter"]

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

# Some tests load models in this process.
forbid_kernels()

# The tests must never reach the library or the server of whoever runs them.
for name in [name for name in os.environ if name.startswith("NEXTLEAF_")]:
    del os.environ[name]

# These take about a minute or more. Left until last, one would keep the other core idle.
SLOWEST = (
    "test_tiny_profile",
    "test_browser",
    "test_voices",
    "test_llamacpp",
    "test_default_models",
    "test_package",
)


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: (*SLOWEST, item.path.stem).index(item.path.stem))


@pytest.fixture
def home(tmp_path):
    """A library whose `quick` profile has scripted models, for tests of orchestration."""
    return scripted.library(tmp_path / "home")


@pytest.fixture
def studio(home):
    with Studio(home, "quick") as studio:
        yield studio


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    """A library with the tiny profile's real models."""
    with Studio(tmp_path_factory.mktemp("tiny"), "tiny") as studio:
        yield studio
