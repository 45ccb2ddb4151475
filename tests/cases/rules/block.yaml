- name: in Block a stuck player passes
  players: 2
  rules: {variant: block}
  rounds:
    - hands:
        - 6-6 6-5 6-4 6-3 6-2 6-1 6-0
        - 5-5 4-4 3-3 2-2 1-1 0-0 1-0
      boneyard: 2-0 2-1 3-0 3-1 3-2 4-0 4-1 4-2 4-3 5-0 5-1 5-2 5-3 5-4
      actions: [6-6]
  position:
    line: 6-6
    hands:
      - 6-5 6-4 6-3 6-2 6-1 6-0
      - 5-5 4-4 3-3 2-2 1-1 0-0 1-0
  summary:
    turn: 1
    legal: [pass]
    scores: [0, 0]
    rounds: []
    over: false
    winners: []

- name: in Block the same line ends the round at once, for the difference
  players: 2
  rules: {variant: block}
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
    turn: null
    legal: []
    scores: [0, 6]
    rounds:
      - {end: blocked, winner: 1, points: [0, 6]}
    over: false
    winners: []

- name: after a tied block nobody scores and the opening tile leads again
  players: 2
  rules: {variant: block, opening: highest}
  rounds:
    - hands:
        - 5-4 3-0 4-4 5-1 6-1 5-0 6-3
        - 4-1 6-4 0-0 1-0 2-2 5-5 6-2
      boneyard: 1-1 2-1 6-6 5-3 4-3 4-0 6-0 5-2 2-0 6-5 4-2 3-2 3-3 3-1
      actions: [5-5, 5-0 left, 1-0 left, 5-4 right, 4-1 right, 6-1 left, 6-4 left, 4-4 left,
        pass, 5-1 right]
    - hands:
        - 4-4 3-1 6-0 6-3 2-1 1-0 6-6
        - 5-5 5-0 6-5 4-1 5-3 6-2 6-1
      boneyard: 0-0 4-2 4-0 6-4 4-3 5-1 3-0 5-4 1-1 2-2 5-2 3-3 2-0 3-2
      actions: []
  position:
    hands:
      - 4-4 3-1 6-0 6-3 2-1 1-0 6-6
      - 5-5 5-0 6-5 4-1 5-3 6-2 6-1
  summary:
    turn: 0
    legal: [6-6]
    scores: [0, 0]
    rounds:
      - {end: blocked, winner: null, points: [0, 0]}
    over: false
    winners: []

- name: a single round blocked with equal hands is drawn
  players: 2
  rules: {variant: block, target: null}
  rounds:
    - hands:
        - 4-3 5-1 5-2 6-1 2-0 2-2 4-2
        - 3-1 3-3 0-0 5-5 6-2 5-3 1-0
      boneyard: 1-1 6-0 3-2 2-1 3-0 5-4 6-3 6-6 5-0 4-1 4-0 6-5 6-4 4-4
      actions: [6-2, 5-2 right, 5-5 right, 6-1 left, 5-3 right, 4-3 right, 1-0 left, 2-0 left,
        pass, 4-2 left]
  position:
    line: 4-2 2-0 0-1 1-6 6-2 2-5 5-5 5-3 3-4
    hands:
      - 5-1 2-2
      - 3-1 3-3 0-0
  summary:
    turn: null
    legal: []
    scores: [0, 0]
    rounds:
      - {end: blocked, winner: null, points: [0, 0]}
    over: true
    winners: []

- name: 'count all: the partner''s pips score too'
  players: 4
  rules: {variant: block, teams: true, direction: anticlockwise, target: 200, opening: highest,
    count: all, blocked: side}
  rounds:
    - hands:
        - 4-1 5-3 6-2 5-2 6-4 4-4 5-0
        - 3-1 4-0 2-2 3-2 6-0 3-3 2-1
        - 4-2 6-6 6-3 4-3 5-4 5-1 3-0
        - 1-1 6-5 1-0 2-0 5-5 6-1 0-0
      boneyard: ''
      actions: [6-6, 6-5 left, 6-2 right, 2-1 right, 5-4 left, 1-1 right, 4-1 left, 3-1 right,
        4-3 right, 1-0 left, 5-0 left, 4-0 right, 3-0 right, 5-5 left, 5-3 left, 3-2 left,
        6-3 right, 2-0 left, 6-4 right, 6-0 left, 4-2 right, 6-1 left, 5-2 right, pass,
        5-1 left]
  position:
    line: 5-1 1-6 6-0 0-2 2-3 3-5 5-5 5-0 0-1 1-4 4-5 5-6 6-6 6-2 2-1 1-1 1-3 3-4 4-0
      0-3 3-6 6-4 4-2 2-5
    hands:
      - 4-4
      - 2-2 3-3
      - ''
      - 0-0
  summary:
    turn: null
    legal: []
    scores: [18, 0, 18, 0]
    rounds:
      - {end: out, winner: 2, points: [18, 0, 18, 0]}
    over: false
    winners: []

