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
