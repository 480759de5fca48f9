# Model-written and model-labelled: imitations of children's working, for fitting the prior. No
# child wrote them. Most have the right answer, by a sound method ("+") or by a false one ("-").
- problem: worked-theatre
  statement: A theatre has 18 rows of 24 seats. The show starts at 7 and lasts 95 minutes. 57 seats are empty. Tickets cost $8. How much money is taken?
  answer: $3000
  reference: There are 18 × 24 = 432 seats, and 432 − 57 = 375 are filled. 375 × 8 = $3000.
  solutions: |
    + 18x24=432-57=375x8=3000
    + full would be 432*8=3456, empty ones lose 57*8=456, so $3000
    + (18*24-57)*8 = 3000
    + 375 people came and they pay 8 each so 3000 dollars
    + a row makes 192, 18 rows 3456. take off 456 for the empty seats, 3000
    + 20 rows would be 480 so 18 is 432. minus fifty seven is 375. times eight is three thousand
    + 57 is 2 rows and 9 seats. 16x24=384, 384-9=375, 375x8=$3000
    - 18+24=42, 42+8=50, 50x60=3000
    - 95-57=38, 38-8=30, 30x100=$3000
    - 18x24=422, 422-57=375, 375x8=3000
    - about 300 people at about $10 is $3000
    - 57+18=75 and 75x40=3000
    - 18x24=432, 432x8=3456
    - 432+57=489, 489x8=$3912
    - 18*24=432, 432-57=385, 385*8=3080
- problem: worked-tank
  statement: A tank 2 m tall holds 540 litres. It is two thirds full. A pump takes out 15 litres a minute. How many minutes does it take to empty the tank?
  answer: 24 minutes
  reference: The tank has 540 × 2/3 = 360 litres. It takes 360 ÷ 15 = 24 minutes.
  solutions: |
    + 540/3=180, 180x2=360, 360/15=24 minutes
    + a full one takes 540/15=36 min and two thirds of 36 is 24
    + 360 litres in it. 10 mins is 150, 20 mins is 300, 4 more for the last 60. 24
    + 15t = 360 so t = 24
    + a third is 180 which takes 12 minutes, double it, 24 minutes
    + 540-180=360 360÷15=24
    - 15+3=18, 18+3+3=24 minutes
    - 540/15=24
    - there are 24 hours in a day so 24
    - 54-30=24 because two 15s are 30
    - 540/3=160, 160x2=320, 320/15=24
    - 540/15=36 minutes
    - 540/3=180, 180/15=12 min
    - 360x15=5400
- problem: worked-fence
  statement: A garden is 14 m long and 9 m wide, and has 6 trees. It needs a fence all round, except for a gate 2 m wide. Fencing costs £11 a metre. What does the fence cost?
  answer: £484
  reference: The perimeter is 2 × (14 + 9) = 46 m. Without the gate it is 46 − 2 = 44 m. The cost is 44 × 11 = £484.
  solutions: |
    + 14+9+14+9=46, 46-2=44, 44x11=£484
    + 46m round is £506 then take 22 off for the gate = 484
    + sides are 14, 14, 9 and 7 with the gate. thats 44 metres so £484
    + 28+18-2=44 and 44*11=484
    + long sides 308, short sides 198, gate saves 22. 308+198-22=484
    + trees dont matter. forty four metres at eleven pounds is 484
    - 14+6+2=22, 22x22=484
    - 14x9=126, 126x4=504, 504-20=484
    - 14+9+6=29, 29+15=44, 44x11=484
    - 14x9=46, 46-2=44, 44x11=£484
    - 11x11=121 and 4 sides so 121x4=484
    - 46x11=506
    - 14x9=126-2=124x11=1364
    - 14+9=23, 23-2=21, 21x11=£231
