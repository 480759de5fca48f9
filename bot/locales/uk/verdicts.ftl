verdict-correct = ✅ { $name }, { $problem }: правильно. Чудово!
verdict-incorrect = ❌ { $name }, { $problem }: поки що неправильно. Поглянь іще раз.
verdict-waiting = ⏳ { $name }, { $problem }: я запитав учителя.
verdict-bare = ⏳ { $name }, { $problem }: покажи, будь ласка, хід розв’язання. Як це вийшло?
verdict-unfinished = ⏳ { $name }, { $problem }: поки що помилок не бачу. Продовжуй!
verdict-held = ⏳ { $name }, { $problem }: отримано. Результат буде, коли мине термін.
verdict-capped = ⏳ { $name }, { $problem }: спроби на цю годину вичерпано, тож я не перевіряв. Не поспішай.
verdict-late = ⏰ { $name }, розв’язки до { $problem } вже не приймаються. Учитель може дати тобі більше часу.
verdict-ignored = 💬 { $name }, { $problem }: це не вважається розв’язком, спробу не витрачено.
verdict-question = 📨 { $name }, { $problem }: я передав твоє запитання вчителю.
verdict-by-teacher = Перевірено вчителем.
verdict-appealed = 🙋 Учитель подивиться.
verdict-changed = 🔔 Є новини про твій розв’язок:
verdict-withdrawn = 🔔 { $name }, вибач: твій розв’язок до { $problem } зарахували передчасно. Ось як є зараз:
verdict-unreachable = 🔒 { $name }, твій розв’язок у мене, але я не можу тобі написати, доки ти не відкриєш чат зі мною.
verdict-point = • «{ $quote }»: { $meaning }
point-right_answer = це правильна відповідь
point-wrong_answer = відповідь не така
point-wrong_unit = перевір одиниці вимірювання
point-wrong_form = у задачі просять записати інакше
point-hedge = вибери одну відповідь
point-right_step = правильний крок
point-wrong_arithmetic = перевір це обчислення
point-wrong_step = поглянь на цей крок іще раз
point-unsupported = не бачу, звідки це взялося
point-irrelevant_quantity = чи потрібне тут це число?
point-key_phrase = { $sign ->
        [1] ключова думка
       *[other] подумай над цим іще раз
    }
point-neighbour = { $sign ->
        [1] слушне міркування
       *[other] таке міркування тут не працює
    }
point-labelled = { $sign ->
        [1] учитель таке зараховує
       *[other] учитель такого не зараховує
    }
button-not-solution = Не розв’язок
button-undo = ↩️ Скасувати
button-disagree = 🙋 Не погоджуюсь
verdict-held-until-closed = ⏳ { $name }, { $problem }: отримано. Результат буде, коли вчитель закриє задачу.
verdict-next-attempt = Надіслати ще раз можна за { $minutes } хв.
button-ask-teacher = 🙋 Покликати вчителя
verdict-now-private = 🔒 { $name }, { $problem }: результат — у твоєму особистому чаті зі мною.
verdict-upheld = 🔔 Учитель ще раз переглянув твій розв’язок, і оцінка не змінилася:
verdict-partial = 🟡 { $name }, { $problem }: частково правильно.
verdict-points = Бали: { $points } з { $worth }.
verdict-candidates = ⏳ { $name }, { $problem }: вибери одну відповідь і покажи, як вона вийшла.
verdict-unfinished-late = ⏳ { $name }, { $problem }: час вийшов, а розв’язок, здається, не закінчено. Він у вчителя.
verdict-problem-withdrawn = 🚫 { $name }, учитель зняв задачу { $problem }, тож вона не враховується.
verdict-looked-again = Учитель переглянув розв’язок іще раз на твоє прохання.
verdict-nudge = 🤔 { $nudge }
verdict-teachers-message = 💬 Учитель каже: { $text }
verdict-item-earned = • «{ $quote }»: +{ $points }
verdict-item-missed = • Бракує: { $item }
button-done = 🏁 Це моя відповідь
button-was-my-solution = ✍️ Це мій розв’язок
verdict-item-credited = • Інша частина твого розв’язку: +{ $points }
