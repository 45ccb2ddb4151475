- name: 'chickenfoot: the first tiles go on the opening double'
  players: 8
  rules: {variant: chickenfoot, rounds: 1}
  rounds:
    - hands:
        - 5-2 6-3 2-0 3-2 1-1
        - 7-2 7-4 9-8 5-0 8-8
        - 9-2 6-1 6-0 6-4 7-0
        - 7-6 2-1 8-6 7-3 3-1
        - 3-3 9-1 3-0 8-5 9-6
        - 5-3 9-7 6-2 7-1 2-2
        - 8-0 7-7 8-3 4-3 4-2
        - 8-1 9-3 5-4 6-5 9-5
      boneyard: 4-4 9-4 7-5 5-1 8-4 8-7 6-6 9-0 4-0 0-0 4-1 1-0 8-2 5-5
      actions: [draw, pass, 9-8 on 9-9, 9-2 on 9-9, draw, 9-4 on 9-9]
  position:
    tree:
      - 9-9 9-8
      - 9-9 9-2
      - 9-9 9-4
    hands:
      - 5-2 6-3 2-0 3-2 1-1 4-4
      - 7-2 7-4 5-0 8-8
      - 6-1 6-0 6-4 7-0
      - 7-6 2-1 8-6 7-3 3-1
      - 3-3 9-1 3-0 8-5 9-6
      - 5-3 9-7 6-2 7-1 2-2
      - 8-0 7-7 8-3 4-3 4-2
      - 8-1 9-3 5-4 6-5 9-5
  summary:
    turn: 4
    legal: [9-1 on 9-9, 9-6 on 9-9]
    scores: [0, 0, 0, 0, 0, 0, 0, 0]
    rounds: []
    over: false
    winners: []

- name: 'chickenfoot: the fourth opens the ends'
  players: 3
  rules: {variant: chickenfoot, rounds: 1}
  rounds:
    - hands:
        - 8-1 8-7 5-3 7-6 5-5 6-5 9-2
        - 8-5 9-6 0-0 6-6 7-7 6-1 9-7
        - 7-2 6-2 8-0 4-1 5-0 9-0 4-2
      boneyard: 6-3 3-1 4-0 5-2 2-2 8-3 8-2 8-6 7-0 7-1 7-5 4-4 3-0 4-3 9-3 9-8 2-0 1-0 3-3 7-3
        9-5 5-1 1-1 3-2 8-4 6-4 8-8 2-1 7-4 9-4 5-4 6-0 9-1
      actions: [9-2 on 9-9, 9-6 on 9-9, 9-0 on 9-9, draw, pass, 9-7 on 9-9]
  position:
    tree:
      - 9-9 9-2
      - 9-9 9-6
      - 9-9 9-0
      - 9-9 9-7
    hands:
      - 8-1 8-7 5-3 7-6 5-5 6-5 6-3
      - 8-5 0-0 6-6 7-7 6-1
      - 7-2 6-2 8-0 4-1 5-0 4-2
  summary:
    turn: 2
    legal: [4-2 on 9-2, 5-0 on 9-0, 6-2 on 9-2, 6-2 on 9-6, 7-2 on 9-2, 7-2 on 9-7, 8-0 on 9-0]
    scores: [0, 0, 0]
    rounds: []
    over: false
    winners: []

- name: 'chickenfoot: one draw, then a pass'
  players: 2
  rules: {variant: chickenfoot, rounds: 1}
  rounds:
    - hands:
        - 0-0 2-0 6-1 8-7 5-3 5-4 7-2
        - 7-3 9-3 9-0 3-2 8-8 8-4 8-0
      boneyard: 2-2 6-4 1-1 3-1 4-2 5-0 8-3 4-0 8-2 5-1 6-2 6-3 7-1 9-2 2-1 5-5 7-5 8-1 6-0 3-3
        6-5 8-6 9-8 7-6 9-6 6-6 7-4 8-5 1-0 3-0 4-4 9-5 4-3 9-7 7-7 9-4 5-2 4-1 9-1 7-0
      actions: [draw]
  position:
    tree:
      - 9-9
    hands:
      - 0-0 2-0 6-1 8-7 5-3 5-4 7-2 2-2
      - 7-3 9-3 9-0 3-2 8-8 8-4 8-0
  summary:
    turn: 0
    legal: [pass]
    scores: [0, 0]
    rounds: []
    over: false
    winners: []