- name: 'blocked side: nothing is deducted'
  players: 4
  rules: {variant: block, teams: true, direction: anticlockwise, target: 100, opening: highest,
    lead: rotate, blocked: side}
  rounds:
    - hands:
        - 6-6 4-1 5-3 6-1 5-1 3-1 6-0
        - 6-5 2-0 2-1 4-2 5-5 5-0 0-0
        - 3-2 6-4 1-0 1-1 5-2 4-3 4-0
        - 2-2 6-2 4-4 3-0 6-3 3-3 5-4
      boneyard: ''
      actions: [6-6, 6-5 right, 5-2 right, 2-2 right, 6-0 left, 2-0 left, 3-2 left, 6-3 left,
        6-1 left, 2-1 right, 1-0 right, 3-0 right, 4-1 left, 4-2 left, 4-3 right, 6-2 left,
        pass, pass, 6-4 right]
  position:
    line: 6-2 2-4 4-1 1-6 6-3 3-2 2-0 0-6 6-6 6-5 5-2 2-2 2-1 1-0 0-3 3-4 4-6
    hands:
      - 5-3 5-1 3-1
      - 5-5 5-0 0-0
      - 1-1 4-0
      - 4-4 3-3 5-4
  summary:
    turn: null
    legal: []
    scores: [38, 0, 38, 0]
    rounds:
      - {end: blocked, winner: 2, points: [38, 0, 38, 0]}
    over: false
    winners: []

- name: 'lead rotate: the next seat leads, after a tie too'
  players: 4
  rules: {variant: block, teams: true, direction: anticlockwise, target: 100, opening: highest,
    lead: rotate, blocked: side}
  rounds:
    - hands:
        - 2-2 5-4 4-1 6-0 6-3 6-2 3-3
        - 3-0 4-4 4-0 1-1 2-1 5-2 5-3
        - 6-5 5-5 4-2 6-6 4-3 2-0 0-0
        - 5-1 6-4 5-0 1-0 6-1 3-1 3-2
      boneyard: ''
      actions: [6-6, 6-1 right, 6-3 left, 2-1 right, 4-2 right, 3-2 left, 6-2 left, 4-4 right,
        4-3 right, 6-4 left, 5-4 left, 5-3 right, 6-5 right, 5-0 left, 6-0 left]
    - hands:
        - 3-1 5-2 2-0 6-0 3-0 5-3 6-2
        - 6-4 1-1 5-4 3-2 5-1 6-6 2-1
        - 6-3 4-1 2-2 1-0 3-3 4-4 4-3
        - 6-5 5-0 6-1 4-2 4-0 5-5 0-0
      boneyard: ''
      actions: []
  position:
    hands:
      - 3-1 5-2 2-0 6-0 3-0 5-3 6-2
      - 6-4 1-1 5-4 3-2 5-1 6-6 2-1
      - 6-3 4-1 2-2 1-0 3-3 4-4 4-3
      - 6-5 5-0 6-1 4-2 4-0 5-5 0-0
  summary:
    turn: 3
    legal: [0-0, 4-0, 4-2, 5-0, 5-5, 6-1, 6-5]
    scores: [0, 0, 0, 0]
    rounds:
      - {end: blocked, winner: null, points: [0, 0, 0, 0]}
    over: false
    winners: []

- name: 'blocked hand: the heavier side wins on its lightest hand, with double-nine'
  players: 4
  rules: {variant: block, teams: true, direction: anticlockwise, target: 100, blocked: hand,
    set: 9}
  rounds:
    - hands:
        - 5-1 6-0 8-1 6-3 4-1 4-0 2-0 9-7 9-3 3-3
        - 9-5 3-0 6-5 7-3 1-1 8-3 9-6 8-7 3-2 5-4
        - 5-2 7-0 8-2 7-6 6-4 9-0 8-5 1-0 5-5 2-1
        - 8-6 9-2 6-1 8-8 9-9 8-4 6-2 7-4 9-4 7-2
      boneyard: 8-0 4-2 4-3 7-5 5-0 6-6 3-1 5-3 0-0 7-1 7-7 4-4 9-1 9-8 2-2
      actions: [9-4, 4-1 right, 1-1 right, 1-0 right, 9-9 left, 9-7 left, 7-3 left, 7-0 right,
        7-2 right, 6-3 left, 3-2 right, 7-6 left, 7-4 left, 9-3 right, 5-4 left, 5-5 left,
        9-2 right, 2-0 right, 9-5 left, 9-0 left, pass, 6-0 right, 3-0 left, 6-4 right,
        8-4 right, 3-3 left, 8-7 right, pass, pass, pass, 8-3 left, 8-2 left, 6-2 left,
        pass, 9-6 left]
  position:
    line: 9-6 6-2 2-8 8-3 3-3 3-0 0-9 9-5 5-5 5-4 4-7 7-6 6-3 3-7 7-9 9-9 9-4 4-1 1-1
      1-0 0-7 7-2 2-3 3-9 9-2 2-0 0-6 6-4 4-8 8-7
    hands:
      - 5-1 8-1 4-0
      - 6-5
      - 5-2 8-5 2-1
      - 8-6 6-1 8-8
  summary:
    turn: null
    legal: []
    scores: [0, 42, 0, 42]
    rounds:
      - {end: blocked, winner: 1, points: [0, 42, 0, 42]}
    over: false
    winners: []

- name: 'blocked hand: opponents tie'
  players: 4
  rules: {variant: block, teams: true, direction: anticlockwise, opening: highest, blocked: hand,
    tally: six-love}
  rounds:
    - hands:
        - 6-5 3-2 3-0 5-3 4-1 1-1 6-2
        - 3-1 3-3 1-0 5-1 2-1 4-0 2-2
        - 5-0 0-0 5-5 6-4 5-4 4-3 4-2
        - 6-3 6-0 6-1 2-0 4-4 5-2 6-6
      boneyard: ''
      actions: [6-6, 6-2 left, 2-2 left, 6-4 right, 2-0 left, 4-1 right, 1-0 right, 0-0 left,
        6-0 left, 6-5 left, 5-1 left, 5-0 right, 6-1 left, 5-3 right, 3-3 right, 4-3 right,
        4-4 right, pass, 4-0 right, pass, 6-3 left, 3-0 left]
  position:
    line: 0-3 3-6 6-1 1-5 5-6 6-0 0-0 0-2 2-2 2-6 6-6 6-4 4-1 1-0 0-5 5-3 3-3 3-4 4-4
      4-0
    hands:
      - 3-2 1-1
      - 3-1 2-1
      - 5-5 5-4 4-2
      - 5-2
  summary:
    turn: null
    legal: []
    scores: [0, 0, 0, 0]
    rounds:
      - {end: blocked, winner: null, points: [0, 0, 0, 0]}
    over: false
    winners: []

