command-insights = Помилки та зразковий розв’язок
command-similar = Схожі задачі
command-report = Звіт про клас
button-insights = 💡 Розбір
button-publish = 📣 Опублікувати розв’язок
button-publish-confirm = 📣 Надіслати класу
button-publish-edit = ✏️ Змінити
button-publish-write = ✏️ Написати власноруч
button-reteach-week = 📅 Що повторити: останні 7 днів
button-comment-all = 💬 { $mistake } ({ $count })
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
origin-reference = учительський
origin-solutions =
    { $count ->
        [1] учнівський
       *[other] найзрозуміліший із { $count }
    }
origin-statement = згенеровано з умови
origin-search = згенеровано за відповіддю, тож перевірте
origin-similar = згенеровано за схожою задачею, тож перевірте

reteach-week = 💡 <b>Останні 7 днів</b>
reteach-homework = 💡 <b>{ $title }</b>
reteach-deadline = ⏰ Термін задачі <b>{ $problem }</b> минув.
reteach-nothing = Повторювати нічого: тут немає робіт, позначених як неправильні.
reteach-mistakes = <b>Що повторити</b>
reteach-help = <b>Кому потрібна допомога</b>
reteach-pupils =
    { $count ->
        [one] { $count } учень
        [few] { $count } учні
       *[other] { $count } учнів
    }
reteach-unsolved = не розв’язано { $problems }
mistake-step = Хибний крок
mistake-answer = Неправильна відповідь
comment-all-ask = 💬 <b>{ $mistake }</b>. Напишіть один коментар, і його отримають: { $names }.
comment-all-public = ⚠️ Декому з них ({ $count }) я не можу написати особисто, тож коментар буде в групі, де його побачать усі.
comment-all-held = Учні, чиї оцінки чекають кінця терміну, коментаря не отримають: він виказав би оцінку.
comment-all-gone = Оцінки змінилися, і цієї помилки вже ні в кого немає. Відкрийте /insights ще раз.

similar-title = 🔗 <b>Задачі, схожі на { $problem }</b>
similar-line = <b>{ $problem }</b> · { $percent }% · { $basis }
similar-by-statement = лише за умовою
similar-by-calculation = за ходом розв’язання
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
publish-nothing = Поки замало даних: немає перевіреного розв’язку. Зарахуйте учнівський або напишіть свій.
publish-preview = Клас побачить ось це. Надіслати?
publish-title = 📘 <b>Як розв’язати { $problem }</b>
publish-generated = Розв’язок склав бот.
publish-another-method = Інший спосіб
publish-mistakes = Де легко помилитися
publish-changed = Нові роботи змінили розбір. Перегляньте його ще раз.
publish-edit = Торкніться тексту, щоб скопіювати його, змініть і надішліть мені свій розбір задачі { $problem }.
publish-write = Надішліть розв’язок задачі { $problem }. Я перевірю його й покажу вам перед публікацією.
publish-not-text = Надішліть розв’язок текстом, не довшим за { $limit } знаків.
publish-names = ⚠️ Схоже, тут є чиїсь імена: { $found }. Натисніть «Змінити», щоб прибрати їх.
publish-false = ⚠️ Схоже, тут помилка: { $found }. Натисніть «Змінити», щоб виправити.
publish-reference-left-out = ⚠️ Вашого розв’язку тут немає: у ньому є хибний рядок, бракує ходу розв’язання або він задовгий для допису.
publish-outdated = Цей текст цитує роботу, оцінка якої відтоді змінилася. Почніть знову з /insights.
publish-withdrawn = 📘 Опублікований розбір задачі { $problem } у класі «{ $title }» прибрано: змінилася оцінка учнівської роботи, яку він цитував.
publish-done = Надіслано в клас «{ $title }».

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
report-cell-partial = частина балів
report-cell-incomplete = лише відповідь або не завершено
report-cell-late = із запізненням
report-totals = Бали й оцінки
report-totals-note = Як і в журналі, зараховано спробу з найбільшою кількістю балів. Запізнілі й ще не перевірені роботи балів не дають.
report-worth = Балів: { $points }
report-agreement = Збіг з оцінками вчителя
report-agreement-figure = { $agreed } із { $checked } упевнених оцінок
report-agreement-checked = Це впевнені оцінки бота, які перевірив і вчитель. Серед них є оскаржені, тож загалом збіг може бути вищим.
report-agreement-replayed = Оцінені розв’язки програно по черзі, і бот навчався лише на тих, у яких сумнівався.
report-alone = Бот перевірив сам: { $alone } із { $solutions }.
report-reteach = Що повторити
report-help = Кому потрібна допомога
report-last-week = Останні 7 днів роботи
report-whole = Усі задачі
report-groups = Групи задач
report-alike = Схожі між собою
report-ungrouped = Без схожих
report-problems = Задачі
report-answer = Відповідь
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

topic-integrals = Інтеграли
topic-derivatives = Похідна
topic-matrices = Матриці
topic-vectors = Вектори
topic-complex_numbers = Комплексні числа
topic-trigonometry = Тригонометрія
topic-logarithms = Логарифми
topic-systems = Системи рівнянь
topic-inequalities = Нерівності
topic-domains = Область визначення
topic-factorising = Розкладання на множники
topic-brackets = Розкриття дужок
topic-exponential_equations = Показникові рівняння
topic-radical_equations = Ірраціональні рівняння
topic-modulus_equations = Рівняння з модулем
topic-rational_equations = Дробово-раціональні рівняння
topic-linear_equations = Лінійні рівняння
topic-quadratic_equations = Квадратні рівняння
topic-equations = Рівняння
topic-roots = Вирази з коренями
topic-simplifying = Спрощення виразів
topic-counting = Комбінаторика
topic-percentages = Відсотки
topic-right_triangles = Прямокутні трикутники
topic-angles = Кути
topic-perimeter = Периметр
topic-divisibility = Подільність
topic-averages = Середнє арифметичне
topic-fractions = Дроби
topic-addition = Додавання
topic-subtraction = Віднімання
topic-multiplication = Множення
topic-division = Ділення
topic-adding_and_subtracting = Додавання і віднімання
topic-multiplying_and_dividing = Множення і ділення
method-adding_equations = спосіб додавання
method-substitution = спосіб підстановки
method-new_variable = заміна змінної
method-equation = за допомогою рівняння
method-squaring = піднесення до квадрата
method-discriminant = через дискримінант
method-vieta = за теоремою Вієта
method-factorising = розкладання на множники
method-cases = розгляд випадків
