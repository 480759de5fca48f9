# Phrases, separated by commas; `*` stands for any ending. Where several begin at one word, the
# longest wins. importers/vocabulary.py says what each heading means.
correct: >
  has it right, have it right, has it, has got it, have got it,
  correct answer,
  answer is right, answer is correct,
  thatll do, that will do, does it, holds up, is sound, airtight, watertight, lgtm, no notes, have a tick, thats a pass, fixed now, thats more like it,
  thats better, thats the way, exactly that, exactly it, just so, dead right, right again, right as well, you have the mark, gets the mark, good now, fine now,
  correct, correctly, spot on, full marks, thats right, thats it, is right, are right, youre right,
  both right, all right now, quite right, exactly right, absolutely right, right answer, right now well done,
  also right, right too, right this time, its right, got it right, looks right, bang on, nailed it, bingo,
  perfect, perfectly, flawless, tick, ticks, accepted, full credit, you got it, youve got it, you have it,
  thats the one, now it is, there you go, there it is, there we go, got there, cracked it, checks out,
  that works, works too, also works, no mistakes, no errors, nothing wrong, cant fault, all good,
  two out of two, three out of three, 10/10, 5/5, gold star, approved, that counts, it counts, solved it,
  thats the answer, both solved, you were right, was right, were right, it is now, bullseye
praise: >
  nice method, neat method, clever, slick, tidy, stellar, top marks, love it, love this, very well, nicely, way to go, good man, good girl, good lad,
  well done, good job, great job, nice job, good work, great work, nice work, nice one, lovely, excellent,
  brilliant, superb, fantastic, wonderful, beautiful, beautifully, very good, very nice, very neat, elegant,
  bravo, awesome, amazing, outstanding, terrific, splendid, nicely done, neatly done, well reasoned,
  well argued, looks good, is fine, textbook, good stuff, top work, great solution, nice solution,
  nice proof, good proof, neat trick, fabulous
agree: >
  yes, yep, yup, yeah, right, exactly, indeed, good, great, nice, neat, super, precisely, agreed, plus,
  it is, same, true, sorted, fixed
incorrect: >
  so no,
  back to the drawing board, keep trying, keep going, rework, resubmit, have a rethink, not valid, invalid, flawed, a gap in, falls down, breaks down,
  goes wrong, wont do, thats not it, isnt it, its a no, thats a no, way off, a bit off, out by, not the answer, isnt the answer, missing a, is missing,
  incorrect, incorrectly, wrong, not quite, not yet, not really, not exactly, afraid not, sadly not, sadly no,
  afraid its not, unfortunately not, not this time, no mark, no marks, no credit, no tick, try again,
  another go, another try, one more go, one more try, redo, do it again, start again, start over,
  mistake, mistakes, error, errors, slip, slipped, miscounted, miscalculated, doesnt work, does not work,
  wont work, doesnt count, does not count, doesnt follow, doesnt hold, not there yet, not enough, incomplete,
  too big, too small, too high, too low, too many, too few, cant accept, cannot accept, rejected, is off,
  off by, it isnt, its not it, nope, cant be right, answer is different, not a proof, still not, so close,
  nearly there, almost there, nearly right, almost right, almost correct, nearly correct, half right,
  partly right, partially correct, partly correct, cant give, no good
disagree: no, nah, nearly, almost, close, very close, minus, false, not so, not, still no, cross, oops no
hint: >
  check again, recheck, look again, think again, read again, reread, check your, check the, another look,
  you forgot, youve forgotten, you missed, youve missed, you lost, youve lost, you left out, good try,
  nice try, good attempt, good effort, good start, great start, nice start, right track, careful, rethink,
  question again, mixed up, should be, needs fixing, fix the, fix it, fix that
partial: >
  nice start, good start, great start,
  right answer, correct answer,
  right idea, good idea, nice idea, right method, good method, correct method, right approach, good approach,
  right number, method is right, method is correct, method is fine, idea is right, idea is good,
  right so far, correct so far, good so far, so far so good, first step, first line, first part, answer is right,
  answer is correct, number is right, setup is right, equation is right, equation is correct
