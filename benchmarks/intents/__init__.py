"""How well chat messages are told apart, on model-written, model-labelled batches."""
