"""Lay out the written mathematics as claims, without judging them."""
