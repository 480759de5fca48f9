# Model-written, model-labelled imitations of pupils' answers.
# Nothing is fitted or tuned on them.

- problem: bus
  statement: "A school is taking 130 children on a trip. Each minibus has seats for 16 children. How many minibuses are needed? Explain how you know."
  answer: "9"
  result: 1
  solution: "nine because 9 lots of 16 is 144 and 8 lots is too small"
- {problem: bus, result: 1, solution: "i kept taking away 16 and after 8 goes there was 2 left so they get there own bus. 9"}
- {problem: bus, result: 0, solution: "8 because 16 goes into 130 8 times"}
- {problem: bus, result: 0, solution: "114 i took away 16 from 130"}
- {problem: bus, result: 0, solution: "9 because 16 times 9 is exactly 130"}
- {problem: bus, result: 1, solution: "9 cos if you times 16 by 8 your still 2 short"}
- {problem: bus, result: 1, solution: "They need 9 minibuses as 130 divided by 16 is 8 remainder 2 and the remainder need a bus to."}
- {problem: bus, result: 1, solution: "9. I devided 130 by 16 and rounded up so everyone can go"}
- {problem: bus, result: 0, solution: "9 minibuses"}
- {problem: bus, result: 1, solution: "i counted in 16s till i got past 130 and it took 9"}
- {problem: bus, result: 1, solution: "130/16=8 r2 so 9 minibuses"}
- {problem: bus, result: 0, solution: "8.125 i divided the children by the seats"}
- {problem: bus, result: 1, solution: "9 because 8 busses only holds 128 and theres 2 kids left"}
- {problem: bus, result: 0, solution: "8 because 8.125 is closer to 8 than 9 so you round down"}
- {problem: bus, result: 0, solution: "you need 8 buses and the 2 left over can squish in"}
- {problem: bus, result: 0, solution: "i dont no how to divide by 16"}
- {problem: bus, result: 1, solution: "10 buses is 160 take one off is 144 take another off is 128 wich is not enuf so 9"}
- {problem: bus, result: 1, solution: "16x8=128+16=144 so its 9 with 14 spare seats"}
- {problem: bus, result: 1, solution: "you need 9 becuase 8 isnt enough, 2 people wouldnt have a seat"}
- {problem: bus, result: 0, solution: "9 because i worked it out in my head"}
- {problem: bus, result: 1, solution: "16 goes into 130 eight times with 2 left over so you need 9"}
- {problem: bus, result: 1, solution: "8 x 16 = 128 so add a extra bus for the other two = 9"}
- {problem: bus, result: 0, solution: "10 because its 8 remainder 2 and 8 add 2 is 10"}
- {problem: bus, result: 0, solution: "130 ÷ 16 = 8 r 2"}
- {problem: bus, result: 1, solution: "you get 8 full ones and then 1 more for the last 2 children because you cant just leave them at school so 9 altogether"}
- {problem: bus, result: 1, solution: "16 32 48 64 80 96 112 128 144 thats 9 buses"}
- {problem: bus, result: 0, solution: "2080 because there is 130 children and 16 seats so you times them together to get how many"}
- {problem: bus, result: 1, solution: "I got 8.125 but you cant have a bit of a bus so 9"}
- {problem: bus, result: 0, solution: "I think 9 because there is alot of children and they all need to fit"}
- {problem: bus, result: 0, solution: "its 9 i did it on my whiteboard and then i checked it again and got the same thing"}

- problem: bag
  statement: "Bag A has 3 red counters and 5 blue counters. Bag B has 4 red counters and 8 blue counters. You take one counter without looking. Which bag gives the better chance of a red? Say how you know."
  answer: "Bag A"
  result: 0
  solution: "blue is more likely"
