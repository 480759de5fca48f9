command-problem = Set a problem
post-title = 📝 <b>Problem { $problem }</b>
post-how = Reply to this message with your solution.
post-deadline = ⏰ Due { $moment }
post-closed = 🔒 Closed
button-solve-privately = Solve privately
problem-ask =
    Send me the problem. The last two lines are optional, and pupils never see them:
    <code>What is 15% of 80?
    Answer: 12
    Solution: 80 · 0.15 = 12</code>
    Parts a), b) can each have an answer, and a line like <code>Deadline: Friday 18:00</code> sets a deadline. You can also send a photo, or a sheet of problems (xlsx, CSV or YAML).
problem-empty = There is no statement before the answer. Send the problem again, statement first.
problem-too-long = A statement can have at most { $limit } characters. Shorten it, or split it into two problems.
problem-refused = ⚠️ Telegram would not let me post problem { $problem } in <b>{ $title }</b>. Check that I am in the group and may write there.
problem-exposed = ⚠️ I may not delete messages in <b>{ $title }</b>, so pupils can still see the answer that you typed there. Please delete that message, and send me problems privately.
key-none = It has no answer, so I will ask you about the first solutions and learn from your taps.
key-from-reference = It has no “Answer:” line, so I go by your solution.
key-read = I read the answer as { $kind ->
        [number] the number
        [time] the time
        [ratio] the ratio
        [expression] the expression
        [equation] the equation
        [interval] the range
        [list] the values, in any order,
        [tuple] the values, in this order,
        [yes_no] a yes or no:
       *[words] the words
    } <code>{ $value }</code>.
button-correct-key = ✏️ Change the answer
post-how-channel = Send your solution as a comment.
problem-one-photo = A problem takes one picture, sent as a photo rather than as a file or an album.
post-edited = ✏️ The wording of problem { $problem } has changed. Please read it again.
button-manage = ⏰ Deadline, edit, close…
problem-withdrawn = Problem { $problem } was withdrawn by the teacher, so there is nothing to solve.
post-worth = { $points } { $count ->
        [one] point
       *[other] points
    }
post-withdrawn = 🚫 Problem { $problem } is withdrawn.
key-unread = ⚠️ I could not read <code>{ $unread }</code> in the answer, so I will not mark by it, and will ask you instead. Try typing it more plainly.
key-against-solution = ⚠️ Your solution ends in a different value from the answer. Please check both.
key-disagrees = ⚠️ I solved { $problem } myself and got <code>{ $value }</code>, which is not your answer. Please check it.
key-offered = 💡 I solved { $problem } myself and got <code>{ $value }</code>. Shall I take that as the answer?
button-own-answer = Use { $value } for { $problem }
problem-posted = Problem { $problem } is posted in <b>{ $title }</b>.
problem-too-dense = This has too many lines, brackets or headings for one problem; the most is { $limit } lines. Split it into several.
