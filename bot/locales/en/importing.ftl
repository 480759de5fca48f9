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
import-nothing = I found no solutions to add. Try again with the teachers' names in the caption.
import-too-big = This export is too big for a chat. Export it without media, or ask the bot's owner to import it on their computer.
import-failed = I could not finish reading this export. Send it again, or ask the bot's owner to import it on their computer.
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
import-leftovers = I replaced the names that I recognised. These words stayed. If one is a real person's name, tap it to hide it: { $words }
import-hidden = { $word } is hidden.
button-hide-other = 🙈 Hide another name
import-ask-names = Type the names or nicknames to hide, up to { $limit } words.
import-unknown-teachers = Nobody in that chat is called “{ $names }”, so I left that part of the caption aside.
import-flaw-cut-off = ⚠️ The file is cut off. I read it up to the break; export the chat again to get the rest.
import-flaw-damaged = ⚠️ The export is damaged or incomplete, and I could not read all of it. Export the chat again.
import-flaw-encoding = ⚠️ The file is not saved as UTF-8, so some letters may be wrong.
import-flaw-dates = ⚠️ Its dates do not show whether the day or the month comes first, so I had to guess.
import-flaw-columns = ⚠️ There seems to be a column after the messages' text. Remove it, and send the file again.
import-flaw-no-text = ⚠️ Some messages have no text in this export, so I left them out.
import-flaw-no-names = ⚠️ The export has no full list of its members, so names may have stayed in. Check the words below.
import-flaw-empty = This file is empty. Export the chat again.
import-flaw-nested = This archive holds another archive. Send me the inner one.
import-flaw-unknown-format = I could not import this file. Send the export of one chat from Telegram, WhatsApp, Discord, Slack or Viber.
import-flaw-too-big = This export unpacks into too much. Export one chat, without media.
import-flaw-unknown-teacher = I could not tell which teacher the caption means. Write the name as that chat does.
command-imported = Check or remove what was imported
imported-list = { $count ->
    [0] Nothing has been imported into { $title }. Send /import to start.
   *[other] Problems imported into { $title }: { $count }. Tap one to check its solutions.
}
imported-answer = Answer: { $answer }
imported-solutions = Solutions: { $count }. Tap ✅ or ❌ to change a mark, or 🗑 to remove a solution.
imported-remove-ask = Remove these imported problems, with their solutions and what I learnt from them? There are { $count }, starting with “{ $title }”. Pupils keep their marks.
button-imported = 🗄 Imported problems
button-remove-imported = 🗑 Remove them all
button-remove-problem = 🗑 Remove the problem
button-remove-now = Yes, remove
