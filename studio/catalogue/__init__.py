"""The author’s side of the catalogue: listing, adding, testing, using and removing models."""
