"""Tell a solution from a question and from chatter, for the bot and the importer alike."""

from evaluator.reading.intents.classifying import Classification, classify, intent
from evaluator.reading.intents.cues import Cue, says_only
from evaluator.reading.intents.signs import Signs

__all__ = ["Classification", "Cue", "Signs", "classify", "intent", "says_only"]
