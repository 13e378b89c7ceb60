"""One file that holds a whole story, for backup or for a colleague."""