- {problem: bag, result: 1, solution: "Not B because only 1 third is red, A is a bit over 1 third"}
- {problem: bag, result: 0, solution: "bag A becuse 3 and 5 are odd and B is all even numbers"}
- {problem: bag, result: 0, solution: "Bag B because it has 4 reds and A only has 3"}
- {problem: bag, result: 0, solution: "B because it has more counters to chose from"}
- {problem: bag, result: 0, solution: "4/12 is bigger than 3/8 because the numbers are bigger so B"}
- {problem: bag, result: 0, solution: "bag a"}
- {problem: bag, result: 1, solution: "bag A because 3/8 is bigger than 4/12"}
- {problem: bag, result: 0, solution: "A is 3/8 and B is 4/12 so B is better"}
- {problem: bag, result: 0, solution: "its the same because you cant see in the bag so its just luck what one you get"}
- {problem: bag, result: 1, solution: "bag A, 3 out of 8 beats 4 out of 12 wich is 3 out of 9"}
- {problem: bag, result: 1, solution: "3/8=9/24 and 4/12=8/24 so A"}
- {problem: bag, result: 0, solution: "B there is more red in it so your more likley to get one"}
- {problem: bag, result: 1, solution: "the probabilty is 3 in 8 for A and 1 in 3 for B so i pick A"}
- {problem: bag, result: 0, solution: "bag b because 4 is half of 8 so its 50 50"}
- {problem: bag, result: 1, solution: "A because B has 2 blues for evry red and A has less then 2"}
- {problem: bag, result: 0, solution: "3+5=8 4+8=12 so bag B has more chances"}
- {problem: bag, result: 0, solution: "A because there is less counters in it"}
- {problem: bag, result: 1, solution: "Bag a because in b theres double the blues but in a its less than double"}
- {problem: bag, result: 0, solution: "there both the same because they both have more blue than red"}
- {problem: bag, result: 1, solution: "A because you would need 6 blue to make it the same as B and it only has 5"}
- {problem: bag, result: 1, solution: "A, 3 eighths is more then a third and B is only a third"}
- {problem: bag, result: 1, solution: "I divided the reds by the total and got 0.375 and 0.33 so the first bag"}
- {problem: bag, result: 1, solution: "A is 37.5% red and B is about 33% so A is better"}
- {problem: bag, result: 0, solution: "A because the reds might be at the top of the bag"}
- {problem: bag, result: 1, solution: "its A. for B to be as good it would need four and a half reds out of 12"}
- {problem: bag, result: 1, solution: "a because if you dubble it you get 6 red 10 blue and B would only have 5 red for 10 blue"}
- {problem: bag, result: 1, solution: "3÷8=0.375x100=37.5 4÷12=0.333x100=33.3 bag A"}
- {problem: bag, result: 1, solution: "bag A i made them both out of 24 and A had 9 reds and B had 8"}
- {problem: bag, result: 0, solution: "Bag A because it has a better chance of getting red than the other bag dose"}

- problem: coat
  statement: "A coat costs £60. In a sale the price is reduced by 15%. What is the sale price?"
  answer: "£51"
  result: 1
  solution: "you pay 85 percent so i did 85% of 60 on the calculater and got 51"
