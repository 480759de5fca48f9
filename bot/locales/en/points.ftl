# The three `words-for` lists are what a typed mark may hold. Those of every language are read.
words-for-points = point, points, pt, pts, mark, marks
words-for-mark = mark, grade, score, points
words-for-out-of = of, out of
mark-given = ✍️ { $name }, { $problem }: <b>{ $points } of { $worth }</b>.
mark-unread = That looks like a mark, but I am not sure of it, so nothing has changed. This problem is worth { $worth }. Reply with the mark alone: a share such as <code>2/3</code>, points such as <code>1 point</code>, or + ± +/2 ∓ −. Send a comment separately.
mark-too-high = This problem is worth only { $worth }, so nothing has changed. To mark on another scale, write a share, such as <code>8/12</code>.
mark-which = That message holds several solutions, so I have marked none. Use the buttons under each verdict, or /solutions in our private chat.
