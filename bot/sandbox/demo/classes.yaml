# The demo's class, in each language. The people and their work are made up.
# The last pupil sends nothing: the page opens as them. `by` counts pupils from 0.
en:
  title: Maths club
  teacher: Ms Rivera
  pupils: [Ann, Ben, Cleo, Sam]
  problems:
    - text: |-
        Why is the sum of two odd numbers always even?
        Rubric:
        - writes both odd numbers in general form - 1
        - shows that the sum is a multiple of 2 - 2
      solutions:
        - by: 2
          text: Odd numbers are 2a + 1 and 2b + 1. Their sum is 2a + 2b + 2 = 2(a + b + 1), which is even.
        - by: 1
          text: I tried 3 + 5 = 8 and 7 + 9 = 16, so it is always even.
    - homework: true
      text: |-
        Percentages
        1. What is 15% of 80?
        Answer: 12
        Points: 2
        2. A coat costs 60 pounds after a 25% discount. What did it cost before?
        Answer: 80
        Points: 3
        Hint: What share of the old price is left?
      solutions:
        - by: 0
          text: |-
            #2 80 * 0.15 = 12
            #3 60 / 0.75 = 80
    - text: |-
        Solve 3(x - 2) = x + 8.
        Answer: x = 7
      solutions:
        - by: 2
          text: |-
            3x - 2 = x + 8
            2x = 10
            x = 5
    - text: |-
        A library has 84 novels and 30 atlases. It lends out 27 novels. How many novels are left?
        Answer: 57
      solutions:
        - by: 0
          text: 84 - 27 = 57, so 57 novels are left
        - by: 1
          text: 84 + 30 - 27 = 87 novels
    - text: |-
        A bus has 52 seats and 4 windows. There are 38 passengers, all seated. How many seats are free?
        Answer: 14
      solutions: []
uk:
  title: Математичний гурток
  teacher: Олена Петрівна
  pupils: [Аня, Богдан, Соломія, Тарас]
  problems:
    - text: |-
        Чому сума двох непарних чисел завжди парна?
        Критерії:
        - обидва непарні числа записано в загальному вигляді - 1
        - показано, що сума ділиться на 2 - 2
      solutions:
        - by: 2
          text: Непарні числа — це 2a + 1 і 2b + 1. Їхня сума 2a + 2b + 2 = 2(a + b + 1) парна.
        - by: 1
          text: Я перевірив 3 + 5 = 8 і 7 + 9 = 16, отже вона завжди парна.
    - homework: true
      text: |-
        Відсотки
        1. Знайдіть 15% від 80.
        Відповідь: 12
        Бали: 2
        2. Після знижки 25% книжка коштує 60 грн. Скільки вона коштувала до знижки?
        Відповідь: 80
        Бали: 3
        Підказка: Яка частина старої ціни лишилася?
      solutions:
        - by: 0
          text: |-
            #2 80 * 0,15 = 12
            #3 60 : 0,75 = 80
    - text: |-
        Розв'яжіть рівняння 3(x - 2) = x + 8.
        Відповідь: x = 7
      solutions:
        - by: 2
          text: |-
            3x - 2 = x + 8
            2x = 10
            x = 5
    - text: |-
        У бібліотеці 84 романи і 30 атласів. Читачі взяли 27 романів. Скільки романів залишилося?
        Відповідь: 57
      solutions:
        - by: 0
          text: 84 - 27 = 57, отже залишилося 57 романів
        - by: 1
          text: 84 + 30 - 27 = 87 романів
    - text: |-
        В автобусі 52 місця і 4 вікна. Їдуть 38 пасажирів, усі сидять. Скільки місць вільні?
        Відповідь: 14
      solutions: []
ru:
  title: Математический кружок
  teacher: Елена Петровна
  pupils: [Аня, Боря, Соня, Тимур]
  problems:
    - text: |-
        Почему сумма двух нечётных чисел всегда чётна?
        Критерии:
        - оба нечётных числа записаны в общем виде - 1
        - показано, что сумма делится на 2 - 2
      solutions:
        - by: 2
          text: Нечётные числа — это 2a + 1 и 2b + 1. Их сумма 2a + 2b + 2 = 2(a + b + 1) чётна.
        - by: 1
          text: Я проверил 3 + 5 = 8 и 7 + 9 = 16, значит, она всегда чётна.
    - homework: true
      text: |-
        Проценты
        1. Найдите 15% от 80.
        Ответ: 12
        Баллы: 2
        2. После скидки 25% тетрадь стоит 60 рублей. Сколько она стоила до скидки?
        Ответ: 80
        Баллы: 3
        Подсказка: Какая часть старой цены осталась?
      solutions:
        - by: 0
          text: |-
            #2 80 * 0,15 = 12
            #3 60 : 0,75 = 80
    - text: |-
        Решите уравнение 3(x - 2) = x + 8.
        Ответ: x = 7
      solutions:
        - by: 2
          text: |-
            3x - 2 = x + 8
            2x = 10
            x = 5
    - text: |-
        В библиотеке 84 романа и 30 атласов. Читатели взяли 27 романов. Сколько романов осталось?
        Ответ: 57
      solutions:
        - by: 0
          text: 84 - 27 = 57, значит, осталось 57 романов
        - by: 1
          text: 84 + 30 - 27 = 87 романов
    - text: |-
        В автобусе 52 места и 4 окна. Едут 38 пассажиров, все сидят. Сколько мест свободно?
        Ответ: 14
      solutions: []