- name: 'blocked blocker: the heavier side wins'
  players: 4
  rules: {variant: block, teams: true, direction: anticlockwise, target: 200, opening: highest,
    count: all, blocked: blocker, bonuses: dominican}
  rounds:
    - hands:
        - 6-1 6-0 2-1 4-0 5-1 5-5 6-2
        - 4-3 3-3 5-3 6-3 5-0 4-2 1-1
        - 2-0 3-2 2-2 6-5 3-1 4-1 4-4
        - 3-0 6-4 6-6 5-2 1-0 0-0 5-4
      boneyard: ''
      actions: [6-6, 6-1 right, 1-1 right, 4-1 right, 5-4 right, 5-5 right, 5-0 right,
        2-0 right, 6-4 left, 2-1 right, 4-2 left, 3-1 right, 5-2 left, 5-1 left, 4-3 right,
        4-4 right, 1-0 left, 4-0 left]
  position:
    line: 4-0 0-1 1-5 5-2 2-4 4-6 6-6 6-1 1-1 1-4 4-5 5-5 5-0 0-2 2-1 1-3 3-4 4-4
    hands:
      - 6-0 6-2
      - 3-3 5-3 6-3
      - 3-2 2-2 6-5
      - 3-0 0-0
  summary:
    turn: null
    legal: []
    scores: [60, 0, 60, 0]
    rounds:
      - {end: blocked, winner: 0, points: [60, 0, 60, 0]}
    over: false
    winners: []

- name: 'blocked blocker: a tie goes to the side that led'
  players: 4
  rules: {variant: block, teams: true, direction: anticlockwise, target: 200, opening: highest,
    count: all, blocked: blocker, bonuses: dominican}
  rounds:
    - hands:
        - 3-2 3-0 2-0 3-1 4-0 6-3 0-0
        - 6-4 1-1 6-6 4-4 4-2 5-4 6-1
        - 5-0 6-2 2-2 3-3 4-1 5-1 4-3
        - 5-2 6-0 5-5 5-3 6-5 1-0 2-1
      boneyard: ''
      actions: [6-6, 6-2 left, 6-0 right, 2-0 right, 4-2 right, 4-3 right, 5-2 left, 3-0 right,
        5-4 left, 5-0 right, 5-3 right, 3-2 right, 4-4 left, 2-2 right, 2-1 right, 3-1 right,
        6-4 left, 3-3 right, 6-5 left, 6-3 right, 6-1 right, 4-1 right, 5-5 left, 4-0 right,
        pass, 5-1 left]
    - hands:
        - 0-0 4-3 6-6 3-3 4-4 2-2 6-1
        - 4-0 5-0 5-2 1-0 2-0 5-4 5-5
        - 6-0 2-1 1-1 4-1 3-1 3-0 4-2
        - 3-2 5-3 6-4 6-3 5-1 6-2 6-5
      boneyard: ''
      actions: [1-1, 5-1 right, 6-1 left, 5-2 right, 2-1 right, 6-5 left, pass, 1-0 right,
        3-0 right, 5-3 right, pass, 5-0 left, 6-0 left, 6-2 left, 2-2 left, 5-4 right,
        4-1 right, 3-2 left, 3-3 left, pass, 3-1 left]
    - hands:
        - 2-2 5-0 1-1 5-3 3-0 1-0 6-4
        - 5-5 2-1 3-2 6-0 3-3 6-1 4-1
        - 6-3 4-2 4-3 5-2 6-2 6-5 4-0
        - 2-0 3-1 0-0 6-6 5-4 4-4 5-1
      boneyard: ''
      actions: [5-2, 5-1 left, 1-0 left, 2-1 right, 4-0 left, 3-1 right, 6-4 left, 3-2 right,
        6-5 left, 5-4 left, 2-2 right, 4-1 left, 6-2 right, 6-6 right, 1-1 left, 6-1 right]
  position:
    line: 1-1 1-4 4-5 5-6 6-4 4-0 0-1 1-5 5-2 2-1 1-3 3-2 2-2 2-6 6-6 6-1
    hands:
      - 5-0 5-3 3-0
      - 5-5 6-0 3-3
      - 6-3 4-2 4-3
      - 2-0 0-0 4-4
  summary:
    turn: null
    legal: []
    scores: [141, 0, 141, 0]
    rounds:
      - {end: out, winner: 2, points: [3, 0, 3, 0]}
      - {end: blocked, winner: 2, points: [68, 0, 68, 0]}
      - {end: blocked, winner: 2, points: [70, 0, 70, 0]}
    over: false
    winners: []

