"""Tell a solution from a question and from chatter, for the bot and the importer alike."""

from evaluator.reading.intents.classifying import Classification, classify, intent
from evaluator.reading.intents.cues import Cue, says_only

__all__ = ["Classification", "Cue", "classify", "intent", "says_only"]
