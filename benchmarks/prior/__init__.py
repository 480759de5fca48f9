"""Fit the weights that `hybrid` ships with, on the tuning half of the problems."""
