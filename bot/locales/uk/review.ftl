command-review = Перевірити те, що чекає
card-heading = <b>{ $problem }</b> · { $title } · лишилося { $left }
card-key = Відповідь: <code>{ $answer }</code>
card-appeal = 🙋 <b>{ $name }</b> просить подивитися ще раз:
card-unsure = <b>{ $name }</b> пише:
card-question = ❓ <b>{ $name }</b> запитує:
card-doubt = 🤔 Тепер я сумніваюся у своїй оцінці. <b>{ $name }</b> пише:
card-same_mistake = 💬 <b>{ $name }</b> робить помилку, яку ви вже коментували:
card-spot_check = 🎲 Вибіркова перевірка. <b>{ $name }</b> пише:
card-incomplete = Я попросив дописати, але <b>{ $name }</b> поки має лише це:
card-archive = 🗄 З архіву:
card-guess = Моє припущення: { $score ->
        [1] правильно
       *[other] неправильно
    }.
card-no-guess = Я не зміг це прочитати.
card-standing = Зараз стоїть { $sign }.
card-alike = Схожих розв’язків: { $count }. Додане виділено жирним, пропущене закреслено:
card-same-text = те саме
card-offer = Про цю помилку ви вже писали: «{ $text }»
card-how = Щоб написати учневі, надішліть відповідь на цю картку.
card-empty = 🎉 На вас нічого не чекає.
card-only-skipped = Це все, крім пропущених вами чи відкритих у колеги: { $count }. /review поверне їх.
card-no-pupil = На цій картці немає учня, якому можна написати.
comment-sent = Надіслано: { $name }.
label-saved = Збережено.
label-same = Така оцінка вже стоїть.
label-taken = Цей розв’язок уже оцінено: { $mark } ({ $name }). Ваше натискання нічого не змінило.
label-changed-text = Учень доповнив розв’язок. Подивіться, будь ласка, ще раз.
label-undone = Скасовано.
label-nothing-to-undo = Немає чого скасовувати.
button-correct = ✅ Правильно
button-incorrect = ❌ Неправильно
button-all = Усі { $count } { $sign }
button-skip = Пропустити
button-whole = Показати повністю
button-send-comment = 💬 Надіслати цей коментар
button-is-solution = Це розв’язок
button-no-reply = Відповідь не потрібна
button-review = Перевірити
digest = 📥 { $count ->
        [one] На вас чекає { $count } повідомлення від учнів.
        [few] На вас чекають { $count } повідомлення від учнів.
       *[other] На вас чекають { $count } повідомлень від учнів.
    }
digest-appeals = 🙋 Серед них апеляцій: { $count }.
digest-unreachable = 📥 Учителі, на вас чекають розв’язки. Відкрийте чат зі мною, щоб я міг повідомляти вас особисто.
card-earlier = Раніше з цим учнем:
card-moved-on = Це вже зроблено.
comment-not-text = Я можу передати лише текст. Будь ласка, наберіть коментар.
comment-public = Це побачить група, бо учень не відкрив чат зі мною.
comment-ask = Наберіть коментар до { $problem }. Його отримає <b>{ $name }</b>.
comment-too-long = У коментарі може бути щонайбільше { $limit } символів. Надішліть його двома частинами.
button-write-to = 💬 { $name }
card-nothing-learnt = Припущення поки немає: задача без відповіді, тож мене навчать ваші перші оцінки.
card-pinned = <b>{ $problem }</b> · { $title }
card-unchecked = Цих міркувань я не перевірив.
card-why = Чому питаю: { $reason }.
card-why-suggesting = Чому питаю: у цьому класі я лише пропоную оцінки.
card-why-overruled = Чому питаю: у цій задачі ви кілька разів мене виправили.
card-late = ⏰ Надіслано після терміну. Зараховується, лише якщо ви його оціните.
card-standing-by-teacher = Учитель поставив { $sign }.
card-new_item = 📋 Після вашої оцінки з’явився новий критерій. <b>{ $name }</b> пише:
card-part_credit = 🟡 За цю задачу ви даєте частину балів, а я тут не дав нічого. <b>{ $name }</b> пише:
card-same-method = Ще розв’язків цим способом: { $count }. Ваша ✅ навчить мене цього способу для них усіх.
label-a-teacher = учитель
label-overruled = ✍️ { $teacher } змінює вашу оцінку (<b>{ $name }</b>, { $problem }): було { $was }, стало { $now }.
button-open-solution = Відкрити розв’язок
command-solutions = Переглянути й змінити оцінки
button-solutions = 🗂 Розв’язки
button-by-pupil = За учнями
button-by-problem = За задачами
solutions-which-problems = 🗂 Розв’язки якої задачі у класі „<b>{ $title }</b>“ показати?
solutions-which-pupils = 🗂 Чиї розв’язки у класі „<b>{ $title }</b>“ показати?
solutions-to = 🗂 Розв’язки задачі <b>{ $problem }</b>: <i>{ $statement }</i>
solutions-from = 🗂 <b>{ $name }</b>: розв’язки, спершу найновіші.
solutions-how = Натисніть, щоб прочитати розв’язок чи змінити оцінку. { $sign } — оцінка, яку я поставив сам.
solutions-none = Розв’язків поки немає.
