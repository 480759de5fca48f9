"""The teacher's queue, labels, comments and pupils' appeals."""
