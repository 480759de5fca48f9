# Model-written and model-labelled: imitations of children's short explanations, for fitting the
# prior. No child wrote them. "+" marks what a teacher would accept, "-" what they would not.
- problem: short-ratio-paint-d
  statement: Mia mixes 3 tins of blue paint with 5 tins of yellow. How many tins of yellow does she need for 12 tins of blue? Explain how you know.
  answer: "20"
  solutions: |
    + 20 because you times the 3 by 4 to get 12 so you times the 5 by 4
    + 3 goes into 12 four times and 4 lots of 5 is 20
    + i got 20 becuase the blue is 4 times more so yellow has to be 4 times more aswell
    + 12/3=4 5x4=20
    + 3:5 6:10 9:15 12:20 so she needs 20
    + she needs 20 tins, i multiplyed both sides by 4
    + twenty. for every 3 blue theres 5 yellow and there is four 3s in 12
    + I did 12 divided by 3 which is 4 then 4 times 5 which is 20
    + its 20 yellow for 12 blue, i kept adding 3 and 5 untill i got to 12
    + you double it to get 6 and 10 then double again so 20
    + 20 tins as 5 x 4 = 20 and 3 x 4 = 12
    + times by 4 so 20
    - 20 i worked it out in my head
    - it is 20 because thats the ratio
    - 20 because 12 add 3 add 5
    - i think 20 but im not sure
    - 14 because yellow is always 2 more
    - you add 9 to the 3 so you add 9 to the 5 and get 14
    - 60 because 12 times 5
    - 15 i did 3 x 5
    - 4 becuse 3 goes into 12 4 times
    - she needs 14 tins of yellow
    - i dont no
    - you have to times it
    - 12+5=17
    - 36 as you times by three
- problem: short-simplest-third
  statement: A bag has 9 marbles and 3 of them are red. What fraction is red, in its simplest form? Explain your answer.
  answer: 1/3
  solutions: |
    + 1/3 because 3/9 and you divide top and bottom by 3
    + 3 out of 9 are red and that simplifys to 1/3
    + one third, 3 goes into 9 three times
    + 3/9 = 1/3
    + its a third as there is 3 groups of 3 and one group is red
    + 1/3 i divided the numerater and denomanator by 3
    + first i got 3/9 then i made it smaller by deviding by 3 so 1/3
    + 1 third because 3 times 3 is 9
    + 1/3 is the same as 3/9 but simpler
    + 3 divided by 3 is 1 and 9 divided by 3 is 3 so the answer is 1/3
    - 1/3 because it is the simplest
    - 1/3 i just new it
    - a third because red is the best chance
    - 1/3
    - 3/9 because 3 are red and there is 9 altogether
    - 3/9
    - three ninths as 3 out of 9 is red
    - 1/2 because 3 red and 6 not red
    - 3/6 there are 3 red and 6 other ones
    - 2/3 because 6 are left
    - 9/3 = 3
    - 6 because 9 take away 3
    - you have to simplify it
    - 1/9 becos you make the top 1
- problem: short-spinner-likely-d
  statement: A spinner has 8 equal parts. 6 are green and 2 are white. Is landing on green impossible, unlikely, likely or certain? Explain why.
  answer: likely
  solutions: |
    + likely because 6 out of 8 are green which is more than half
    + its likely as there is more green than white but you could still get white
    + likley because most of the spinner is green
    + likely, 6/8 is 75%
    + there are 6 green and only 2 white so it is likely
    + it is likely not certain because there are still 2 whites
    + likely because three quarters of it is green
    + green has more parts then white so likely
    + Likely. More than half the sections are green.
    + i chose likely becuase theres 4 more greens than whites
    - likely
    - likely because it could land on it
    - likely because i like green
    - its likely because it just is
    - likely as the parts are equal
    - certain because there is more green
    - certain, 6 is bigger than 2
    - unlikely because it might land on white
    - unlikley there are 2 whites
    - impossible to know where it will stop
    - even chance because its green or white
    - 6
    - it depends how hard you spin it
    - it is certain to be green as its nearly all green
