- name: the holder of the highest double may lead any tile
  players: 2
  rules: {}
  rounds:
    - hands:
        - 6-6 5-4 4-2 3-1 2-0 1-0 3-3
        - 6-5 6-1 5-5 4-3 2-2 4-0 5-2
      boneyard: 0-0 1-1 2-1 3-0 3-2 4-1 4-4 5-0 5-1 5-3 6-0 6-2 6-3 6-4
      actions: []
  position:
    hands:
      - 6-6 5-4 4-2 3-1 2-0 1-0 3-3
      - 6-5 6-1 5-5 4-3 2-2 4-0 5-2
  summary:
    turn: 0
    legal: [1-0, 2-0, 3-1, 3-3, 4-2, 5-4, 6-6]
    scores: [0, 0]
    rounds: []
    over: false
    winners: []

- name: with opening=highest only the opening tile may be led
  players: 2
  rules: {opening: highest}
  rounds:
    - hands:
        - 6-6 5-4 4-2 3-1 2-0 1-0 3-3
        - 6-5 6-1 5-5 4-3 2-2 4-0 5-2
      boneyard: 0-0 1-1 2-1 3-0 3-2 4-1 4-4 5-0 5-1 5-3 6-0 6-2 6-3 6-4
      actions: []
  position:
    hands:
      - 6-6 5-4 4-2 3-1 2-0 1-0 3-3
      - 6-5 6-1 5-5 4-3 2-2 4-0 5-2
  summary:
    turn: 0
    legal: [6-6]
    scores: [0, 0]
    rounds: []
    over: false
    winners: []

- name: with no double dealt, 6-3 outranks 5-4
  players: 2
  rules: {}
  rounds:
    - hands:
        - 5-4 1-0 2-0 3-0 4-0 2-1 3-1
        - 6-3 5-0 6-0 4-1 5-1 6-1 3-2
      boneyard: 0-0 1-1 2-2 3-3 4-2 4-3 4-4 5-2 5-3 5-5 6-2 6-4 6-5 6-6
      actions: []
  position:
    hands:
      - 5-4 1-0 2-0 3-0 4-0 2-1 3-1
      - 6-3 5-0 6-0 4-1 5-1 6-1 3-2
  summary:
    turn: 1
    legal: [3-2, 4-1, 5-0, 5-1, 6-0, 6-1, 6-3]
    scores: [0, 0]
    rounds: []
    over: false
    winners: []

- name: a tile that fits both ends is legal on both
  players: 2
  rules: {}
  rounds:
    - hands:
        - 6-6 5-4 4-2 3-1 2-0 1-0 3-3
        - 6-5 6-1 5-5 4-3 2-2 4-0 5-2
      boneyard: 0-0 1-1 2-1 3-0 3-2 4-1 4-4 5-0 5-1 5-3 6-0 6-2 6-3 6-4
      actions: [6-6]
  position:
    line: 6-6
    hands:
      - 5-4 4-2 3-1 2-0 1-0 3-3
      - 6-5 6-1 5-5 4-3 2-2 4-0 5-2
  summary:
    turn: 1
    legal: [6-1 left, 6-1 right, 6-5 left, 6-5 right]
    scores: [0, 0]
    rounds: []
    over: false
    winners: []

- name: a hand can grow to 21 tiles, and then must pass
  players: 2
  rules: {}
  rounds:
    - hands:
        - 6-6 6-5 6-4 6-3 6-2 6-1 6-0
        - 5-5 4-4 3-3 2-2 1-1 0-0 1-0
      boneyard: 2-0 2-1 3-0 3-1 3-2 4-0 4-1 4-2 4-3 5-0 5-1 5-2 5-3 5-4
      actions: [6-6, draw, draw, draw, draw, draw, draw, draw, draw, draw, draw, draw,
        draw, draw, draw]
  position:
    line: 6-6
    hands:
      - 6-5 6-4 6-3 6-2 6-1 6-0
      - 5-5 4-4 3-3 2-2 1-1 0-0 1-0 2-0 2-1 3-0 3-1 3-2 4-0 4-1 4-2 4-3 5-0 5-1 5-2 5-3
        5-4
  summary:
    turn: 1
    legal: [pass]
    scores: [0, 0]
    rounds: []
    over: false
    winners: []