- {problem: coat, result: 0, solution: "15% is 9 pound and 60 take away 9 is 52"}
- {problem: coat, result: 1, solution: "51 pounds, i found 15 percent witch is 9 and took it away"}
- {problem: coat, result: 0, solution: "10% is 6 then 5 more is 11 so it is 49 pounds"}
- {problem: coat, result: 1, solution: "60x0.85=51"}
- {problem: coat, result: 1, solution: "10% is 6 and 5% is 3 so take 9 off and its 51"}
- {problem: coat, result: 1, solution: "i took off 6 to get 54 then took off 3 more, fifty one"}
- {problem: coat, result: 1, solution: "51"}
- {problem: coat, result: 0, solution: "10 percent is 6 and 5 percent is 3 so the answer is £9"}
- {problem: coat, result: 0, solution: "54 because to do percents you divide by ten and then take that away from the price"}
- {problem: coat, result: 1, solution: "first i did 15% of 60 = 9 and then i took that off so sale price = 51"}
- {problem: coat, result: 0, solution: "£45 because you take 15 away from 60"}
- {problem: coat, result: 0, solution: "15 backwards is 51 so i put 51 lol"}
- {problem: coat, result: 0, solution: "i did 60 divided by 15 which is 4 and took it off so 56"}
- {problem: coat, result: 1, solution: "1 percent is 60p so 15 is 9 quid so it costs 51"}
- {problem: coat, result: 0, solution: "60-15=45"}
- {problem: coat, result: 0, solution: "the coat will be 45 pounds because its been redused by 15"}
- {problem: coat, result: 1, solution: "Its £51.00 in the sale instead of £60"}
- {problem: coat, result: 1, solution: "£51 becuase 5% is £3 and three of them is £9 off"}
- {problem: coat, result: 1, solution: "60/10=6/2=3+6=9 60-9=£51"}
- {problem: coat, result: 1, solution: "you times 60 by 15 and divide by 100 then minus it from 60 so 51"}
- {problem: coat, result: 1, solution: "9 off so 51"}
- {problem: coat, result: 1, solution: "£51"}
- {problem: coat, result: 0, solution: "£69 i worked out 15% and added it on"}
- {problem: coat, result: 1, solution: "the coat is now £51 because you save £9"}
- {problem: coat, result: 0, solution: "9"}
- {problem: coat, result: 1, solution: "find a tenth then half it and add them thats 9 and 60 take away 9 is 51"}
- {problem: coat, result: 1, solution: "i think 51 but im not sure, I did 60 minus 9"}
- {problem: coat, result: 0, solution: "£59.85"}
- {problem: coat, result: 1, solution: "The sale price is 51 pound after you take the 15 percent of"}

- problem: kut
  statement: "У рівнобедреному трикутнику кут при вершині дорівнює 40°. Знайди кут при основі. Поясни, як ти міркуєш."
  answer: "70°"
  result: 0
  solution: "незнаю мене не було на цій темі"
- {problem: kut, result: 1, solution: "по 70 тому що 70 і 70 і ще 40 разом дають 180"}
- {problem: kut, result: 1, solution: "я відняла 40 від 180 бо це сума всіх кутів і потім розділила навпіл вийшло 70"}
- {problem: kut, result: 1, solution: "70° трикутник рівнобедренний тому те шо лишилось від 180 ділимо на 2"}
- {problem: kut, result: 0, solution: "40 тому що в рівнобедреному трикутнику кути рівні"}
- {problem: kut, result: 0, solution: "140 бо сума кутів 180 і треба відняти 40"}
- {problem: kut, result: 0, solution: "70°"}
- {problem: kut, result: 0, solution: "всі кути разом 360 тому я відняла 40 і поділила на два, вийшло 160 градусів"}
- {problem: kut, result: 1, solution: "відповідь 70 бо два однакових кута і 40 мають скласти 180"}
- {problem: kut, result: 1, solution: "Кути при основі рівні, разом вони 140 градусів бо 40 вже пішло на вершину, значить один 70."}
- {problem: kut, result: 0, solution: "20 градусів треба 40 поділити на 2 бо там два кути"}
- {problem: kut, result: 1, solution: "в трикутнику завжди 180 градусів 40 вже є а решту порівну на 2 кути, 70"}
- {problem: kut, result: 1, solution: "180-40=140:2=70 градусів бо кути при основі рівні"}
- {problem: kut, result: 0, solution: "180 мінус 40 це 120 і пополам буде 60"}
- {problem: kut, result: 1, solution: "сімдесят, бо всього 180 мінус верхній кут і пополам"}
- {problem: kut, result: 1, solution: "спочатку віднімаєм 40 від ста вісімдесяти потім ділим на 2 виходить 70 градусів кожен"}
- {problem: kut, result: 0, solution: "кут буде 70 тому що в рівнобедреному трикутнику вони завжди по 70"}
- {problem: kut, result: 0, solution: "60 бо 180 поділити на три кути"}
- {problem: kut, result: 1, solution: "половина від 140 це 70, а 140 бо всі три кути 180 і без сорока стільки лишається"}
- {problem: kut, result: 1, solution: "сума кутів 180, на два нижні лишається 140 а вони однакові тому по 70"}
- {problem: kut, result: 0, solution: "70 градусів я порахував і так вийшло"}
- {problem: kut, result: 1, solution: "провів висоту, зверху стало 20 а внизу 90 тоді третій кут 70"}
- {problem: kut, result: 0, solution: "180-40-40=100"}
- {problem: kut, result: 1, solution: "70 бо від 180 відняти 40 буде 140 і поділити на два"}
- {problem: kut, result: 0, solution: "я думаю 70 бо він на вигляд трохи менший за прямий"}
- {problem: kut, result: 1, solution: "(180-40):2=70"}
- {problem: kut, result: 1, solution: "х+х+40=180 2х=140 х=70"}
- {problem: kut, result: 1, solution: "70 градусів. Забрав 40 з 180 і поділив бо їх два"}
- {problem: kut, result: 0, solution: "буде 50 тому шо від 90 відняти 40"}
- {problem: kut, result: 0, solution: "70 бо так виходить по правилу яке ми вчили"}

