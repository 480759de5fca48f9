"""Find the mathematics among the lexemes, and parse it into expression trees."""
