"""Expression trees, exact arithmetic, algebra and units. Nothing here reads text."""
