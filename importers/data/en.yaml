# Phrases, separated by commas; `*` stands for any ending. Where several begin at one word, the
# longest wins. importers/vocabulary.py says what each heading means.
correct: >
  now were cooking, now were talking, thats the stuff, that does it,
  has it right, have it right, has it, has got it, have got it, correct answer, answer is right,
  answer is correct, thatll do, that will do, does it, holds up, is sound, airtight, watertight,
  lgtm, no notes, have a tick, thats a pass, fixed now, thats more like it, thats better,
  thats the way, exactly that, exactly it, just so, dead right, right again, right as well,
  you have the mark, gets the mark, good now, fine now, correct, correctly, spot on, full marks,
  thats right, thats it, is right, are right, youre right, both right, all right now, quite right,
  exactly right, absolutely right, right answer, right now well done, also right, right too,
  right this time, its right, got it right, looks right, bang on, nailed it, bingo, perfect,
  perfectly, flawless, tick, ticks, accepted, full credit, you got it, youve got it, you have it,
  thats the one, now it is, there you go, there it is, there we go, got there, cracked it,
  checks out, that works, works too, also works, no mistakes, no errors, nothing wrong, cant fault,
  all good, two out of two, three out of three, 10/10, 5/5, gold star, approved, that counts,
  it counts, solved it, thats the answer, both solved, you were right, was right, were right,
  it is now, bullseye, there ya go, thats what i have, thats what i got, same as mine, matches mine,
  now correct, all correct, on the money, thats the ticket, much better, solid reasoning,
  sound reasoning, valid, thats valid, right on, youve cracked it, you did it, you nailed it,
  youre there, no complaints, nothing to fix, nothing to add, ticked, marked right, a tick,
  full points, thats correct, well solved, is spot on, absolutely spot on, 100% right,
  right first time, yes indeed, thats the idea exactly, have it, yessir, cant argue with that,
  no arguments, no argument, nothing wrong with that, top of the class, you both do,
  see no mistakes, cant see any mistakes, right you are, too right, couldnt be better,
  couldnt have said it better, couldnt agree more, you both have it, cant find an error,
  cant find a mistake, couldnt be more right, acceptable, thats the mark, is a proof, you got there,
  both have it, all have it, now you have it, thats a proof, gets a star, have a star, yes and yes,
  you fixed it, have it now, has it now, convincing, im convinced, exemplary, faultless
praise: >
  nice method, neat method, clever, slick, tidy, stellar, top marks, love it, love this, very well,
  nicely, way to go, good man, good girl, good lad, well done, good job, great job, nice job,
  good work, great work, nice work, nice one, lovely, excellent, brilliant, superb, fantastic,
  wonderful, beautiful, beautifully, very good, very nice, very neat, elegant, bravo, awesome,
  amazing, outstanding, terrific, splendid, nicely done, neatly done, well reasoned, well argued,
  looks good, is fine, textbook, good stuff, top work, great solution, nice solution, nice proof,
  good proof, neat trick, fabulous, solid, solid work, nice going, good going, keep it up,
  good thinking, impressive, marvellous, marvelous, smashing, cracking, good reasoning,
  great reasoning, nice reasoning, great stuff, good for you, well played, top job, super work, fab,
  gorgeous, not bad, not bad at all, well spotted, good spot, nice catch
agree: >
  yes, yep, yup, yeah, right, exactly, indeed, good, great, nice, neat, super, precisely, agreed,
  plus, it is, same, true, sorted, fixed, ya, yea, aye, yess, yesss, better, fine, good one, ace,
  boom, quite, got it, thats fine