- name: the last two tiles stay in the boneyard with reserve=2
  players: 2
  rules: {reserve: 2}
  rounds:
    - hands:
        - 6-6 6-5 6-4 6-3 6-2 6-1 6-0
        - 5-5 4-4 3-3 2-2 1-1 0-0 1-0
      boneyard: 2-0 2-1 3-0 3-1 3-2 4-0 4-1 4-2 4-3 5-0 5-1 5-2 5-3 5-4
      actions: [6-6, draw, draw, draw, draw, draw, draw, draw, draw, draw, draw, draw,
        draw]
  position:
    line: 6-6
    hands:
      - 6-5 6-4 6-3 6-2 6-1 6-0
      - 5-5 4-4 3-3 2-2 1-1 0-0 1-0 2-0 2-1 3-0 3-1 3-2 4-0 4-1 4-2 4-3 5-0 5-1 5-2
  summary:
    turn: 1
    legal: [pass]
    scores: [0, 0]
    rounds: []
    over: false
    winners: []

- name: a line that nothing can fit is not blocked while tiles can be drawn
  players: 2
  rules: {}
  rounds:
    - hands:
        - 5-0 5-1 5-2 5-3 6-4 6-6 0-0
        - 1-0 5-5 3-2 5-4 6-5 1-1 2-2
      boneyard: 2-0 2-1 3-0 3-1 3-3 4-0 4-1 4-2 4-3 4-4 6-0 6-1 6-2 6-3
      actions: [5-0, 1-0 right, 5-1 right, 5-5 right, 5-2 right, 3-2 right, 5-3 right,
        5-4 right, 6-4 right, 6-5 right]
  position:
    line: 5-0 0-1 1-5 5-5 5-2 2-3 3-5 5-4 4-6 6-5
    hands:
      - 6-6 0-0
      - 1-1 2-2
  summary:
    turn: 0
    legal: [draw]
    scores: [0, 0]
    rounds: []
    over: false
    winners: []

- name: it is blocked as soon as the boneyard is drawn out
  players: 2
  rules: {}
  rounds:
    - hands:
        - 5-0 5-1 5-2 5-3 6-4 6-6 0-0
        - 1-0 5-5 3-2 5-4 6-5 1-1 2-2
      boneyard: 2-0 2-1 3-0 3-1 3-3 4-0 4-1 4-2 4-3 4-4 6-0 6-1 6-2 6-3
      actions: [5-0, 1-0 right, 5-1 right, 5-5 right, 5-2 right, 3-2 right, 5-3 right,
        5-4 right, 6-4 right, 6-5 right, draw, draw, draw, draw, draw, draw, draw, draw,
        draw, draw, draw, draw, draw, draw]
  position:
    line: 5-0 0-1 1-5 5-5 5-2 2-3 3-5 5-4 4-6 6-5
    hands:
      - 6-6 0-0 2-0 2-1 3-0 3-1 3-3 4-0 4-1 4-2 4-3 4-4 6-0 6-1 6-2 6-3
      - 1-1 2-2
  summary:
    turn: null
    legal: []
    scores: [0, 84]
    rounds:
      - {end: blocked, winner: 1, points: [0, 84]}
    over: false
    winners: []

