"""`nextleaf bench state`: StateBench's four levels, by the ledger, from prose, and by the writer alone."""

from studio.bench.state.scoring import PARTS, state

__all__ = ["PARTS", "state"]
