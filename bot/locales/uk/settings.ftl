command-settings = Налаштування класу
settings-panel =
    ⚙️ <b>{ $title }</b>
    За часом класу зараз { $now }. Натисніть налаштування, щоб змінити його.
setting-verdict_mode = Результати: { $value }
setting-working_required = Вимагати розв’язання: { $value }
setting-attempts_per_hour = Спроб на годину: { $value }
setting-target_agreement = Цільовий збіг із вами: { $value }
setting-reaction_labels = Оцінювати 👍 👎: { $value }
setting-language = Мова: { $value }
setting-time_zone = Часовий пояс: { $value }
setting-mode-chat = у чаті
setting-mode-private = особисто
setting-mode-held = після терміну
setting-mode-suggest = як підказка вчителю
setting-yes = так
setting-no = ні
setting-no-limit = без обмежень
setting-about-verdict_mode =
    <b>У чаті</b>: я відповідаю одразу, і клас бачить, чий розв’язок правильний.
    <b>Особисто</b>: я прибираю розв’язок із групи й відповідаю лише авторові.
    <b>Після терміну</b>: учні дізнаються результат, коли мине термін або задачу закрито.
    <b>Як підказка вчителю</b>: сам я не оцінюю, а мою думку видно в /review.
setting-about-working_required = Чи мають учні показувати розв’язання? Якщо так, то на саму лише відповідь я прошу розв’язання й не підказую, чи вона правильна.
setting-about-attempts_per_hour = Скільки розв’язків однієї задачі учень може надіслати за годину? З обмеженням вгадувати невигідно.
setting-about-target_agreement = Як часто оцінки, які я ставлю сам, мають збігатися з вашими? Що вище число, то частіше я вас питаю.
setting-about-reaction_labels = Чи вважати оцінкою вчительське 👍 або 👎 під розв’язком у групі? Не вмикайте, якщо 👍 у вас означає «бачу».
setting-about-language = Якою мовою мені писати в групі? В особистому чаті я пишу мовою Telegram кожної людини.
setting-about-time_zone = Терміни я читаю й показую за часовим поясом класу. Уже задані настануть тієї самої миті. Виберіть пояс або напишіть столицю чи зсув, як-от UTC+2.
setting-unknown-zone = Я не знаю такого поясу. Напишіть велике місто в ньому, назву на зразок Asia/Kolkata або цілі години, як-от UTC+2.
setting-no-reactions = ⚠️ Telegram показує реакції лише адміністраторам. Зробіть мене адміністратором групи.
button-points-settings = 🎯 Бали й домашні завдання
settings-points = 🎯 Бали й домашні завдання у класі „<b>{ $title }</b>“.
settings-thresholds = Оцінки: { $steps }. Усе, що нижче, — { $lowest }.
setting-scale = Шкала: { $value }
setting-scale-points = бали
setting-scale-per_cent = відсотки
setting-scale-twelve = 12-бальна
setting-scale-five = 5-бальна
setting-scale-letters = літери
setting-about-scale = За якою шкалою переводити бали за домашнє завдання в оцінку? Бали не змінюються, а шкалу можна змінити будь-коли.
setting-reminders = Нагадування: { $value }
setting-about-reminders = Чи надсилати одне особисте нагадування перед терміном здачі тим, хто ще не все зробив? Уночі я його не надсилаю.
setting-missed_items_shown = Невиконані критерії видно: { $value }
setting-about-missed_items_shown = Коли показувати учням, яких критеріїв вони не виконали? Якщо одразу, це підказка. Інакше до терміну чи закриття задачі вони бачать лише бали та власні слова.
button-thresholds = Змінити пороги
button-usual-thresholds = Повернути звичайні
thresholds-ask = Наберіть найменший відсоток для кожної з оцінок { $grades }. Зараз це <code>{ $example }</code>. Щоб змінити лише один, наберіть, наприклад, <code>{ $best }: 92</code>.
thresholds-unread = Потрібні числа від 1 до 100 (усього { $count }), кожне менше за попереднє, наприклад <code>{ $example }</code>. Нічого не змінено.
setting-at-once = одразу
setting-when-closed = після терміну
