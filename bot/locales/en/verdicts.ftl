verdict-correct = ✅ { $name }, { $problem }: correct. Well done!
verdict-incorrect = ❌ { $name }, { $problem }: not right yet. Have another look.
verdict-waiting = ⏳ { $name }, { $problem }: I have asked your teacher.
verdict-bare = ⏳ { $name }, { $problem }: please show your working. How did you get that?
verdict-unfinished = ⏳ { $name }, { $problem }: I see no mistake so far. Go on!
verdict-held = ⏳ { $name }, { $problem }: received. You will hear after the deadline.
verdict-capped = ⏳ { $name }, { $problem }: that is all your attempts for this hour, so I have not checked it. Take your time.
verdict-late = ⏰ { $name }, { $problem } no longer takes solutions. Your teacher can give you more time.
verdict-ignored = 💬 { $name }, { $problem }: this does not count as a solution, and costs no attempt.
verdict-question = 📨 { $name }, { $problem }: I have passed your question to your teacher.
verdict-by-teacher = Checked by your teacher.
verdict-appealed = 🙋 Your teacher will take a look.
verdict-changed = 🔔 There is news about your solution:
verdict-withdrawn = 🔔 { $name }, I am sorry: the tick on your solution to { $problem } was given too soon. Here is how it stands:
verdict-unreachable = 🔒 { $name }, I have your solution, but I can't write to you until you open a chat with me.
verdict-point = • “{ $quote }”: { $meaning }
point-right_answer = this is the right answer
point-wrong_answer = this is not the answer
point-wrong_unit = check the unit
point-wrong_form = the problem asks for it in another form
point-hedge = choose just one answer
point-right_step = a good step
point-wrong_arithmetic = check this calculation
point-wrong_step = look at this step again
point-unsupported = I can't see where this comes from
point-irrelevant_quantity = do you need this number?
point-key_phrase = { $sign ->
        [1] a key idea
       *[other] think about this part again
    }
point-neighbour = { $sign ->
        [1] sound reasoning
       *[other] this reasoning does not work here
    }
point-labelled = { $sign ->
        [1] your teacher accepts this
       *[other] your teacher does not accept this
    }
button-not-solution = Not a solution
button-undo = ↩️ Undo
button-disagree = 🙋 I disagree
verdict-held-until-closed = ⏳ { $name }, { $problem }: received. You will hear when your teacher closes the problem.
verdict-next-attempt = You can send it again in { $minutes } min.
button-ask-teacher = 🙋 Ask the teacher
verdict-now-private = 🔒 { $name }, { $problem }: your verdict is in your private chat with me.
verdict-upheld = 🔔 Your teacher has looked at your solution again, and the mark stays:
verdict-partial = 🟡 { $name }, { $problem }: partly right.
verdict-points = Points: { $points } of { $worth }.
verdict-candidates = ⏳ { $name }, { $problem }: choose just one answer, and show how you got it.
verdict-unfinished-late = ⏳ { $name }, { $problem }: the time is up, and this does not look finished. Your teacher has it.
verdict-problem-withdrawn = 🚫 { $name }, your teacher has withdrawn { $problem }, so it does not count.
verdict-looked-again = Your teacher has looked at it again, as you asked.
verdict-nudge = 🤔 { $nudge }
verdict-teachers-message = 💬 Your teacher says: { $text }
verdict-item-earned = • “{ $quote }”: +{ $points }
verdict-item-missed = • Missing: { $item }
button-done = 🏁 That is my answer
button-was-my-solution = ✍️ It is my solution
verdict-item-credited = • Another part of your work: +{ $points }