- problem: potiah
  statement: "Потяг вирушив о 9 год 45 хв і прибув того самого дня о 13 год 20 хв. Скільки часу він був у дорозі?"
  answer: "3 год 35 хв"
  result: 0
  solution: "я додала час і вийшло 23 год 5 хв"
- {problem: potiah, result: 1, solution: "позичаєм одну годину, від 80 відняти 45 це 35 а від 12 відняти 9 це 3. їхав 3 год 35 хв"}
- {problem: potiah, result: 1, solution: "я перевів все в хвилини щоб було легше, 800 мінус 585 буде 215 хв"}
- {problem: potiah, result: 1, solution: "3 год 35 хв"}
- {problem: potiah, result: 0, solution: "десь 4 години"}
- {problem: potiah, result: 1, solution: "до десятої 15 хвилин потім 3 години і ще 20, разом 3 год 35 хв"}
- {problem: potiah, result: 0, solution: "з 10 до 13 три години і ще 20 хвилин тому 3 год 20 хв"}
- {problem: potiah, result: 1, solution: "він їхав 3 год 35 хв бо якщо додати це до 9:45 то якраз буде 13:20"}
- {problem: potiah, result: 1, solution: "15+20=35+3 год=3 год 35 хв"}
- {problem: potiah, result: 1, solution: "13:20-9:45=3:35"}
- {problem: potiah, result: 1, solution: "від 9 45 до 12 45 три години і ще 35 хвилин до 13 20"}
- {problem: potiah, result: 0, solution: "3 год 25 хв бо до десяти 15 хвилин і потім ще 20"}
- {problem: potiah, result: 1, solution: "потяг був у дорозі 3 години 35 хвилин"}
- {problem: potiah, result: 0, solution: "4 год 25 хв"}
- {problem: potiah, result: 1, solution: "215 хвилин тобто 3 години і 35 хв"}
- {problem: potiah, result: 1, solution: "треба від часу коли прибув відняти коли вирушив буде 3 години 35 мінут"}
- {problem: potiah, result: 0, solution: "13 мінус 9 це 3 а 45 мінус 20 це 35 тому 3 год 35 хв"}
- {problem: potiah, result: 0, solution: "я рахував у стовпчик і вийшло 3 75 але так не буває тому 4 години 15 хвилин"}
- {problem: potiah, result: 1, solution: "три години трицять пять хвилин"}
- {problem: potiah, result: 0, solution: "потяг їхав 4 години 35 хвилин"}
- {problem: potiah, result: 1, solution: "3г 35хв я рахувала по годиннику"}
- {problem: potiah, result: 1, solution: "якби приїхав о 13 45 було б чотири години а так на 25 хвилин менше значить 3 год 35 хв"}
- {problem: potiah, result: 1, solution: "виходить 3 з половиною години і ще 5 хвилин"}
- {problem: potiah, result: 1, solution: "я додав 4 години вийшло 13 45 і відняв 25 хвилин, буде 3 год 35"}
- {problem: potiah, result: 0, solution: "він був у дорозі 3 години і 65 хвилин бо 45 плюс 20"}
- {problem: potiah, result: 0, solution: "1320-945=375 це 3 год 75 хв"}
- {problem: potiah, result: 1, solution: "12 год 80 хв - 9 год 45 хв = 3 год 35 хв"}
- {problem: potiah, result: 1, solution: "Відповідь: 3 год. 35 хв. їхав поїзд"}
- {problem: potiah, result: 0, solution: "35 хв"}
- {problem: potiah, result: 0, solution: "від 13 відняти 9 буде 4 а від 45 відняти 20 буде 25, 4 години 25 хвилин"}

