"""Grade worked maths solutions from a key, a reference solution and labels."""