- problem: short-bigger-fraction-d
  statement: Sam says 3/8 is bigger than 1/2 because 3 and 8 are bigger numbers. Is Sam right? Explain.
  answer: "No"
  solutions: |
    + no because a half is 4/8 and thats more than 3/8
    + No, half of 8 is 4 and 3 is less than 4
    + he is wrong, 3/8 is 0.375 and 1/2 is 0.5
    + no 1/2 = 4/8
    + no cause if you cut a pizza in 8 and eat 3 you have ate less than half, you need 4
    + sam isnt right. you need a common denominator, 4 eighths is bigger than 3 eighths
    + no it is 1/8 smaller than a half
    + nope 37.5% is under 50%
    + no because you times 1/2 by 4 top and bottom and get 4/8 wich is bigger
    + 3/8 is one eighth away from being a half so no
    - no
    - no because he is wrong
    - no because 1/2 is bigger
    - no the smaller numbers are always the bigger fraction
    - no becuase they are the same
    - No he needs to check his work
    - yes because 8 is bigger than 2
    - yes 3 is more than 1 and 8 is more than 2
    - he is right because there are more peices
    - yes
    - yes because 3/8 has 3 parts and 1/2 only has 1
    - they are equal
    - i dont get it
    - yes sam is correct i drew it
- problem: short-sequence-tenth
  statement: A pattern goes 4, 7, 10, 13 and carries on in the same way. What is the 10th number? Explain how you worked it out.
  answer: "31"
  solutions: |
    + 31 because it goes up in 3s so i kept adding 3
    + 4 7 10 13 16 19 22 25 28 31
    + the rule is 3n+1 so 3x10+1=31
    + you need 6 more jumps of 3 which is 18 and 13+18=31
    + its 31, i added three each time untill the 10th
    + 31 it is the 3 times table plus 1
    + 9 lots of 3 is 27 add the 4 you start with is 31
    + i counted on in threes and got 31
    + 10 times 3 is 30 and then add 1 so 31
    + the 10th number is 31 because you add 3 every time
    + 31. the gap is 3
    - 31 i counted
    - 31 because of the pattern
    - 31 my partner told me
    - 31 because you swap the 13 round
    - 30 because it goes up in 3s and 10 x 3 is 30
    - 34 i did 4 + 30
    - the 5th is 16 so double it 32
    - 16 because you add 3
    - 40 becuase 4 times 10
    - 28 i kept adding 3
    - you add 3 each time
    - its the 3rd one
    - 13+10=23
- problem: short-sale-coat-a
  statement: A coat costs $80. It is 25% off in a sale. What is the sale price? Show or explain your thinking.
  answer: $60
  solutions: |
    + 25% is a quarter and a quarter of 80 is 20 so its 60
    + 80/4=20 80-20=60
    + $60 because you take off 20 dollars which is 25% of 80
    + 80 x 0.75 = 60
    + half is 40 half again is 20 take that away and you get 60
    + 60 dollars. 10% is 8, 20% is 16, 5% is 4 so 20 off
    + i devided by 4 and timesed by 3 and got 60
    + it costs 60 now, i found a quater and subtracted it from 80
    + you pay 75% and 75% of 80 is 60
    + 80*.25=20 so the price is $60
    + sixty because eighty take away twenty
    - 60 i used a calculator
    - $60 because it is cheaper in the sale
    - 60 because 80-25=60
    - 55 because 80-25=55
    - you take 25 off so $55
    - 20 because a quarter of 80 is 20
    - 80 x .25 = $20
    - 100 you add the 20 on
    - 3.2 i did 80 divided by 25
    - 40 because its half price
    - you find the percent and take it away
    - 79.75
    - about 50 or 60
