"""Dates and times as phones write them."""
