# Model-written and model-labelled. The rules were tuned on these. One message to a line; ⏎ is a line break.
- statement: A bus has 52 seats and 14 windows. 4 seats are broken, and 23 passengers sit down. How many seats are free?
  solution: |
    52 - 4 = 48, 48 - 23 = 25
    25
    25 seats
    25 are free
    i think its 25
    52-4-23=25 easy
    hi miss sorry its late, 52-4=48 and 48-23=25
    52-4=48⏎48-23=25⏎is that right?
    first take away the broken ones thats 48 then take away 23 people so 25
    How many work? 52-4=48. How many are free? 48-23=25
    twenty five
    4+23=27 seats are taken or broken so 52-27=25 left
    you dont need the windows. 52-4-23 = 25
    the answer is 29 because 52 take away 23 is 29
    Ans 25
    52 - 27 = 25 :)
    25?
    oh wait its 25
    there are 25 empty seats
    52 minus 4 minus 23 equals 25
    ok second try 52-4=48 48-23=25
    ? + 27 = 52 so ? = 25
    I did 52 take 4 and then took off the 23 passengers and I was left with 25
  question: |
    52 - 4 = 48. Do I need the windows?
    does the driver count as 1 passenger
    is this homework
    Should I take 215 from 48 x 6
    do the broken seats count as free
    miss what does free mean here
    i did 52-4=48 but what do i do next
    are the 23 passengers on broken seats
    can you sit on a broken seat
    why is 52-23=29 wrong
    im stuck after 52-4=48
    when do we have to hand this in
    not sure if the 14 matters
    so do we add 4 + 23 first
    i dont get it
    is it ok if i send a photo
    hint pls
    52-4=48 right so far?
    wait is it 52 seats or 25
    the windows are a trick right?
    how much working do you want
    sir my answer got a cross and idk why
  chatter: |
    52 seats is a big bus
    no Ben, 52 - 4 = 48 is wrong
    lol who breaks 4 seats
    my bus has like 70 seats
    thanks miss
    you forgot the broken ones, its 52-4=48 first
    2+2=5 lol
    ill do it after football at 6
    i got 25 too
    yesss first try
    that took me 20 minutes
    14 windows haha
    my brother says 52-23=29
    oh i did 52+4=56 by accident
    3 more to go
    I take the 52 bus to school
    good luck everyone
    brb 5 mins
    we won 3-1 today
    this is so easy
    @ben_ok 48-23=25 not 35
    ok
- statement: Solve 3(x - 2) = x + 8.
  solution: |
    3x - 6 = x + 8
    2x = 14
    x = 7
    x=7?
    expand to get 3x-6=x+8, move the x over 2x=14, x=7
    x is 7
    3x-6=x+8 -> 2x=14 -> x=7 done
    i got x = 5 because 3x-2=x+8 gives 2x=10
    check: 3(7-2)=15 and 7+8=15 so x=7
    no solutions
    here is mine⏎3x-6=x+8⏎x=7
    divide both sides by 2 and x=7
  question: |
    do i expand 3(x-2) first
    is 3(x-2) the same as 3x-2?
    3x-6=x+8 now what
    how do i get the x on one side
    what happens to the 8
    can x be negative
    i keep getting 2x=2 help
    do we need to write a check
    where did 3x-6 come from
  chatter: |
    i hate algebra
    x is always 7 in these lol
    same here
    ohh i see now thanks
    Sam ur second line should be 2x=14
    finally
    page 34 is worse
    👍👍
- statement: У саду 48 яблунь і 15 груш. 29 яблунь уже зацвіли. Скільки яблунь ще не зацвіли?
  solution: |
    48-29=19
    19 яблунь
    Відповідь: 19
    у мене вийшло 19
    1) Скільки яблунь не зацвіли?⏎48-29=19 (ябл.)
    від 48 відняти 29 буде 19
    48-29=19, правильно?
    добрий день, 48 - 29 = 19 яблунь не зацвіли
    груші не рахуємо, тому 48-29=19
    думаю 19
    дев'ятнадцять
    48+15=63, 63-29=34 дерева
    вибачте що пізно 48-29=19
    не зацвіли 19 яблунь
    х - ?⏎х+29=48⏎х=19
  question: |
    а груші рахувати
    48-29=19 а груші треба додавати?
    чи треба писати коротку умову
    це на завтра
    а 15 груш тут до чого
    не розумію що робити з 15
    можна фото скинути
    48+15=63 а далі що
    Олено Петрівно, а відповідь повну писати
    підкажіть будь ласка
    чому в мене хрестик
    треба від 48 відняти 29 чи додати
    дайте підказку
    пояснення писати треба
    це задача на 2 дії?
  chatter: |
    у моєї бабусі теж 15 груш
    48 яблунь це великий сад
    Олю, ти забула, 48-29=19 а не 21
    дякую
    скину через 10 хвилин
    у мене теж 19
    ізі
    в нас світла нема до 8
    ахаха я спочатку написав 48+29=77
    люблю яблука
    ура вийшло
    всім привіт
    ні Максе, 48-29=29 це неправильно
