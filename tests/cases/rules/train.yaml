- name: 'train: the first turn, with double-twelve for eight'
  players: 8
  rules: {variant: train}
  rounds:
    - hands:
        - 7-7 7-1 11-6 7-2 4-4 12-9 1-0 9-2 10-5 11-5
        - 12-0 11-2 9-4 11-0 10-3 12-3 11-8 10-9 12-2 11-10
        - 4-2 8-6 10-10 5-2 7-3 0-0 11-1 6-5 7-4 6-2
        - 3-1 12-11 11-9 5-1 10-1 9-5 8-1 7-6 8-4 7-5
        - 8-0 7-0 10-8 3-3 5-5 9-3 9-8 12-6 9-7 9-9
        - 10-4 4-0 12-7 11-3 6-6 8-7 10-0 1-1 5-0 2-2
        - 8-5 8-8 3-0 5-3 2-0 4-1 11-11 12-1 12-5 9-0
        - 9-1 12-8 11-4 2-1 11-7 6-0 12-10 5-4 12-4 10-2
      boneyard: 3-2 8-2 9-6 10-7 10-6 8-3 6-1 4-3 6-4 6-3
      actions: [12-9 on mexican]
  position:
    trains:
      - ''
      - ''
      - ''
      - ''
      - ''
      - ''
      - ''
      - ''
      - 12-9
    hands:
      - 7-7 7-1 11-6 7-2 4-4 1-0 9-2 10-5 11-5
      - 12-0 11-2 9-4 11-0 10-3 12-3 11-8 10-9 12-2 11-10
      - 4-2 8-6 10-10 5-2 7-3 0-0 11-1 6-5 7-4 6-2
      - 3-1 12-11 11-9 5-1 10-1 9-5 8-1 7-6 8-4 7-5
      - 8-0 7-0 10-8 3-3 5-5 9-3 9-8 12-6 9-7 9-9
      - 10-4 4-0 12-7 11-3 6-6 8-7 10-0 1-1 5-0 2-2
      - 8-5 8-8 3-0 5-3 2-0 4-1 11-11 12-1 12-5 9-0
      - 9-1 12-8 11-4 2-1 11-7 6-0 12-10 5-4 12-4 10-2
  summary:
    turn: 1
    legal: [10-9 on mexican, 12-0 on 1, 12-2 on 1, 12-3 on 1, 9-4 on mexican]
    scores: [0, 0, 0, 0, 0, 0, 0, 0]
    rounds: []
    over: false
    winners: []

- name: 'train: a pass opens the train to the next seat'
  players: 2
  rules: {variant: train, set: 9, rounds: 1}
  rounds:
    - hands:
        - 4-0 8-3 3-0 5-2 7-7 6-0 7-0 5-1 6-5
        - 5-5 8-6 9-6 6-6 2-0 8-2 6-4 3-2 4-2
      boneyard: 8-1 7-5 9-3 0-0 7-1 3-3 8-8 9-5 8-7 5-3 1-1 8-4 6-3 2-2 6-1 6-2 9-2 8-5
        7-2 9-7 4-4 8-0 5-4 1-0 9-0 7-4 7-3 2-1 7-6 9-8 9-4 4-3 9-1 4-1 5-0 3-1
      actions: [draw, pass]
  position:
    trains:
      - (marker)
      - ''
      - ''
    hands:
      - 4-0 8-3 3-0 5-2 7-7 6-0 7-0 5-1 6-5 8-1
      - 5-5 8-6 9-6 6-6 2-0 8-2 6-4 3-2 4-2
  summary:
    turn: 1
    legal: [9-6 on 0, 9-6 on 1, 9-6 on mexican]
    scores: [0, 0]
    rounds: []
    over: false
    winners: []

