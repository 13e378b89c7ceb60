"""Omni-StoryBench's protocol: the next page of a picture book in words, picture and speech."""
