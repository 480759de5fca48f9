"""What a class does, in its own words: post, submit, label, appeal. No Telegram types."""
