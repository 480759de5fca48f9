command-insights = Ошибки и образцовое решение
command-similar = Похожие задачи
command-report = Отчёт о классе
button-insights = 💡 Разбор
button-publish = 📣 Опубликовать решение
button-publish-confirm = 📣 Отправить классу
button-publish-edit = ✏️ Изменить
button-publish-write = ✏️ Написать самостоятельно
button-reteach-week = 📅 Что повторить: последние 7 дней
button-comment-all = 💬 { $mistake } ({ $count })
button-similar = 🔗 Похожие задачи
button-phrases = 🏷 Ключевые фразы
button-confirm-answer = ✅ Ответ: { $answer }

insights-pick = Какая задача?
insights-no-problems = Пока мало данных: в этом классе нет задач. Задайте первую командой /problem.
insights-no-such-problem = В этом классе нет задачи { $problem }.
insights-title = 💡 <b>{ $problem }</b> { $statement }
insights-not-enough = Пока мало данных. Нужен ответ, решение или несколько проверенных работ.
insights-irrelevant = <b>Лишнее в условии:</b> { $phrases }
insights-irrelevant-guess = <b>Вероятно, лишнее в условии:</b> { $phrases }
insights-ideal = <b>Образцовое решение</b> · { $origin }
insights-another-method = <b>Другой способ</b> · { $origin }
origin-reference = учительское
origin-solutions =
    { $count ->
        [1] ученическое
       *[other] самое понятное из { $count }
    }
origin-statement = сгенерировано из условия
origin-search = сгенерировано по ответу, поэтому проверьте
origin-similar = сгенерировано по похожей задаче, поэтому проверьте

reteach-week = 💡 <b>Последние 7 дней</b>
reteach-homework = 💡 <b>{ $title }</b>
reteach-deadline = ⏰ Срок задачи <b>{ $problem }</b> истёк.
reteach-nothing = Повторять нечего: здесь нет работ, отмеченных как неверные.
reteach-mistakes = <b>Что повторить</b>
reteach-help = <b>Кому нужна помощь</b>
reteach-pupils =
    { $count ->
        [one] { $count } ученик
        [few] { $count } ученика
       *[other] { $count } учеников
    }
reteach-unsolved = не решено { $problems }
mistake-step = Неверный шаг
mistake-answer = Неверный ответ
comment-all-ask = 💬 <b>{ $mistake }</b>. Напишите один комментарий, и его получат: { $names }.
comment-all-public = ⚠️ Некоторым из них ({ $count }) я не могу написать лично, поэтому комментарий будет в группе, где его увидят все.
comment-all-held = Ученики, чьи оценки ждут конца срока, комментария не получат: он выдал бы оценку.
comment-all-gone = Оценки изменились, и этой ошибки уже ни у кого нет. Откройте /insights ещё раз.

similar-title = 🔗 <b>Задачи, похожие на { $problem }</b>
similar-line = <b>{ $problem }</b> · { $percent }% · { $basis }
similar-by-statement = только по условию
similar-by-calculation = по ходу решения
similar-none = Пока мало данных: среди других ваших задач нет похожей.
similar-groups = <b>Группы задач</b>

phrases-title =
    🏷 <b>Ключевые фразы задачи { $problem }</b>
    ➕ встречается в верных решениях, ➖ — в неверных. Процент показывает, насколько надёжно. Нажмите на фразу, чтобы выключить её (🚫) или снова включить.
phrases-none = Пока мало данных: фраза появляется, когда она есть в двух проверенных работах.
phrases-off = Выключено. Уже выставленные оценки не изменятся.
phrases-on = Включено.

head-start-offer = 🚀 { $problem } похожа на { $source } с другими числами. Если решить так же:
head-start-differs = ⚠️ { $problem } — это как будто { $source } с другими числами, но такое же решение не даёт вашего ответа:
head-start-carried =
    🚀 { $problem } решается так же, как { $source }. { $count ->
        [one] Я уже знаю { $count } неверный шаг, за которым стоит следить.
        [few] Я уже знаю { $count } неверных шага, за которыми стоит следить.
       *[other] Я уже знаю { $count } неверных шагов, за которыми стоит следить.
    }

