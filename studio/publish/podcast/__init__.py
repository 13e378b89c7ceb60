"""The podcast folder and its feed."""
