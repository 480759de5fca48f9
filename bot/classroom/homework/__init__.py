"""Homework: setting it now or for later, and what each pupil has left of it."""
