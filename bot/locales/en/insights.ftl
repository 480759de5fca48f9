command-insights = Mistakes and the ideal solution
command-similar = Similar problems
command-report = The class report
button-insights = 💡 Insights
button-publish = 📣 Publish the solution
button-publish-confirm = 📣 Post it to the class
button-similar = 🔗 Similar problems
button-phrases = 🏷 Key phrases
button-confirm-answer = ✅ The answer is { $answer }

insights-pick = Which problem?
insights-no-problems = Not enough yet: this class has no problems. Set one with /problem.
insights-no-such-problem = This class has no problem { $problem }.
insights-title = 💡 <b>{ $problem }</b> { $statement }
insights-not-enough = Not enough yet. I need an answer, a worked solution or a few marked solutions.
insights-irrelevant = <b>Not needed:</b> { $phrases }
insights-irrelevant-guess = <b>Probably not needed:</b> { $phrases }
insights-ideal = <b>Ideal solution</b> · { $origin }
insights-another-method = <b>Another method</b> · { $origin }
insights-mistakes = <b>Common mistakes</b>
insights-mistake = { $count }× { $step } — { $fault }
origin-reference = the teacher's
origin-solutions =
    { $count ->
        [1] a pupil's
       *[other] the clearest of { $count }
    }
origin-statement = generated from the statement
origin-search = generated from the answer, so check it
origin-similar = generated from a similar problem, so check it
fault-irrelevant_quantity = uses a number that is not needed
fault-arithmetic = a slip in arithmetic
fault-step = a wrong step
fault-answer = a wrong answer

similar-title = 🔗 <b>Problems like { $problem }</b>
similar-line = <b>{ $problem }</b> · { $percent }% · { $basis }
similar-by-statement = by the statement only
similar-none = Not enough yet: none of your other problems is like this one.
similar-groups = <b>Groups of problems</b>

phrases-title =
    🏷 <b>Key phrases of { $problem }</b>
    ➕ goes with correct solutions, ➖ with incorrect ones. The percentage is how well. Tap a phrase to switch it off (🚫) or on again.
phrases-none = Not enough yet: a phrase appears once two marked solutions share it.
phrases-off = Switched off. Verdicts already given stand.
phrases-on = Switched on.

head-start-offer = 🚀 { $problem } looks like { $source } with other numbers. Solved the same way:
head-start-differs = ⚠️ { $problem } reads like { $source } with other numbers, but solving it the same way does not give your answer:
head-start-carried =
    🚀 { $problem } is solved like { $source }. { $count ->
        [one] I already know one wrong step to look for.
       *[other] I already know { $count } wrong steps to look for.
    }

publish-still-open = { $problem } is still open for someone. Close it first, so that nobody can copy the solution.
publish-nothing = Not enough yet: there is no solution or common mistake to publish.
publish-preview = The class will see this. Post it?
publish-title = 📘 <b>How to solve { $problem }</b>
publish-generated = Worked out by the bot.
publish-another-method = <b>Another way</b>
publish-mistakes = <b>Watch out for</b>
publish-changed = New solutions have changed it. Please look again.
publish-done = Posted to { $title }.

report-caption = { $title }: open it in a browser. It names pupils, so keep it to teachers.
report-title = Class report
report-summary = Problems: { $problems } · Pupils: { $pupils } · Solutions: { $solutions }
report-not-enough = Not enough yet.
report-marks = Pupils and problems
report-pupil = Pupil
report-solved = Solved
report-no-authors = Not enough yet: no solution has an author.
report-cell-correct = correct at once
report-cell-retried = correct in the end
report-cell-incorrect = incorrect
report-cell-waiting = not marked
report-cell-nothing = nothing sent
report-agreement = Agreement with the teacher
report-agreement-figure = { $agreed } of { $checked } sure verdicts
report-agreement-checked = The bot's sure verdicts that a teacher has also marked. Appeals are among them, so this can look worse than the whole.
report-agreement-replayed = The labelled solutions were replayed in order, with the bot learning only from those that it was unsure of.
report-alone = Marked by the bot alone: { $alone } of { $solutions }.
report-groups = Groups of problems
report-ungrouped = Like no other
report-problems = Problems
report-answer = Answer
report-tally = { $correct } correct · { $incorrect } incorrect · { $waiting } not marked
report-irrelevant = Not needed
report-irrelevant-guess = Probably not needed
report-ideal = Ideal solution
report-mistakes = Common mistakes
report-similar = Similar problems
report-solutions = Solutions
report-more = Not shown: { $count }.
report-by-teacher = marked by the teacher
report-by-bot = marked by the bot
report-legend-for = speaks for the solution
report-legend-against = speaks against it
report-legend-irrelevant = a number that is not needed
