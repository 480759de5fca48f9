"""Settle what the letters, functions and brackets of a formula stand for."""