- name: 'chickenfoot: a double ends the turn, and binds the next seat'
  players: 4
  rules: {variant: chickenfoot, rounds: 1}
  rounds:
    - hands:
        - 7-0 3-1 9-4 9-5 5-0 3-0 4-1
        - 3-2 7-7 5-5 4-3 9-0 6-6 1-0
        - 5-3 2-2 9-8 9-6 7-4 7-1 8-0
        - 9-7 6-4 8-5 8-3 8-8 6-2 5-4
      boneyard: 8-2 8-6 6-0 5-1 9-1 2-0 2-1 4-4 8-7 0-0 4-2 8-4 5-2 8-1 7-2 9-3 1-1 7-6 9-2 7-5
        6-1 6-3 6-5 4-0 3-3 7-3
      actions: [9-5 on 9-9, 9-0 on 9-9, 9-8 on 9-9, 9-7 on 9-9, 5-0 on 9-5, 1-0 on 5-0,
        8-0 on 9-8, draw, pass, 7-0 on 8-0, 7-7 on 7-0]
  position:
    tree:
      - 9-9 9-5 5-0 0-1
      - 9-9 9-0
      - 9-9 9-8 8-0 0-7 7-7
      - 9-9 9-7
    hands:
      - 3-1 9-4 3-0 4-1
      - 3-2 5-5 4-3 6-6
      - 5-3 2-2 9-6 7-4 7-1
      - 6-4 8-5 8-3 8-8 6-2 5-4 8-2
  summary:
    turn: 2
    legal: [7-1 on 7-7, 7-4 on 7-7]
    scores: [0, 0, 0, 0]
    rounds: []
    over: false
    winners: []

- name: 'chickenfoot: a toe is not played on until its foot is whole'
  players: 3
  rules: {variant: chickenfoot, rounds: 1}
  rounds:
    - hands:
        - 6-2 6-0 7-6 5-4 9-7 8-0 7-0
        - 9-3 3-0 9-4 4-2 5-1 8-1 7-2
        - 4-4 9-1 9-2 9-5 8-7 9-8 9-0
      boneyard: 8-4 3-1 8-6 5-0 8-8 2-2 4-0 8-5 2-1 1-0 6-5 9-6 8-2 3-2 0-0 7-3 3-3 4-1 8-3 6-3
        1-1 7-4 5-2 7-7 7-1 6-6 4-3 5-5 7-5 6-4 6-1 2-0 5-3
      actions: [9-7 on 9-9, 9-3 on 9-9, 9-8 on 9-9, draw, pass, 9-4 on 9-9, 8-7 on 9-8,
        7-6 on 9-7, 3-0 on 9-3, 4-4 on 9-4, 8-4 on 4-4, 4-2 on 4-4]
  position:
    tree:
      - 9-9 9-7 7-6
      - 9-9 9-3 3-0
      - 9-9 9-8 8-7
      - 9-9 9-4 4-4
      - 4-4 4-8
      - 4-4 4-2
    hands:
      - 6-2 6-0 5-4 8-0 7-0
      - 5-1 8-1 7-2
      - 9-1 9-2 9-5 9-0
  summary:
    turn: 2
    legal: [draw]
    scores: [0, 0, 0]
    rounds: []
    over: false
    winners: []

- name: 'chickenfoot: two ends with one number are two plays'
  players: 3
  rules: {variant: chickenfoot, rounds: 1}
  rounds:
    - hands:
        - 6-0 4-1 9-2 7-0 6-2 7-4 5-1
        - 8-7 9-1 4-4 8-4 9-7 9-6 3-1
        - 8-6 7-3 6-1 8-0 9-4 6-6 9-5
      boneyard: 6-3 7-7 4-0 7-1 2-2 1-0 4-2 5-0 8-1 3-3 6-5 5-2 1-1 7-5 8-8 9-8 7-6 5-5 6-4 9-3
        2-1 2-0 5-3 4-3 7-2 8-2 8-5 9-0 3-2 5-4 3-0 0-0 8-3
      actions: [9-2 on 9-9, 9-7 on 9-9, 9-5 on 9-9, draw, pass, 9-6 on 9-9, 6-6 on 9-6,
        6-3 on 6-6, draw, pass, 8-6 on 6-6, 6-0 on 6-6, 8-7 on 9-7, 8-0 on 8-7, 7-0 on 8-0,
        7-7 on 7-0, 7-3 on 7-7, 7-4 on 7-7, draw, pass, draw, 7-1 on 7-7, 5-1 on 7-1,
        4-0 on 6-0]
  position:
    tree:
      - 9-9 9-2
      - 9-9 9-7 7-8 8-0 0-7 7-7
      - 9-9 9-5
      - 9-9 9-6 6-6
      - 6-6 6-3
      - 6-6 6-8
      - 6-6 6-0 0-4
      - 7-7 7-3
      - 7-7 7-4
      - 7-7 7-1 1-5
    hands:
      - 4-1 6-2
      - 9-1 4-4 8-4 3-1
      - 6-1 9-4
  summary:
    turn: 2
    legal: [9-4 on 4-0, 9-4 on 7-4]
    scores: [0, 0, 0]
    rounds: []
    over: false
    winners: []