- name: 'dominican: capicua'
  players: 4
  rules: {variant: block, teams: true, direction: anticlockwise, target: 200, opening: highest,
    count: all, blocked: blocker, bonuses: dominican}
  rounds:
    - hands:
        - 5-4 1-1 1-0 6-0 5-0 2-0 6-1
        - 6-6 4-3 2-2 3-3 4-2 3-0 5-5
        - 4-4 2-1 4-1 3-1 6-4 4-0 5-2
        - 5-1 5-3 6-3 0-0 6-5 3-2 6-2
      boneyard: ''
      actions: [6-6, 6-4 right, 6-2 left, 5-4 right, 2-2 left, 5-2 right, 3-2 left, 2-0 right,
        3-0 right, 3-1 right, 5-3 left, 1-1 right, 5-5 left, 2-1 right, 6-5 left, 6-0 left,
        4-2 right, 4-0 left, pass, pass, 4-3 left, 4-4 right, 6-3 left, 6-1 left, pass,
        4-1 right]
  position:
    line: 1-6 6-3 3-4 4-0 0-6 6-5 5-5 5-3 3-2 2-2 2-6 6-6 6-4 4-5 5-2 2-0 0-3 3-1 1-1
      1-2 2-4 4-4 4-1
    hands:
      - 1-0 5-0
      - 3-3
      - ''
      - 5-1 0-0
  summary:
    turn: null
    legal: []
    scores: [43, 0, 43, 0]
    rounds:
      - {end: out, winner: 2, points: [43, 0, 43, 0]}
    over: false
    winners: []

- name: 'dominican: pase corrido'
  players: 4
  rules: {variant: block, teams: true, direction: anticlockwise, target: 200, opening: highest,
    count: all, blocked: blocker, bonuses: dominican}
  rounds:
    - hands:
        - 5-5 1-1 2-1 1-0 6-6 3-1 6-4
        - 5-3 2-2 6-1 5-2 5-4 6-0 6-3
        - 5-1 6-2 3-2 0-0 4-3 4-4 3-3
        - 2-0 5-0 4-1 4-2 3-0 4-0 6-5
      boneyard: ''
      actions: [6-6, 6-0 right, 6-2 left, 4-2 left, 6-4 left, 6-1 left, 5-1 left, 2-0 right,
        2-1 right, 5-3 left, 4-3 left, 4-1 left, 1-1 left, pass, pass, pass]
  position:
    line: 1-1 1-4 4-3 3-5 5-1 1-6 6-4 4-2 2-6 6-6 6-0 0-2 2-1
    hands:
      - 5-5 1-0 3-1
      - 2-2 5-2 5-4 6-3
      - 3-2 0-0 4-4 3-3
      - 5-0 3-0 4-0 6-5
  summary:
    turn: 0
    legal: [1-0 left, 1-0 right, 3-1 left, 3-1 right]
    scores: [25, 0, 25, 0]
    rounds: []
    over: false
    winners: []

- name: 'dominican: salida'
  players: 4
  rules: {variant: block, teams: true, direction: anticlockwise, target: 200, opening: highest,
    count: all, blocked: blocker, bonuses: dominican}
  rounds:
    - hands:
        - 4-3 5-2 2-0 6-3 5-1 6-1 5-4
        - 3-3 6-6 6-5 4-4 2-1 6-4 2-2
        - 4-1 3-0 1-0 5-0 5-5 5-3 3-1
        - 3-2 0-0 4-0 4-2 6-0 1-1 6-2
      boneyard: ''
      actions: [6-6, pass, 6-0 left]
  position:
    line: 0-6 6-6
    hands:
      - 4-3 5-2 2-0 6-3 5-1 6-1 5-4
      - 3-3 6-5 4-4 2-1 6-4 2-2
      - 4-1 3-0 1-0 5-0 5-5 5-3 3-1
      - 3-2 0-0 4-0 4-2 1-1 6-2
  summary:
    turn: 0
    legal: [2-0 left, 6-1 right, 6-3 right]
    scores: [0, 25, 0, 25]
    rounds: []
    over: false
    winners: []

- name: 'dominican: no salida when the partner passes too'
  players: 4
  rules: {variant: block, teams: true, direction: anticlockwise, target: 200, opening: highest,
    count: all, blocked: blocker, bonuses: dominican}
  rounds:
    - hands:
        - 1-1 5-0 4-2 4-1 3-3 4-4 2-0
        - 4-3 5-1 5-3 2-2 5-5 5-4 3-2
        - 6-5 5-2 6-3 0-0 6-0 1-0 3-1
        - 6-2 4-0 2-1 6-1 6-6 6-4 3-0
      boneyard: ''
      actions: [6-6, pass, pass]
  position:
    line: 6-6
    hands:
      - 1-1 5-0 4-2 4-1 3-3 4-4 2-0
      - 4-3 5-1 5-3 2-2 5-5 5-4 3-2
      - 6-5 5-2 6-3 0-0 6-0 1-0 3-1
      - 6-2 4-0 2-1 6-1 6-4 3-0
  summary:
    turn: 2
    legal: [6-0 left, 6-0 right, 6-3 left, 6-3 right, 6-5 left, 6-5 right]
    scores: [0, 0, 0, 0]
    rounds: []
    over: false
    winners: []

