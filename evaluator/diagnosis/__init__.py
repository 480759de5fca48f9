"""Find a wrong solution's first mistake, and name it by replaying faulty rules."""