- name: 'chickenfoot: a foot whose number is used up stays short'
  players: 6
  rules: {variant: chickenfoot, rounds: 1}
  rounds:
    - hands:
        - 5-4 9-4 9-3 7-4 5-1 8-3 7-7
        - 6-0 7-5 8-2 8-1 7-3 9-8 2-2
        - 2-1 3-2 8-7 5-5 4-3 6-2 2-0
        - 6-5 4-4 8-4 9-6 9-0 3-3 3-1
        - 7-6 4-0 6-6 6-3 9-5 8-5 3-0
        - 5-3 0-0 5-2 4-1 8-8 6-1 5-0
      boneyard: 8-6 8-0 1-0 9-2 7-0 4-2 9-7 7-1 7-2 1-1 6-4 9-1
      actions: [9-3 on 9-9, 9-8 on 9-9, draw, pass, 9-0 on 9-9, 9-5 on 9-9, 5-3 on 9-5,
        8-3 on 9-3, 8-1 on 9-8, 8-6 on 8-3, 3-1 on 8-1, 7-6 on 8-6, 5-0 on 9-0, 7-4 on 7-6,
        7-5 on 5-0, 4-3 on 5-3, 4-4 on 4-3, 4-0 on 4-4, 4-1 on 4-4, 5-4 on 4-4, 7-3 on 3-1,
        8-7 on 7-5, 6-5 on 5-4, 3-0 on 4-0, 8-8 on 8-7, draw, 8-0 on 8-8, 8-2 on 8-8, draw,
        pass, 8-4 on 8-8, 6-6 on 6-5, 6-1 on 6-6, draw, pass, 6-0 on 6-6, 6-2 on 6-6,
        3-3 on 3-0, 6-3 on 3-3, draw, pass, draw, pass, draw, pass, 3-2 on 3-3]
  position:
    tree:
      - 9-9 9-3 3-8 8-6 6-7 7-4
      - 9-9 9-8 8-1 1-3 3-7
      - 9-9 9-0 0-5 5-7 7-8 8-8
      - 9-9 9-5 5-3 3-4 4-4
      - 4-4 4-0 0-3 3-3
      - 4-4 4-1
      - 4-4 4-5 5-6 6-6
      - 8-8 8-0
      - 8-8 8-2
      - 8-8 8-4
      - 6-6 6-1
      - 6-6 6-0
      - 6-6 6-2
      - 3-3 3-6
      - 3-3 3-2
    hands:
      - 9-4 5-1 7-7 9-2 4-2
      - 2-2 9-7
      - 2-1 5-5 2-0 1-0
      - 9-6
      - 8-5
      - 0-0 5-2 7-0
  summary:
    turn: 3
    legal: [9-6 on 6-3]
    scores: [0, 0, 0, 0, 0, 0]
    rounds: []
    over: false
    winners: []

