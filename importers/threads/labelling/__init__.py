"""Decide which solutions a teacher's verdicts are for, and check the labels afterwards."""
