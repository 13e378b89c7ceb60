"""The ledger: the world as the fold of the pages' events."""

from story.world.change import Clash
from story.world.ledger import Snapshot, World
from story.world.threads import Thread

__all__ = ["Clash", "Snapshot", "Thread", "World"]