- name: 'dominican: a bonus in play cannot reach the target'
  players: 4
  rules: {variant: block, teams: true, direction: anticlockwise, target: 25, opening: highest,
    count: all, blocked: blocker, bonuses: dominican}
  rounds:
    - hands:
        - 1-0 6-6 4-2 6-2 5-3 4-0 5-0
        - 4-4 1-1 5-5 2-1 2-0 5-4 3-2
        - 5-1 3-3 3-1 4-3 0-0 2-2 6-1
        - 6-4 4-1 6-3 5-2 6-5 6-0 3-0
      boneyard: ''
      actions: [6-6, pass, 6-1 right]
  position:
    line: 6-6 6-1
    hands:
      - 1-0 4-2 6-2 5-3 4-0 5-0
      - 4-4 1-1 5-5 2-1 2-0 5-4 3-2
      - 5-1 3-3 3-1 4-3 0-0 2-2
      - 6-4 4-1 6-3 5-2 6-5 6-0 3-0
  summary:
    turn: 3
    legal: [4-1 right, 6-0 left, 6-3 left, 6-4 left, 6-5 left]
    scores: [0, 0, 0, 0]
    rounds: []
    over: false
    winners: []

- name: 'puerto-rico: the second round''s bonus is 75'
  players: 4
  rules: {variant: block, teams: true, direction: anticlockwise, target: 500, opening: highest,
    count: all, blocked: side, bonuses: puerto-rico}
  rounds:
    - hands:
        - 3-3 1-1 6-1 5-2 2-1 6-4 5-3
        - 0-0 4-3 5-1 4-4 6-3 4-1 2-0
        - 5-0 6-2 5-5 6-6 3-2 3-0 1-0
        - 2-2 6-0 4-2 6-5 5-4 4-0 3-1
      boneyard: ''
      actions: [6-6, 6-5 left, 5-3 left, 6-3 right, 3-0 right, 4-0 right, 3-3 left, 4-3 left,
        pass, 5-4 left, 6-4 right, 5-1 left, 1-0 left, 6-0 left, 6-1 left, 4-1 left, 6-2 right,
        2-2 right, 5-2 right, 4-4 left, 5-5 right, 4-2 left, 2-1 left, pass, 5-0 right,
        3-1 left]
    - hands:
        - 6-1 4-1 5-1 6-6 3-3 2-0 3-0
        - 6-5 6-0 3-2 4-3 5-3 6-3 2-2
        - 5-0 1-0 6-2 4-4 1-1 4-0 5-2
        - 5-4 3-1 2-1 5-5 4-2 6-4 0-0
      boneyard: ''
      actions: [4-2, 4-1 left, 2-2 right, 1-0 left, 2-1 right, 2-0 left, 3-2 left, 1-1 right,
        3-1 left, 5-1 left, 5-3 left, pass, pass, 3-3 left, 6-3 left, 6-2 left, pass,
        6-1 right, 6-5 right, 5-2 right]
  position:
    line: 2-6 6-3 3-3 3-5 5-1 1-3 3-2 2-0 0-1 1-4 4-2 2-2 2-1 1-1 1-6 6-5 5-2
    hands:
      - 6-6 3-0
      - 6-0 4-3
      - 5-0 4-4 4-0
      - 5-4 5-5 6-4 0-0
  summary:
    turn: null
    legal: []
    scores: [149, 109, 149, 109]
    rounds:
      - {end: out, winner: 3, points: [0, 109, 0, 109]}
      - {end: blocked, winner: 0, points: [149, 0, 149, 0]}
    over: false
    winners: []

- name: 'puerto-rico: capicua'
  players: 4
  rules: {variant: block, teams: true, direction: anticlockwise, target: 500, opening: highest,
    count: all, blocked: side, bonuses: puerto-rico}
  rounds:
    - hands:
        - 0-0 6-4 3-3 5-1 6-3 4-3 4-4
        - 2-0 1-0 6-5 4-2 5-0 6-2 5-2
        - 6-0 6-6 3-2 3-1 6-1 5-5 2-1
        - 1-1 4-1 4-0 3-0 5-4 2-2 5-3
      boneyard: ''
      actions: [6-6, pass, 6-4 left, 6-5 right, 5-5 right, 5-4 right, 4-3 left, 4-2 right,
        3-2 right, 5-3 right, 3-3 left, 5-0 right, 3-1 left, 3-0 right, 5-1 left, 5-2 left,
        2-1 left, 1-1 left, 6-3 right, 6-2 right, 6-1 left, 2-2 right, pass, 2-0 right,
        6-0 right]
  position:
    line: 6-1 1-1 1-2 2-5 5-1 1-3 3-3 3-4 4-6 6-6 6-5 5-5 5-4 4-2 2-3 3-5 5-0 0-3 3-6
      6-2 2-2 2-0 0-6
    hands:
      - 0-0 4-4
      - 1-0
      - ''
      - 4-1 4-0
  summary:
    turn: null
    legal: []
    scores: [218, 0, 218, 0]
    rounds:
      - {end: out, winner: 2, points: [218, 0, 218, 0]}
    over: false
    winners: []

