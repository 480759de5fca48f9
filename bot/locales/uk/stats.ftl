command-stats = Заощаджені натискання й точність
stats-title = 📊 <b>{ $title }</b>
stats-empty = Розв’язків поки немає.
stats-savings =
    Розв’язків: { $solutions }, з них оцінено: { $marked }.
    Натискань учителів: { $taps }. <b>Заощаджено натискань: { $saved }.</b>
stats-no-checks = 🎲 Вибіркових перевірок ще не було. /review пропонує кілька оцінок, які я поставив сам.
stats-spot-checks = 🎲 Вибіркові перевірки: ви погодилися з <b>{ $agreed } із { $checks } ({ $percent }%)</b>. Мета: { $target }%.
stats-few-checks = Для висновків їх поки замало.
stats-other-checks = Інші мої впевнені оцінки, які ви переглянули, разом з апеляціями: ви погодилися з { $agreed } із { $checks }.
stats-problems = Оцінено без вас в останніх задачах:
stats-problem = <b>{ $problem }</b>: { $automatic } із { $total }
stats-asking-more = ⚠️ ви мене виправили, тож я питаю частіше
stats-asking-always = 🛑 питаю про кожен, доки ми знову не дійдемо згоди
button-review-count = Перевірити ({ $count })
