trouble-cannot-write = ⚠️ I can't write to my database; the disk may be full. Free some space. Until then I take in nothing, and Telegram keeps pupils' messages for up to a day.
trouble-set-aside = ⚠️ I could not handle a message, and have set it aside. Everything else goes on. <code>mathmark doctor</code> and the log say more.
trouble-second-instance = ⚠️ Another program is using my token, and may be taking pupils' messages. Stop it, or revoke the token with @BotFather.
trouble-repeated-errors = ⚠️ I keep running into errors. <code>mathmark doctor</code> and the log say more.
