"""The one reader of what a teacher types: a message, an edit, a caption or a sheet's cell.

`splitting` cuts a text into pieces and gives each a role, with the help of `headings` and
`suspects`, which judges `sentences` and their `tails`. `sets` finds the problems of a homework.
`assembling` builds the problem from its pieces, and lists what must be asked first.
"""