- name: 'chain: a double is covered even on a train with no marker'
  players: 3
  rules: {variant: train, set: 9, rounds: 1, chain: true}
  rounds:
    - hands:
        - 7-3 4-1 6-1 7-2 4-2 6-5 5-3 3-1 5-4
        - 7-7 8-7 6-0 8-6 9-7 9-3 3-3 7-0 9-8
        - 6-4 9-1 6-6 5-2 8-2 8-4 6-2 7-6 5-5
      boneyard: 5-1 7-4 8-8 8-0 3-2 4-4 4-0 1-0 2-2 9-2 8-1 5-0 7-5 8-3 4-3 8-5 2-1 6-3
        2-0 9-0 1-1 7-1 0-0 3-0 9-6 9-4 9-5
      actions: [draw, pass, 9-3 on 1, 3-3 on 1, done, 9-1 on 2, done, 3-1 on 1]
  position:
    trains:
      - (marker)
      - 9-3 3-3 3-1
      - 9-1
      - ''
    hands:
      - 7-3 4-1 6-1 7-2 4-2 6-5 5-3 5-4 5-1
      - 7-7 8-7 6-0 8-6 9-7 7-0 9-8
      - 6-4 6-6 5-2 8-2 8-4 6-2 7-6 5-5
  summary:
    turn: 1
    legal: [9-7 on 0, 9-7 on mexican, 9-8 on 0, 9-8 on mexican]
    scores: [0, 0, 0]
    rounds: []
    over: false
    winners: []

- name: 'train: the next seat must cover a double left open'
  players: 3
  rules: {variant: train, set: 9, rounds: 1}
  rounds:
    - hands:
        - 0-0 6-4 2-0 3-1 3-0 9-0 6-5 8-2 5-0
        - 4-3 4-0 6-6 3-2 5-2 1-1 8-8 9-8 8-4
        - 5-3 1-0 4-1 6-1 2-2 8-5 5-1 7-3 6-0
      boneyard: 8-7 9-7 8-0 4-2 9-3 7-5 3-3 2-1 5-5 5-4 8-1 8-6 7-4 9-2 9-4 9-6 9-1 7-2
        7-0 7-7 7-1 4-4 9-5 6-2 7-6 6-3 8-3
      actions: [9-0 on 0, 9-8 on mexican, 8-5 on mexican, 3-0 on 0, 5-2 on mexican, 2-2 on mexican,
        draw, pass]
  position:
    trains:
      - 9-0 0-3
      - ''
      - (marker)
      - 9-8 8-5 5-2 2-2
    hands:
      - 0-0 6-4 2-0 3-1 6-5 8-2 5-0
      - 4-3 4-0 6-6 3-2 1-1 8-8 8-4
      - 5-3 1-0 4-1 6-1 5-1 7-3 6-0 8-7
  summary:
    turn: 0
    legal: [2-0 on mexican, 8-2 on mexican]
    scores: [0, 0, 0]
    rounds: []
    over: false
    winners: []

- name: 'train: a double that nothing can cover binds nobody'
  players: 4
  rules: {variant: train, set: 9, rounds: 1}
  rounds:
    - hands:
        - 7-0 6-5 9-5 7-1 1-1 8-7 8-3 3-1 0-0
        - 4-0 8-8 7-2 9-2 5-2 4-2 5-3 9-8 6-1
        - 8-4 8-0 9-7 5-5 4-1 6-0 5-1 7-4 8-5
        - 4-3 8-1 9-3 9-0 3-0 2-2 9-1 5-0 5-4
      boneyard: 9-4 7-5 3-3 4-4 2-1 8-6 3-2 1-0 7-3 6-6 2-0 7-7 9-6 6-4 8-2 6-3 7-6 6-2
      actions: [9-5 on mexican, 5-3 on mexican, 9-7 on 2, 3-0 on mexican, 0-0 on mexican,
        7-0 on mexican, 9-8 on 1, 7-4 on 2, 9-3 on 3, 8-7 on mexican, 8-8 on 1, draw,
        pass, 8-0 on 1, 4-3 on 3, 8-3 on mexican, 4-0 on 1, 8-4 on 2, 5-4 on 3, 3-1 on mexican,
        4-2 on 1, 5-1 on mexican, 5-0 on mexican, draw, pass, 9-2 on 1, 6-0 on mexican,
        9-0 on 0, 6-5 on mexican, 9-4 on 1, 8-5 on 2, draw, pass, 7-5 on 3, 5-2 on mexican,
        5-5 on 2]
  position:
    trains:
      - 9-0 (marker)
      - 9-8 8-8 8-0 0-4 4-2 2-9 9-4
      - 9-7 7-4 4-8 8-5 5-5
      - 9-3 3-4 4-5 5-7 (marker)
      - 9-5 5-3 3-0 0-0 0-7 7-8 8-3 3-1 1-5 5-0 0-6 6-5 5-2
    hands:
      - 7-1 1-1
      - 7-2 6-1
      - 4-1
      - 8-1 2-2 9-1 3-3
  summary:
    turn: 3
    legal: [2-2 on mexican]
    scores: [0, 0, 0, 0]
    rounds: []
    over: false
    winners: []

