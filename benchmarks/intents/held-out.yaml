# Model-written and model-labelled, by the writer of the rules, after the rules. Never tune on these.
- statement: A recipe for 6 people needs 450 g of flour. How much flour is needed for 10 people?
  solution: |
    450/6=75, 75x10=750g
    750 g
    75 each so 750
    one person needs 75g so ten need 750g
    450*10/6 = 750
    450+4=454
    about 750 grams
    hello, 450÷6=75 and 75×10=750 grams of flour
    6:450⏎1:75⏎10:750
    I found 2 people first (150) and timesed by 5 to get 750
    x/10=450/6, x=750
    0.75 kg
    my answer is 750g because its 75g per person
    trying again 75*10=750
    450x10=4500, 4500/6=750 is that correct
  question: |
    grams or kilos
    do i find one person first
    450/6=75 is this the right start?
    is there more than one way
    how do you divide 450 by 6
    can i round it
    i dont know where to begin
    miss do we need to write the ratio
    was this set for today
    why did i get a cross for 454
    should the answer be bigger than 450
    what if it doesnt divide exactly
    do the 10 people include the 6
  chatter: |
    now i want cake
    450g is nearly a whole bag
    Zoe you did 450x6 not divide
    my nan never measures anything
    ty miss
    finished at last
    omg i had 450-6=444 😂
    ill send mine after tea
    10 people at my house no thanks
    nice one Jay
    me too
    that was quick
- statement: Solve the system x + y = 11, x - y = 3.
  solution: |
    2x=14, x=7, y=4
    (7; 4)
    add them: 2x=14 so x=7 then y=11-7=4
    x=7 y=4
    x=3+y⏎3+2y=11⏎y=4⏎x=7
    7 and 4 because they add to 11 and differ by 3
    eliminating y gives 2x = 14
    x=8, y=3
  question: |
    do we add or subtract the equations
    2x=14 how do i get y
    is substitution allowed
    which one do i rearrange
    im confused by the minus
    does x have to be bigger
  chatter: |
    simultaneous ones are the worst
    Kai its 2x=14 not 2x=8
    got there eventually
    2 down 3 to go
    cheers
- statement: Ширина прямокутника 8 см, а довжина на 5 см більша. Знайдіть його периметр.
  solution: |
    8+5=13, (8+13)*2=42
    42 см
    довжина 13, периметр 42
    Р=2(8+13)=42 см
    8+8+13+13=42
    8*13=104 см
    1) 8+5=13 (см) - довжина⏎2) (13+8)·2=42 (см)
    периметр дорівнює 42
    я додала всі сторони і вийшло 42
    надсилаю: 13+8=21, 21*2=42
    скоріше за все 42
    Відповідь: Р=42 см
  question: |
    на 5 більша це плюс чи помножити
    малюнок треба
    8+5=13 а периметр як знайти
    площу теж шукати?
    яка формула периметра
    я забув що таке периметр
    до котрої години приймаєте
    а в міліметрах можна
    чого в мене неправильно
    дано писати обов'язково
    можете перевірити ще мій малюнок
  chatter: |
    лінійку загубив
    Іване в тебе 8*5=40 а треба додати
    найлегша задача за тиждень
    дякую вам
    буду вдома о 7 тоді зроблю
    і в мене 42
    ахах я площу порахував
    всім гарних вихідних
    8 см це як мій телефон
    є!
- statement: Вычислите 3/4 + 5/6.
  solution: |
    9/12+10/12=19/12
    19/12
    1 7/12
    общий знаменатель 12, 9+10=19, получается 19/12
    3/4+5/6=8/10
    18/24+20/24=38/24=19/12
    одна целая семь двенадцатых
    привела к 12 и сложила, вышло 1 7/12
    вот 9/12 + 10/12 = 1 7/12
    кажется 19/12
  question: |
    целую часть выделять
    знаменатель 24 можно взять
    9/12+10/12 а знаменатели складывать?
    как найти общий знаменатель
    в десятичную переводить надо
    почему не 8/10
    я пропустил эту тему помогите
    сокращать обязательно
    это сегодня сдавать?
  chatter: |
    опять дроби
    Маш 3/4 это не 6/12
    наконец-то галочка
    спс
    у нас завтра контрольная
    я 3 раза переписывал
    хаха у меня 8/10 было
    всем пока
- statement: Чи може сума трьох послідовних натуральних чисел бути простим числом? Поясніть.
  solution: |
    ні, вона завжди ділиться на 3
    n+(n+1)+(n+2)=3(n+1), тому ні
    не може бо це три середніх числа
    так, наприклад 0+1+2=3
    ні
    1+2+3=6, 2+3+4=9, 3+4+5=12 всі складені
  question: |
    нуль натуральне число?
    що означає послідовних
    одного прикладу вистачить
    а одиниця проста
  chatter: |
    голова вже не варить
    цікава задача
    Оля як завжди перша
    зроблю завтра