- name: going out scores the pips in the other hand
  players: 2
  rules: {}
  rounds:
    - hands:
        - 6-6 1-0 1-1 6-4 4-1 2-2 6-0
        - 3-3 3-2 3-0 6-5 6-1 4-3 4-0
      boneyard: 5-3 4-2 6-2 5-4 5-1 4-4 3-1 2-1 6-3 0-0 5-0 5-2 5-5 2-0
      actions: [6-4, 4-0 right, 1-0 right, 6-1 right, 6-6 right, 6-5 left, 6-0 right,
        3-0 right, draw, 5-3 right, draw, draw, draw, 5-4 left, 4-1 left, draw, 5-1 right,
        1-1 right, draw, draw, 3-1 left, draw, 2-1 right, 6-2 right, draw, 6-3 right,
        3-2 left, 2-2 left]
  position:
    line: 2-2 2-3 3-1 1-4 4-5 5-6 6-4 4-0 0-1 1-6 6-6 6-0 0-3 3-5 5-1 1-1 1-2 2-6 6-3
    hands:
      - ''
      - 3-3 4-3 4-2 4-4
  summary:
    turn: null
    legal: []
    scores: [27, 0]
    rounds:
      - {end: out, winner: 0, points: [27, 0]}
    over: false
    winners: []

- name: the winner leads the next round with any tile
  players: 2
  rules: {opening: highest}
  rounds:
    - hands:
        - 2-1 5-3 6-4 6-3 1-1 3-2 2-0
        - 5-0 4-4 5-5 4-2 3-0 6-0 3-1
      boneyard: 0-0 5-1 5-2 3-3 4-3 5-4 6-6 2-2 1-0 6-1 4-0 4-1 6-5 6-2
      actions: [5-5, 5-3 left, 3-0 left, 2-0 left, 4-2 left, 6-4 left, 5-0 right, 6-3 left,
        3-1 left, 2-1 left, 6-0 right, 3-2 left, draw, draw, draw, draw, 3-3 left, draw,
        4-3 left, 4-4 left, draw, 5-4 left, 5-2 left, draw, 6-6 right, draw, 2-2 left,
        draw, draw, 6-1 right, 5-1 right, draw, draw, draw, 6-5 right, draw, 6-2 left]
    - hands:
        - 4-4 6-0 5-1 2-0 2-2 6-4 4-2
        - 4-1 5-0 0-0 5-4 1-0 3-3 5-5
      boneyard: 4-3 5-2 6-5 6-6 3-0 1-1 3-2 2-1 6-1 5-3 6-2 3-1 4-0 6-3
      actions: []
  position:
    hands:
      - 4-4 6-0 5-1 2-0 2-2 6-4 4-2
      - 4-1 5-0 0-0 5-4 1-0 3-3 5-5
  summary:
    turn: 1
    legal: [0-0, 1-0, 3-3, 4-1, 5-0, 5-4, 5-5]
    scores: [0, 12]
    rounds:
      - {end: blocked, winner: 1, points: [0, 12]}
    over: false
    winners: []

- name: going out against 0-0 wins a single round for no points
  players: 2
  rules: {target: null}
  rounds:
    - hands:
        - 6-4 5-3 1-1 5-0 3-2 1-0 0-0
        - 2-1 6-5 6-3 4-1 4-0 6-0 5-5
      boneyard: 3-1 4-2 2-0 3-0 6-2 3-3 6-1 4-3 4-4 2-2 6-6 5-2 5-4 5-1
      actions: [6-3, 6-4 left, 4-0 left, 1-0 left, 4-1 left, 3-2 right, 2-1 right, 1-1 right,
        draw, 3-1 right, 5-3 right, 6-5 right, draw, 4-2 left, 6-0 right, 5-0 right, 5-5 right]
  position:
    line: 2-4 4-1 1-0 0-4 4-6 6-3 3-2 2-1 1-1 1-3 3-5 5-6 6-0 0-5 5-5
    hands:
      - 0-0
      - ''
  summary:
    turn: null
    legal: []
    scores: [0, 0]
    rounds:
      - {end: out, winner: 1, points: [0, 0]}
    over: true
    winners: [1]