- problem: short-rectangle-area
  statement: A rectangle is 7 cm long and 4 cm wide. What is its area?
  answer: 28 cm²
  solutions: |
    + 7x4=28
    + 28 because you times the length by the width
    + 7 times 4 is 28 cm2
    + 4 rows of 7 squares is 28
    + area = 7 * 4 = 28 square cm
    + 7+7+7+7=28
    + i multiplied 7 and 4 and got 28
    + 28, lenght times width
    + 4 x 7 = 28cm²
    + seven fours are twenty eight
    + double 7 is 14 and double 14 is 28
    + The area is 28 because 7 x 4 = 28
    - 28 i guessed
    - 28 because you add all the sides
    - 7+4=11
    - 22 because 7+7+4+4
    - you add up all the sides and get 22 cm
    - 7x4=24
    - 7 x 4 = 28 / 2 = 14
    - 11 cm
    - 7x4=32 so 32
    - 7-4=3
    - length times width
    - 74
- problem: short-mean-goals-d
  statement: A team scored 2, 5, 3, 6 and 4 goals in five games. What is the mean number of goals? Explain your method.
  answer: "4"
  solutions: |
    + add them all up to get 20 and divide by 5 so 4
    + 2+5+3+6+4=20/5=4
    + 4 because the total is 20 and there are 5 games
    + i added them and devided by how many there was and got 4
    + the mean is 4, 20 shared between 5
    + if you move 2 from the 6 to the 2 and 1 from the 5 to the 3 they are all 4
    + 20 divided by 5 is 4
    + four. you total the goals then share by five games
    + 5 goes into 20 4 times and 20 is all the goals
    + total 20, 20÷5=4 goals a game
    - 4 because it is in the middle when you put them in order
    - 6-2=4 biggest take away smallest
    - 4 its the last one
    - 4 because thats the mean
    - i got 4
    - 20 i added them all
    - 2+5+3+6+4=20
    - 3 because its in the middle
    - 6 is the most
    - 5 because 20 divided by 4
    - there isnt one they are all diffrent
    - add them and divide
    - 19/5=3.8
    - 10 because you half the total
- problem: short-solve-linear
  statement: Solve 3x + 5 = 26. Explain each step.
  answer: x = 7
  solutions: |
    + take 5 from both sides to get 21 then divide by 3 so x is 7
    + 26-5=21 21/3=7
    + 3x=21 so x=7
    + x=7 because 3 times 7 is 21 and 21 plus 5 is 26
    + i did the inverse, minus 5 and then divide by 3 and got 7
    + 7, subtract five then share by three
    + i tried 6 and it was 23 so i tried 7 and it worked
    + first you subtact 5 then you devide 21 by 3. x = 7
    + its 7 since 3x7+5=26
    + 3 goes into 21 seven times and 21 is 26 without the 5
    - x=7
    - 7 because i solved it
    - x is 7 i did the steps
    - 7 you move the numbers about
    - x=21 because 26-5
    - 26+5=31 31/3=10.3
    - 18 because 3+18+5=26
    - x = 8 i took away 5 and divided by 3
    - 26/3 then take 5 is 3.67
    - 8x=26 so x=3.25
    - get x on its own
    - 63 you take 5 and times by 3
    - x is 1 because 31 - 5 = 26
    - idk
- problem: short-better-buy
  statement: Pack A has 4 pens for $2. Pack B has 10 pens for $4. How many cents does one pen cost in the better buy? Explain.
  answer: 40 cents
  solutions: |
    + 40 cents, in A they are 50 each and in B they are 40 each
    + 400/10=40 and 200/4=50 so B is better at 40 cents
    + B because 4 dollars shared by 10 is 40 cents and A is 50 cents a pen
    + 40c. i divided the price by the pens for both and picked the cheapest
    + $0.40 because 4/10 = 0.4 which is less than 2/4 = 0.5
    + for $4 you get 8 in A but 10 in B so B, one pen is 40 cents
    + pack b is 40 cents each thats 10 cents less than pack a
    + ten pens for 400 cents is forty cents each, the other is fifty
    + 4 divided by 10 is .40 so 40 cents
    - 40 because B has more pens
    - 40 cents it looks cheaper
    - 40 i did 10 times 4 pens
    - 50 cents because A is only $2
    - 2/4=0.5 so 50 cents
    - 10/4=2.5
    - pack A because it is cheaper
    - pack B
    - 2 dollars because 4 divided by 2
    - 25 cents
    - they are the same price
    - 4 cents as 10 goes into 40 4 times
    - B is better you get 6 more pens
