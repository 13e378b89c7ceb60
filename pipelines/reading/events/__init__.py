"""Reads events from a page's lines by rule. What a character says, dreams or wishes is no event."""

from pipelines.reading.events.page import events_by_rule, speaking_events

__all__ = ["events_by_rule", "speaking_events"]
