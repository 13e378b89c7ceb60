"""`nextleaf bench roleplay`: EvolvingWorld's metrics on the room's episodes."""
