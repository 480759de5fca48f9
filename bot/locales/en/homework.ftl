command-homework = Set a homework of several problems
homework-ask =
    Send me the homework as one message, or as a sheet (xlsx, CSV or YAML):
    <code>Percentages
    1. What is 15% of 80?
    Answer: 12
    2. What is 40% of 35?
    Answer: 14
    Deadline: Friday 18:00</code>
    I will show it to you before I post it.
homework-untitled = Homework
homework-how = Reply to this message, and start each solution with its number, such as { $tag }.
homework-how-channel = Send your solutions as comments, and start each with its number, such as { $tag }.
button-start-homework = Solve privately
button-next-problem = Next problem ›
homework-done = 📚 You have handed in all of “{ $homework }”. /progress shows how you stand.
homework-over = 📚 The deadline of “{ $homework }” has passed. /progress shows how you stand.
homework-withdrawn = 📚 The teacher has taken back “{ $title }”.
homework-reminder = ⏰ “{ $homework }” in <b>{ $title }</b> is due { $moment }. You have not sent { $left } yet.
homework-scheduled = 🕒 I will post “{ $homework }” in <b>{ $title }</b> on { $moment }. Problems: { $count }.
homework-missed = ⚠️ I was not running when “{ $homework }” was to be posted, and its deadline has passed. I can post it now, with no deadline.
homework-dropped = “{ $homework }” will not be posted.
button-post-now = Post it now
button-unschedule = 🗑 Don't post it
summary-heading = 📚 <b>The deadline of “{ $homework }” has passed</b> in { $title }.
summary-handed-in = Handed in: { $count } of { $total }.
summary-grade = grade { $grade }
summary-sent = sent { $count } of { $total }
summary-missing = Nothing from: { $names }.
summary-waiting = ⏳ Solutions that await you, and count as 0 until you mark them: { $count }. Send /review.
