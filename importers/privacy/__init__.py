"""Take people out of text and leave the mathematics in."""
