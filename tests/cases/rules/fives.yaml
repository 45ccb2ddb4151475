- name: 'All Fives: the spinner''s other ends stay shut until both sides are covered'
  players: 2
  rules: {variant: fives}
  rounds:
    - hands:
        - 5-5 5-3 6-1 4-2 2-1 4-1 3-0
        - 5-0 5-2 6-4 3-2 1-0 4-3 6-2
      boneyard: 0-0 1-1 2-0 2-2 3-1 3-3 4-0 4-4 5-1 5-4 6-0 6-3 6-5 6-6
      actions: [5-5, 5-0 left]
  position:
    line: 0-5 5-5
    hands:
      - 5-3 6-1 4-2 2-1 4-1 3-0
      - 5-2 6-4 3-2 1-0 4-3 6-2
  summary:
    turn: 0
    legal: [3-0 left, 5-3 right]
    scores: [10, 10]
    rounds: []
    over: false
    winners: []

- name: 'All Fives: an arm not yet started counts nothing'
  players: 2
  rules: {variant: fives}
  rounds:
    - hands:
        - 5-5 5-3 6-1 4-2 2-1 4-1 3-0
        - 5-0 5-2 6-4 3-2 1-0 4-3 6-2
      boneyard: 0-0 1-1 2-0 2-2 3-1 3-3 4-0 4-4 5-1 5-4 6-0 6-3 6-5 6-6
      actions: [5-5, 5-0 left, 5-3 right, 5-2 up]
  position:
    line: 0-5 5-5 5-3
    up: 5-2
    hands:
      - 6-1 4-2 2-1 4-1 3-0
      - 6-4 3-2 1-0 4-3 6-2
  summary:
    turn: 0
    legal: [2-1 up, 3-0 left, 3-0 right, 4-2 up]
    scores: [10, 15]
    rounds: []
    over: false
    winners: []

- name: 'All Fives: a spinner laid later in the round'
  players: 2
  rules: {variant: fives}
  rounds:
    - hands:
        - 6-6 4-2 6-3 4-3 1-0 3-2 5-1
        - 5-0 6-5 3-3 5-5 4-1 3-0 6-1
      boneyard: 1-1 2-1 6-4 6-2 5-3 5-4 6-0 3-1 0-0 2-2 5-2 4-0 4-4 2-0
      actions: [4-3, 4-1 left, 1-0 left, 3-0 right, draw, draw, draw, draw, draw, draw,
        draw, 6-0 right, 6-5 right, 5-1 right, 6-1 right, 6-6 right, 5-0 left, 5-4 left,
        draw, draw, draw, draw, draw, 4-0 left, 6-4 right, 0-0 left, 4-2 right, 5-2 right,
        5-3 right, 3-1 right, 6-2 down, 2-2 down, 2-1 down, draw, draw, 2-0 left, 1-1 down,
        pass, 3-2 left, 3-3 left, 6-3 left]
  position:
    line: 6-3 3-3 3-2 2-0 0-0 0-4 4-5 5-0 0-1 1-4 4-3 3-0 0-6 6-5 5-1 1-6 6-6 6-4 4-2
      2-5 5-3 3-1
    down: 6-2 2-2 2-1 1-1
    hands:
      - ''
      - 5-5 4-4
  summary:
    turn: null
    legal: []
    scores: [25, 15]
    rounds:
      - {end: out, winner: 0, points: [25, 15]}
    over: false
    winners: []

- name: 'All Fives: a single round goes to the higher score, not to who went out'
  players: 2
  rules: {variant: fives, target: null}
  rounds:
    - hands:
        - 3-1 3-3 2-0 6-2 4-2 5-0 2-1
        - 1-1 5-5 0-0 6-3 6-5 1-0 6-4
      boneyard: 3-2 4-3 2-2 6-0 5-4 6-1 4-0 5-2 5-3 5-1 6-6 4-1 4-4 3-0
      actions: [0-0, 5-0 left, 5-5 left, 2-0 right, 1-0 down, 2-1 right, 6-5 left, 3-1 right,
        6-3 left, 3-3 left, 1-1 down, draw, 3-2 left, draw, 4-3 right, 4-2 left, 6-4 right]
  position:
    line: 4-2 2-3 3-3 3-6 6-5 5-5 5-0 0-0 0-2 2-1 1-3 3-4 4-6
    down: 0-1 1-1
    hands:
      - 6-2
      - ''
  summary:
    turn: null
    legal: []
    scores: [35, 20]
    rounds:
      - {end: out, winner: 1, points: [35, 20]}
    over: true
    winners: [0]

- name: 'All Fives: a shared top score past the target means another round'
  players: 2
  rules: {variant: fives, target: 25}
  rounds:
    - hands:
        - 5-3 1-0 4-3 5-0 6-6 0-0 3-0
        - 4-4 6-3 3-2 2-2 6-5 5-4 5-2
      boneyard: 5-1 2-0 4-1 5-5 6-1 6-0 1-1 2-1 3-1 4-2 6-2 6-4 4-0 3-3
      actions: [1-0, draw, 5-1 left, 5-0 left, draw, 2-0 left, 3-0 right, 5-2 left, 5-3 right,
        6-5 left, 6-6 left, 6-3 left, 4-3 left, 4-4 left, draw, 4-1 left, 5-4 right, draw,
        draw, 6-1 up, draw, 6-0 down, 0-0 down, draw, 1-1 left, draw, 2-1 left, 3-2 left,
        draw, 3-1 up, draw, 4-2 right, draw, 6-2 right, draw, 6-4 right, draw, 4-0 right,
        draw, 3-3 up]
  position:
    line: 3-2 2-1 1-1 1-4 4-4 4-3 3-6 6-6 6-5 5-2 2-0 0-5 5-1 1-0 0-3 3-5 5-4 4-2 2-6
      6-4 4-0
    up: 6-1 1-3 3-3
    down: 6-0 0-0
    hands:
      - 5-5
      - 2-2
  summary:
    turn: null
    legal: []
    scores: [25, 25]
    rounds:
      - {end: blocked, winner: 1, points: [25, 25]}
    over: false
    winners: []
