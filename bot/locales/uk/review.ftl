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
    } ({ $percent }%).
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
label-taken = Учитель уже оцінив цей розв’язок.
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
card-use-buttons = Щоб оцінити, натисніть кнопку на картці. Відповідь на картку йде учневі як коментар.
card-nothing-learnt = Припущення поки немає: задача без відповіді, тож мене навчать ваші перші оцінки.
