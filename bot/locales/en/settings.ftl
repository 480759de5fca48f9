command-settings = Class settings
settings-panel =
    ⚙️ <b>{ $title }</b>
    The class's clock says { $now }. Tap a setting to change it.
setting-verdict_mode = Verdicts: { $value }
setting-working_required = Working required: { $value }
setting-attempts_per_hour = Attempts an hour: { $value }
setting-target_agreement = Target agreement: { $value }
setting-reaction_labels = Mark with 👍 👎: { $value }
setting-language = Language: { $value }
setting-time_zone = Time zone: { $value }
setting-mode-chat = in the chat
setting-mode-private = in private
setting-mode-held = after the deadline
setting-mode-suggest = suggested to teachers
setting-yes = yes
setting-no = no
setting-no-limit = no limit
setting-about-verdict_mode =
    <b>In the chat</b>: I reply at once, and the class sees whose solution is right.
    <b>In private</b>: I remove a solution from the group and answer its author alone.
    <b>After the deadline</b>: pupils hear once the problem is due or closed.
    <b>Suggested to teachers</b>: I give no verdict alone, and you see my guess in /review.
setting-about-working_required = Must pupils show their working? If so, I ask for it when I get a bare answer, and give no hint of whether that answer is right.
setting-about-attempts_per_hour = How many solutions to one problem may a pupil send in an hour? A limit keeps guessing from paying.
setting-about-target_agreement = How often should the verdicts that I give alone agree with yours? The higher the figure, the more often I ask you.
setting-about-reaction_labels = Should a teacher's 👍 or 👎 on a solution in the group mark it? Leave this off if you use 👍 to say “seen”.
setting-about-language = Which language shall I use in the group? In private I follow each person's Telegram setting.
setting-about-time_zone = Deadlines are read and shown in the class's time zone. Those already set keep their moment. Tap a zone, or type a capital city or an offset such as UTC+2.
setting-unknown-zone = I don't know that time zone. Type a large city in it, a name such as Asia/Kolkata, or whole hours such as UTC+2.
setting-no-reactions = ⚠️ Telegram shows reactions only to administrators. Make me an administrator of the group.
button-points-settings = 🎯 Points and homework
settings-points = 🎯 Points and homework in <b>{ $title }</b>.
settings-thresholds = Grades: { $steps }. Anything lower is { $lowest }.
setting-scale = Scale: { $value }
setting-scale-points = points
setting-scale-per_cent = per cent
setting-scale-twelve = 1 to 12
setting-scale-five = 2 to 5
setting-scale-letters = letters
setting-about-scale = On which scale shall I turn a homework's points into a grade? The points stay as they are, and you can change the scale at any time.
setting-reminders = Reminders: { $value }
setting-about-reminders = Shall I send one private reminder before a homework's deadline to each pupil with work left? I never send it at night.
setting-missed_items_shown = Missed items shown: { $value }
setting-about-missed_items_shown = When may pupils see which items of a rubric they missed? At once, that is a hint. Otherwise they see only their points and their own words, until the problem is due or closed.
button-thresholds = Change the thresholds
button-usual-thresholds = Use the usual ones
thresholds-ask = Type the least per cent for each of the grades { $grades }. Now they are <code>{ $example }</code>. To change just one, type it like <code>{ $best }: 92</code>.
thresholds-unread = I need { $count } numbers from 1 to 100, each lower than the one before, such as <code>{ $example }</code>. Nothing has changed.
setting-at-once = at once
setting-when-closed = after the deadline
