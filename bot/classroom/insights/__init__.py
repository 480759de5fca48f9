"""What to reteach, and what may be published as a problem's solution."""