- name: 'train: going out on a double'
  players: 2
  rules: {variant: train, set: 9, rounds: 1}
  rounds:
    - hands:
        - 9-4 7-1 9-8 8-6 9-5 5-3 2-1 8-3 2-2
        - 4-0 5-2 4-1 7-3 6-6 6-1 6-5 9-6 3-0
      boneyard: 7-2 5-0 6-2 7-5 4-2 7-4 2-0 1-0 8-1 1-1 5-1 4-3 7-7 9-7 8-2 8-8 3-3 3-2
        9-2 9-1 8-4 7-0 5-4 8-5 6-3 9-3 4-4 0-0 3-1 8-0 8-7 5-5 9-0 6-4 7-6 6-0
      actions: [9-8 on mexican, 9-6 on 1, 8-3 on mexican, 7-3 on mexican, 7-1 on mexican,
        6-5 on 1, 9-5 on 0, 4-1 on mexican, 5-3 on 0, 4-0 on mexican, draw, pass, 3-0 on 0,
        draw, 5-0 on mexican, 5-2 on mexican, 2-1 on mexican, 6-1 on mexican, 8-6 on mexican,
        draw, pass, draw, 7-5 on 1, draw, pass, 7-2 on 1, 4-2 on 1, draw, pass, draw,
        2-0 on 0, 2-2 on 0, draw, pass, 6-2 on 0, draw, 8-1 on mexican, 6-6 on 0]
  position:
    trains:
      - 9-5 5-3 3-0 0-2 2-2 2-6 6-6 (marker)
      - 9-6 6-5 5-7 7-2 2-4
      - 9-8 8-3 3-7 7-1 1-4 4-0 0-5 5-2 2-1 1-6 6-8 8-1
    hands:
      - 9-4 7-4 1-0
      - ''
  summary:
    turn: null
    legal: []
    scores: [25, 0]
    rounds:
      - {end: out, winner: 1, points: [25, 0]}
    over: true
    winners: [1]

- name: 'train: blocked, and 0-0 costs 50'
  players: 3
  rules: {variant: train, set: 9, rounds: 1, blank: 50}
  rounds:
    - hands:
        - 2-1 6-3 6-4 8-7 4-2 7-7 4-4 5-0 2-2
        - 1-0 4-0 8-1 6-1 5-1 8-6 1-1 8-8 8-5
        - 6-2 9-5 7-1 7-4 8-4 9-2 8-3 7-3 7-2
      boneyard: 5-3 9-8 4-3 0-0 3-0 2-0 3-2 5-2 9-3 6-0 7-6 9-4 8-0 6-5 3-3 9-1 9-0 9-7
        3-1 7-0 8-2 7-5 5-4 5-5 4-1 9-6 6-6
      actions: [draw, pass, draw, 9-8 on mexican, 9-2 on 0, 2-1 on 0, 8-5 on mexican,
        9-5 on mexican, draw, pass, 6-1 on 0, 6-2 on 0, 2-2 on 0, 4-2 on 0, draw, pass,
        draw, pass, 4-3 on 0, draw, pass, draw, pass, 6-3 on 0, draw, pass, draw, 9-3 on 1,
        6-4 on 0, draw, pass, 7-3 on 1, 8-7 on 1, 8-8 on 1, 8-6 on 1, draw, pass, 4-4 on 0,
        draw, 9-4 on 0, 6-0 on 1, draw, pass, draw, pass, 2-0 on 1, draw, pass, draw,
        9-1 on mexican, 5-1 on mexican, draw, 9-0 on 0, 6-5 on mexican, 1-0 on 0, 7-1 on 0,
        7-7 on 0, draw, 9-7 on 0, 5-2 on 1, 7-6 on mexican, draw, pass, draw, 7-0 on mexican,
        8-0 on mexican, draw, 8-2 on mexican, draw, 7-5 on 1, 3-2 on mexican, 3-1 on mexican,
        8-1 on mexican, 8-3 on mexican, 5-3 on mexican, draw, 5-4 on mexican, 7-4 on mexican,
        draw, pass, draw, pass, 7-2 on mexican, draw, 9-6 on 2, draw, 6-6 on 2]
  position:
    trains:
      - 9-2 2-1 1-6 6-2 2-2 2-4 4-3 3-6 6-4 4-4 4-9 9-0 0-1 1-7 7-7 7-9 (marker)
      - 9-3 3-7 7-8 8-8 8-6 6-0 0-2 2-5 5-7 (marker)
      - 9-6 6-6 (marker)
      - 9-8 8-5 5-9 9-1 1-5 5-6 6-7 7-0 0-8 8-2 2-3 3-1 1-8 8-3 3-5 5-4 4-7 7-2
    hands:
      - 5-0 5-5
      - 4-0 1-1 0-0 4-1
      - 8-4 3-0 3-3
  summary:
    turn: null
    legal: []
    scores: [15, 61, 21]
    rounds:
      - {end: blocked, winner: null, points: [15, 61, 21]}
    over: true
    winners: [0]

