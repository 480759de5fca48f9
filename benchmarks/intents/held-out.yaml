# Model-written and model-labelled, by the writer of the rules, after the rules. Never tune on these.
- statement: A tank holds 360 litres. A tap fills 15 litres a minute while a leak loses 3 litres a minute. How many minutes does it take to fill?
  solution: |
    15-3=12, 360/12=30
    30 minutes
    net 12 a minute so 30 mins
    360 ÷ 15 = 24
    Each minute it gains 12 litres. 360 divided by 12 is 30.
    360/(15-3) = 30 min
    should be 30
    morning miss, 15-3=12 then 360:12=30
    12t=360⏎t=30
    half an hour
    i make it 30 minutes
    take the leak off first, 12, and 12 goes into 360 thirty times
    360/18=20 mins
    redo: 360/12 = 30
    30 (360 over 12)
  question: |
    is the tank empty at the start
    does the leak start straight away
    15-3=12 do i divide now
    minutes or hours for the answer?
    what am i meant to do with the 3
    i dont understand the leak part
    can we work in pairs
    would a table be ok
    why isnt it 360/15
    is this the one thats due friday
    sir could you check my first line
    do you add 15 and 3
    any chance of a hint
  chatter: |
    just fix the leak
    360 litres is a lot of water
    Maya its not 360/15 look again
    lol i wrote 15-3=11
    done mine on the bus
    our boiler leaked last week
    thanks that helped
    30 seconds left of break
    well done Tom
    same answer as me
    im so bad at these
    😭😭
- statement: In triangle ABC, angle A is 48° and angle B is 67°. Find angle C.
  solution: |
    180-48-67=65
    65°
    angles add to 180 so C = 65
    48+67=115, 180-115=65 degrees
    C=75
    its 65 because of the angle sum
    ∠C = 180° - (48° + 67°) = 65°
    sixty five degrees
  question: |
    do we need to draw it
    is it a right angled triangle
    is the sum 180 or 360
    which angle is C
    where do i find the degree sign
    48+67=115 and then?
    are we allowed a protractor
  chatter: |
    67 lol
    lost my protractor again
    geometry is way better than algebra
    Ali you added 48+67 wrong
    ok thank you
- statement: Олена купила 4 зошити по 17 грн і ручку за 23 грн. Скільки решти вона отримала зі 100 грн?
  solution: |
    4*17=68, 68+23=91, 100-91=9
    9 грн
    решта 9 гривень
    100-(4·17+23)=9
    за зошити 68, з ручкою 91, отже решта 9
    Відповідь. 9 грн
    100-17-23=60
    вийшло 9
    добрий вечір, ось: 68+23=91; 100-91=9
    певно 9
    всього витратила 91 грн, їй дали 9
    17+17+17+17=68⏎68+23=91⏎100-91=9 (грн)
    переробила 100-91=9
  question: |
    ручка одна чи чотири
    а 17 це за один зошит
    4*17=68 а ручку теж множити
    треба записати виразом?
    що таке решта
    не знаю як записати умову
    чи можна здати в понеділок
    чому не зараховано
    пояснення до дій потрібні
    68+23=91 це вже все?
    допоможіть з другою дією
    а де ця задача в підручнику
  chatter: |
    де такі дешеві зошити ахах
    ручка за 23 грн це дорого
    Марку 4*17 не 58
    я вже все
    дякую за перевірку
    завтра принесу зошит
    в мене теж 9
    мені мама 100 грн не дає
    ой я 4*17=48 написав 🙈
    йдемо гуляти о 5
    оце так
- statement: Знайдіть похідну функції f(x) = x³ - 4x + 1.
  solution: |
    f'(x)=3x²-4
    3x^2-4
    похідна x³ це 3x², від -4x буде -4, одиниця зникає
    (x³)'=3x², (4x)'=4, 1'=0, маємо 3x²-4
    f'(x)=3x²-4x
    за таблицею 3х²-4
  question: |
    а одиниця куди дівається
    формулу писати треба
    похідна від 4x це 4?
    як брати похідну від куба
    другу похідну теж
  chatter: |
    похідні легші ніж я думав
    Дане ти 1 не прибрав
    все ясно дякую
    на нмт таке буде сто відсотків
- statement: Из двух городов, между которыми 420 км, навстречу выехали машины со скоростями 60 и 80 км/ч. Через сколько часов они встретятся?
  solution: |
    60+80=140, 420:140=3
    3 часа
    через 3 часа
    скорость сближения 140, значит 3 ч
    420/(60+80)=3
    60х+80х=420⏎140х=420⏎х=3
    420:60=7 ч
    Ответ: 3
    за час проезжают вместе 140 км, за три как раз 420
    здравствуйте, у меня получилось 3 часа
    80-60=20, 420:20=21
    по-моему 3
  question: |
    они одновременно выехали
    скорости складывать или вычитать
    60+80=140 а потом что
    чертеж нужен
    а уравнением можно решать
    не понимаю что такое сближение
    ответ в часах или минутах?
    почему мне не засчитали
    это задание на завтра или на пятницу
    подскажите первое действие
    420 на что делить
  chatter: |
    80 км/ч это медленно
    мы на море 9 часов ехали
    Саш у тебя 60+80=120 получилось, исправь
    лишь бы не врезались
    спасибо, дошло
    сделаю после ужина
    у меня так же
    блин я 420:140=4 посчитал
    ура пятерка
    кто в кс
- statement: Можно ли разложить 25 конфет в 4 коробки так, чтобы в каждой было нечетное число конфет?
  solution: |
    нельзя, сумма четырех нечетных четная
    нет
    нет потому что 25 нечетное а четыре нечетных дают четное
    можно, 5+5+5+10
    две нечетные дают четное и еще две тоже, вместе четное, а 25 нет
    не получится, одна всегда лишняя
  question: |
    коробки могут быть пустыми
    а коробку в коробку класть можно
    нужно доказывать или хватит ответа
    ноль четное число?
  chatter: |
    я бы их съел
    хочу конфет
    хитрая задача
    всем спокойной ночи
