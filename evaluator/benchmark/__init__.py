"""Measure grading methods: metrics, classroom replay and the leaderboard."""
