- name: 'Fives and Threes: a lead of 6-6 counts 12, for 4'
  players: 2
  rules: {variant: fives-threes}
  rounds:
    - hands:
        - 6-6 6-1 5-5 4-2 5-3 5-4 5-2
        - 4-4 3-2 3-0 6-5 6-4 6-0 0-0
      boneyard: 1-0 2-1 3-1 3-3 4-0 2-0 5-1 6-2 1-1 4-1 2-2 4-3 5-0 6-3
      actions: [6-6]
  position:
    line: 6-6
    hands:
      - 6-1 5-5 4-2 5-3 5-4 5-2
      - 4-4 3-2 3-0 6-5 6-4 6-0 0-0
  summary:
    turn: 1
    legal: [6-0 left, 6-0 right, 6-4 left, 6-4 right, 6-5 left, 6-5 right]
    scores: [4, 0]
    rounds: []
    over: false
    winners: []

- name: 'Fives and Threes: 15 scores 8'
  players: 2
  rules: {variant: fives-threes}
  rounds:
    - hands:
        - 6-4 4-1 6-6 4-0 1-0 3-0 3-2
        - 5-1 5-0 4-3 5-4 1-1 4-4 2-1
      boneyard: 5-2 6-1 3-3 5-3 4-2 2-0 2-2 6-5 6-3 3-1 0-0 6-0 5-5 6-2
      actions: [6-6, pass, 6-4 right, 4-4 right, 4-0 right, 5-0 right, pass, 5-4 right,
        4-1 right, 2-1 right, 3-2 right]
  position:
    line: 6-6 6-4 4-4 4-0 0-5 5-4 4-1 1-2 2-3
    hands:
      - 1-0 3-0
      - 5-1 4-3 1-1
  summary:
    turn: 1
    legal: [4-3 right]
    scores: [16, 4]
    rounds: []
    over: false
    winners: []

- name: 'Fives and Threes: doubles at both ends count 20, for 4'
  players: 2
  rules: {variant: fives-threes}
  rounds:
    - hands:
        - 3-0 5-1 2-0 4-4 6-6 5-0 6-4
        - 0-0 6-1 5-4 4-1 6-2 6-5 2-2
      boneyard: 4-0 1-0 5-2 3-2 5-3 2-1 6-0 6-3 5-5 3-1 4-2 3-3 4-3 1-1
      actions: [5-0, 5-4 left, 6-4 left, 0-0 right, 2-0 right, 6-5 left, 5-1 left, 4-1 left,
        4-4 left, 2-2 right, pass, 6-2 right, 6-6 right]
  position:
    line: 4-4 4-1 1-5 5-6 6-4 4-5 5-0 0-0 0-2 2-2 2-6 6-6
    hands:
      - 3-0
      - 6-1
  summary:
    turn: 1
    legal: [6-1 right]
    scores: [10, 8]
    rounds: []
    over: false
    winners: []

- name: 'Fives and Threes: ends of 0 score nothing'
  players: 3
  rules: {variant: fives-threes}
  rounds:
    - hands:
        - 4-4 5-4 5-2 6-0 3-1
        - 4-2 3-0 0-0 1-0 5-5
        - 1-1 5-3 6-2 3-3 3-2
      boneyard: 2-1 6-6 6-5 6-3 2-0 6-4 4-0 5-1 4-3 5-0 4-1 2-2 6-1
      actions: [0-0]
  position:
    line: 0-0
    hands:
      - 4-4 5-4 5-2 6-0 3-1
      - 4-2 3-0 1-0 5-5
      - 1-1 5-3 6-2 3-3 3-2
  summary:
    turn: 2
    legal: [pass]
    scores: [0, 0, 0]
    rounds: []
    over: false
    winners: []

- name: 'Fives and Threes: nobody draws'
  players: 2
  rules: {variant: fives-threes}
  rounds:
    - hands:
        - 4-3 4-0 5-3 4-2 5-2 3-3 1-1
        - 4-1 3-2 5-0 3-1 6-1 6-4 6-3
      boneyard: 5-1 5-4 2-1 6-5 0-0 3-0 6-2 5-5 2-0 1-0 4-4 6-0 6-6 2-2
      actions: [3-3, 3-1 right, 1-1 right, 6-1 right, 4-3 left, 4-1 left]
  position:
    line: 1-4 4-3 3-3 3-1 1-1 1-6
    hands:
      - 4-0 5-3 4-2 5-2
      - 3-2 5-0 6-4 6-3
  summary:
    turn: 0
    legal: [pass]
    scores: [4, 4]
    rounds: []
    over: false
    winners: []