- name: 'chickenfoot: a double that nothing can follow binds nobody'
  players: 6
  rules: {variant: chickenfoot, rounds: 1}
  rounds:
    - hands:
        - 7-5 0-0 9-5 5-2 9-0 2-1 3-0
        - 8-3 8-4 5-0 9-4 6-3 4-2 6-2
        - 3-2 1-0 7-4 9-8 8-2 2-0 7-6
        - 4-1 8-5 4-4 8-8 8-1 9-7 6-4
        - 6-0 8-6 8-7 5-5 7-1 4-3 9-1
        - 3-1 6-5 4-0 5-1 6-1 7-0 1-1
      boneyard: 9-2 5-4 5-3 7-2 8-0 9-6 2-2 6-6 7-3 3-3 7-7 9-3
      actions: [9-0 on 9-9, 9-4 on 9-9, 9-8 on 9-9, 9-7 on 9-9, 7-1 on 9-7, 5-1 on 7-1,
        3-0 on 9-0, 8-3 on 9-8, 3-2 on 3-0, 8-5 on 5-1, 8-6 on 8-5, 6-1 on 8-6, 2-1 on 6-1,
        4-2 on 3-2, 8-2 on 2-1, 4-4 on 9-4, 4-3 on 4-4, 4-0 on 4-4, draw, pass, 8-4 on 4-4,
        1-0 on 4-0, 4-1 on 4-2, 8-7 on 8-2, 3-1 on 1-0, 7-5 on 8-7, 5-0 on 7-5, 2-0 on 5-0,
        8-1 on 8-4, 9-1 on 4-1, 1-1 on 8-1]
  position:
    tree:
      - 9-9 9-0 0-3 3-2 2-4 4-1 1-9
      - 9-9 9-4 4-4
      - 9-9 9-8 8-3
      - 9-9 9-7 7-1 1-5 5-8 8-6 6-1 1-2 2-8 8-7 7-5 5-0 0-2
      - 4-4 4-3
      - 4-4 4-0 0-1 1-3
      - 4-4 4-8 8-1 1-1
    hands:
      - 0-0 9-5 5-2 9-2
      - 6-3 6-2
      - 7-4 7-6
      - 8-8 6-4
      - 6-0 5-5
      - 6-5 7-0
  summary:
    turn: 0
    legal: [5-2 on 2-0, 9-2 on 2-0, 9-2 on 9-1, 9-5 on 9-1]
    scores: [0, 0, 0, 0, 0, 0]
    rounds: []
    over: false
    winners: []

- name: 'chickenfoot: going out on a double'
  players: 4
  rules: {variant: chickenfoot, rounds: 1}
  rounds:
    - hands:
        - 9-3 3-2 4-4 9-1 7-3 2-1 4-0
        - 7-6 3-3 1-0 7-7 5-0 2-0 8-7
        - 7-4 5-4 9-5 8-5 6-0 6-4 8-0
        - 6-6 1-1 6-5 9-6 7-2 3-0 4-2
      boneyard: 7-5 6-2 3-1 8-8 5-3 9-2 4-1 7-1 8-1 9-4 5-2 9-8 6-1 8-6 4-3 8-4 5-1 8-2 7-0 6-3
        9-0 0-0 2-2 9-7 5-5 8-3
      actions: [9-3 on 9-9, draw, pass, 9-5 on 9-9, 9-6 on 9-9, 9-1 on 9-9, 1-0 on 9-1,
        6-0 on 1-0, 6-6 on 9-6, draw, 6-2 on 6-6, 7-6 on 6-6, 6-4 on 6-6, 4-2 on 6-4,
        3-2 on 9-3, 7-7 on 7-6, 7-4 on 7-7, 7-2 on 7-7, 7-3 on 7-7, 2-0 on 6-2, 5-4 on 9-5,
        6-5 on 6-0, 2-1 on 4-2, 3-3 on 7-3, draw, 3-1 on 3-3, 3-0 on 3-3, draw, pass, draw,
        5-3 on 3-3, 8-0 on 2-0, 1-1 on 3-1]
  position:
    tree:
      - 9-9 9-3 3-2
      - 9-9 9-5 5-4
      - 9-9 9-6 6-6
      - 9-9 9-1 1-0 0-6 6-5
      - 6-6 6-2 2-0 0-8
      - 6-6 6-7 7-7
      - 6-6 6-4 4-2 2-1
      - 7-7 7-4
      - 7-7 7-2
      - 7-7 7-3 3-3
      - 3-3 3-1 1-1
      - 3-3 3-0
      - 3-3 3-5
    hands:
      - 4-4 4-0 8-8
      - 5-0 8-7 7-5
      - 8-5
      - ''
  summary:
    turn: null
    legal: []
    scores: [28, 32, 13, 0]
    rounds:
      - {end: out, winner: 3, points: [28, 32, 13, 0]}
    over: true
    winners: [3]

