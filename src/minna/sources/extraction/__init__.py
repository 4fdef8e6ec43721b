"""Drawing facts out of conversations, by rules or with a model, as durable jobs."""
