command-stats = Taps saved, and how often we agree
stats-title = 📊 <b>{ $title }</b>
stats-empty = No solutions have come in yet.
stats-savings =
    Solutions: { $solutions }, of which marked: { $marked }.
    Teachers' taps: { $taps }. <b>Taps saved: { $saved }.</b>
stats-no-checks = 🎲 No spot checks are done yet. /review offers a few of the verdicts that I gave alone.
stats-spot-checks = 🎲 Spot checks: you agreed with <b>{ $agreed } of { $checks } ({ $percent }%)</b>. The target is { $target }%.
stats-few-checks = That is still too few to judge by.
stats-other-checks = Other sure verdicts that you looked at, appeals included: you agreed with { $agreed } of { $checks }.
stats-problems = Marked without you, in the latest problems:
stats-problem = <b>{ $problem }</b>: { $automatic } of { $total }
stats-asking-more = ⚠️ you overruled me, so I ask more
stats-asking-always = 🛑 I ask about each one until we agree again
button-review-count = Review ({ $count })