- problem: short-triangle-angle
  statement: Two angles of a triangle are 65° and 45°. Find the third angle and give a reason.
  answer: 70°
  solutions: |
    + 70 because angles in a triangle add up to 180
    + 65+45=110 180-110=70
    + i added them and took it away from 180 so 70 degrees
    + 70° as all three have to make 180
    + 180-65-45=70 angles in a triangle
    + its 70, the two you have make 110 and you need 70 more for 180
    + triangles are 180 so take of 65 and 45 which leaves 70
    + seventy becuase 110 + 70 = 180
    + 180 - 45 = 135 - 65 = 70
    + the missing angel is 70 since they total 180 degrees
    - 70 i measured it
    - 70 because it looks like it
    - 70 degrees it is acute
    - 70 because triangles add up to 360
    - 110 because 65+45
    - 360-110=250
    - 80 because 65+45=100 and 180-100=80
    - 45 because its the same as the other one
    - 90 it is a right angle
    - 20 i took them away
    - they add up to 180
    - 180 degrees
    - 65+45=110 180-110=60
- problem: short-odd-sum
  statement: Priya says that when you add two odd numbers the answer is always even. Is she correct? Explain how you know.
  answer: "Yes"
  solutions: |
    + yes because each odd number has one left over and the two left overs make a pair
    + yes, an odd is an even plus 1 so two of them is evens plus 2 which is even
    + she is correct, 2a+1 + 2b+1 = 2(a+b+1)
    + Yes. if you take 1 off one and give it to the other they both turn even
    + yes the spare ones join up so there is none left over
    + yes becuase both have an extra 1 and 1+1=2 and 2 is even
    + correct, odd numbers are pairs with one on its own, put two together and the lonely ones pair up
    + yes they end in 1 3 5 7 or 9 and any two of those add to an even digit
    - yes
    - yes because 3+5=8
    - yes because odd add odd is even
    - yes she is right my teacher said
    - yes it always works
    - yes i tried it
    - no because odd and odd makes odd
    - no 3+4=7
    - not always it depends on the numbers
    - no because 3x3=9
    - sometimes
    - she is wrong because 1+1+1=3
    - no only small ones
    - even numbers are 2 4 6 8
- problem: short-bus-trip
  statement: 53 children are going on a trip. Each van holds 8 children. How many vans are needed? Explain your answer.
  answer: "7"
  solutions: |
    + 7 because 6 vans is only 48 and there is 5 left
    + 53/8=6 r5 so you need 7 vans
    + 8 goes into 53 6 times with 5 left over so one more van, 7
    + 7 vans as 7x8=56 and thats enough for 53
    + you need 7, 6 full ones and 1 for the last 5 kids
    + 6.625 but you cant have part of a van so round up to 7
    + 8 16 24 32 40 48 56 thats 7 vans
    + seven becuase six wouldnt fit everyone, only 48
    + i divided 53 by 8 and rounded up to get 7
    + 7 with 3 spare seats because 56 - 53 = 3
    - 7 because thats how many they need
    - 7 vans i drew it
    - 7 because 8 take away 1 for the driver
    - 6 because 8 goes into 53 6 times
    - 6 remainder 5
    - 53/8=6.625
    - 6 and a half vans
    - 424 i did 53 x 8
    - 45 because 53-8
    - 8 vans to be safe
    - you divide
    - 6 or 7
    - 5 are left over