- problem: sirnyky
  statement: "Із сірників викладають квадрати в один ряд так, що сусідні мають спільну сторону. На 1 квадрат треба 4 сірники, на 2 квадрати 7, на 3 квадрати 10. Скільки сірників треба на 12 квадратів? Поясни, звідки ти це знаєш."
  answer: "37"
  result: 0
  solution: "37 тому що кожен раз додається по 4 сірники"
- {problem: sirnyky, result: 0, solution: "треба весь час додавати 3"}
- {problem: sirnyky, result: 0, solution: "на перший квадрат іде 4 і потім ще 12 разів по три тому буде 40 сірників"}
- {problem: sirnyky, result: 1, solution: "кожен раз додається 3 сірника, я додавала до дванадцятого і вийшло 37"}
- {problem: sirnyky, result: 1, solution: "37, перший квадрат з чотирьох а далі одна сторона вже є тому щоразу докладаєм тільки по три"}
- {problem: sirnyky, result: 0, solution: "на два треба 7 значить на дванадцять 6 раз по 7 це 42"}
- {problem: sirnyky, result: 0, solution: "37 бо там є закономірність"}
- {problem: sirnyky, result: 1, solution: "12 помножити на 3 і ще один сірник на початку, буде 37"}
- {problem: sirnyky, result: 0, solution: "13 бо далі після 10 іде 13"}
- {problem: sirnyky, result: 0, solution: "я додавав по 3 і в мене вийшло 34"}
- {problem: sirnyky, result: 0, solution: "36 тому що кожного разу додаємо по три, 12 раз по 3"}
- {problem: sirnyky, result: 0, solution: "в мене вийшло 37 бо чим більше квадратів тим більше треба сірників щоб їх скласти"}
- {problem: sirnyky, result: 1, solution: "Треба 37 сірників. Я намалював усі 12 квадратів в ряд і порахував палички"}
- {problem: sirnyky, result: 1, solution: "трицять сім бо множиш кількість квадратів на три і додаєш один, я перевірила на 2 і на 3 підходить"}
- {problem: sirnyky, result: 0, solution: "48 бо в квадрата 4 сторони а квадратів 12"}
- {problem: sirnyky, result: 1, solution: "4+11*3=37"}
- {problem: sirnyky, result: 0, solution: "буде 37 сірників я просто знаю"}
- {problem: sirnyky, result: 1, solution: "4 7 10 13 16 19 22 25 28 31 34 37 отже 37"}
- {problem: sirnyky, result: 1, solution: "на три квадрати 10, треба ще 9 квадратів по три це 27, всього 37"}
- {problem: sirnyky, result: 1, solution: "37 тому що числа йдуть через 3 і дванадцяте буде 37"}
- {problem: sirnyky, result: 0, solution: "37"}
- {problem: sirnyky, result: 1, solution: "до 4 додав 11 раз по 3 получилось 37"}
- {problem: sirnyky, result: 1, solution: "я уявив цей ряд, зверху лежить 12 знизу теж 12 і стоячих 13 разом 37 сірників"}
- {problem: sirnyky, result: 0, solution: "12*4=48 сірників"}
- {problem: sirnyky, result: 0, solution: "на 3 квадрати 10 а 12 в чотири рази більше тому 40"}
- {problem: sirnyky, result: 1, solution: "якби окремо то було б 48 але 11 сторін спільні тому 37"}
- {problem: sirnyky, result: 1, solution: "37 бо на перший треба 4 а на інші одинадцять по 3"}
- {problem: sirnyky, result: 1, solution: "формула 3n+1, підставляю 12 виходить 37"}
- {problem: sirnyky, result: 1, solution: "12*3=36+1=37 бо кожен новий квадрат це три сірники"}
- {problem: sirnyky, result: 1, solution: "на 10 квадратів піде 31 і ще два рази по 3 буде 37"}

