"""Find the problems that are like a given one."""
