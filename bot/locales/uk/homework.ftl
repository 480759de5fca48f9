command-homework = Задати домашнє завдання
homework-ask =
    Надішліть домашнє завдання одним повідомленням або таблицею (xlsx, CSV чи YAML):
    <code>Відсотки
    1. Знайдіть 15% від 80.
    Відповідь: 12
    2. Знайдіть 40% від 35.
    Відповідь: 14
    Термін: п’ятниця 18:00</code>
    Перед публікацією я покажу його вам.
homework-untitled = Домашнє завдання
homework-how = Надішли розв’язки у відповідь на це повідомлення. Починай кожен з його номера, як-от { $tag }.
homework-how-channel = Надішли розв’язки в коментарях. Починай кожен з його номера, як-от { $tag }.
button-start-homework = Розв’язати особисто
button-next-problem = Наступна задача ›
homework-done = 📚 У завданні «{ $homework }» усе здано. Твої результати — у /progress.
homework-over = 📚 Термін завдання «{ $homework }» минув. Твої результати — у /progress.
homework-withdrawn = 📚 Учитель відкликав завдання «{ $title }».
homework-reminder = ⏰ Завдання «{ $homework }» у класі „<b>{ $title }</b>“ треба здати до { $moment }. Ще не надіслано: { $left }.
homework-scheduled = 🕒 Я опублікую «{ $homework }» у класі „<b>{ $title }</b>“ { $moment }. Задач: { $count }.
homework-missed = ⚠️ Я не працював, коли треба було опублікувати «{ $homework }», і термін уже минув. Можу опублікувати зараз, без терміну.
homework-dropped = Завдання «{ $homework }» не буде опубліковано.
button-post-now = Опублікувати зараз
button-unschedule = 🗑 Не публікувати
summary-heading = 📚 <b>Термін завдання «{ $homework }» минув</b> у класі „{ $title }“.
summary-handed-in = Здали: { $count } із { $total }.
summary-grade = оцінка { $grade }
summary-sent = надіслано { $count } із { $total }
summary-missing = Нічого не здали: { $names }.
summary-waiting = ⏳ Розв’язків, що чекають на вас і до перевірки рахуються як 0: { $count }. Надішліть /review.