- problem: worked-ages
  statement: Dan is 3 times as old as Eve. Together they are 52. Their dog is 4. How old is Dan?
  answer: "39"
  reference: Eve is 1 part and Dan is 3 parts, so a part is 52 ÷ 4 = 13. Dan is 13 × 3 = 39.
  solutions: |
    + x+3x=52, 4x=52, x=13, Dan is 39
    + 52/4=13, 52-13=39
    + tried 12 and 36 is 48, too small. 13 and 39 make 52 so 39
    + dan is three quarters of 52 which is 39
    + 39 because 39+13=52 and 13x3=39
    + half of 52 is 26, half again 13, 26+13=39
    - 52-3=49, 49-10=39
    - 52/3=13 and 13x3=39
    - 4x3=12, 52-12=40, take 1 is 39
    - he is probably her dad so 39
    - 52/3=17.3
    - 52/4=13 so Dan is 13
    - 52-4=48, 48/4=12, 12x3=36
- problem: worked-recipe
  statement: A recipe for 8 people uses 600 g of flour and 3 eggs, and bakes for 35 minutes. How many kilograms of flour are needed for 20 people?
  answer: 1.5 kg
  reference: One person needs 600 ÷ 8 = 75 g. Twenty need 75 × 20 = 1500 g = 1.5 kg.
  solutions: |
    + 600/8=75, 75x20=1500g = 1.5kg
    + 20/8=2.5 and 0.6x2.5=1.5 kg
    + 4 people is 300g so 20 people is five lots, 1500g, 1.5 kg
    + 16 people 1200, 4 more people 300, total 1.5kg
    + 600*20/8 = 1500 g so 1.5 kg
    - 3 eggs and half of 3 is 1.5 kg
    - 35-20=15 so 1.5 kg
    - 20-8=12, 12/8=1.5 kg
    - 600/8=70, 70x20=1500, 1.5 kg
    - 600x20=12000 = 12 kg
    - 600+12=612 g
    - 75x20=1500 kg
- problem: worked-uk-sad
  statement: У саду площею 5 га росте 240 дерев. 35% із них — яблуні, а груш на 19 менше, ніж яблунь. Решта — сливи. Скільки слив у саду?
  answer: "91"
  reference: Яблунь 240 · 0,35 = 84. Груш 84 − 19 = 65. Слив 240 − 84 − 65 = 91.
  solutions: |
    + 1) 240:100*35=84 2) 84-19=65 3) 84+65=149 4) 240-149=91
    + яблунь 84, груш 65, значить слив 91
    + якби груш було теж 35% то слив 30%, це 72. але груш на 19 менше тому 72+19=91
    + 240*0,65=156 не яблуні, 156-65=91 слива
    + 10% це 24, 30% це 72, 5% це 12, разом 84. груш 65. 240-149=91
    + 240-84-(84-19)=91
    - 19*5=95, 95-4=91
    - 35+19=54, 54+37=91 слива
    - 240*0,35=80, 80-19=69, 240-149=91
    - 100-9=91 бо решта
    - 240:2=120, 120-29=91
    - 84+19=103, 240-187=53
    - 240-35-16=189
    - 240*0,35=84, 84-19=65. Відповідь: 65
- problem: worked-uk-choven
  statement: Човен завдовжки 6 м має власну швидкість 17 км/год. Швидкість течії 3 км/год. Він плив 2 год за течією і 4 год проти течії. Скільки кілометрів він проплив?
  answer: 96 км
  reference: За течією (17 + 3) · 2 = 40 км. Проти течії (17 − 3) · 4 = 56 км. Разом 40 + 56 = 96 км.
  solutions: |
    + 17+3=20, 20*2=40, 17-3=14, 14*4=56, 40+56=96 км
    + 20*2+14*4=96
    + без течії 17*6=102, течія додала 6 і забрала 12, вийде 96 км
    + туди сорок, назад пятдесят шість, разом девяносто шість
    + за течією 20 км/год це 40 км, проти 14 км/год це 56 км. 96 км
    - 17-1=16, 16*6=96 км
    - 2*4=8, 3*4=12, 8*12=96
    - 20*2=50, 14*4=46, 50+46=96 км
    - 100-4=96 км
    - 3*2*4*4=96
    - 17*6=102 км
    - 14*2=28, 20*4=80, 28+80=108 км