incorrect: >
  not that one, not that, terms short, not this one,
  so no, back to the drawing board, keep trying, keep going, rework, resubmit, have a rethink,
  not valid, invalid, flawed, a gap in, falls down, breaks down, goes wrong, wont do, thats not it,
  isnt it, its a no, thats a no, way off, a bit off, out by, not the answer, isnt the answer,
  missing a, is missing, incorrect, incorrectly, wrong, not quite, not yet, not really, not exactly,
  afraid not, sadly not, sadly no, afraid its not, unfortunately not, not this time, no mark,
  no marks, no credit, no tick, try again, another go, another try, one more go, one more try, redo,
  do it again, start again, start over, mistake, mistakes, error, errors, slip, slipped, miscounted,
  miscalculated, doesnt work, does not work, wont work, doesnt count, does not count, doesnt follow,
  doesnt hold, not there yet, not enough, incomplete, too big, too small, too high, too low,
  too many, too few, cant accept, cannot accept, rejected, is off, off by, it isnt, its not it,
  nope, cant be right, answer is different, not a proof, still not, so close, nearly there,
  almost there, nearly right, almost right, almost correct, nearly correct, half right,
  partly right, partially correct, partly correct, cant give, no good, not so fast,
  not going to work, isnt going to work, not what was asked, not the question, the trap,
  do it once more, send again, think and send again, try once more, have another look, try it again,
  not there, not it, not right, i disagree, dont agree, doesnt add up, doesnt check out, cant be,
  impossible answer, off the mark, wide of the mark, no cigar, no dice, not acceptable,
  double counted, counted twice, upside down, wrong way round, backwards, sign error, needs another,
  not good enough, no points, zero marks, doesnt prove, proves nothing, not proved, not justified,
  unfortunately no, one short, falls short, short by, one too many, a no from me, guess again,
  bad guess, not even close, other way round, other way around, no luck, missed one, missed a case,
  overcounted, undercounted, far from, have another try,
  not what i asked, isnt what i asked, not what the question, doesnt answer the,
  fell for it, fell into the trap, not convinced, not convincing, not quite done, one too few
disagree: >
  no, nah, nearly, almost, close, very close, minus, false, not so, not, still no, cross, oops no
hint: >
  check again, recheck, look again, think again, read again, reread, check your, check the,
  another look, you forgot, youve forgotten, you missed, youve missed, you lost, youve lost,
  you left out, good try, nice try, good attempt, good effort, good start, great start, nice start,
  right track, careful, rethink, question again, mixed up, should be, needs fixing, fix the, fix it,
  fix that, double check, go back, look at the, watch the, watch your, mind the, you dropped,
  youve dropped, you added, you need to, youve only, you only, revisit, reconsider, check it,
  check that, tempting, are you sure, you sure, sure about, what about the, what happened to
partial: >
  nice start, good start, great start, right answer, correct answer, right idea, good idea,
  nice idea, right method, good method, correct method, right approach, good approach, right number,
  method is right, method is correct, method is fine, idea is right, idea is good, right so far,
  correct so far, good so far, so far so good, first step, first line, first part, answer is right,
  answer is correct, number is right, setup is right, equation is right, equation is correct,
  method is okay, method is ok, good thinking, good plan, right start, right formula,
  formula is right, diagram is right, good until, right until, fine until, right up to,
  correct up to
neutral: >
  good question, great question, excellent question, good morning, good afternoon, good evening,
  good night, good luck, good point, right angle*, right triangle*, right hand, right now,
  right away, all right, no problem, no worries, no rush, no need, perfect square*, perfect cube*,
  perfect number*, correct to, correct it, correct your, correct the, lovely weekend, lovely day,
  lovely holiday*, great weekend, common mistake*, same mistake as, rounding error,
  permission slip*, reply slip*, wrong chat, wrong group, nothing wrong with asking,
  found your mistake, found the mistake, found your error, spotted your mistake,
  spotted the mistake, fixed the mistake, fixing the mistake, own mistake, trial and error,
  great thanks, perfect thanks, lovely thanks, brilliant thanks, thats right its, good to know,
  good to hear, great news, wrong room, wrong page, wrong day, by mistake, right to ask,
  right there, right after, right before, no homework, no lesson, no class, no school,
  well done for asking, well done for trying, learn from mistakes, mistakes are, dont forget,
  no need to, next time dont, dont rush, right then, not just, not only, never seen
