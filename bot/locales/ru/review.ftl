command-review = Проверить то, что ждёт
card-heading = <b>{ $problem }</b> · { $title } · осталось { $left }
card-key = Ответ: <code>{ $answer }</code>
card-appeal = 🙋 <b>{ $name }</b> просит посмотреть ещё раз:
card-unsure = <b>{ $name }</b> пишет:
card-question = ❓ <b>{ $name }</b> спрашивает:
card-doubt = 🤔 Теперь я сомневаюсь в своей оценке. <b>{ $name }</b> пишет:
card-same_mistake = 💬 <b>{ $name }</b> делает ошибку, которую вы уже комментировали:
card-spot_check = 🎲 Выборочная проверка. <b>{ $name }</b> пишет:
card-incomplete = Я попросил дописать, но <b>{ $name }</b> пока пишет только это:
card-archive = 🗄 Из архива:
card-guess = Моё предположение: { $score ->
        [1] верно
       *[other] неверно
    }.
card-no-guess = Я не смог это прочитать.
card-standing = Сейчас стоит { $sign }.
card-alike = Похожих решений: { $count }. Добавленное выделено жирным, пропущенное зачёркнуто:
card-same-text = то же самое
card-offer = Об этой ошибке вы уже писали: «{ $text }»
card-how = Чтобы написать ученику, ответьте на эту карточку.
card-empty = 🎉 Вас ничего не ждёт.
card-only-skipped = Это всё, кроме пропущенных вами или открытых у коллеги: { $count }. /review вернёт их.
card-no-pupil = На этой карточке нет ученика, которому можно написать.
comment-sent = Отправлено: { $name }.
label-saved = Сохранено.
label-same = Такая оценка уже стоит.
label-taken = Это решение уже оценено: { $mark } ({ $name }). Ваше нажатие ничего не изменило.
label-changed-text = Ученик дополнил решение. Посмотрите, пожалуйста, ещё раз.
label-undone = Отменено.
label-nothing-to-undo = Нечего отменять.
button-correct = ✅ Верно
button-incorrect = ❌ Неверно
button-all = Все { $count } { $sign }
button-skip = Пропустить
button-whole = Показать полностью
button-send-comment = 💬 Отправить этот комментарий
button-is-solution = Это решение
button-no-reply = Ответ не нужен
button-review = Проверить
digest = 📥 { $count ->
        [one] Вас ждёт { $count } сообщение от учеников.
        [few] Вас ждут { $count } сообщения от учеников.
       *[other] Вас ждут { $count } сообщений от учеников.
    }
digest-appeals = 🙋 Среди них апелляций: { $count }.
digest-unreachable = 📥 Учителя, вас ждут решения. Откройте чат со мной, чтобы я мог сообщать вам лично.
card-earlier = Ранее с этим учеником:
card-moved-on = Это уже сделано.
comment-not-text = Я могу передать только текст. Пожалуйста, наберите комментарий.
comment-public = Это увидит группа: ученик не открыл чат со мной.
comment-ask = Наберите комментарий к { $problem }. Его получит <b>{ $name }</b>.
comment-too-long = В комментарии может быть не больше { $limit } символов. Отправьте его двумя частями.
button-write-to = 💬 { $name }
card-nothing-learnt = Предположения пока нет: задача без ответа, поэтому меня научат ваши первые оценки.
card-pinned = <b>{ $problem }</b> · { $title }
card-unchecked = Эти рассуждения я не проверил.
card-why = Почему спрашиваю: { $reason }.
card-why-suggesting = Почему спрашиваю: в этом классе я только предлагаю оценки.
card-why-overruled = Почему спрашиваю: в этой задаче вы несколько раз меня исправили.
card-late = ⏰ Отправлено после срока. Засчитывается, только если вы его оцените.
card-standing-by-teacher = Учитель поставил { $sign }.
card-new_item = 📋 После вашей оценки появился новый критерий. <b>{ $name }</b> пишет:
card-part_credit = 🟡 За эту задачу вы даёте часть баллов, а я здесь не дал ничего. <b>{ $name }</b> пишет:
card-same-method = Ещё решений этим способом: { $count }. Ваша ✅ научит меня этому способу для них всех.
label-a-teacher = учитель
label-overruled = ✍️ { $teacher } меняет вашу оценку (<b>{ $name }</b>, { $problem }): было { $was }, стало { $now }.
button-open-solution = Открыть решение
command-solutions = Посмотреть и изменить оценки
button-solutions = 🗂 Решения
button-by-pupil = По ученикам
button-by-problem = По задачам
solutions-which-problems = 🗂 Решения какой задачи в классе „<b>{ $title }</b>“ показать?
solutions-which-pupils = 🗂 Чьи решения в классе „<b>{ $title }</b>“ показать?
solutions-to = 🗂 Решения задачи <b>{ $problem }</b>: <i>{ $statement }</i>
solutions-from = 🗂 <b>{ $name }</b>: решения, сначала самые новые.
solutions-how = Нажмите, чтобы прочитать решение или изменить оценку. { $sign } — оценка, которую я поставил сам.
solutions-none = Решений пока нет.
