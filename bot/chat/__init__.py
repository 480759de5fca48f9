"""The conversation: events are routed to features, which answer through views."""