- problem: short-decimal-order
  statement: Which is larger, 0.7 or 0.65? Explain how you know.
  answer: "0.7"
  solutions: |
    + 0.7 because it is the same as 0.70 and 70 is more than 65
    + 0.7 has 7 tenths and 0.65 only has 6 tenths
    + 0.7 is larger, its like 70p and 65p
    + i added a zero so 0.70 is bigger than 0.65
    + 0.7 becuase you look at the tenths first and 7 beats 6
    + 70% is more than 65% so 0.7
    + 0.7 it is 0.05 more
    + 0.7 is closer to 1 whole, its only 0.3 away
    + seventy hundredths is more than sixty five hundredths so 0.7
    - 0.7 because it is bigger
    - 0.7 because shorter decimals are always larger
    - 0.7
    - 0.7 i just know
    - 0.65 because 65 is bigger than 7
    - 0.65 it has more digits
    - 0.65 is larger than 0.7
    - 0.65
    - they are the same
    - the second one because its longer
    - 0.65 because hundredths are bigger then tenths
    - 1.35
    - look at the numbers after the dot
- problem: short-expression-cost
  statement: A taxi costs $3 plus $2 for each mile. Write an expression for the cost of m miles, and explain it.
  answer: 2m + 3
  solutions: |
    + 2m+3 because its 2 for every mile and 3 to start
    + 3+2m, the 3 you pay once and the 2 is times by the miles
    + you times the miles by 2 and add 3 so 2m + 3
    + 2 x m + 3 the m is miles and 3 is the fixed bit
    + c = 2m + 3 since each mile adds 2 dollars on to the 3
    + m*2+3 two dollars a mile then the three dollar fee
    + 2m+3. 1 mile is 5, 2 miles is 7, it goes up by 2
    + its 3 + 2m becuase 3 never changes but the 2 dose with the miles
    - 2m+3
    - 2m+3 because thats the expression
    - 2m + 3 i copied the example
    - 3m+2 because 3 dollars and 2 each mile
    - 5m because 3+2=5 for each mile
    - 3+2=5
    - m+5
    - 2(m+3) you add 3 and times by 2
    - 6m
    - you cant because we dont know m
    - 3 + 2 + m
    - it costs 7 dollars for 2 miles
    - 2m because its $2 a mile
- problem: short-dice-chance
  statement: A fair dice has the numbers 1 to 6. What is the probability of rolling a number greater than 4? Explain.
  answer: 1/3
  solutions: |
    + 2/6 because only 5 and 6 are greater than 4
    + 1/3, there are 2 numbers bigger and 6 in total
    + 5 and 6 work so 2 out of 6
    + two sixths which is a third as you can get a five or six
    + 2/6 = 1/3
    + its 1/3 becuase 2 of the 6 sides are more then 4
    + 1/6 for a 5 and 1/6 for a 6 so 2/6
    + a third because four numbers dont work and two do
    + 2 in 6 chance, 5 or 6
    - 1/3 because its fair
    - 2/6 i guessed
    - 1/3 because there are 3 numbers 4 5 and 6
    - 3/6 because 4 5 and 6
    - 1/2 it either is or it isnt
    - 4/6 because it says 4 and there are 6 sides
    - 1/6 every number has the same chance
    - unlikely
    - 2 because 5 and 6
    - 50%
    - 5 and 6
    - 2/4 as two are over and four are not
    - its just luck