- name: 'puerto-rico: chuchazo'
  players: 4
  rules: {variant: block, teams: true, direction: anticlockwise, target: 500, opening: highest,
    count: all, blocked: side, bonuses: puerto-rico}
  rounds:
    - hands:
        - 5-3 4-0 3-2 4-1 3-1 6-4 3-3
        - 5-4 2-2 5-0 6-2 2-0 5-1 1-1
        - 1-0 6-1 3-0 6-6 0-0 6-5 4-2
        - 4-4 5-2 4-3 6-3 6-0 5-5 2-1
      boneyard: ''
      actions: [6-6, 6-0 right, 6-4 left, 5-0 right, 4-2 left, 5-5 right, 5-3 right, 2-2 left,
        3-0 right, 2-1 left, 4-0 right, 1-1 left, 6-1 left, 4-3 right, 3-2 right, 6-2 left,
        pass, 5-2 left, pass, 5-4 left, pass, 4-4 left, 4-1 left, 5-1 left, 6-5 left,
        6-3 left]
    - hands:
        - 4-4 5-2 6-5 6-1 3-0 0-0 3-3
        - 5-5 4-2 6-6 2-2 6-2 6-0 6-3
        - 4-3 2-0 4-0 1-0 3-2 5-0 6-4
        - 1-1 4-1 5-4 2-1 5-1 5-3 3-1
      boneyard: ''
      actions: [3-1, 6-1 right, 6-3 left, 6-4 right, 4-1 right, 6-5 left, 5-5 left, 1-0 right,
        5-3 left, 3-3 left, 6-0 right, 4-3 left, 5-4 left, 5-2 left, 6-6 right, 3-2 left,
        pass, 3-0 left, 6-2 right, 4-0 left, 2-1 right, 4-4 left, 4-2 left, 2-0 left,
        1-1 right, 0-0 left]
  position:
    line: 0-0 0-2 2-4 4-4 4-0 0-3 3-2 2-5 5-4 4-3 3-3 3-5 5-5 5-6 6-3 3-1 1-6 6-4 4-1
      1-0 0-6 6-6 6-2 2-1 1-1
    hands:
      - ''
      - 2-2
      - 5-0
      - 5-1
  summary:
    turn: null
    legal: []
    scores: [190, 113, 190, 113]
    rounds:
      - {end: out, winner: 3, points: [0, 113, 0, 113]}
      - {end: out, winner: 0, points: [190, 0, 190, 0]}
    over: false
    winners: []

- name: 'puerto-rico: no chuchazo on two blanks'
  players: 4
  rules: {variant: block, teams: true, direction: anticlockwise, target: 500, opening: highest,
    count: all, blocked: side, bonuses: puerto-rico}
  rounds:
    - hands:
        - 4-3 5-3 4-2 6-5 6-4 5-0 4-0
        - 3-1 3-0 5-2 6-0 6-1 3-3 6-6
        - 3-2 2-1 5-5 2-0 6-3 4-4 6-2
        - 5-4 1-0 2-2 0-0 4-1 5-1 1-1
      boneyard: ''
      actions: [6-6, 6-3 right, pass, 4-3 right, 6-0 left, 4-4 right, 1-0 left, 4-2 right,
        5-2 right, 2-1 left, 5-4 right, 6-4 right, 6-1 right, 6-2 left, 1-1 right, 6-5 left,
        3-1 right, 5-5 left, 5-1 left, 5-3 right, pass, pass, 4-1 left, 5-0 right, 3-0 right,
        3-2 right, 2-2 right, 4-0 left]
    - hands:
        - 3-1 6-0 0-0 5-2 6-2 6-5 5-1
        - 5-3 3-3 4-1 6-6 6-4 3-2 4-0
        - 5-4 2-1 2-2 4-2 4-4 6-3 2-0
        - 1-1 4-3 1-0 6-1 3-0 5-5 5-0
      boneyard: ''
      actions: [5-1, 5-3 left, 6-3 left, 1-0 right, 6-0 left, 4-0 left, 5-4 left, 5-0 right,
        5-2 left, 3-2 left, pass, 5-5 right, 3-1 left, 4-1 left, 4-4 left, 4-3 left, 6-5 right,
        3-3 left, pass, 3-0 left, 6-2 right, pass, 2-0 right, pass, 0-0 right]
  position:
    line: 0-3 3-3 3-4 4-4 4-1 1-3 3-2 2-5 5-4 4-0 0-6 6-3 3-5 5-1 1-0 0-5 5-5 5-6 6-2
      2-0 0-0
    hands:
      - ''
      - 6-6 6-4
      - 2-1 2-2 4-2
      - 1-1 6-1
  summary:
    turn: null
    legal: []
    scores: [227, 0, 227, 0]
    rounds:
      - {end: out, winner: 0, points: [108, 0, 108, 0]}
      - {end: out, winner: 0, points: [119, 0, 119, 0]}
    over: false
    winners: []

- name: 'six-love: the scores go back to 0, and the opening tile leads'
  players: 4
  rules: {variant: block, teams: true, direction: anticlockwise, opening: highest, blocked: hand,
    tally: six-love}
  rounds:
    - hands:
        - 6-1 2-1 0-0 4-3 4-4 6-3 1-0
        - 6-2 4-2 1-1 5-2 3-3 6-5 4-1
        - 5-3 3-2 4-0 3-0 6-0 5-4 6-4
        - 6-6 5-1 5-0 2-2 5-5 2-0 3-1
      boneyard: ''
      actions: [6-6, 6-3 right, 6-5 left, 5-3 left, 3-1 left, 2-1 left, 3-3 right, 3-2 right,
        2-0 left, 0-0 left, 5-2 right, 3-0 left, 5-0 right, 1-0 right, 1-1 right, pass,
        5-1 right, 4-3 left, 4-2 left, 5-4 right, 2-2 left, 4-4 right, 6-2 left, 6-4 left,
        pass, pass, 4-1 left]
    - hands:
        - 2-1 4-2 3-2 0-0 1-1 6-1 4-3
        - 6-6 5-0 2-0 5-5 4-4 3-0 6-0
        - 3-3 6-5 5-3 5-4 6-3 6-4 4-0
        - 5-1 2-2 4-1 6-2 5-2 1-0 3-1
      boneyard: ''
      actions: [6-6, 6-4 right, 4-1 right, 1-1 right, 6-0 left, 4-0 left, 3-1 right, 4-3 right,
        4-4 left, 5-4 left, 5-2 left, 4-2 right, 2-0 right, pass, 6-2 left, 0-0 right,
        5-0 right, 6-5 right, pass, 6-1 left, pass, 6-3 right, 1-0 left, 3-2 right, 3-0 left,
        5-3 left, 2-2 right, 2-1 right]
    - hands:
        - 6-6 3-3 6-1 6-2 5-5 4-4 5-1
        - 2-2 4-1 6-4 2-1 6-5 4-3 6-0
        - 4-2 5-0 1-1 5-4 3-2 0-0 4-0
        - 5-3 5-2 1-0 3-0 6-3 2-0 3-1
      boneyard: ''
      actions: []
  position:
    hands:
      - 6-6 3-3 6-1 6-2 5-5 4-4 5-1
      - 2-2 4-1 6-4 2-1 6-5 4-3 6-0
      - 4-2 5-0 1-1 5-4 3-2 0-0 4-0
      - 5-3 5-2 1-0 3-0 6-3 2-0 3-1
  summary:
    turn: 0
    legal: [6-6]
    scores: [0, 0, 0, 0]
    rounds:
      - {end: out, winner: 1, points: [0, 1, 0, 1]}
      - {end: out, winner: 0, points: [0, -1, 0, -1]}
    over: false
    winners: []