- statement: Решите неравенство 5 - 2x > 11.
  solution: |
    -2x>6, x<-3
    x<-3
    (-∞;-3)
    переносим 5 вправо -2х>6 делим на -2 знак меняется х<-3
    ответ х меньше -3
    получилось x > -3 вроде
    5-11>2x⏎-6>2x⏎x<-3 верно?
    здравствуйте, вот: -2x > 6; x < -3
    от минус бесконечности до -3
  question: |
    а знак менять надо
    -2x>6 а дальше как
    скобка круглая или квадратная
    нужно ли рисовать прямую
    почему x>-3 неправильно
    ответ промежутком писать?
    я не понял как делить на -2
    это на оценку
    а 5 переносить с минусом
    до скольки сдавать
    если делю на -2 то знак меняется?
  chatter: |
    ненавижу неравенства
    Дима у тебя -2x>16 а надо 6
    спасибо поняла
    щас решу
    у меня 11 процентов зарядки
    я тоже так решил
    завтра 5 уроков
    мама говорит x>3
    капец
    с третьего раза)))
- statement: Can a 10 by 10 board with two opposite corners removed be covered by dominoes? Explain.
  solution: |
    no
    No, because both corners are the same colour
    each domino covers one black and one white but there are 48 and 50 so its impossible
    top left and bottom right are both white, so there are more black squares, so its impossible
    yes because 98 is even
    Why not? Because the colours dont match up
    you cant, i tried lots of ways and there are always two squares left over
    colour it like a chessboard. the corners match. dominoes need equal numbers. so no
    its impossible
  question: |
    can the dominoes overlap
    which corners are removed
    do we need a proof or just yes or no
    is a drawing enough
    are the dominoes 1 by 2
    i dont know how to explain it
  chatter: |
    i love dominoes
    this one is evil
    no way lol
    my grandad plays dominoes every day
    nice one
    ok ill try tonight
- statement: Доведіть, що сума двох непарних чисел парна.
  solution: |
    (2k+1)+(2m+1)=2(k+m+1)
    бо у кожного лишається по одному зайвому і вони разом дають пару
    наприклад 3+5=8, 7+9=16, завжди парне
    непарне це парне плюс один, два рази по одному це два, тому сума парна
    остачі 1 і 1 разом дають 2 а це ділиться на 2
  question: |
    а прикладів достатньо
    як записати непарне число
    нуль парне число?
    можна словами довести
    що значить доведіть
  chatter: |
    це ж очевидно ахах
    не люблю доведення
    добре зроблю ввечері
    Іра молодець
- statement: A cinema has 18 rows of 24 seats. 157 tickets were sold for the evening show. How many seats stayed empty?
  solution: |
    18x24=432 432-157=275
    275 empty
    Seats: 18*24 = 432⏎Sold: 157⏎Empty: 275
    i multiplied 18 and 24 to get 432 and subtracted 157, 275
    pretty sure it's 275
    heres my go: 24×18=432, minus 157 = 275 🙂
    432 - 157 = 285
    two hundred and seventy five seats
    18*24=432 (all of them) then 432-157=275 stayed empty, hope thats ok
    sorry forgot earlier!! 432-157=275
    20x24=480, 480-48=432, 432-157=275
    275 i think
    it comes to 275
    157+275=432 so 275
    there were 432 seats altogether and 275 had nobody in them
  question: |
    do we count the morning show as well
    18 x 24 = 432, is that the number of seats or tickets
    whats an evening show got to do with it
    can i use long multiplication
    Miss I can't see the picture
    is 18 rows of 24 times or plus
    have we done this type before
    i got 432 but dont know what to do with the 157
    do you want the units in the answer
    could someone explain the last bit
    am i supposed to round
    how come mine was marked wrong
    432 then what
    does it matter which way round i multiply
  chatter: |
    must have been a rubbish film
    157 people is nothing
    im going to the cinema on saturday
    Priya 18x24 isnt 422
    haha same
    did it in 2 minutes
    tickets are like 12 quid now
    cheers sir
    oh no i put 18+24=42 🤦
    nearly forgot about this
    see you all at 9
    popcorn time 🍿
    thats what i got
- statement: Factorise x² - 7x + 12.
  solution: |
    (x-3)(x-4)
    -3 and -4 multiply to 12 and add to -7 so (x-3)(x-4)
    x²-3x-4x+12 = x(x-3)-4(x-3) = (x-3)(x-4)
    (x+3)(x+4)
    its (x-4)(x-3) right?
    D=49-48=1, roots 3 and 4, (x-3)(x-4)
    two numbers are -3, -4⏎answer (x-3)(x-4)
    I used the grid method and got (x - 2)(x - 6)
    ok fixed it (x-3)(x-4)
  question: |
    do we solve it too or only factorise
    are both signs minus
    why cant it be (x-2)(x-6)
    what does factorise mean again
    is (x-3)(x-4) the same as (x-4)(x-3)
    i cant find two numbers that work
    does the 12 go in the brackets
    need a hint
  chatter: |
    quadratics again ugh
    Leo you swapped the signs in (x+3)(x+4)
    got it in the end thank you
    12 questions tonight is too much
    this was on the test last year
    🔥