- problem: short-speed-train
  statement: A train travels 150 km in 2 hours. At the same speed, how far does it go in 5 hours?
  answer: 375 km
  solutions: |
    + 150/2=75 75x5=375
    + 375 because it goes 75 every hour
    + half of 150 is 75 and 5 times that is 375 km
    + 150+150+75=375
    + 4 hours is 300 and one more hour is 75 so 375
    + 150 x 2.5 = 375km
    + i found 1 hour then timesed by 5 and got 375
    + speed = 150 ÷ 2 = 75 km/h, distance = 75 × 5 = 375 km
    + 375 km in 5 hours, you divide by 2 and multiply by 5
    + 150*5=750/2=375
    + 75*5=375
    - 375 someone said it
    - 150/2=70 70x5=375
    - 150x5=750
    - 750 km because you times by 5
    - 75 km
    - 150/2=75 75x5=355
    - 153 you add 3 more hours
    - 150x2=300 300x5=1500
    - 450 because its 3 more hours so times 3
    - 150/5=30 30x2=60
    - 300 and a bit
    - further than before
- problem: short-negative-temp
  statement: At night it was -4°C. By noon the temperature had risen by 11 degrees. What was it at noon? Explain.
  answer: "7"
  solutions: |
    + 7 because it takes 4 to get to 0 and then 7 more
    + -4+11=7
    + 11-4=7 so 7 degrees
    + i counted up 11 from minus 4 on a number line and landed on 7
    + 7°C, you use 4 of the 11 getting to zero
    + its 7 as rising means add and -4 add 11 is 7
    + seven, eleven take away the four below zero
    + go up 4 to zero, there is 7 left so 7
    + 7 degrees because 7 is 11 more than -4
    - 7 because it got warmer
    - 7 i counted
    - 7 two minuses make a plus
    - 15 because 4+11
    - -15 you add 11 to the 4
    - -7 because 11-4 is 7 and its minus
    - 11 degrees
    - 8 i counted up on my fingers
    - 6 i used a number line
    - it was hot
    - -4-11=-15
    - 44
- problem: short-uk-tsukerky-d
  statement: У 6 коробках 48 цукерок, у всіх порівну. Скільки цукерок у 9 таких коробках? Поясни.
  answer: "72"
  solutions: |
    + 48:6=8 8*9=72
    + 72 бо в одній коробці 8 а їх девять
    + поділила на 6 і помножила на 9 вийшло 72
    + в одній вісім тому в девяти сімдесят дві
    + 72, ще 3 коробки це половина від 48 тобто 24
    + 48+24=72 бо три коробки це 24
    + 1) 48:6=8 (ц.) 2) 8·9=72 (ц.) Відповідь: 72 цукерки
    + буде 72 цукерки в 9 коробках, по 8 в кожній
    + 48:6*9=72
    + спочатку взнав скіки в одній, 8, потім на 9. 72
    - 72 я так думаю
    - 72 бо так виходить
    - 72 порахував в умі
    - 48+6+9=72
    - 51 бо на 3 коробки більше
    - 48*9=432
    - 48:6=8
    - 48:6=7 7*9=63
    - 54 бо 6 на 9
    - 8*9=81
    - треба поділити і помножити
    - не знаю
    - 96 бо коробок більше десь вдвічі
- problem: short-uk-podilnist-d
  statement: Чи ділиться число 4317 на 3? Поясни, не виконуючи ділення.
  answer: Так
  solutions: |
    + так бо сума цифр 15 а 15 ділиться на 3
    + 4+3+1+7=15, 15:3=5 тому так
    + так, я додала цифри і вийшло пятнадцять, воно кратне трьом
    + ділиться, сума цифр ділиться на три
    + так. 4200 ділиться і 117 ділиться значить і разом
    + да бо якшо скласти цифри буде 15
    + Так, за ознакою подільності: сума цифр дорівнює 15
    + цифри дають 15 це 3 по 5 отже так
    - так
    - так бо там є трійка
    - так бо воно непарне
    - так я перевірив на калькуляторі
    - так бо ділиться
    - ні бо закінчується на 7
    - ні воно непарне
    - 4+3+1+7=14 тому ні
    - не ділиться бо 7 на 3 не ділиться
    - ні
    - може бути
    - ні бо число завелике
    - треба додати цифри
