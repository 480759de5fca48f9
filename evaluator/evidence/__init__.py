"""The kinds of evidence that `hybrid` weighs, one file for each."""