later: >
  ill check, will check, ill look, will look, ill mark, will mark, havent checked, havent looked,
  not checked, havent marked, not marked, let me check, let me think, not sure, cant tell,
  cant read, cant see, ill read, will see, ill see, come back to, get back to you, bear with me,
  see me, well discuss, we will discuss, blurry, respectively, mistake in the question,
  error in the question, mistake in the problem, error in the problem, typo,
  wont open, doesnt open, wont load, didnt load, didnt come through, resend, send the photo,
  send it again
retract: >
  take that back, take it back, take back, taking that back, taking it back, my mistake, my error,
  my bad, i was wrong, i misread, misread it, spoke too soon, too hasty, too quick, scratch that,
  on second look, second thoughts, second thought, i retract, i withdraw, ignore my, looked again,
  after all, i made a mistake, hang on, hold on, wait, correction, i apologi*, rechecked,
  wrongly marked, marked it wrong by mistake, not for you, wasnt for you, wrong person, meant for,
  misjudged, i missed, i overlooked, too soon, on reflection, changed my mind, disregard
negation: >
  not, isnt, arent, wasnt, werent, doesnt, dont, didnt, cant, cannot, never, hardly, neither, nor,
  without
contrast: but, however, though, although, whereas
condition: >
  if, whether, unless, when, once, until, would, maybe, perhaps, probably, hope, might, wish, could,
  should, suppose, unsure, make sure, ensure, wonder, need the, want the
turn: while
also: too, also, as well, likewise, same for, same goes for, so is, so are, ditto
filler: >
  absolutely, completely, all, im afraid, it, that, this, a big, then, and, oh, ah, hmm, hm, ok,
  okay, well, now, is, are, thats, its, you, yours, very, really, sorry, thanks, for, to, from,
  this time, still, again, actually, much, im, on, here, there, children, guys, folks, girls, boys,
  mate, my love, dear, hon, buddy, pal, sweetheart
mention: >
  ask, like, as, than, with, see, help, tell, show, compare, copy, copied, unlike, by, from, after,
  except, except for, apart from, at, thank you, thanks
both: both, you two, two out of two, last two, neither
everyone: >
  everyone, everybody, all of you, you all, all three, all four, all five, all of those,
  all of these, three out of three
marker: >
  q, qn, qu, question, problem, task, exercise, ex, number, no, puzzle, challenge, p, sum, prob,
  item
ordinals:
  - first
  - second
  - third
  - fourth
  - fifth
  - sixth
  - seventh
  - eighth
  - ninth
  - tenth
about: one, problem, question, task, q
task: >
  find, solve, prove, show that, calculate, compute, evaluate, simplify, work out, determine,
  factorise, factorize, factor, expand, convert, express, estimate, explain why, write down, round,
  differentiate, integrate, list all, check whether, decide whether, give the, give a reason,
  justify, state the, write as, write an, make x, rearrange, sketch, construct, figure out,
  verify that, show why, add up, multiply, divide, subtract, reduce
asks: >
  how many, how much, how long, how far, how old, how fast, how high, how tall, how wide, how heavy,
  what, whats, which, is it possible, can, could, is there, does, who wins, who has, who is,
  at what, when will, why
announce: >
  homework, new problem, next problem, next one, next question, last one, new one, another one,
  try this, bonus, warm up, warmup, starter, todays problem, problem of the, puzzle, challenge,
  extension, heres one, quick one, bell ringer, do now, exit ticket, problem set, brain teaser,
  teaser, riddle, todays question, todays sums, for today, for tomorrow, for the weekend, hw
aside: >
  you all, hint, reminder, of you, anyone, who can, who wants, who is coming, whos coming, due,
  deadline, solution to, solutions to, answer to, answers to, model answer, worked solution, typo,
  room, trip, parents, lesson, your, please bring, test on, test is, quiz on, page, pages, bring
answer: >
  got, gives, equals, makes, altogether, in total, remainder, then, must, answer, ans, final answer,
  so, therefore, hence, because, suppose, assume, let, thus, since, cos, proof, contradiction,
  i got, means