- statement: Поїзд їхав 3 години зі швидкістю 72 км/год, а потім ще 2 години зі швидкістю 65 км/год. Яку відстань він проїхав?
  solution: |
    72*3=216, 65*2=130, 216+130=346
    346 км
    1) 72·3=216 (км)⏎2) 65·2=130 (км)⏎3) 216+130=346 (км)⏎Відповідь: 346 км
    спочатку 216 потім ще 130 разом 346
    в мене 346
    поїзд проїхав 346 кілометрів
    ось моє 72х3+65х2=346
    72+65=137, 137*5=685 км
    здається 346 км
    перепрошую за затримку, 216+130=346
    три рази по 72 і два рази по 65, виходить 346
    S=v*t, S1=216, S2=130, S=346 так?
    ой не те, 346
  question: |
    а він зупинявся десь
    72*3=216 це перша дія?
    відповідь у кілометрах чи метрах
    таблицю малювати обов'язково
    скажіть будь ласка чи можна одним виразом
    я не зрозуміла звідки 65
    216 і 130 їх додавати чи віднімати
    коли треба здати
    а швидкості можна скласти
    в мене не сходиться допоможіть
    середню швидкість теж шукати
    що не так у моєму розв'язку
  chatter: |
    я вчора 5 годин їхав потягом
    72 км/год це повільно
    Тарасе в тебе 72*3=206 помилка
    дякую велике
    зроблю після тренування
    в мене так само вийшло
    укрзалізниця б запізнилась ахах
    ну нарешті галочка
    нас сьогодні 12 в класі
    доброго вечора
    лол я порахувала 3+2=6
- statement: Розв'яжіть рівняння √(x + 7) = x + 1.
  solution: |
    x+7=x²+2x+1, x²+x-6=0, x=2, x=-3 не підходить
    ОДЗ х≥-1
    х=2
    підносимо до квадрату, корені 2 і -3, перевірка дає тільки 2
    Відповідь: 2; -3
    x²+x-6=0
    підібрав 2, бо корінь з 9 це 3
    за Вієтом х1=2 х2=-3
  question: |
    одз тут потрібне
    x²+x-6=0 вийшло, а як далі
    чому -3 не підходить
    перевірку писати чи ні
    можна графічно
    корінь тільки над x+7?
  chatter: |
    корені це жах
    Соню ти -3 не відкинула
    зрозумів дякую
    ще 4 номери і спати
- statement: Куртка стоила 2400 рублей. Цену снизили на 15%. Сколько стоит куртка теперь?
  solution: |
    2400*0,85=2040
    2040 руб
    15% это 360, 2400-360=2040
    2400:100=24⏎24*15=360⏎2400-360=2040⏎Ответ: 2040 рублей
    у меня 2040
    скидка 360 значит куртка стоит 2040
    2400-15=2385
    вроде бы 2040
    нашла десять процентов 240 и пять 120, вычла, осталось 2040
    добрый вечер! 2400 - 360 = 2040 р
    2400 - 100%⏎х - 85%⏎х=2040
    исправила: 2040
  question: |
    15 процентов от какой цены
    а пропорцией можно
    2400*15=36000 что я делаю не так
    нужно найти скидку или новую цену
    копейки писать
    как перевести проценты в дробь
    я болел, можно завтра сдать
    360 это уже ответ?
    а почему у меня крестик
    краткую запись делать надо
    не могу разобраться с процентами
  chatter: |
    дешевая куртка
    моя стоила 5000
    Катя, 2400-15=2385 так нельзя
    всё сделал
    скидки 15% это ни о чем
    спасибо огромное
    я в автобусе, потом напишу
    ахах я тоже
    осталось 2 задачи
    ну и задачка
- statement: В классе 25 учеников. Верно ли, что найдутся трое, родившиеся в одном месяце? Объясните.
  solution: |
    да, месяцев 12, если по двое то только 24
    да
    верно по принципу Дирихле
    если в каждом месяце не больше двух, то всего не больше 24, а их 25
    нет, они могут родиться в разные месяцы
    25:12=2 ост 1 значит где-то трое
  question: |
    ровно трое или хотя бы трое
    год рождения важен
    можно просто пример привести
    что такое принцип Дирихле
  chatter: |
    у нас четверо в мае
    у меня др в марте
    прикольная задача
    ладно подумаю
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
- statement: Поезд идёт 4 часа со скоростью 65 км/ч. Билет стоит 25 рублей, скидка 12%. Какой путь он пройдёт?
  solution: |
    65*4=260
  question: |
    25 це за 1 кг
    12% это 0,12 да
    тут надо 65 на 4 умножать
    производная от 3х это 3 или 0
    можна одним виразом
    дужки круглі чи квадратні
    це на віднімання чи шо
  chatter: |
    я на поезде 13 часов ехал
    щас 5 мин
    i hate fractions 😭
