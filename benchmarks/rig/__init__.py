"""What the kill and load benchmarks share: the sandbox runs here, the bot in a child process."""