- name: 'six-love: six to none wins'
  players: 4
  rules: {variant: block, teams: true, direction: anticlockwise, opening: highest, blocked: hand,
    tally: six-love}
  rounds:
    - hands:
        - 6-5 4-3 4-1 2-2 3-1 6-2 1-1
        - 5-0 5-5 5-4 3-2 6-3 4-2 4-0
        - 3-0 2-1 0-0 6-0 1-0 6-6 5-1
        - 2-0 6-1 6-4 3-3 5-3 4-4 5-2
      boneyard: ''
      actions: [6-6, 6-4 right, 6-5 left, 4-2 right, 5-1 left, 6-1 left, 6-2 left, 3-2 right,
        3-0 right, 2-0 left, pass, 5-0 left, 1-0 right, 5-2 left, 1-1 right, pass, 2-1 right,
        pass, 2-2 right]
    - hands:
        - 1-1 3-2 4-4 0-0 1-0 5-1 5-2
        - 4-3 2-1 5-3 6-5 3-0 3-1 5-5
        - 6-1 4-0 6-4 2-2 5-0 6-6 6-3
        - 5-4 2-0 4-2 4-1 6-0 6-2 3-3
      boneyard: ''
      actions: [6-4, 5-4 right, 5-1 right, 2-1 right, 6-3 left, 4-2 right, 3-2 left, 4-3 right,
        2-2 left, 3-3 right, 5-2 left, 5-3 right, 5-0 right, 6-0 right, pass, 5-5 left,
        6-1 right, 4-1 right, 4-4 right, 6-5 left, 6-6 left, 6-2 left, pass, pass, 4-0 right]
    - hands:
        - 4-3 5-4 6-0 2-1 3-2 6-2 3-0
        - 5-3 2-0 6-4 1-1 6-6 4-2 3-3
        - 6-3 3-1 4-0 4-1 2-2 1-0 5-0
        - 6-1 5-1 5-2 4-4 5-5 6-5 0-0
      boneyard: ''
      actions: [6-3, 6-1 left, 2-1 left, 2-0 left, 4-0 left, 4-4 left, 3-2 right, 6-4 left,
        2-2 right, 6-5 left, 5-4 left, 4-2 right, 4-1 left, 5-1 left, 4-3 right, 3-3 right,
        3-1 right, 5-5 left, pass, 1-1 right, 1-0 right, 0-0 right, 6-0 right, 6-6 right,
        5-0 left]
    - hands:
        - 3-0 2-0 5-2 5-3 3-3 4-4 5-4
        - 3-2 4-0 6-2 1-1 5-5 6-6 1-0
        - 5-1 0-0 4-2 6-1 6-5 6-0 6-4
        - 4-1 2-1 5-0 2-2 3-1 6-3 4-3
      boneyard: ''
      actions: [6-1, 2-1 right, 2-0 right, 6-2 left, 6-0 right, 2-2 left, 5-2 left, 5-5 left,
        5-1 left, 4-1 left, 4-4 left, 4-0 left, 6-4 right, 5-0 left, 5-3 left, 3-2 left,
        4-2 left, 4-3 left, 3-3 left, pass, pass, 6-3 left, 5-4 right, 6-6 left, 6-5 right]
    - hands:
        - 5-3 4-0 4-1 3-2 4-2 6-2 6-0
        - 3-0 1-1 2-1 6-3 2-2 3-3 6-5
        - 6-4 5-0 5-1 3-1 6-6 6-1 5-4
        - 4-4 4-3 0-0 2-0 5-2 1-0 5-5
      boneyard: ''
      actions: [5-0, 0-0 right, 6-0 right, 6-3 right, 3-1 right, 1-0 right, 5-3 left,
        3-3 left, pass, 4-3 left, 4-0 left, 3-0 right, pass, 2-0 left, 3-2 left]
    - hands:
        - 5-0 6-4 3-1 5-4 4-2 0-0 5-3
        - 6-6 6-5 3-0 1-0 5-5 5-2 2-2
        - 4-4 6-0 6-1 4-0 6-3 4-3 3-3
        - 4-1 3-2 5-1 2-1 2-0 1-1 6-2
      boneyard: ''
      actions: [3-1, 3-0 left, 4-0 left, 2-1 right, 4-2 left, 5-2 right, pass, 6-2 left,
        5-3 right, 6-5 left, 4-3 right, 5-1 left, 6-4 right, 1-0 left, 6-0 right, 2-0 right,
        5-0 left, 2-2 right, pass, 3-2 right, 5-4 left, pass, 3-3 right, 4-1 left, pass,
        pass, 6-1 left, pass, pass, 6-6 left, 6-3 left]
  position:
    line: 3-6 6-6 6-1 1-4 4-5 5-0 0-1 1-5 5-6 6-2 2-4 4-0 0-3 3-1 1-2 2-5 5-3 3-4 4-6
      6-0 0-2 2-2 2-3 3-3
    hands:
      - 0-0
      - 5-5
      - 4-4
      - 1-1
  summary:
    turn: null
    legal: []
    scores: [6, 0, 6, 0]
    rounds:
      - {end: blocked, winner: 2, points: [1, 0, 1, 0]}
      - {end: out, winner: 2, points: [1, 0, 1, 0]}
      - {end: out, winner: 2, points: [1, 0, 1, 0]}
      - {end: blocked, winner: 2, points: [1, 0, 1, 0]}
      - {end: blocked, winner: 0, points: [1, 0, 1, 0]}
      - {end: blocked, winner: 0, points: [1, 0, 1, 0]}
    over: true
    winners: [0, 2]