neutral: >
  good question, great question, excellent question, good morning, good afternoon, good evening, good night,
  good luck, good point, right angle*, right triangle*, right hand, right now, right away, all right, no problem,
  no worries, no rush, no need, perfect square*, perfect cube*, perfect number*, correct answer is,
  right answer is, correct to, correct it, correct your, correct the, lovely weekend, lovely day, lovely holiday*,
  great weekend, common mistake*, same mistake as, rounding error, permission slip*, reply slip*, wrong chat,
  wrong group, nothing wrong with asking, found your mistake, found the mistake, found your error,
  spotted your mistake, spotted the mistake, fixed the mistake, fixing the mistake, own mistake, trial and error
later: >
  ill check, will check, ill look, will look, ill mark, will mark, havent checked, havent looked, not checked,
  havent marked, not marked, let me check, let me think, not sure, cant tell, cant read, cant see, ill read
retract: >
  take that back, take it back, take back, taking that back, taking it back, my mistake, my error, my bad,
  i was wrong, i misread, spoke too soon, too hasty, too quick, scratch that, on second look, second thoughts,
  second thought, i retract, i withdraw, ignore my, looked again, after all, i made a mistake, hang on, hold on,
  wait, correction, i apologi*, rechecked, wrongly marked, marked it wrong by mistake
negation: not, isnt, arent, wasnt, werent, doesnt, dont, didnt, cant, cannot, never, hardly, neither, nor, without
contrast: but, however, though, although, whereas
condition: if, whether, unless, when, once, until, would, maybe, perhaps, probably, hope, might
turn: while
also: too, also, as well, likewise, same for, same goes for, so is, so are, ditto
filler: >
  absolutely, completely, all, im afraid, it, that, this, a big, then,
  and, oh, ah, hmm, hm, ok, okay, well, now, is, are, thats, its, you, yours, very, really, sorry, thanks,
  for, to, from, this time, still, again, actually, much, im, on
mention: >
  ask, like, as, than, with, see, help, tell, show, compare, copy, copied, unlike, by, from, after, except,
  apart from, at, thank you, thanks
both: both, you two, two out of two, last two
everyone: everyone, everybody, all of you, you all, all three, all four, all five, all of those, all of these, three out of three
marker: q, qn, qu, question, problem, task, exercise, ex, number, no, puzzle, challenge, p
ordinals: [first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth]
about: one, problem, question, task, q
task: >
  find, solve, prove, show that, calculate, compute, evaluate, simplify, work out, determine, factorise, factorize,
  factor, expand, convert, express, estimate, explain why, write down, round, differentiate, integrate, list all
asks: >
  how many, how much, how long, how far, how old, how fast, how high, how tall, how wide, how heavy, what, whats,
  which, is it possible, can, could, is there, does, who wins, who has, who is, at what, when will, why
announce: >
  homework, new problem, next problem, next one, next question, last one, new one, another one, try this, bonus,
  warm up, warmup, starter, todays problem, problem of the, puzzle, challenge, extension, heres one
aside: >
  you all,
  hint, reminder, of you, anyone, who can, who wants, who is coming, whos coming, due, deadline, solution to,
  solutions to, answer to, answers to, model answer, worked solution, typo, room, trip, parents, lesson, your, please bring
answer: got, gives, equals, makes, altogether, in total, remainder, then, must, answer, ans, final answer, so, therefore, hence, because, suppose, assume, let, thus, since, cos, proof, contradiction, i got, means
enquiry: >
  can i, can we, could i, could we, may i, do we, do i, should we, should i, shall we, are we, is it due,
  when is, whens, where is, what time, what page, which page, how do, what does, whats the homework, anyone,
  dont understand, dont get, stuck, no idea, any hint*, a hint, will there, is the test, out of
chatter: >
  dentist, doctor, ill be, ill miss, be late, room, lesson, period, tomorrow, tonight, bus stop at, we won, scored,
  football, match, lol, lmao, haha*, my number, new number, call me, page, birthday, ill send, will send, ill do, pay,
  me too, same here, i got that, got the same, thanks, thank you, mate, yours, ur, your, youre
