"""Queries about what pupils sent, and how it was marked."""