- problem: drobi
  statement: "Какое число больше: 0,6 или 0,48? Объясни, почему ты так думаешь."
  answer: "0,6"
  result: 0
  solution: "0,48 потому что 48 больше чем 6"
- {problem: drobi, result: 1, solution: "не 0,48 хоть оно и длинее, в нем только 4 десятых а в 0,6 шесть"}
- {problem: drobi, result: 0, solution: "я думаю 0,48 потомушто оно ближе к еденице"}
- {problem: drobi, result: 0, solution: "0,6=0,06 поэтому 0,48 больше"}
- {problem: drobi, result: 1, solution: "первое потому что сравнивают по разрядам и после запятой у него 6 а у второго 4"}
- {problem: drobi, result: 1, solution: "больше 0,6 так как 6 десятых больше 4 десятых"}
- {problem: drobi, result: 1, solution: "0.6 потомучто если умножить оба числа на сто то будет 60 и 48 а шестьдесят больше"}
- {problem: drobi, result: 1, solution: "0,6 ведь 0,48 даже до пяти десятых не доходит"}
- {problem: drobi, result: 1, solution: "0,48 меньше, ему до 0,6 нехватает еще 12 сотых"}
- {problem: drobi, result: 0, solution: "0,6 потому что в дробях все на оборот где меньше там больше"}
- {problem: drobi, result: 1, solution: "0,6 это 60 процентов а другое всего 48 процентов"}
- {problem: drobi, result: 0, solution: "0,48 так как сотые больше десятых"}
- {problem: drobi, result: 1, solution: "0,6 метра это 60 см а 0,48 это 48 см так что 0,6 больше"}
- {problem: drobi, result: 0, solution: "0,6<0,48"}
- {problem: drobi, result: 0, solution: "больше 0,48 потому что у него две цифры после запятой а у первого только одна"}
- {problem: drobi, result: 0, solution: "0,6 потому что оно больше чем 0,48"}
- {problem: drobi, result: 1, solution: "Больше 0,6. Надо уровнять количество знаков после запятой и тогда 60 больше 48."}
- {problem: drobi, result: 1, solution: "0,6=0,60 0,60>0,48"}
- {problem: drobi, result: 0, solution: "0,6"}
- {problem: drobi, result: 1, solution: "0,6-0,48=0,12 значит 0,6 больше на 0,12"}
- {problem: drobi, result: 1, solution: "я дописала нолик и получилось 60 сотых и 48 сотых, первое больше"}
- {problem: drobi, result: 1, solution: "целые у них одинаковые тогда смотрим на десятые, 6 больше 4 поэтому 0,6 а дальше можно не смотреть"}
- {problem: drobi, result: 0, solution: "больше 0,6 это же сразу видно, мы такое проходили"}
- {problem: drobi, result: 1, solution: "ноль целых шесть десятых, это как 60 копеек а там только 48"}
- {problem: drobi, result: 1, solution: "0,6 больше половины а 0,48 меньше половины значит 0,6"}
- {problem: drobi, result: 0, solution: "я думаю что 0,6 так как чем меньше цифр после запятой тем число всегда больше"}
- {problem: drobi, result: 1, solution: "6/10=60/100 а это больше 48/100 ответ 0,6"}
- {problem: drobi, result: 0, solution: "их нельзя сравнить у них разное количество цифр"}
- {problem: drobi, result: 0, solution: "второе больше на 42 я отнял от 48 шесть"}
- {problem: drobi, result: 1, solution: "0,6 потому что в конце можно приписать ноль и будет 0,60 а 60 больше чем 48"}

