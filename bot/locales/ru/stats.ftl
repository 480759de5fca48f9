command-stats = Сэкономленные нажатия и точность
stats-title = 📊 <b>{ $title }</b>
stats-empty = Решений пока нет.
stats-savings =
    Решений: { $solutions }, из них оценено: { $marked }.
    Нажатий учителей: { $taps }. <b>Сэкономлено нажатий: { $saved }.</b>
stats-no-checks = 🎲 Выборочных проверок ещё не было. /review предлагает несколько оценок, которые я поставил сам.
stats-spot-checks = 🎲 Выборочные проверки: вы согласились с <b>{ $agreed } из { $checks } ({ $percent }%)</b>. Цель: { $target }%.
stats-few-checks = Для выводов их пока мало.
stats-other-checks = Другие мои уверенные оценки, которые вы посмотрели, включая апелляции: вы согласились с { $agreed } из { $checks }.
stats-problems = Оценено без вас в последних задачах:
stats-problem = <b>{ $problem }</b>: { $automatic } из { $total }
stats-asking-more = ⚠️ вы меня поправили, поэтому я спрашиваю чаще
stats-asking-always = 🛑 спрашиваю о каждом, пока наши оценки снова не сойдутся
button-review-count = Проверить ({ $count })