- problem: short-uk-perymetr
  statement: Периметр квадрата 36 см. Знайди його площу.
  answer: 81 см²
  solutions: |
    + 36:4=9 9*9=81
    + сторона 9 бо їх чотири, площа 81
    + 1) 36:4=9 (см) 2) 9·9=81 (см²)
    + а=9, S=9²=81 см2
    + 81 бо сторона девять а девять на девять 81
    + поділив на 4 і помножив саме на себе, 81
    + (36:4)^2=81
    + 36:4=9х9=81 кв см
    + площа 81, сторона 36:4=9
    + P=4a, a=9 см. S=9*9=81. Відповідь 81
    - 81 списав з дошки
    - 36:4=8 8*8=81
    - 36:4=9
    - 36*36=1296
    - 36:2=18 18*18=324
    - 9*4=36
    - 36:4=9 9*2=18 см
    - 6 бо 6 на 6 це 36
    - 36*4=144
    - сторона 9 площа 72
    - сторону на сторону
- problem: short-ru-drobi
  statement: В классе 28 учеников, три четверти из них ходят в кружки. Сколько учеников не ходят в кружки? Объясни.
  answer: "7"
  solutions: |
    + не ходит одна четверть, 28:4=7
    + 28:4*3=21 28-21=7
    + 7 потому что ходят 21 а всего 28
    + семь, это четверть от двадцати восьми
    + разделил на 4 части по 7, три части ходят одна нет. значит 7
    + 1-3/4=1/4, 28*1/4=7 учеников
    + 7 чел, остается четвертая часть класса
    + ходят 21 не ходят 7
    + 28*0,25=7
    + получилось 7 т.к. 28 делить на 4
    - 7 потому что 3+4
    - 7 я угадал
    - 7 это же очевидно
    - ответ 7
    - 21 потому что 28:4*3
    - 28-3=25
    - 28:4=7 7*3=21
    - 14 половина
    - 28-3-4=21
    - 28:3 не делится
    - 4 ученика
    - надо найти дробь от числа
    - 28:4=6 значит 6
- problem: short-ru-treugolnik
  statement: Может ли треугольник иметь стороны 3 см, 4 см и 9 см? Объясни почему.
  answer: Нет
  solutions: |
    + нет потому что 3+4=7 а это меньше 9
    + не может, две короткие стороны вместе короче длинной
    + нет, сумма двух сторон должна быть больше третьей а тут 7 и 9
    + 3+4<9 значит нет
    + нет они не дотянутся друг до друга, не хватит 2 см
    + нет по неравенству треугольника, 9 больше чем 3 и 4 вместе
    + неа, три плюс четыре всего семь, до девяти не достанет
    + нельзя, самая большая сторона больше суммы остальных
    - нет
    - нет потому что стороны разные
    - нет такого не бывает
    - нет должно быть 3 4 5
    - нет я так чувствую
    - да потому что три стороны
    - да 3+4+9=16
    - может он будет длинный
    - да это разносторонний
    - да 9+3 больше 4
    - да
    - смотря какие углы
    - периметр 16 см
- problem: short-ru-skidka
  statement: Книга стоила 450 рублей и подешевела на 20%. Сколько она стоит теперь?
  answer: "360"
  solutions: |
    + 450*0,8=360
    + 20% это 90, 450-90=360
    + 450:5=90 450-90=360 руб
    + 360 потому что скидка пятая часть тоесть 90
    + 10% это 45 значит 20% 90 остается 360
    + 450:100*80=360 рублей
    + стоит 360, я нашла 20 процентов и отняла от 450
    + 1) 450:100=4,5 2) 4,5*20=90 3) 450-90=360. Ответ: 360
    + осталось 80% это 360
    + четыреста пятьдесят минус девяносто будет триста шестьдесят
    - 360 мне калькулятор сказал
    - 450-20=360
    - 450-20=430
    - 90 рублей
    - 450*0,2=90
    - 450+90=540
    - 450:20=22,5
    - 450-90=340
    - 400 примерно
    - стала дешевле
    - 450:100*20=80 450-80=370
