command-insights = Mistakes and the ideal solution
command-similar = Similar problems
command-report = The class report
button-insights = 💡 Insights
button-publish = 📣 Publish the solution
button-publish-confirm = 📣 Post it to the class
button-publish-edit = ✏️ Edit
button-publish-write = ✏️ Write it myself
button-reteach-week = 📅 What to reteach: the past 7 days
button-comment-all = 💬 { $mistake } ({ $count })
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
origin-reference = the teacher's
origin-solutions =
    { $count ->
        [1] a pupil's
       *[other] the clearest of { $count }
    }
origin-statement = generated from the statement
origin-search = generated from the answer, so check it
origin-similar = generated from a similar problem, so check it

reteach-week = 💡 <b>The past 7 days</b>
reteach-homework = 💡 <b>{ $title }</b>
reteach-deadline = ⏰ The deadline of <b>{ $problem }</b> has passed.
reteach-nothing = Nothing to reteach: no solution here is marked incorrect.
reteach-mistakes = <b>What to reteach</b>
reteach-help = <b>Who needs help</b>
reteach-pupils =
    { $count ->
        [one] { $count } pupil
       *[other] { $count } pupils
    }
reteach-unsolved = has not solved { $problems }
mistake-step = A wrong step
mistake-answer = A wrong answer
comment-all-ask = 💬 <b>{ $mistake }</b>. Type one comment, and I will send it to: { $names }.
comment-all-public = ⚠️ I cannot write privately to { $count } of them, so they will get it in the group, where everyone can read it.
comment-all-held = Pupils whose verdicts wait for the deadline get no comment, since it would tell them their mark.
comment-all-gone = The marks have changed, and nobody has this mistake now. Please open /insights again.

similar-title = 🔗 <b>Problems like { $problem }</b>
similar-line = <b>{ $problem }</b> · { $percent }% · { $basis }
similar-by-statement = by the statement only
similar-by-calculation = by the calculation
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
publish-nothing = Not enough yet: there is no checked solution to publish. Accept a pupil’s solution, or write your own.
publish-preview = The class will see this. Post it?
publish-title = 📘 <b>How to solve { $problem }</b>
publish-generated = Worked out by the bot.
publish-another-method = Another way
publish-mistakes = Watch out for
publish-changed = New solutions have changed it. Please look again.
publish-edit = Tap the text to copy it, change it, and send me your version of the solution to { $problem }.
publish-write = Send me the solution to { $problem }. I will check it and show it to you before it is posted.
publish-not-text = Please send the solution as text, of at most { $limit } characters.
publish-names = ⚠️ This seems to name someone: { $found }. Tap Edit to take the names out.
publish-false = ⚠️ This does not seem to be true: { $found }. Tap Edit to correct it.
publish-reference-left-out = ⚠️ I left your own solution out: it has a false line, shows no working or is too long for a post.
publish-outdated = This text quotes a solution whose mark has since changed. Please start again from /insights.
publish-withdrawn = 📘 I have withdrawn the published solution to { $problem } in { $title }, because the mark of a pupil’s solution that it quoted has changed.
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
report-cell-partial = part of the points
report-cell-incomplete = answer only, or unfinished
report-cell-late = late
report-totals = Points and grades
report-totals-note = As in the gradebook, the attempt with the most points counts. Work that is late or not marked yet counts as no points.
report-worth = Points: { $points }
report-agreement = Agreement with the teacher
report-agreement-figure = { $agreed } of { $checked } sure verdicts
report-agreement-checked = The bot's sure verdicts that a teacher has also marked. Appeals are among them, so this can look worse than the whole.
report-agreement-replayed = The labelled solutions were replayed in order, with the bot learning only from those that it was unsure of.
report-alone = Marked by the bot alone: { $alone } of { $solutions }.
report-reteach = What to reteach
report-help = Who needs help
report-last-week = The latest 7 days of work
report-whole = All problems
report-groups = Groups of problems
report-alike = Alike
report-ungrouped = Like no other
report-problems = Problems
report-answer = Answer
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

topic-integrals = Integrals
topic-derivatives = Derivatives
topic-matrices = Matrices
topic-vectors = Vectors
topic-complex_numbers = Complex numbers
topic-trigonometry = Trigonometry
topic-logarithms = Logarithms
topic-systems = Systems of equations
topic-inequalities = Inequalities
topic-domains = Domains of functions
topic-factorising = Factorising
topic-brackets = Expanding brackets
topic-exponential_equations = Exponential equations
topic-radical_equations = Equations with roots
topic-modulus_equations = Equations with a modulus
topic-rational_equations = Equations with fractions
topic-linear_equations = Linear equations
topic-quadratic_equations = Quadratic equations
topic-equations = Equations
topic-roots = Roots and surds
topic-simplifying = Simplifying expressions
topic-counting = Counting the ways
topic-percentages = Percentages
topic-right_triangles = Right triangles
topic-angles = Angles
topic-perimeter = Perimeter
topic-divisibility = Divisibility
topic-averages = Averages
topic-fractions = Fractions
topic-addition = Addition
topic-subtraction = Subtraction
topic-multiplication = Multiplication
topic-division = Division
topic-adding_and_subtracting = Addition and subtraction
topic-multiplying_and_dividing = Multiplication and division
method-adding_equations = by elimination
method-substitution = by substitution
method-new_variable = with a new variable
method-equation = with an equation
method-squaring = by squaring
method-discriminant = with the discriminant
method-vieta = by the sum and product of the roots
method-factorising = by factorising
method-cases = by cases