- name: 'train: the second round has the next engine and leader'
  players: 3
  rules: {variant: train, set: 9, rounds: 2}
  rounds:
    - hands:
        - 8-2 5-1 4-2 9-2 9-8 3-2 3-0 7-6 7-2
        - 9-5 2-1 9-0 9-7 2-0 6-0 5-3 9-3 6-5
        - 6-1 5-4 3-1 6-2 8-6 9-4 6-3 7-3 3-3
      boneyard: 6-4 8-3 5-5 5-0 7-1 9-6 8-4 4-3 7-5 7-7 1-0 9-1 8-8 4-4 4-1 8-5 2-2 0-0
        8-7 5-2 8-0 4-0 7-4 6-6 7-0 8-1 1-1
      actions: [9-8 on 0, 9-7 on 1, 9-4 on 2, 9-2 on mexican, 2-1 on mexican, 6-1 on mexican,
        8-2 on 0, 6-5 on mexican, 5-4 on mexican, 4-2 on mexican, 2-0 on mexican, draw,
        6-4 on 2, 7-2 on 0, 9-0 on mexican, 6-3 on 2, 7-6 on 0, 9-5 on mexican, 7-3 on 2,
        5-1 on mexican, draw, pass, 3-1 on mexican, 3-0 on mexican, 6-0 on mexican, 8-6 on mexican,
        draw, pass, 8-3 on mexican, 6-2 on 0, 3-2 on mexican, draw, pass, draw, 7-1 on 1,
        draw, pass, draw, pass, draw, pass, draw, 7-5 on 2, 5-3 on 2, 3-3 on 2, 4-3 on 2]
    - hands:
        - 5-3 8-5 8-0 1-1 9-9 8-4 5-5 3-1 7-4
        - 7-5 9-6 8-7 9-7 6-0 7-6 4-1 7-1 9-1
        - 9-2 8-3 5-4 7-3 3-3 9-8 2-2 5-2 6-6
      boneyard: 9-0 5-1 9-3 7-7 4-4 3-0 1-0 8-2 6-1 0-0 5-0 2-1 7-2 6-4 6-2 9-4 4-0 8-6
        6-5 3-2 6-3 8-1 7-0 9-5 2-0 4-3 4-2
      actions: []
  position:
    trains:
      - ''
      - ''
      - ''
      - ''
    hands:
      - 5-3 8-5 8-0 1-1 9-9 8-4 5-5 3-1 7-4
      - 7-5 9-6 8-7 9-7 6-0 7-6 4-1 7-1 9-1
      - 9-2 8-3 5-4 7-3 3-3 9-8 2-2 5-2 6-6
  summary:
    turn: 1
    legal: [8-7 on 1, 8-7 on mexican]
    scores: [25, 29, 0]
    rounds:
      - {end: out, winner: 2, points: [25, 29, 0]}
    over: false
    winners: []