- name: 'Fives and Threes: going out scores 1, and the hands nothing'
  players: 2
  rules: {variant: fives-threes}
  rounds:
    - hands:
        - 6-4 6-2 5-2 3-3 4-2 4-3 5-3
        - 4-1 5-4 1-1 6-5 6-3 6-6 2-1
      boneyard: 1-0 5-1 0-0 3-1 5-0 2-0 3-0 6-0 5-5 4-0 6-1 4-4 2-2 3-2
      actions: [6-5, 5-3 right, 6-3 right, 6-2 left, 2-1 left, 6-4 right, 4-1 left, 4-2 right,
        5-4 left, 5-2 left]
    - hands:
        - 5-0 6-2 6-3 4-3 6-0 1-0 3-1
        - 6-4 2-1 5-1 5-4 2-2 3-0 6-6
      boneyard: 3-3 4-4 4-0 0-0 5-5 2-0 5-2 3-2 6-5 4-1 1-1 6-1 4-2 5-3
      actions: [1-0, 2-1 left, 5-0 right, 5-1 right, 3-1 right, 2-2 left, 4-3 right, 6-4 right,
        6-3 right, 3-0 right, 6-2 left, 6-6 left, 6-0 left]
  position:
    line: 0-6 6-6 6-2 2-2 2-1 1-0 0-5 5-1 1-3 3-4 4-6 6-3 3-0
    hands:
      - ''
      - 5-4
  summary:
    turn: null
    legal: []
    scores: [10, 11]
    rounds:
      - {end: blocked, winner: null, points: [6, 4]}
      - {end: out, winner: 0, points: [4, 7]}
    over: false
    winners: []

- name: 'Fives and Threes: partners have six each, and the first out ends the round'
  players: 4
  rules: {variant: fives-threes, teams: true}
  rounds:
    - hands:
        - 5-5 6-5 5-1 3-3 3-1 3-2
        - 6-6 4-0 1-1 6-2 5-3 6-1
        - 4-2 2-2 5-2 4-1 4-3 0-0
        - 3-0 6-0 6-4 1-0 2-0 5-0
      boneyard: 6-3 4-4 5-4 2-1
      actions: [6-6, pass, 6-4 right, 6-5 left, 5-3 left, 4-2 right, 2-0 right, 3-2 left,
        6-2 left, 0-0 right, 3-0 right, 3-1 right, 6-1 right, pass, 6-0 right, pass, 4-0 right,
        4-1 right, 1-0 right, pass, pass, pass, 5-0 right]
  position:
    line: 6-2 2-3 3-5 5-6 6-6 6-4 4-2 2-0 0-0 0-3 3-1 1-6 6-0 0-4 4-1 1-0 0-5
    hands:
      - 5-5 5-1 3-3
      - 1-1
      - 2-2 5-2 4-3
      - ''
  summary:
    turn: null
    legal: []
    scores: [6, 21, 6, 21]
    rounds:
      - {end: out, winner: 3, points: [6, 21, 6, 21]}
    over: false
    winners: []

- name: 'Fives and Threes: a block has no winner, and the lead moves on'
  players: 3
  rules: {variant: fives-threes}
  rounds:
    - hands:
        - 4-0 6-3 6-2 5-2 0-0
        - 5-5 6-4 5-4 6-0 2-1
        - 3-3 6-5 3-1 4-2 5-3
      boneyard: 1-1 5-1 3-0 6-6 2-2 4-4 4-1 3-2 4-3 1-0 2-0 6-1 5-0
      actions: [6-0, 6-5 left, 0-0 right, 5-4 left, 4-2 left, 6-2 left, 6-4 left, pass,
        4-0 right]
    - hands:
        - 6-5 1-1 2-0 6-2 5-4
        - 4-4 4-0 6-0 5-0 4-1
        - 3-0 6-6 3-2 6-4 3-3
      boneyard: 2-2 6-1 1-0 5-1 3-1 0-0 4-2 4-3 5-5 2-1 5-3 5-2 6-3
      actions: []
  position:
    hands:
      - 6-5 1-1 2-0 6-2 5-4
      - 4-4 4-0 6-0 5-0 4-1
      - 3-0 6-6 3-2 6-4 3-3
  summary:
    turn: 2
    legal: [3-0, 3-2, 3-3, 6-4, 6-6]
    scores: [3, 2, 1]
    rounds:
      - {end: blocked, winner: null, points: [3, 2, 1]}
    over: false
    winners: []

