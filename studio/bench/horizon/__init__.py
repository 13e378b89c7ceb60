"""`nextleaf bench horizon`: NarrativeWorldBench's protocol, with the ledger on and off. See docs/horizon.md."""
