- problem: pens
  statement: Четверо друзів і 2 вчителі купили 60 ручок. Друзі поділили їх порівну. Скільки в кожного?
  answer: '15'
  reference: '60 : 4 = 15'
  solution: '60:4=15 (р.)

    Відповідь: 15'
  result: 1
  author: P-7f3a9c
- problem: pens
  statement: Четверо друзів і 2 вчителі купили 60 ручок. Друзі поділили їх порівну. Скільки в кожного?
  answer: '15'
  reference: '60 : 4 = 15'
  solution: =60/6, тобто 10
  result: 0
  author: P-7f3a9c
- problem: pens
  statement: Четверо друзів і 2 вчителі купили 60 ручок. Друзі поділили їх порівну. Скільки в кожного?
  answer: '15'
  reference: '60 : 4 = 15'
  solution: -4+60=56
  result: null
