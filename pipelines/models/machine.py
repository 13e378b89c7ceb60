"""What this machine has, found without importing torch."""

import platform
import shutil
import subprocess
from functools import cache

import psutil

from story.value import Value

GB = 2**30


class Machine(Value):
    system: str
    cores: int
    memory_gb: float
    gpu: str | None = None
    gpu_memory_gb: float = 0
    apple_silicon: bool = False

    @property
    def profile(self) -> str:
        # Cards report a little less than the figure on the box.
        for size in (24, 12, 8, 6):
            if self.gpu_memory_gb >= size * 0.93:
                return f"gpu-{size}"
        return "apple" if self.apple_silicon and self.memory_gb >= 15 else "cpu"


@cache
def this_machine() -> Machine:
    gpu, gpu_memory_gb = _first_card()
    return Machine(
        system=f"{platform.system()} {platform.machine()}, Python {platform.python_version()}",
        cores=psutil.cpu_count(logical=False) or 1,
        memory_gb=psutil.virtual_memory().total / GB,
        gpu=gpu,
        gpu_memory_gb=gpu_memory_gb,
        apple_silicon=platform.system() == "Darwin" and platform.machine() == "arm64",
    )


def _first_card() -> tuple[str | None, float]:
    if not (tool := shutil.which("nvidia-smi")):
        return None, 0
    query = [tool, "--query-gpu=name,memory.total", "--format=csv,noheader,nounits"]
    try:
        answer = subprocess.run(query, capture_output=True, text=True, timeout=10, check=True)
        name, mebibytes = answer.stdout.splitlines()[0].rsplit(",", 1)
        return name.strip(), float(mebibytes) / 1024
    except (OSError, subprocess.SubprocessError, ValueError, IndexError):
        return None, 0
