"""Rules, plans and the timeline: no Qt, no I/O, no wording."""