- name: with three players the lightest hand scores the others less its own
  players: 3
  rules: {}
  rounds:
    - hands:
        - 4-4 5-4 4-1 3-2 2-1
        - 2-2 6-0 0-0 4-0 5-1
        - 6-6 1-1 6-5 6-3 3-3
      boneyard: 6-4 5-5 3-0 5-3 3-1 5-0 1-0 5-2 6-1 4-2 2-0 4-3 6-2
      actions: [6-3, 3-2 right, 6-0 left, draw, draw, draw, 3-0 left, 2-1 right, 5-1 right,
        3-3 left, 5-4 right, 4-0 right, draw, 5-3 left, draw, draw, 5-0 left, 0-0 right,
        draw, 1-0 left, 4-1 left, draw, draw, draw, 4-2 left, draw, 2-0 left, draw, draw]
  position:
    line: 0-2 2-4 4-1 1-0 0-5 5-3 3-3 3-0 0-6 6-3 3-2 2-1 1-5 5-4 4-0 0-0
    hands:
      - 4-4 3-1 4-3 6-2
      - 2-2 5-2 6-1
      - 6-6 1-1 6-5 6-4 5-5
  summary:
    turn: null
    legal: []
    scores: [0, 54, 0]
    rounds:
      - {end: blocked, winner: 1, points: [0, 54, 0]}
    over: false
    winners: []

- name: a game for four ends at the target
  players: 4
  rules: {target: 50}
  rounds:
    - hands:
        - 5-3 1-0 4-3 5-0 6-6
        - 0-0 3-0 4-4 6-3 3-2
        - 2-2 6-5 5-4 5-2 5-1
        - 2-0 4-1 5-5 6-1 6-0
      boneyard: 1-1 2-1 3-1 4-2 6-2 6-4 4-0 3-3
      actions: [1-0, 3-0 right, 5-1 left, 5-5 left, 5-0 left, 0-0 left, draw, draw, draw,
        3-1 right, 4-1 right, 4-3 right, 6-3 right, 6-5 right, 6-0 left, 5-3 right, 3-2 right,
        2-1 right, 6-1 right, 6-6 right]
    - hands:
        - 5-0 1-1 5-5 5-3 4-0
        - 5-1 2-2 3-1 4-3 6-4
        - 1-0 5-2 6-6 2-1 5-4
        - 3-3 6-2 6-1 3-2 4-1
      boneyard: 6-5 2-0 4-4 6-3 4-2 0-0 6-0 3-0
      actions: [1-1, 5-1 right, 2-1 left, 3-2 left, 5-3 right, 4-3 right, 5-4 right, 3-3 left,
        5-0 right, 3-1 left, 1-0 left, draw, draw, 2-0 right, 4-0 left, 2-2 right, 5-2 right,
        6-5 right, draw, 4-4 left, 6-4 right]
    - hands:
        - 3-1 0-0 5-2 6-1 1-0
        - 4-0 6-3 6-6 1-1 3-2
        - 4-4 4-2 2-2 3-0 4-3
        - 5-5 6-0 2-0 5-3 2-1
      boneyard: 5-1 3-3 4-1 6-5 6-2 5-0 5-4 6-4
      actions: [6-3, 4-3 right, 6-0 left, 1-0 left, 1-1 left, 4-4 right, 2-1 left, 5-2 left,
        4-0 right, 3-0 right, 5-5 left, 3-1 right, draw, 5-1 left, draw, draw, 4-1 left,
        draw, draw, draw, draw, 5-4 left, 6-1 right, 6-6 right, draw, 6-4 right, 5-0 left,
        0-0 left]
  position:
    line: 0-0 0-5 5-4 4-1 1-5 5-5 5-2 2-1 1-1 1-0 0-6 6-3 3-4 4-4 4-0 0-3 3-1 1-6 6-6
      6-4
    hands:
      - ''
      - 3-2
      - 4-2 2-2 3-3
      - 2-0 5-3 6-5 6-2
  summary:
    turn: null
    legal: []
    scores: [82, 42, 0, 0]
    rounds:
      - {end: out, winner: 0, points: [32, 0, 0, 0]}
      - {end: out, winner: 1, points: [0, 42, 0, 0]}
      - {end: out, winner: 0, points: [50, 0, 0, 0]}
    over: true
    winners: [0]

