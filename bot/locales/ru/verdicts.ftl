verdict-correct = ✅ { $name }, { $problem }: верно. Отлично!
verdict-incorrect = ❌ { $name }, { $problem }: пока неверно. Посмотри ещё раз.
verdict-waiting = ⏳ { $name }, { $problem }: я спросил учителя.
verdict-bare = ⏳ { $name }, { $problem }: покажи, пожалуйста, ход решения. Как это получилось?
verdict-unfinished = ⏳ { $name }, { $problem }: пока ошибок не вижу. Продолжай!
verdict-held = ⏳ { $name }, { $problem }: получено. Результат будет, когда выйдет срок.
verdict-capped = ⏳ { $name }, { $problem }: попытки на этот час закончились, поэтому я не проверял. Не спеши.
verdict-late = ⏰ { $name }, решения к { $problem } уже не принимаются. Учитель может дать тебе больше времени.
verdict-ignored = 💬 { $name }, { $problem }: это не считается решением, попытка не потрачена.
verdict-question = 📨 { $name }, { $problem }: я передал твой вопрос учителю.
verdict-by-teacher = Проверено учителем.
verdict-appealed = 🙋 Учитель посмотрит.
verdict-changed = 🔔 Есть новости о твоём решении:
verdict-withdrawn = 🔔 { $name }, извини: твоё решение к { $problem } засчитали слишком рано. Вот как обстоит дело:
verdict-unreachable = 🔒 { $name }, твоё решение у меня, но я не могу тебе написать, пока ты не откроешь чат со мной.
verdict-point = • «{ $quote }»: { $meaning }
point-right_answer = это верный ответ
point-wrong_answer = ответ не такой
point-wrong_unit = проверь единицы измерения
point-wrong_form = в задаче просят записать иначе
point-hedge = выбери один ответ
point-right_step = верный шаг
point-wrong_arithmetic = проверь это вычисление
point-wrong_step = посмотри на этот шаг ещё раз
point-unsupported = не вижу, откуда это взялось
point-irrelevant_quantity = нужно ли здесь это число?
point-key_phrase = { $sign ->
        [1] ключевая мысль
       *[other] подумай над этим ещё раз
    }
point-neighbour = { $sign ->
        [1] верное рассуждение
       *[other] такое рассуждение здесь не работает
    }
point-labelled = { $sign ->
        [1] учитель такое засчитывает
       *[other] учитель такое не засчитывает
    }
button-not-solution = Не решение
button-undo = ↩️ Отменить
button-disagree = 🙋 Не соглашусь
verdict-held-until-closed = ⏳ { $name }, { $problem }: получено. Результат будет, когда учитель закроет задачу.
verdict-next-attempt = Отправить ещё раз можно через { $minutes } мин.
button-ask-teacher = 🙋 Позвать учителя
verdict-now-private = 🔒 { $name }, { $problem }: результат — в твоём личном чате со мной.
verdict-upheld = 🔔 Учитель ещё раз посмотрел твоё решение, и оценка не изменилась:
verdict-partial = 🟡 { $name }, { $problem }: частично верно.
verdict-points = Баллы: { $points } из { $worth }.
verdict-candidates = ⏳ { $name }, { $problem }: выбери один ответ и покажи, как он получился.
verdict-unfinished-late = ⏳ { $name }, { $problem }: время вышло, а решение, кажется, не закончено. Оно у учителя.
verdict-problem-withdrawn = 🚫 { $name }, учитель снял задачу { $problem }, поэтому она не учитывается.
verdict-looked-again = Учитель посмотрел решение ещё раз по твоей просьбе.
verdict-nudge = 🤔 { $nudge }
verdict-teachers-message = 💬 Учитель говорит: { $text }
verdict-item-earned = • «{ $quote }»: +{ $points }
verdict-item-missed = • Не хватает: { $item }
button-done = 🏁 Это мой ответ
button-was-my-solution = ✍️ Это моё решение
verdict-item-credited = • Другая часть твоего решения: +{ $points }
