"""The default method."""

from evaluator.methods import Method
from evaluator.methods.keywords import Keywords

METHODS: dict[str, Method] = {"hybrid": Keywords}