- name: 'train: a shared lowest total wins for both'
  players: 3
  rules: {variant: train, set: 9, rounds: 2}
  rounds:
    - hands:
        - 1-0 5-5 6-1 6-2 4-2 8-1 8-5 6-0 7-0
        - 7-5 9-7 4-4 4-0 9-4 5-4 3-0 5-0 9-0
        - 7-1 4-3 9-6 5-1 6-6 9-8 7-3 9-5 3-1
      boneyard: 2-2 8-8 3-2 0-0 2-0 6-5 6-4 6-3 8-0 9-3 5-2 5-3 9-1 7-2 9-2 7-4 1-1 4-1
        2-1 8-4 8-7 7-7 3-3 7-6 8-3 8-6 8-2
      actions: [draw, pass, 9-4 on 1, 9-6 on 2, draw, pass, 9-7 on mexican, 9-5 on 0,
        8-5 on 0, 7-5 on mexican, 5-1 on mexican, 8-1 on 0, 4-4 on 1, 4-0 on 1, 6-6 on 2,
        draw, pass, 6-1 on 2, 9-0 on 1, 3-1 on mexican, 1-0 on 0, 3-0 on mexican, 7-1 on 2,
        6-0 on 0, 5-0 on mexican, 7-3 on 2, 5-5 on mexican, draw, pass, 5-4 on mexican]
    - hands:
        - 1-1 9-9 9-3 9-0 6-1 7-4 6-0 6-5 9-4
        - 3-2 7-6 9-6 2-1 8-6 2-0 1-0 9-2 6-4
        - 9-8 4-4 4-1 7-2 7-7 5-0 8-1 2-2 7-5
      boneyard: 5-1 3-1 5-5 5-2 3-0 5-4 0-0 6-3 8-4 7-0 9-7 4-0 6-2 4-2 7-3 8-7 9-1 8-3
        8-0 4-3 8-5 8-2 3-3 7-1 5-3 6-6 9-5
      actions: [8-6 on mexican, 9-8 on 2, 6-0 on mexican, 1-0 on mexican, 8-1 on mexican,
        draw, pass, draw, pass, draw, pass, 9-3 on 2, 3-2 on 2, 2-2 on 2, 7-2 on 2, draw,
        pass, draw, pass, 7-5 on 2, draw, pass, draw, pass, 5-5 on 2, 5-0 on 2, draw,
        pass, draw, 8-4 on 1, draw, 7-0 on 2, draw, pass, 6-4 on 1, 7-7 on 2, draw, pass,
        9-7 on 2, 9-6 on 2, draw, 6-2 on 2, draw, pass, 7-6 on 1, draw, pass, 4-2 on 2,
        draw, 8-7 on mexican, 4-0 on 2, 7-4 on mexican, draw, pass, 4-1 on mexican, 1-1 on mexican,
        5-1 on mexican, draw, 8-3 on 0, 7-3 on 1, 5-4 on mexican, 3-1 on 1, 4-4 on mexican]
  position:
    trains:
      - 8-3 (marker)
      - 8-4 4-6 6-7 7-3 3-1
      - 8-9 9-3 3-2 2-2 2-7 7-5 5-5 5-0 0-7 7-7 7-9 9-6 6-2 2-4 4-0
      - 8-6 6-0 0-1 1-8 8-7 7-4 4-1 1-1 1-5 5-4 4-4
    hands:
      - 9-9 9-0 6-1 6-5 9-4 5-2 6-3
      - 2-1 2-0 9-2 3-0 0-0 9-1
      - ''
  summary:
    turn: null
    legal: []
    scores: [115, 29, 29]
    rounds:
      - {end: out, winner: 1, points: [41, 0, 29]}
      - {end: out, winner: 2, points: [74, 29, 0]}
    over: true
    winners: [1, 2]

- name: 'chain: done is the only action when nothing fits'
  players: 2
  rules: {variant: train, set: 9, rounds: 1, chain: true}
  rounds:
    - hands:
        - 9-4 0-0 7-5 3-3 9-1 9-6 5-4 8-0 5-5
        - 9-8 4-0 8-8 7-4 4-3 3-2 6-6 6-3 8-1
      boneyard: 9-2 7-7 8-4 9-7 7-0 4-2 3-0 8-3 5-2 6-0 7-2 9-5 7-3 6-1 1-1 7-1 4-4 8-7
        8-5 1-0 2-0 7-6 9-0 5-3 5-1 9-3 8-2 2-2 3-1 6-2 5-0 6-4 8-6 6-5 4-1 2-1
      actions: [9-1 on 0]
  position:
    trains:
      - 9-1
      - ''
      - ''
    hands:
      - 9-4 0-0 7-5 3-3 9-6 5-4 8-0 5-5
      - 9-8 4-0 8-8 7-4 4-3 3-2 6-6 6-3 8-1
  summary:
    turn: 0
    legal: [done]
    scores: [0, 0]
    rounds: []
    over: false
    winners: []