enquiry: >
  can i, can we, could i, could we, may i, do we, do i, should we, should i, shall we, are we,
  is it due, when is, whens, where is, what time, what page, which page, how do, what does,
  whats the homework, anyone, dont understand, dont get, stuck, no idea, any hint*, a hint,
  will there, is the test, out of
whether: is, are, do, did, will, was
chatter: >
  dentist, doctor, ill be, ill miss, be late, room, lesson, period, tomorrow, tonight, bus stop at,
  we won, scored, football, match, lol, lmao, haha*, my number, new number, call me, page, birthday,
  ill send, will send, ill do, pay, me too, same here, i got that, got the same, thanks, thank you,
  mate, yours, ur, your, youre, field trip, trip, my mom, my mum, my dad, sick, absent, bus is,
  running late, practice, cell is, wants to know
nudge: >
  is it right, is this right, is that right, is mine, check mine, please check, can you check,
  and mine, what about mine, and now, is it correct, is this correct
redo: >
  oops, wait, sorry, i mean, i meant, fixed, redo, again, correction, actually, retry, second try
answer_line: answer, ans
reference_line: solution
title: mr, mrs, ms, miss, mx, dr, sir, prof, professor
introduction: this is, its, it is, im, i am, my name is, my names, from
greeting: >
  thanks, thank you, thx, hi, hey, hello, bye, sorry, ask, tell, go, done, dear, ty, cheers,
  congrats, yes, yeah, no, with, like, ta
theorem: >
  theorem*, lemma*, triangle*, formula*, inequalit*, principle*, law, rule, method, identity,
  sequence, number*, binomial, algorithm, sieve, diagram, constant, conjecture, paradox, criterion,
  equation, series
relation: >
  mum, mom, dad, mother, father, teacher, tutor, maths, math, class, school, deleted, account,
  admin, bot, user, unknown, iphone, work, home, new, the, of, and, me, you
maths: >
  multiple*, divisible, divisor*, prime*, factor*, square*, cube*, digit*, fraction*, percent*,
  area, perimeter, angle*, triangle*, rectangle*, circle*, radius, volume, ratio, average, mean,
  median, probability, equation*, integer*, remainder, sum, product, odd, even, bigger, larger,
  greater, smaller, decimal*, standard form, scientific notation, significant figure*
companion: >
  with, and, from, like, as, to, told, asked, ask, helped, thanks, thx, ty, cheers, brother, sister,
  cousin, friend, mate, uncle, aunt, auntie, tutor, neighbour, neighbor, partner, mum, mom, dad,
  bro, sis, coach, off, copied, called, named, im, am, credit to, ta
deed: >
  said, says, told, helped, helps, showed, explained, checked, got, did, thinks, thought, reckons,
  asked, gave, taught, wrote, suggested, agrees, solved, found, and i, and me, was right, is right
network: >
  insta, instagram, ig, snap, snapchat, discord, tiktok, telegram, tg, roblox, steam, skype,
  username, user name, nick, nickname, handle, gamertag, login
order: >
  write, give, draw, make, show, check, complete, plot, list, name, change, increase, decrease,
  share
seldom: >
  al, ann, bob, belle, carol, chuck, cliff, daisy, dale, dawn, dean, del, don, eli, eve, faith, flo,
  frank, gene, grant, hank, hazel, holly, hunter, ivy, jack, josh, joy, ken, kit, lily, nat, nick,
  olive, pat, patty, pip, rick, rob, robin, rose, rosemary, ruby, sandy, sue, sunny, ted, terry,
  violet, walker, baker, butler, ford
limit: >
  only, half, until, up to, up until, so far, partly, partially, mostly, apart from the, except the,
  except for, diagram, sketch, formula, setup, beginning, first bit, hers, his, theirs
unfinished: >
  now find, now finish, finish it, finish off, carry on, continue, whats next, what next,
  and then what, still need, still have to, one more step, last step is, halfway