- name: 'teams: going out scores the opponents'' pips for both partners'
  players: 4
  rules: {teams: true}
  rounds:
    - hands:
        - 2-1 5-3 6-4 6-3 1-1 3-2 2-0
        - 5-0 4-4 5-5 4-2 3-0 6-0 3-1
        - 0-0 5-1 5-2 3-3 4-3 5-4 6-6
        - 2-2 1-0 6-1 4-0 4-1 6-5 6-2
      boneyard: ''
      actions: [0-0, 1-0 left, 1-1 left, 3-0 right, 3-3 right, 6-1 left, 3-2 right, 4-2 right,
        5-4 right, 6-5 right, 6-4 right, 6-0 left, 4-3 right, 4-0 left, 6-3 right, 4-4 left,
        6-6 right, 6-2 right, 2-1 right, 3-1 right, pass, 4-1 left, 5-3 right, 5-5 right,
        5-2 right, 2-2 right]
  position:
    line: 1-4 4-4 4-0 0-6 6-1 1-1 1-0 0-0 0-3 3-3 3-2 2-4 4-5 5-6 6-4 4-3 3-6 6-6 6-2
      2-1 1-3 3-5 5-5 5-2 2-2
    hands:
      - 2-0
      - 5-0
      - 5-1
      - ''
  summary:
    turn: null
    legal: []
    scores: [0, 8, 0, 8]
    rounds:
      - {end: out, winner: 3, points: [0, 8, 0, 8]}
    over: false
    winners: []

- name: 'teams: a block goes to the lighter pair, though an opponent has the lightest
    hand'
  players: 4
  rules: {teams: true}
  rounds:
    - hands:
        - 4-1 5-0 6-5 3-3 4-3 3-1 4-4
        - 0-0 6-2 3-2 6-1 5-2 5-5 2-1
        - 6-0 2-2 4-0 1-1 6-3 5-4 6-4
        - 3-0 1-0 5-3 6-6 5-1 2-0 4-2
      boneyard: ''
      actions: [6-6, 6-5 right, 5-2 right, 2-2 right, 4-2 right, 4-3 right, 3-2 right,
        6-3 left, 3-0 left, 5-0 left, 5-5 left, 5-4 left, 2-0 right, 4-4 left, 0-0 right,
        4-0 right, pass, 4-1 left, 2-1 left, 6-4 right, pass, pass, 6-2 right]
  position:
    line: 2-1 1-4 4-4 4-5 5-5 5-0 0-3 3-6 6-6 6-5 5-2 2-2 2-4 4-3 3-2 2-0 0-0 0-4 4-6
      6-2
    hands:
      - 3-3 3-1
      - 6-1
      - 6-0 1-1
      - 1-0 5-3 5-1
  summary:
    turn: null
    legal: []
    scores: [4, 0, 4, 0]
    rounds:
      - {end: blocked, winner: 2, points: [4, 0, 4, 0]}
    over: false
    winners: []

- name: case, spaces and the order of a tile's numbers do not matter
  players: 2
  rules: {}
  rounds:
    - hands:
        - 6-6 5-4 4-2 3-1 2-0 1-0 3-3
        - 6-5 6-1 5-5 4-3 2-2 4-0 5-2
      boneyard: 0-0 1-1 2-1 3-0 3-2 4-1 4-4 5-0 5-1 5-3 6-0 6-2 6-3 6-4
      actions: [" 6-6", "5-6   LEFT "]
  position:
    line: 5-6 6-6
    hands:
      - 5-4 4-2 3-1 2-0 1-0 3-3
      - 6-1 5-5 4-3 2-2 4-0 5-2
  summary:
    turn: 0
    legal: [5-4 left]
    scores: [0, 0]
    rounds: []
    over: false
    winners: []

- name: a record with no rules and no rounds is a game not yet dealt
  players: 2
  summary:
    turn: null
    legal: []
    scores: [0, 0]
    rounds: []
    over: false
    winners: []