- name: 'chain: of two open doubles, the first is covered first'
  players: 4
  rules: {variant: train, set: 9, rounds: 1, chain: true}
  rounds:
    - hands:
        - 6-2 8-1 8-6 6-5 8-7 5-3 4-3 7-1 2-2
        - 9-0 9-7 7-0 7-2 9-4 3-3 5-5 6-1 5-1
        - 9-6 3-2 7-7 8-8 8-5 4-0 8-0 3-0 6-6
        - 5-0 8-2 4-4 9-1 7-3 7-6 9-2 4-2 6-0
      boneyard: 3-1 7-5 8-3 6-3 8-4 7-4 4-1 9-3 6-4 5-4 9-8 1-0 2-0 0-0 9-5 1-1 2-1 5-2
      actions: [draw, pass, 9-7 on 1, 7-2 on 1, done, 9-6 on 2, 6-6 on 2, done, 9-2 on 3,
        4-2 on 3, 4-4 on 3, done]
  position:
    trains:
      - (marker)
      - 9-7 7-2
      - 9-6 6-6
      - 9-2 2-4 4-4
      - ''
    hands:
      - 6-2 8-1 8-6 6-5 8-7 5-3 4-3 7-1 2-2 3-1
      - 9-0 7-0 9-4 3-3 5-5 6-1 5-1
      - 3-2 7-7 8-8 8-5 4-0 8-0 3-0
      - 5-0 8-2 9-1 7-3 7-6 6-0
  summary:
    turn: 0
    legal: [6-2 on 2, 6-5 on 2, 8-6 on 2]
    scores: [0, 0, 0, 0]
    rounds: []
    over: false
    winners: []

- name: 'chain: the others have their opening turns after someone is out'
  players: 8
  rules: {variant: train, set: 9, rounds: 1, chain: true}
  rounds:
    - hands:
        - 2-2 5-4 0-0 8-1 8-7 6-2
        - 9-5 8-8 7-2 9-6 6-4 9-3
        - 7-4 7-6 8-2 3-0 7-0 6-6
        - 8-5 7-5 9-4 6-1 2-1 6-3
        - 4-4 5-5 4-3 2-0 5-3 8-6
        - 1-1 5-1 9-8 8-3 3-2 5-2
        - 8-4 3-1 7-3 4-2 9-0 6-0
        - 9-1 3-3 6-5 4-1 1-0 7-7
      boneyard: 5-0 8-0 4-0 7-1 9-7 9-2
      actions: [draw, pass, 9-6 on 1, 6-4 on 1, done, draw, pass, 9-4 on 3, done, draw,
        pass, 9-8 on 5, 8-3 on 5, 3-2 on 5, 5-2 on 5, 5-1 on 5, 1-1 on 5, 9-0 on 6, 6-0 on 6,
        done, 9-1 on 7, 1-0 on 7, done]
  position:
    trains:
      - (marker)
      - 9-6 6-4
      - (marker)
      - 9-4
      - (marker)
      - 9-8 8-3 3-2 2-5 5-1 1-1
      - 9-0 0-6
      - 9-1 1-0
      - ''
    hands:
      - 2-2 5-4 0-0 8-1 8-7 6-2 5-0
      - 9-5 8-8 7-2 9-3
      - 7-4 7-6 8-2 3-0 7-0 6-6 8-0
      - 8-5 7-5 6-1 2-1 6-3
      - 4-4 5-5 4-3 2-0 5-3 8-6 4-0
      - ''
      - 8-4 3-1 7-3 4-2
      - 3-3 6-5 4-1 7-7
  summary:
    turn: null
    legal: []
    scores: [50, 51, 64, 44, 53, 0, 32, 36]
    rounds:
      - {end: out, winner: 5, points: [50, 51, 64, 44, 53, 0, 32, 36]}
    over: true
    winners: [5]
