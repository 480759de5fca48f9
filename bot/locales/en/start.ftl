command-help = How it works
start-owner-claimed = You are now this bot's owner.
start-owner-link-used = That link has been used, or is from an earlier run. The console shows the current one.
help-owner =
    <b>To open a class</b>
    1. Add me to the class's group, as an administrator.
    2. Send /class there.
help-teacher =
    <b>I mark solutions, and ask you when I am not sure.</b>
    To set a problem, send me:
    <code>/problem What is 15% of 80?
    Answer: 12</code>
    Each ✅ or ❌ that you tap, in /review or in the group, teaches me that problem.
help-pupil =
    <b>I check your maths solutions.</b>
    Reply to a problem, or start with its number (#3). Show your working.
    ✅ correct
    ❌ not yet: try again
    ⏳ wait, or add more
    If I am wrong, tap “I disagree”. Questions go to your teacher.
help-more = Also: { $commands }
shortcut-problem = 📝 New problem
shortcut-review = 📥 Review
shortcut-problems = 🗂 Problems
shortcut-gradebook = 📒 Gradebook
shortcut-stats = 📊 Stats
shortcut-settings = ⚙️ Settings
