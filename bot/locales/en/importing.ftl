command-import = Learn from an exported chat
import-ask =
    Send me the export of an old class chat as a file: Telegram (result.json), WhatsApp, Discord or Slack. I will find its problems, solutions and marks, and take the names out.

    You may list its teachers in the caption, with commas between them.
import-found =
    <b>Messages read: { $messages }</b>
    Problems: { $problems }
    ✅ Correct solutions: { $correct }
    ❌ Incorrect: { $incorrect }
    ⏳ Without a clear mark: { $unlabelled }
import-teachers = I took these for the teachers: { $names }. If that is wrong, send the file again with their names in the caption.
import-pictures = Solutions skipped because they or their problem are pictures: { $count }.
import-leftovers = I replaced the names that I recognised. Check that these words are not names: { $words }
import-nothing = I found no solutions to add. Try again with the teachers' names in the caption.
import-unreadable =
    I could not import this file. Send the export of one chat from Telegram, WhatsApp, Discord or Slack. If you name teachers in the caption, write them as that chat does.

    { $why }
import-too-big = This export is too big for a chat. Export it without media, or ask the bot's owner to load it with the mathmark import command.
import-failed = I could not finish reading this export. Send it again, or ask the bot's owner to load it with the mathmark import command.
import-not-received = Telegram would not give me this file. Please send it again.
import-add = Add to { $title }
import-done =
    Added to the archive of { $title }.
    Problems: { $problems }
    Marked solutions: { $labelled }
    Waiting in /review, after live work: { $unlabelled }
    Already there: { $known }
import-head-start = 🗄 I have met this problem before, so it starts with { $count ->
    [one] one label
   *[other] { $count } labels
}.
