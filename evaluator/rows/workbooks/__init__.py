"""Excel workbooks: their sheets, and each cell as the teacher saw it."""
