"""EvolvingWorld's twenty metrics and two penalties, on the log of an episode."""