- name: 'Fives and Threes: the exact target ends the game in mid-round'
  players: 2
  rules: {variant: fives-threes, target: 25}
  rounds:
    - hands:
        - 2-1 6-1 4-0 6-0 3-3 4-2 5-2
        - 4-4 5-4 5-0 6-3 3-0 4-3 5-5
      boneyard: 2-2 5-3 1-1 3-1 5-1 6-5 3-2 6-6 2-0 1-0 0-0 6-4 4-1 6-2
      actions: [5-0, 4-0 right, 5-4 left, 4-2 right, 4-3 left, 3-3 left, 3-0 left, 2-1 right,
        pass, 6-1 right, 6-3 right, 6-0 left]
    - hands:
        - 5-1 3-3 6-5 4-2 1-0 5-5 6-2
        - 6-1 4-1 2-0 1-1 5-0 4-3 3-0
      boneyard: 3-1 0-0 6-6 6-3 2-1 5-2 5-4 3-2 6-0 4-0 6-4 5-3 2-2 4-4
      actions: [3-3, 4-3 left, 4-2 left, 3-0 right, 6-2 left, 6-1 left, 1-0 left, 2-0 left,
        pass, 5-0 right, 5-5 right, pass, 6-5 right]
    - hands:
        - 4-1 5-1 6-4 6-2 2-0 3-1 1-1
        - 3-3 5-4 6-0 6-5 4-4 6-3 5-3
      boneyard: 2-2 6-6 0-0 6-1 4-2 3-2 1-0 2-1 3-0 4-0 5-5 4-3 5-2 5-0
      actions: [6-5, 6-4 left, 5-3 right, 3-1 right, 5-4 left, 4-1 right]
  position:
    line: 5-4 4-6 6-5 5-3 3-1 1-4
    hands:
      - 5-1 6-2 2-0 1-1
      - 3-3 6-0 4-4 6-3
  summary:
    turn: null
    legal: []
    scores: [25, 7]
    rounds:
      - {end: blocked, winner: null, points: [10, 3]}
      - {end: blocked, winner: null, points: [8, 2]}
      - {end: target, winner: 0, points: [7, 2]}
    over: true
    winners: [0]

- name: 'Fives and Threes: the point for going out can win'
  players: 2
  rules: {variant: fives-threes, target: 25}
  rounds:
    - hands:
        - 4-2 2-2 6-0 4-0 6-4 6-5 5-3
        - 4-3 5-5 5-0 4-1 3-3 3-2 5-4
      boneyard: 2-0 6-1 3-1 4-4 5-2 3-0 2-1 6-2 0-0 1-0 5-1 1-1 6-6 6-3
      actions: [4-3, 5-3 right, 5-4 left, 6-5 right, 5-5 left, 6-0 right, 5-0 right]
    - hands:
        - 6-0 4-1 4-4 5-3 3-1 5-2 2-0
        - 0-0 6-2 4-2 6-3 5-0 6-6 3-0
      boneyard: 5-4 3-2 5-5 1-1 5-1 4-3 6-5 2-1 2-2 3-3 6-4 6-1 4-0 1-0
      actions: [3-1, 6-3 left, 6-0 left, 0-0 left, 2-0 left, 6-2 left, 4-1 right, 4-2 right,
        5-2 right, 5-0 right, pass, 6-6 left, pass, 3-0 right]
  position:
    line: 6-6 6-2 2-0 0-0 0-6 6-3 3-1 1-4 4-2 2-5 5-0 0-3
    hands:
      - 4-4 5-3
      - ''
  summary:
    turn: null
    legal: []
    scores: [8, 25]
    rounds:
      - {end: blocked, winner: null, points: [5, 10]}
      - {end: out, winner: 1, points: [3, 15]}
    over: true
    winners: [1]