publish-still-open = { $problem } для кого-то ещё открыта. Сначала закройте её, чтобы никто не списал решение.
publish-nothing = Пока мало данных: нет проверенного решения. Засчитайте ученическое или напишите своё.
publish-preview = Класс увидит вот это. Отправить?
publish-title = 📘 <b>Как решить { $problem }</b>
publish-generated = Решение составил бот.
publish-another-method = Другой способ
publish-mistakes = Где легко ошибиться
publish-changed = Новые работы изменили разбор. Посмотрите его ещё раз.
publish-edit = Нажмите на текст, чтобы скопировать его, измените и пришлите мне свой разбор задачи { $problem }.
publish-write = Пришлите решение задачи { $problem }. Я проверю его и покажу вам перед публикацией.
publish-not-text = Пришлите решение текстом не длиннее { $limit } знаков.
publish-names = ⚠️ Похоже, здесь есть чьи-то имена: { $found }. Нажмите «Изменить», чтобы убрать их.
publish-false = ⚠️ Похоже, здесь ошибка: { $found }. Нажмите «Изменить», чтобы исправить.
publish-reference-left-out = ⚠️ Вашего решения здесь нет: в нём есть неверная строка, нет хода решения или оно слишком длинное для сообщения.
publish-outdated = Этот текст цитирует работу, оценка которой с тех пор изменилась. Начните заново с /insights.
publish-withdrawn = 📘 Опубликованный разбор задачи { $problem } в классе «{ $title }» убран: изменилась оценка ученической работы, которую он цитировал.
publish-done = Отправлено в класс «{ $title }».

report-caption = { $title }: откройте в браузере. В отчёте есть имена учеников, поэтому он только для учителей.
report-title = Отчёт о классе
report-summary = Задач: { $problems } · Учеников: { $pupils } · Решений: { $solutions }
report-not-enough = Пока мало данных.
report-marks = Ученики и задачи
report-pupil = Ученик
report-solved = Решено
report-no-authors = Пока мало данных: ни у одного решения нет автора.
report-cell-correct = верно сразу
report-cell-retried = верно не с первой попытки
report-cell-incorrect = неверно
report-cell-waiting = не проверено
report-cell-nothing = ничего не прислано
report-cell-partial = часть баллов
report-cell-incomplete = только ответ или не закончено
report-cell-late = с опозданием
report-totals = Баллы и оценки
report-totals-note = Как и в журнале, засчитана попытка с наибольшим числом баллов. Опоздавшие и ещё не проверенные работы баллов не дают.
report-worth = Баллов: { $points }
report-agreement = Совпадение с оценками учителя
report-agreement-figure = { $agreed } из { $checked } уверенных оценок
report-agreement-checked = Это уверенные оценки бота, которые проверил и учитель. Среди них есть оспоренные, поэтому в целом совпадение может быть выше.
report-agreement-replayed = Оценённые решения проиграны по очереди, и бот учился только на тех, в которых сомневался.
report-alone = Бот проверил сам: { $alone } из { $solutions }.
report-reteach = Что повторить
report-help = Кому нужна помощь
report-last-week = Последние 7 дней работы
report-whole = Все задачи
report-groups = Группы задач
report-alike = Похожие между собой
report-ungrouped = Без похожих
report-problems = Задачи
report-answer = Ответ
report-irrelevant = Лишнее в условии
report-irrelevant-guess = Вероятно, лишнее в условии
report-ideal = Образцовое решение
report-mistakes = Типичные ошибки
report-similar = Похожие задачи
report-solutions = Решения
report-more = Не показано: { $count }.
report-by-teacher = проверил учитель
report-by-bot = проверил бот
report-legend-for = говорит в пользу решения
report-legend-against = говорит против
report-legend-irrelevant = лишнее число

topic-integrals = Интегралы
topic-derivatives = Производная
topic-matrices = Матрицы
topic-vectors = Векторы
topic-complex_numbers = Комплексные числа
topic-trigonometry = Тригонометрия
topic-logarithms = Логарифмы
topic-systems = Системы уравнений
topic-inequalities = Неравенства
topic-domains = Область определения
topic-factorising = Разложение на множители
topic-brackets = Раскрытие скобок
topic-exponential_equations = Показательные уравнения
topic-radical_equations = Иррациональные уравнения
topic-modulus_equations = Уравнения с модулем
topic-rational_equations = Дробно-рациональные уравнения
topic-linear_equations = Линейные уравнения
topic-quadratic_equations = Квадратные уравнения
topic-equations = Уравнения
topic-roots = Выражения с корнями
topic-simplifying = Упрощение выражений
topic-counting = Комбинаторика
topic-percentages = Проценты
topic-right_triangles = Прямоугольные треугольники
topic-angles = Углы
topic-perimeter = Периметр
topic-divisibility = Делимость
topic-averages = Среднее арифметическое
topic-fractions = Дроби
topic-addition = Сложение
topic-subtraction = Вычитание
topic-multiplication = Умножение
topic-division = Деление
topic-adding_and_subtracting = Сложение и вычитание
topic-multiplying_and_dividing = Умножение и деление
method-adding_equations = способ сложения
method-substitution = способ подстановки
method-new_variable = замена переменной
method-equation = с помощью уравнения
method-squaring = возведение в квадрат
method-discriminant = через дискриминант
method-vieta = по теореме Виета
method-factorising = разложение на множители
method-cases = разбор случаев