news: >
  birthday, congratulations on, congrats on, olympiad, tournament, concert, match, assembly,
  who came, for coming, bag, coat, pencil case, lunch, uniform, holiday*, christmas, new year,
  get well, trip, payment, paid
everyday: >
  a about above actually add after again age ago air al ale all alone already also always am an and
  angle ann ans answer ant any anyone april arc arch are area arm art as ash ask at ate august away
  baby back bad bag baker ball ban bank bar bars base basically bat be bear because bed bee been
  bees bell belle best bet big bill bin bird bit black blue bob body bone book both box boy bra
  brand brother brown bun bus but butler buy by cab cake calculator call came can cap car card care
  carol carry cars case cat cats cent chain chance char chase check chip christmas chuck city class
  clay cliff coin col cold come con cook corn correct cos cost cot could count cross cub cube cup
  cut daisy dale dam dane dare dark dash data date dawn day days dean dec december deg del den
  desmos did die dim dime din dine distance div do does dog don done dont door dot dough down draw
  drew due each ear east easter easy eat edge egg eight eli else em end english era error eve even
  ever everyone ex excel eye eyes face fact faith fan far farmer fast fat february fee feed few
  field file fill fin finally find fine first fish fit five fix flat flo floor for ford four fox
  frank free french friday friend from full fun gal gallon game gap gas gave gen gene geogebra get
  gift give glad go gold good google got grade grand grant grass gray great green grey guy had half
  hall ham hand hank happy hard has hat have hay hazel he head heat heel height hello help hen hence
  hens her here hero hey hi high hill him his hit hold holly home hope hot hour how hunter ice id
  idea if ill im in ink into is it its ive ivy jack jam jan january jar jazz jelly jet job josh joy
  jul july jun june just keep ken key kid kin kind king kit km know lab lad lag lake land lane lap
  large last late law lay lea lead least led left leg len length less lesson let lie life light like
  lily lim line link lion list lit little log lol long look lost lot love lovely low luck lucky mad
  made main make man many map mar march mare mark marks marry mass mat mate math maths max may me
  mean men met method mid mile miles milk min mine minus miss mix mod mode mon monday money moon
  more most much must my name nan nat near neat need net never new next nice nick nil nine no nobody
  noon nor norm north not note november now num oak october odd of off oh oil ok okay old olive on
  once one only or other our out over own page pair pal pan paper par park part pass past pat patty
  pay pea pear pen penny pens per perfect perimeter pet pets phi pi pick pie pin pip plan play
  please plus point pool pop pot pound power price prime pro problem proof put question raise ran
  rat rate ratio raw ray read real red rest rice rich rick right ring river rob robin rock rod room
  root rose rosemary roses round row rub ruby rule run sad said sale same sand sandy sat saturday
  save saw say sea sec see seem seen semi september set she shop short should show side sign sin
  since sine sir sister sit six size sky small so sofa sol solution some somebody someone son soon
  sorry south spanish speed square star start step steps still stone stop sub sue sum summer sun
  sunday sunny sure sweet tab take tall tan tank tap tea teacher team teams ted tell ten term terry
  test than thank thanks that thats the thee them then there therefore these they think this those
  three thursday thus tie tile till time times tin tip to today toe ton tone tonne too top total toy
  tree tri true try tuesday two unit units up us use val value van var vase very via video violet
  vol volume walk walker wall want war was water way we website wed wednesday week well went were
  west what when where which white who why wide width wikipedia will win wins winter wire with won
  wood word work working would wrong yard year yes yet you young your youtube zero zoom
thanks: thanks, thank you
except: except, except for, apart from
try: attempt, try, go, version
counted: pages, parents
salutation: >
  good morning, good afternoon, good evening, morning, afternoon, evening, hello, hi, hey, dear,
  welcome, happy, greetings, good luck, have fun, enjoy, thanks, thank you, next, now, right, ok,
  okay, so, and, also, folks, everyone, guys, class, team, kids, children
class: year, y, grade, class, form, set, period
topic: about, with
credit: >
  from, by, sent in by, suggested by, set by, thanks to, courtesy of, a problem from, one from, this one is from