- name: 'Fives and Threes: a play that would pass the target scores nothing'
  players: 2
  rules: {variant: fives-threes, target: 25}
  rounds:
    - hands:
        - 4-2 3-0 0-0 5-2 4-1 2-0 2-2
        - 4-0 2-1 4-3 3-1 1-1 6-4 5-3
      boneyard: 5-4 5-5 5-1 6-1 3-2 6-6 3-3 6-2 6-3 6-0 4-4 6-5 1-0 5-0
      actions: [5-2, 2-1 right, 4-1 right, 4-3 right, 3-0 right, 4-0 right, 4-2 right, 5-3 left,
        2-2 right, 3-1 left, 2-0 right, 1-1 left, 0-0 right]
    - hands:
        - 5-5 6-5 2-0 5-1 4-4 6-6 0-0
        - 1-1 4-3 3-0 4-2 6-4 5-0 3-3
      boneyard: 1-0 2-2 2-1 5-4 5-3 4-1 3-1 4-0 6-0 3-2 6-1 5-2 6-2 6-3
      actions: [5-0, 6-5 left, 3-0 right, 6-6 left, 6-4 left, 4-4 left, 4-2 left, 2-0 left,
        3-3 right, 0-0 left, 4-3 right]
    - hands:
        - 0-0 3-0 3-3 5-0 4-2 6-3 5-1
        - 3-2 3-1 6-0 6-6 5-3 4-4 5-5
      boneyard: 4-1 6-4 1-1 6-5 4-3 6-1 1-0 6-2 5-2 2-1 2-0 4-0 5-4 2-2
      actions: [0-0, 6-0 right, 3-0 left, 3-1 left, 6-3 right, 5-3 right, 5-1 left, 5-5 right]
  position:
    line: 5-1 1-3 3-0 0-0 0-6 6-3 3-5 5-5
    hands:
      - 3-3 5-0 4-2
      - 3-2 6-6 4-4
  summary:
    turn: 0
    legal: [5-0 left, 5-0 right]
    scores: [23, 18]
    rounds:
      - {end: out, winner: 0, points: [5, 7]}
      - {end: blocked, winner: null, points: [13, 7]}
    over: false
    winners: []

- name: 'Fives and Threes: the point for going out can spoil an exact play'
  players: 2
  rules: {variant: fives-threes, target: 25}
  rounds:
    - hands:
        - 4-4 3-0 1-1 4-3 5-2 5-5 2-1
        - 2-0 5-0 6-0 2-2 4-1 3-3 6-2
      boneyard: 3-1 6-3 5-3 0-0 6-4 6-5 5-4 1-0 3-2 4-2 6-6 4-0 6-1 5-1
      actions: [4-4, 4-1 left, 4-3 right, 3-3 right, 1-1 left, pass, 3-0 right, 6-0 right,
        2-1 left, 2-0 left, pass, 5-0 left, 5-5 left, 6-2 right, 5-2 right]
    - hands:
        - 6-2 3-0 5-5 5-4 4-1 2-1 6-3
        - 4-0 6-0 3-2 2-0 5-1 1-1 5-0
      boneyard: 6-5 4-2 4-4 5-2 3-3 6-1 5-3 3-1 4-3 2-2 6-6 6-4 0-0 1-0
      actions: [5-1, 2-1 right, 3-2 right, 5-5 left, 5-0 left, 3-0 right, 4-0 right, 5-4 right,
        6-0 left, 6-3 left]
    - hands:
        - 4-2 6-3 5-3 5-5 6-5 3-1 3-2
        - 5-0 4-3 3-0 5-4 6-4 3-3 6-1
      boneyard: 5-2 6-0 2-0 0-0 4-0 2-2 5-1 6-6 2-1 6-2 1-0 1-1 4-4 4-1
      actions: [3-2, 4-3 left, 4-2 right, 6-4 right, 6-3 right, 5-4 left, 3-1 right, 6-1 right,
        6-5 right, 5-0 right, 5-5 left, 3-0 right, 5-3 right]
  position:
    line: 5-5 5-4 4-3 3-2 2-4 4-6 6-3 3-1 1-6 6-5 5-0 0-3 3-5
    hands:
      - ''
      - 3-3
  summary:
    turn: null
    legal: []
    scores: [17, 17]
    rounds:
      - {end: out, winner: 0, points: [9, 9]}
      - {end: blocked, winner: null, points: [1, 3]}
      - {end: out, winner: 0, points: [7, 5]}
    over: false
    winners: []

- name: 'Fives and Threes: one round goes to the highest score'
  players: 2
  rules: {variant: fives-threes, target: null}
  rounds:
    - hands:
        - 4-1 1-1 2-0 6-5 1-0 5-2 6-1
        - 0-0 2-1 6-2 6-3 3-2 5-0 4-4
      boneyard: 4-3 5-3 6-0 3-1 2-2 6-4 6-6 5-5 5-1 5-4 4-2 3-3 3-0 4-0
      actions: [0-0, 1-0 right, 2-1 right, 2-0 left, 6-2 left, 6-1 left, 3-2 right, 1-1 left,
        6-3 right, 4-1 left, 4-4 left, 6-5 right, 5-0 right]
  position:
    line: 4-4 4-1 1-1 1-6 6-2 2-0 0-0 0-1 1-2 2-3 3-6 6-5 5-0
    hands:
      - 5-2
      - ''
  summary:
    turn: null
    legal: []
    scores: [4, 1]
    rounds:
      - {end: out, winner: 1, points: [4, 1]}
    over: true
    winners: [0]