- name: 'chickenfoot: blocked, and 0-0 costs 50'
  players: 2
  rules: {variant: chickenfoot, rounds: 1}
  rounds:
    - hands:
        - 4-1 9-0 4-3 5-4 5-3 2-2 1-1
        - 8-4 7-4 9-5 9-4 5-5 6-2 8-3
      boneyard: 7-3 9-2 6-3 3-2 6-0 8-0 8-2 3-1 8-8 8-5 5-2 9-3 7-6 9-7 7-5 6-6 3-0 3-3 2-0 5-0
        6-5 9-6 7-7 8-1 4-2 9-1 6-1 9-8 6-4 2-1 5-1 1-0 0-0 7-0 7-1 7-2 8-7 4-4 4-0 8-6
      actions: [9-0 on 9-9, 9-4 on 9-9, draw, pass, 9-5 on 9-9, draw, 9-2 on 9-9, 8-4 on 9-4,
        5-4 on 9-5, 8-3 on 8-4, 2-2 on 9-2, 6-2 on 2-2, draw, pass, draw, 3-2 on 2-2, draw,
        pass, draw, pass, draw, 8-2 on 2-2, 8-0 on 9-0, 4-1 on 5-4, draw, 3-1 on 4-1,
        6-3 on 6-2, draw, 8-8 on 8-0, draw, 8-5 on 8-8, draw, pass, draw, pass, draw, pass,
        draw, pass, draw, pass, draw, pass, draw, pass, draw, pass, draw, pass, draw, pass,
        draw, pass, draw, pass, draw, pass, draw, 8-1 on 8-8, draw, pass, draw, pass, draw,
        pass, draw, 9-8 on 8-8, 5-2 on 8-5, 5-3 on 6-3, 7-5 on 5-3, 9-3 on 3-1, 7-4 on 7-5,
        7-3 on 3-2, 7-7 on 7-3, 9-7 on 7-7, 7-6 on 7-7, draw, pass, draw, pass, draw, pass,
        draw, pass, draw, pass, draw, 7-0 on 7-7, 4-3 on 8-3, 4-2 on 7-4, 9-1 on 9-3,
        2-1 on 8-1, 6-4 on 4-3, 6-1 on 9-1, 9-6 on 6-1, 1-0 on 7-0, 6-0 on 6-4, 2-0 on 6-0,
        6-6 on 7-6, 6-5 on 6-6, draw, pass, draw, pass, draw, pass, draw, pass, draw, pass,
        draw, 8-6 on 6-6, 5-1 on 1-0, 7-2 on 2-1, 7-1 on 7-2, 5-5 on 5-1, 5-0 on 5-5,
        3-0 on 5-0, 1-1 on 7-1, pass, 8-7 on 8-2, pass, 3-3 on 3-0]
  position:
    tree:
      - 9-9 9-0 0-8 8-8
      - 9-9 9-4 4-8 8-3 3-4 4-6 6-0 0-2
      - 9-9 9-5 5-4 4-1 1-3 3-9 9-1 1-6 6-9
      - 9-9 9-2 2-2
      - 2-2 2-6 6-3 3-5 5-7 7-4 4-2
      - 2-2 2-3 3-7 7-7
      - 2-2 2-8 8-7
      - 8-8 8-5 5-2
      - 8-8 8-1 1-2 2-7 7-1 1-1
      - 8-8 8-9
      - 7-7 7-9
      - 7-7 7-6 6-6
      - 7-7 7-0 0-1 1-5 5-5
      - 6-6 6-5
      - 6-6 6-8
      - 5-5 5-0 0-3 3-3
    hands:
      - 0-0 4-0
      - 4-4
  summary:
    turn: null
    legal: []
    scores: [54, 8]
    rounds:
      - {end: blocked, winner: null, points: [54, 8]}
    over: true
    winners: [1]

