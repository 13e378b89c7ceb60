"""The step that reads a page's events. A capable writer proposes, and code checks each."""

from pipelines.writing.events.step import read_events

__all__ = ["read_events"]
