command-insights = Помилки та зразковий розв’язок
command-similar = Схожі задачі
command-report = Звіт про клас
button-insights = 💡 Розбір
button-publish = 📣 Опублікувати розв’язок
button-publish-confirm = 📣 Надіслати класу
button-similar = 🔗 Схожі задачі
button-phrases = 🏷 Ключові фрази
button-confirm-answer = ✅ Відповідь: { $answer }

insights-pick = Яка задача?
insights-no-problems = Поки замало даних: у цьому класі немає задач. Задайте першу командою /problem.
insights-no-such-problem = У цьому класі немає задачі { $problem }.
insights-title = 💡 <b>{ $problem }</b> { $statement }
insights-not-enough = Поки замало даних. Потрібна відповідь, розв’язання або кілька перевірених робіт.
insights-irrelevant = <b>Зайве в умові:</b> { $phrases }
insights-irrelevant-guess = <b>Мабуть, зайве в умові:</b> { $phrases }
insights-ideal = <b>Зразковий розв’язок</b> · { $origin }
insights-another-method = <b>Інший спосіб</b> · { $origin }
insights-mistakes = <b>Типові помилки</b>
insights-mistake = { $count }× { $step } — { $fault }
origin-reference = учительський
origin-solutions =
    { $count ->
        [1] учнівський
       *[other] найзрозуміліший із { $count }
    }
origin-statement = згенеровано з умови
origin-search = згенеровано за відповіддю, тож перевірте
origin-similar = згенеровано за схожою задачею, тож перевірте
fault-irrelevant_quantity = використано зайве число
fault-arithmetic = помилка в обчисленні
fault-step = хибний крок
fault-answer = неправильна відповідь

similar-title = 🔗 <b>Задачі, схожі на { $problem }</b>
similar-line = <b>{ $problem }</b> · { $percent }% · { $basis }
similar-by-statement = лише за умовою
similar-none = Поки замало даних: серед інших ваших задач немає схожої.
similar-groups = <b>Групи задач</b>

phrases-title =
    🏷 <b>Ключові фрази задачі { $problem }</b>
    ➕ трапляється у правильних розв’язках, ➖ — у неправильних. Відсоток показує, наскільки надійно. Торкніться фрази, щоб вимкнути її (🚫) або знову ввімкнути.
phrases-none = Поки замало даних: фраза з’являється, коли вона є у двох перевірених роботах.
phrases-off = Вимкнено. Уже виставлені оцінки не зміняться.
phrases-on = Увімкнено.

head-start-offer = 🚀 { $problem } схожа на { $source } з іншими числами. Якщо розв’язати так само:
head-start-differs = ⚠️ { $problem } — це начебто { $source } з іншими числами, але такий самий розв’язок не дає вашої відповіді:
head-start-carried =
    🚀 { $problem } розв’язується так само, як { $source }. { $count ->
        [one] Я вже знаю { $count } хибний крок, за яким варто стежити.
        [few] Я вже знаю { $count } хибні кроки, за якими варто стежити.
       *[other] Я вже знаю { $count } хибних кроків, за якими варто стежити.
    }

publish-still-open = { $problem } для когось іще відкрита. Спершу закрийте її, щоб ніхто не списав розв’язок.
publish-nothing = Поки замало даних: немає ні розв’язку, ні типових помилок.
publish-preview = Клас побачить ось це. Надіслати?
publish-title = 📘 <b>Як розв’язати { $problem }</b>
publish-generated = Розв’язок склав бот.
publish-another-method = <b>Інший спосіб</b>
publish-mistakes = <b>Де легко помилитися</b>
publish-changed = Нові роботи змінили розбір. Перегляньте його ще раз.
publish-done = Надіслано в «{ $title }».

report-caption = { $title }: відкрийте у браузері. У звіті є імена учнів, тож він лише для вчителів.
report-title = Звіт про клас
report-summary = Задач: { $problems } · Учнів: { $pupils } · Розв’язків: { $solutions }
report-not-enough = Поки замало даних.
report-marks = Учні та задачі
report-pupil = Учень
report-solved = Розв’язано
report-no-authors = Поки замало даних: жоден розв’язок не має автора.
report-cell-correct = правильно одразу
report-cell-retried = правильно не з першої спроби
report-cell-incorrect = неправильно
report-cell-waiting = не перевірено
report-cell-nothing = нічого не надіслано
report-agreement = Збіг з оцінками вчителя
report-agreement-figure = { $agreed } із { $checked } упевнених оцінок
report-agreement-checked = Це впевнені оцінки бота, які перевірив і вчитель. Серед них є оскаржені, тож загалом збіг може бути вищим.
report-agreement-replayed = Оцінені розв’язки програно по черзі, і бот навчався лише на тих, у яких сумнівався.
report-alone = Бот перевірив сам: { $alone } із { $solutions }.
report-groups = Групи задач
report-ungrouped = Без схожих
report-problems = Задачі
report-answer = Відповідь
report-tally = правильно: { $correct } · неправильно: { $incorrect } · не перевірено: { $waiting }
report-irrelevant = Зайве в умові
report-irrelevant-guess = Мабуть, зайве в умові
report-ideal = Зразковий розв’язок
report-mistakes = Типові помилки
report-similar = Схожі задачі
report-solutions = Розв’язки
report-more = Не показано: { $count }.
report-by-teacher = перевірив учитель
report-by-bot = перевірив бот
report-legend-for = свідчить на користь розв’язку
report-legend-against = свідчить проти
report-legend-irrelevant = зайве число
