command-class = Open this group as a class
command-teachers = Choose which administrators teach
class-opened =
    <b>{ $title }</b> is now a class. Its teachers: { $teachers }.
    Teachers: open a private chat with me and send /problem. Pupils: reply to a problem with your solution.
class-no-teachers = the group's administrators
class-topic = Problems will be posted in this topic. Send /class in another to move them.
class-public-verdicts = Verdicts appear here, so a ✅ tells the whole class that what that pupil wrote is right. A teacher can make them private with one tap.
class-blind = ⚠️ I can't see ordinary messages here, only replies to me. Make me an administrator of this group. Or send /setprivacy to @BotFather, choose Disable, then remove me and add me again.
class-cannot-delete = ⚠️ To remove public solutions I must be an administrator who may delete messages.
class-private-verdicts = Verdicts are private: I remove a solution from the group and answer its author alone. Pupils, open a private chat with me once, so that I can write to you.
class-anonymous = You are writing anonymously, so I can't tell who you are. The bot's owner can tap below.
class-in-channel = A class lives in a group. Add me to this channel's discussion group, and send /class there.
button-open-class = Open the class
button-private-verdicts = 🔒 Make verdicts private
teachers-list = Administrators of <b>{ $title }</b>. Tap one to switch between teacher (🎓) and pupil who moderates (🧒).
class-channel = Problems will be posted in this group's channel, and pupils answer in the comments.