- problem: worked-ru-kniga
  statement: В книге 320 страниц и 12 глав. В первый день Оля прочитала четверть книги, во второй — 40% остатка. Сколько страниц ей осталось прочитать?
  answer: "144"
  reference: "В первый день 320 : 4 = 80, осталось 320 − 80 = 240. Во второй 240 · 0,4 = 96. Осталось 240 − 96 = 144."
  solutions: |
    + 320:4=80, 320-80=240, 240*0,4=96, 240-96=144
    + 320*0,75*0,6=144
    + после первого дня 240, от них остаётся 60%, это 144
    + 25% и ещё 30% всей книги, осталось 45%. 320*0,45=144 страницы
    + 80+96=176 прочитала, 320-176=144
    + осталось 240, десятая часть 24, шесть таких частей 144
    - 12*12=144
    - 320:2=160, 160-16=144 страницы
    - 40-4=36, 36*4=144
    - 320:4=60, 320-60=260, 260-116=144
    - 320*0,4=128, 128+12+4=144
    - 320-80-128=112
    - 240*0,4=96. Ответ: 96
- problem: worked-ru-rabochie
  statement: Мастер делает 18 деталей в час, а ученик — 11. Смена длится 8 часов. За сколько часов они вместе сделают 174 детали?
  answer: 6 часов
  reference: "Вместе они делают 18 + 11 = 29 деталей в час. 174 : 29 = 6 часов."
  solutions: |
    + 18+11=29, 174:29=6 часов
    + 174:(18+11)=6
    + 18х+11х=174, х=6
    + за 6 часов мастер 108, ученик 66, как раз 174. ответ 6
    + за 3 часа 87, это половина, значит 6 часов
    - их двое, 8-2=6 часов
    - 18:3=6 часов
    - 18-11=7, 7-1=6
    - 174:18=6 часов
    - 18+11=28, 174:28=6
    - 174:18=9,7
    - 29*8=232
- problem: worked-handshakes
  statement: Seven friends meet. Can each of them shake hands with exactly three of the others? Explain.
  answer: "No"
  reference: No. Counting the handshakes of each friend gives 7 × 3 = 21. Every handshake is counted twice, so the total must be even, but 21 is odd.
  solutions: |
    + no, 7x3=21 hands and each shake uses two hands, 21 is odd
    + there would be 21/2 = 10.5 handshakes and you cant have half, so no
    + no. every handshake adds 2 to the total so it stays even and never gets to 21
    + impossible because the number of people with an odd number of shakes is always even
    + no, twenty one ends cant be put in pairs, one is left over
    - no, i tried drawing it lots of times
    - no because 7 doesnt divide by 3
    - no there arent enough people
    - no because 7 is prime
    - no, 7-3=4 so four get missed out
    - yes 7x3=21 handshakes
    - yes stand in a circle and shake with the nearest three
- problem: worked-uk-doshka
  statement: Чи можна дошку 5 на 5 розрізати на доміно з двох клітинок? Поясни.
  answer: Ні
  reference: Ні. На дошці 5 · 5 = 25 клітинок, це непарне число. Кожне доміно займає дві клітинки, тому разом вони займають парну кількість.
  solutions: |
    + ні, клітинок 25 а це не ділиться на 2
    + не можна бо 12 доміно це 24 клітинки а 13 вже 26, одна завжди зайва
    + ні. 5*5=25 непарне, а доміно дають тільки парне
    + розфарбую як шахи, чорних 13 білих 12, а доміно бере по одній. ні
    + ні бо кількість клітинок непарна
    - ні, я пробувала і не вийшло
    - ні бо дошка квадратна а доміно прямокутне
    - ні бо 5+5=10
    - не можна, кути заважають
    - так, 25:2=12 доміно
    - так якщо класти вздовж і впоперек