- name: 'cut-throat: seven each, and a reset once all have scored'
  players: 4
  rules: {variant: block, teams: false, direction: anticlockwise, opening: highest, blocked: hand,
    tally: six-love, hand: 7}
  rounds:
    - hands:
        - 6-2 2-2 3-1 1-0 6-1 4-1 6-3
        - 5-1 0-0 4-4 5-4 5-0 5-2 2-1
        - 2-0 6-6 6-0 1-1 3-0 3-3 4-2
        - 3-2 4-0 5-3 5-5 6-5 6-4 4-3
      boneyard: ''
      actions: [6-6, 6-5 left, 6-3 right, 5-0 left, 3-0 right, 4-0 left, 4-1 left, 0-0 right,
        2-0 right, 3-2 right, 6-1 left, pass, 6-0 left, 5-3 right, 1-0 left, 5-1 left,
        pass, 5-5 left, pass, 5-4 right, 4-2 right, pass, 6-2 right, 5-2 left, pass, 6-4 right,
        2-2 left, 4-4 right, pass, 4-3 right]
    - hands:
        - 3-1 6-0 0-0 5-1 6-4 6-3 2-1
        - 6-5 5-5 4-0 5-0 4-3 4-1 1-1
        - 3-2 1-0 4-2 5-4 2-2 6-2 5-2
        - 2-0 6-6 3-3 5-3 4-4 6-1 3-0
      boneyard: ''
      actions: [6-1, 6-0 left, 4-1 right, 5-4 right, 3-0 left, 6-3 left, 6-5 right, 6-2 left,
        6-6 right, 2-1 left, 1-1 left, 1-0 left, 2-0 left, 6-4 right, 4-0 right, 2-2 left,
        pass, 0-0 right, 5-0 right, 5-2 right, pass, pass, pass, 4-2 left, 4-4 left, pass,
        4-3 left, 3-2 right]
    - hands:
        - 5-4 4-0 6-6 1-1 6-4 6-3 2-1
        - 3-0 4-2 6-1 3-1 5-0 4-1 3-2
        - 5-3 5-5 1-0 4-3 6-0 2-0 2-2
        - 6-5 4-4 6-2 5-1 0-0 5-2 3-3
      boneyard: ''
      actions: [2-2, 5-2 left, 5-4 left, 4-1 left, 2-0 right, 5-1 left, 4-0 right, 5-0 left,
        4-3 right, 3-3 right, 6-3 right, 6-1 right, 1-0 right, 0-0 right, pass, 3-0 right,
        6-0 left, 6-5 left, pass, 3-2 right, 5-3 left, 6-2 right, 6-6 right, 3-1 left,
        pass, pass, 6-4 right, 4-2 right]
    - hands:
        - 5-5 6-4 4-1 4-3 6-1 1-1 2-0
        - 3-1 4-0 5-2 0-0 3-3 5-1 6-3
        - 4-2 2-2 5-0 5-3 1-0 2-1 6-6
        - 3-0 5-4 3-2 4-4 6-2 6-0 6-5
      boneyard: ''
      actions: [4-0, 5-0 right, 5-4 left, 5-5 right, 5-1 left, 2-1 left, 6-2 left, 6-4 left,
        5-2 right, 2-2 right, 3-2 right, 4-3 left, 3-1 left, 1-0 left, 3-0 right, 2-0 right,
        0-0 left, 4-2 right, 6-0 left, 6-1 left, pass, pass, 4-4 right, 4-1 right, pass,
        pass, pass, 1-1 right]
  position:
    line: 1-6 6-0 0-0 0-1 1-3 3-4 4-6 6-2 2-1 1-5 5-4 4-0 0-5 5-5 5-2 2-2 2-3 3-0 0-2
      2-4 4-4 4-1 1-1
    hands:
      - ''
      - 3-3 6-3
      - 5-3 6-6
      - 6-5
  summary:
    turn: null
    legal: []
    scores: [0, 0, 0, 0]
    rounds:
      - {end: out, winner: 3, points: [0, 0, 0, 1]}
      - {end: out, winner: 2, points: [0, 0, 1, 0]}
      - {end: out, winner: 1, points: [0, 1, 0, 0]}
      - {end: out, winner: 0, points: [0, -1, -1, -1]}
    over: false
    winners: []