- problem: muka
  statement: "На 4 порции блинов нужно 300 г муки. Сколько муки нужно на 10 порций? Объясни, как ты рассуждаешь."
  answer: "750 г"
  result: 0
  solution: "на 8 порций 600 и еще 100 на две получается 700 г"
- {problem: muka, result: 0, solution: "750 г я посчитала в уме"}
- {problem: muka, result: 0, solution: "получится 120 г потому что надо 300 поделить на 10 порций и потом умножить на 4"}
- {problem: muka, result: 1, solution: "сначало узнаем сколько на одну это 75 потом умножаем на 10 получится 750"}
- {problem: muka, result: 0, solution: "750 потому что порций больше и муки надо больше"}
- {problem: muka, result: 0, solution: "75 грамм я разделил 300 на 4"}
- {problem: muka, result: 0, solution: "3000 г потому что 300 умножить на 10 порций"}
- {problem: muka, result: 0, solution: "не понял как делать 10 на 4 не делится"}
- {problem: muka, result: 1, solution: "300:4=75*10=750 г"}
- {problem: muka, result: 1, solution: "на 8 порций 600 и еще на две 150 всего 750 грамм"}
- {problem: muka, result: 1, solution: "750 потому что я разделил 300 на 4 и умножил на 10"}
- {problem: muka, result: 0, solution: "300*10=3000"}
- {problem: muka, result: 0, solution: "надо еще 6 порций по 75 грамм, ответ 450"}
- {problem: muka, result: 1, solution: "если на четыре 300 то на одну 75, значит 750 на 10 порций"}
- {problem: muka, result: 1, solution: "750 гр, 10 порций это 4 и 4 и 2 поэтому 300 плюс 300 плюс еще половинка от 300"}
- {problem: muka, result: 1, solution: "порций в два с половиной раза больше значит и муки тоже, 750 г"}
- {problem: muka, result: 0, solution: "750"}
- {problem: muka, result: 1, solution: "семьсот пятьдесят, делиш на четыре и приписываеш ноль"}
- {problem: muka, result: 0, solution: "порций стало на 6 больше значит и муки на 6 больше, 306"}
- {problem: muka, result: 0, solution: "900 потому что надо взять три раза по 300 чтоб хватило"}
- {problem: muka, result: 1, solution: "0,75 кг потому что 75 грамм на порцию а их десять"}
- {problem: muka, result: 1, solution: "я умножила 300 на 10 и поделила на 4 вышло 750 грам"}
- {problem: muka, result: 1, solution: "я поделила пополам, на 2 порции 150 г потом беру так пять раз и выходит 750"}
- {problem: muka, result: 0, solution: "будет 750 грамм, мы с бабушкой всегда столько сыпем когда делаем блины на всех"}
- {problem: muka, result: 1, solution: "Нужно 750 г муки, так как на каждую порцию уходит по 75 г."}
- {problem: muka, result: 0, solution: "300 делим на 4 будет 85 и умножаем на 10 будет 850"}
- {problem: muka, result: 1, solution: "4/300=10/х х=3000:4=750"}
- {problem: muka, result: 1, solution: "на одну порцию 75 грамм а на десять в 10 раз больше, 750"}
- {problem: muka, result: 1, solution: "на 20 порций было бы 1500 а нам надо половину тоесть 750"}
- {problem: muka, result: 1, solution: "1) 300:4=75(г) одна порция 2) 75*10=750(г) Ответ 750 г"}