- name: 'chickenfoot: 0-0 costs nothing with blank 0'
  players: 4
  rules: {variant: chickenfoot, rounds: 1, blank: 0}
  rounds:
    - hands:
        - 2-1 9-7 9-3 8-4 1-0 8-0 4-1
        - 3-0 6-0 7-6 7-1 8-2 5-1 7-5
        - 6-1 5-3 1-1 6-3 5-2 8-3 4-3
        - 9-6 5-0 9-1 3-2 9-8 6-5 0-0
      boneyard: 3-1 6-2 2-2 9-2 6-6 4-0 4-2 9-4 7-4 8-1 4-4 8-6 7-0 5-5 7-2 7-3 9-0 8-8 6-4 7-7
        9-5 8-7 3-3 2-0 8-5 5-4
      actions: [9-7 on 9-9, draw, pass, draw, pass, 9-1 on 9-9, 9-3 on 9-9, draw, pass, draw,
        9-2 on 9-9, 3-2 on 9-3, 2-1 on 9-1, 2-2 on 9-2, 5-2 on 2-2, draw, pass, draw, pass,
        8-2 on 2-2, 6-2 on 2-2, 9-8 on 8-2, draw, 4-2 on 3-2, 7-5 on 9-7, 6-1 on 6-2,
        5-0 on 5-2, 8-4 on 4-2, 3-0 on 5-0, 1-1 on 6-1, draw, pass, 1-0 on 1-1, 5-1 on 1-1,
        draw, pass, draw, 8-1 on 1-1, 8-0 on 1-0, 3-1 on 3-0, 5-3 on 7-5, 6-5 on 5-1,
        4-1 on 3-1, 6-0 on 6-5, 4-3 on 5-3, 9-4 on 4-1, 4-0 on 4-3]
  position:
    tree:
      - 9-9 9-7 7-5 5-3 3-4 4-0
      - 9-9 9-1 1-2
      - 9-9 9-3 3-2 2-4 4-8
      - 9-9 9-2 2-2
      - 2-2 2-5 5-0 0-3 3-1 1-4 4-9
      - 2-2 2-8 8-9
      - 2-2 2-6 6-1 1-1
      - 1-1 1-0 0-8
      - 1-1 1-5 5-6 6-0
      - 1-1 1-8
    hands:
      - ''
      - 7-6 7-1
      - 6-3 8-3 7-4
      - 9-6 0-0 6-6
  summary:
    turn: null
    legal: []
    scores: [0, 21, 31, 27]
    rounds:
      - {end: out, winner: 0, points: [0, 21, 31, 27]}
    over: true
    winners: [0]

- name: 'chickenfoot: the second round has the next double and leader'
  players: 3
  rules: {variant: chickenfoot, rounds: 2}
  rounds:
    - hands:
        - 6-5 8-4 7-2 8-5 9-2 8-0 3-0
        - 7-6 8-1 3-3 2-0 7-7 1-1 3-2
        - 4-4 7-0 6-6 9-5 8-8 1-0 5-1
      boneyard: 5-5 5-0 9-4 4-1 7-5 2-1 9-7 6-2 6-4 6-1 5-4 5-2 7-4 4-3 8-3 8-6 6-3 4-2 7-1 7-3
        9-8 9-1 9-0 3-1 9-3 5-3 9-6 8-7 6-0 0-0 8-2 2-2 4-0
      actions: [9-2 on 9-9, draw, pass, 9-5 on 9-9, draw, pass, draw, 9-4 on 9-9, draw, pass,
        draw, pass, draw, pass, draw, 9-7 on 9-9, 8-5 on 9-5, 7-7 on 9-7, 7-0 on 7-7,
        7-5 on 7-7, 7-6 on 7-7, 8-8 on 8-5, 8-4 on 8-8, 8-1 on 8-8, draw, pass, 8-0 on 8-8,
        2-1 on 9-2, 5-1 on 7-5, 3-0 on 8-0, 1-1 on 5-1, 1-0 on 1-1, draw, pass, draw,
        6-1 on 1-1, 4-1 on 1-1, 6-4 on 8-4, 2-0 on 7-0, 6-2 on 7-6, 6-5 on 6-1, 3-3 on 3-0,
        draw, pass, draw, pass, 3-2 on 3-3, draw, pass, draw, 4-3 on 3-3, draw, 8-3 on 3-3,
        5-4 on 6-5, 5-2 on 2-0, 5-5 on 5-2]
    - hands:
        - 7-0 7-7 6-0 1-1 5-3 3-3 6-4
        - 4-0 4-1 8-5 9-3 7-1 6-5 2-2
        - 8-3 4-4 5-4 6-3 2-0 8-1 9-0
      boneyard: 8-0 3-1 9-5 3-0 9-6 6-2 9-8 7-6 8-7 9-9 8-6 7-2 7-3 6-1 6-6 5-2 9-2 1-0 2-1 8-2
        9-1 4-2 0-0 9-7 5-1 9-4 5-0 8-4 7-5 5-5 7-4 4-3 3-2
      actions: []
  position:
    tree:
      - 8-8
    hands:
      - 7-0 7-7 6-0 1-1 5-3 3-3 6-4
      - 4-0 4-1 8-5 9-3 7-1 6-5 2-2
      - 8-3 4-4 5-4 6-3 2-0 8-1 9-0
  summary:
    turn: 1
    legal: [8-5 on 8-8]
    scores: [14, 0, 31]
    rounds:
      - {end: out, winner: 1, points: [14, 0, 31]}
    over: false
    winners: []