nudge: is it right, is this right, is that right, is mine, check mine, please check, can you check, and mine, what about mine, and now, is it correct, is this correct
redo: oops, wait, sorry, i mean, i meant, fixed, redo, again, correction, actually, retry, second try
answer_line: answer, ans
reference_line: solution
title: mr, mrs, ms, miss, mx, dr, sir, prof, professor
introduction: this is, its, it is, im, i am, my name is, my names, from
greeting: thanks, thank you, thx, hi, hey, hello, bye, sorry, ask, tell, go, done, dear, ty, cheers, congrats, yes, yeah, no, with, like
theorem: theorem*, lemma*, triangle*, formula*, inequalit*, principle*, law, rule, method, identity, sequence, number*, binomial, algorithm, sieve, diagram
relation: mum, mom, dad, mother, father, teacher, tutor, maths, math, class, school, deleted, account, admin, bot, user, unknown, iphone, work, home, new, the, of, and, me, you
everyday: >
  some door floor walk seen raise fill wire milk feed body jelly tile file step steps sweet dark seem sofa link arch dash grass brand tank cars cats pets bees eyes roses lesson alone save
  gallon tonne semi marry vase dough heel bar bars pens hens wins jazz daisy rosemary patty robin sandy terry ray rick nick jack josh hank chuck bell belle dot pip ted bet
  a about above add after again age ago air al ale all also am an and angle ann ans answer ant any arc are area arm art as ash ask at ate
  away baby back bad bag baker ball ban bank bar base bat be bear bed bee been bell best bet big bill bin bird bit black blue bob bone book
  both box boy bra brown bun bus but butler buy by cab cake call came can cap car card care carol carry case cat cent chain chance char chase
  check chip city class clay cliff coin col cold come con cook corn correct cos cost cot could count cross cub cube cup cut dale dam dane dare
  data date dawn day days dean dec del den deg did die dim dime din dine div do does dog don done dont dot down draw drew due each ear east easy eat
  edge egg eight eli else em end era error eve even ever ex eye face fact faith fan far farmer fast fat fee few field fin find fine first fish
  fit five fix flat flo for ford four fox frank free friday from full fun gal game gap gas gave gen gene get gift give glad go gold good got
  grade grand grant gray great green grey guy had half hall ham hand happy hard has hat have hay hazel he head heat hello help hen her here hero hey hi
  high hill him his hit hold holly home hope hot hour how hunter ice id idea if ill im in ink into is it its ivy jam jan jar jet job joy jul
  july jun june just keep ken key kid kin kind king kit km know lab lad lag lake land lane lap large last late law lay lea lead least led left leg
  len length less let lie life light like lily lim line lion list lit little log lol long look lost lot love lovely low luck lucky mad made
  main make man many map mar march mare mark marks mass mat mate math maths max may me mean men met mid mile miles min mine minus miss mix
  mod mode mon monday money moon more most much must my name nan nat near neat need net never new next nice nil nine no noon nor norm north not note
  now num oak odd of off oh oil ok okay old olive on once one only or other our out over own page pair pal pan paper par park part pass past pat pay pea
  pear pen penny per perfect pet phi pi pick pie pin plan play please plus point pool pop pot pound power price prime pro put question ran rat rate ratio raw ray
  read real red rest rice rich right ring river rob rock rod room root rose round row rub ruby rule run sad said sale same sand sat saturday saw say sea
  sec see set she shop short should show side sign sin sine sir sit six size sky small so sol son soon sorry south square star start step still stone stop sub
  sue sum summer sun sunday sunny sure tab take tall tan tap tea team tell ten term test than thank thanks that thats the thee them then there these they
  think this those three thursday tie till time times tin tip to today toe ton tone too top total toy tree tri true try tuesday two unit up us use val value van var
  very via violet vol walker wall want war was water way we wed wednesday week well went were west what when where which white who why wide will win winter
  with won wood word work would wrong yard year yes yet you young your zero
