"""Text in; tokens, expressions, checked steps and the final answer out, each with its span."""