- problem: ogorod
  statement: "Периметр прямоугольного огорода равен 36 м, а его длина 11 м. Найди площадь огорода."
  answer: "77 м²"
  result: 0
  solution: "7 м"
- {problem: ogorod, result: 1, solution: "36-22=14:2=7*11=77"}
- {problem: ogorod, result: 0, solution: "36-11=25 м"}
- {problem: ogorod, result: 0, solution: "я сложил 36 и 11 это 47 и еще 30 добавил на ширину получается 77"}
- {problem: ogorod, result: 1, solution: "77"}
- {problem: ogorod, result: 1, solution: "стороны 11 и 7 а площадь это длина умножить на ширину тоесть 77 м2"}
- {problem: ogorod, result: 0, solution: "от 36 отнять 11 будет 25 это ширина, умножаем на 11 и площадь 275"}
- {problem: ogorod, result: 1, solution: "площадь огорода 77 квадратных метров"}
- {problem: ogorod, result: 1, solution: "две ширины вместе 14 метров одна 7 ну и площадь выходит 77"}
- {problem: ogorod, result: 1, solution: "ширина 7 потому что половина периметра 18, а площадь 7 на 11 это 77"}
- {problem: ogorod, result: 1, solution: "11 и 11 это 22 на другие стороны по 7, семью одинадцать 77"}
- {problem: ogorod, result: 0, solution: "121 так как 11 умножить на 11"}
- {problem: ogorod, result: 0, solution: "36*11=396"}
- {problem: ogorod, result: 0, solution: "396 м2 потому что чтобы найти площадь надо умножить"}
- {problem: ogorod, result: 1, solution: "77 м2"}
- {problem: ogorod, result: 0, solution: "я поделил 36 на 4 получилось 9 и умножил на 11, 99"}
- {problem: ogorod, result: 1, solution: "18 минус 11 будет 7 и 7 раз по 11 это 77 квадратов"}
- {problem: ogorod, result: 1, solution: "семдесят семь метров квадратных"}
- {problem: ogorod, result: 1, solution: "я подобрал ширину 7 подходит значит площадь 77"}
- {problem: ogorod, result: 0, solution: "ширина 14 потому что 36 минус 22, а площадь 154 кв м"}
- {problem: ogorod, result: 1, solution: "сначала я нашла ширину она получилась 7 потом умножила ее на длинну и получилось 77 метров в квадрате"}
- {problem: ogorod, result: 0, solution: "ширина 7 длина 11 складываем и площадь 18 метров"}
- {problem: ogorod, result: 1, solution: "у меня получилось 77 м кв, ширина 7 а длина 11"}
- {problem: ogorod, result: 0, solution: "тут не дана ширина поэтому площадь найти нельзя"}
- {problem: ogorod, result: 0, solution: "47"}
- {problem: ogorod, result: 1, solution: "Ответ: 77 кв.м при ширине 7 м"}
- {problem: ogorod, result: 1, solution: "36:2-11=7 м, S=11*7=77 м²"}
- {problem: ogorod, result: 1, solution: "делим 36 пополам отнимаем 11 и что вышло умножаем на 11, будет 77"}
- {problem: ogorod, result: 0, solution: "половина периметра это 18 минус 11 будет 8 это ширина значит площадь огорода 88 м2"}
- {problem: ogorod, result: 1, solution: "от 36 отнял две длины осталось 14, значит ширина 7 и площадь 77 кв м"}
