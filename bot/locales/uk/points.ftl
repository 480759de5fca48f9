# The three `words-for` lists are what a typed mark may hold. Those of every language are read.
words-for-points = бал, бали, балів, бала, балу, б
words-for-mark = оцінка, бали, балів
words-for-out-of = з, із, зі
mark-given = ✍️ { $name }, { $problem }: <b>{ $points } з { $worth }</b>.
mark-unread = Це схоже на оцінку, але я її не зрозумів, тож нічого не змінено. Максимум за цю задачу: { $worth }. Надішліть у відповідь саму оцінку: частку, як-от <code>2/3</code>, бали, як-от <code>1 бал</code>, або + ± +/2 ∓ −. Коментар надішліть окремо.
mark-too-high = Максимум за цю задачу — { $worth }, тож нічого не змінено. Щоб оцінити за іншою шкалою, напишіть частку, як-от <code>8/12</code>.
mark-which = У тому повідомленні кілька розв’язків, тож я не оцінив жодного. Скористайтеся кнопками під результатами або командою /solutions в особистому чаті.
