"""Turn parsed mathematics into steps, and check each one."""
