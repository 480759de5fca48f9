command-homework = Задать домашнее задание
homework-ask =
    Отправьте домашнее задание одним сообщением или таблицей (xlsx, CSV или YAML):
    <code>Проценты
    1. Найдите 15% от 80.
    Ответ: 12
    2. Найдите 40% от 35.
    Ответ: 14
    Срок: пятница 18:00</code>
    Перед публикацией я покажу его вам.
homework-untitled = Домашнее задание
homework-how = Отправь решения в ответ на это сообщение. Начинай каждое с его номера, например { $tag }.
homework-how-channel = Отправь решения в комментариях. Начинай каждое с его номера, например { $tag }.
button-start-homework = Решить лично
button-next-problem = Следующая задача ›
homework-done = 📚 В задании «{ $homework }» всё сдано. Твои результаты — в /progress.
homework-over = 📚 Срок задания «{ $homework }» истёк. Твои результаты — в /progress.
homework-withdrawn = 📚 Учитель отозвал задание «{ $title }».
homework-reminder = ⏰ Задание «{ $homework }» в классе „<b>{ $title }</b>“ нужно сдать до { $moment }. Ещё не отправлено: { $left }.
homework-scheduled = 🕒 Я опубликую «{ $homework }» в классе „<b>{ $title }</b>“ { $moment }. Задач: { $count }.
homework-missed = ⚠️ Я не работал, когда нужно было опубликовать «{ $homework }», и срок уже истёк. Могу опубликовать сейчас, без срока.
homework-dropped = Задание «{ $homework }» не будет опубликовано.
button-post-now = Опубликовать сейчас
button-unschedule = 🗑 Не публиковать
summary-heading = 📚 <b>Срок задания «{ $homework }» истёк</b> в классе „{ $title }“.
summary-handed-in = Сдали: { $count } из { $total }.
summary-grade = оценка { $grade }
summary-sent = отправлено { $count } из { $total }
summary-missing = Ничего не сдали: { $names }.
summary-waiting = ⏳ Решений, которые ждут вас и до проверки считаются за 0: { $count }. Отправьте /review.
