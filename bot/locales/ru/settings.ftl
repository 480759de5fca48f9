command-settings = Настройки класса
settings-panel =
    ⚙️ <b>{ $title }</b>
    По времени класса сейчас { $now }. Нажмите настройку, чтобы изменить её.
setting-verdict_mode = Результаты: { $value }
setting-working_required = Требовать решение: { $value }
setting-attempts_per_hour = Попыток в час: { $value }
setting-target_agreement = Целевое совпадение с вами: { $value }
setting-reaction_labels = Оценивать 👍 👎: { $value }
setting-language = Язык: { $value }
setting-time_zone = Часовой пояс: { $value }
setting-mode-chat = в чате
setting-mode-private = лично
setting-mode-held = после срока
setting-mode-suggest = как подсказка учителю
setting-yes = да
setting-no = нет
setting-no-limit = без ограничений
setting-about-verdict_mode =
    <b>В чате</b>: я отвечаю сразу, и класс видит, чьё решение верное.
    <b>Лично</b>: я убираю решение из группы и отвечаю только автору.
    <b>После срока</b>: ученики узнают результат, когда истечёт срок или задача закрыта.
    <b>Как подсказка учителю</b>: сам я не оцениваю, а моё мнение видно в /review.
setting-about-working_required = Должны ли ученики показывать решение? Если да, то на один лишь ответ я прошу решение и не подсказываю, верен ли он.
setting-about-attempts_per_hour = Сколько решений одной задачи ученик может отправить за час? С ограничением угадывать невыгодно.
setting-about-target_agreement = Как часто оценки, которые я ставлю сам, должны совпадать с вашими? Чем выше число, тем чаще я вас спрашиваю.
setting-about-reaction_labels = Считать ли оценкой учительское 👍 или 👎 под решением в группе? Не включайте, если 👍 у вас значит «вижу».
setting-about-language = На каком языке мне писать в группе? В личном чате я пишу на языке Telegram каждого человека.
setting-about-time_zone = Сроки я читаю и показываю по часовому поясу класса. Уже заданные наступят в тот же момент. Выберите пояс или напишите столицу или смещение, например UTC+2.
setting-unknown-zone = Я не знаю такого пояса. Напишите крупный город в нём, название вроде Asia/Kolkata или целые часы, например UTC+2.
setting-no-reactions = ⚠️ Telegram показывает реакции только администраторам. Сделайте меня администратором группы.
button-points-settings = 🎯 Баллы и домашние задания
settings-points = 🎯 Баллы и домашние задания в классе „<b>{ $title }</b>“.
settings-thresholds = Оценки: { $steps }. Всё, что ниже, — { $lowest }.
setting-scale = Шкала: { $value }
setting-scale-points = баллы
setting-scale-per_cent = проценты
setting-scale-twelve = 12-балльная
setting-scale-five = 5-балльная
setting-scale-letters = буквы
setting-about-scale = По какой шкале переводить баллы за домашнее задание в оценку? Баллы не меняются, а шкалу можно сменить в любое время.
setting-reminders = Напоминания: { $value }
setting-about-reminders = Отправлять ли одно личное напоминание перед сроком сдачи тем, кто ещё не всё сделал? Ночью я его не отправляю.
setting-missed_items_shown = Невыполненные критерии видны: { $value }
setting-about-missed_items_shown = Когда показывать ученикам, какие критерии они не выполнили? Если сразу, это подсказка. Иначе до срока или закрытия задачи они видят только баллы и свои слова.
button-thresholds = Изменить пороги
button-usual-thresholds = Вернуть обычные
thresholds-ask = Наберите наименьший процент для каждой из оценок { $grades }. Сейчас это <code>{ $example }</code>. Чтобы изменить только один, наберите, например, <code>{ $best }: 92</code>.
thresholds-unread = Нужны числа от 1 до 100 (всего { $count }), каждое меньше предыдущего, например <code>{ $example }</code>. Ничего не изменено.
setting-at-once = сразу
setting-when-closed = после срока
