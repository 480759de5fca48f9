command-review = Mark what awaits you
card-heading = <b>{ $problem }</b> · { $title } · { $left } to go
card-key = Answer: <code>{ $answer }</code>
card-appeal = 🙋 <b>{ $name }</b> asks you to look again:
card-unsure = <b>{ $name }</b> wrote:
card-question = ❓ <b>{ $name }</b> asks:
card-doubt = 🤔 I gave <b>{ $name }</b> a verdict that I now doubt:
card-same_mistake = 💬 <b>{ $name }</b> made a mistake that you have commented on:
card-spot_check = 🎲 A spot check. <b>{ $name }</b> wrote:
card-incomplete = I asked <b>{ $name }</b> for more, and so far have only this:
card-archive = 🗄 From the archive:
card-guess = My guess: { $score ->
        [1] correct
       *[other] incorrect
    } ({ $percent }%).
card-no-guess = I could not read this one.
card-standing = It stands as { $sign }.
card-alike = { $count } more like it. Added words are bold, and missing ones struck out:
card-same-text = the same
card-offer = You wrote about this mistake before: “{ $text }”
card-how = Reply to this card to write to the pupil.
card-empty = 🎉 Nothing awaits you.
card-only-skipped = That is all but { $count } that you skipped or a colleague has open. /review brings them back.
card-no-pupil = There is no pupil on this card to write to.
comment-sent = Sent to { $name }.
label-saved = Saved.
label-same = It is already marked so.
label-taken = A teacher has already marked this one.
label-changed-text = The pupil has added to this solution. Please look again.
label-undone = Undone.
label-nothing-to-undo = There is nothing to undo.
button-correct = ✅ Correct
button-incorrect = ❌ Incorrect
button-all = All { $count } { $sign }
button-skip = Skip
button-whole = Show it whole
button-send-comment = 💬 Send that comment
button-is-solution = It is a solution
button-no-reply = No reply needed
button-review = Review
digest = 📥 { $count ->
        [one] { $count } message from a pupil awaits you.
       *[other] { $count } messages from pupils await you.
    }
digest-appeals = 🙋 Appeals among them: { $count }.
digest-unreachable = 📥 Teachers: solutions await you. Open a chat with me, so that I can tell you privately.
card-earlier = Earlier with this pupil:
card-moved-on = That one is done.
comment-not-text = I can pass on only text. Please type your comment.
comment-public = It will appear in the group, as they have no chat with me.
comment-ask = Type your comment for <b>{ $name }</b> about { $problem }.
comment-too-long = A comment can have at most { $limit } characters. Please send it in two parts.
button-write-to = 💬 Write to { $name }
card-use-buttons = To mark a card, tap one of its buttons. A reply to it goes to the pupil as a comment.
card-nothing-learnt = No guess yet: this problem has no answer, so your first taps will teach me.
