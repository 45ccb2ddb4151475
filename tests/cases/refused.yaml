- name: a later format
  format: 2
  players: 2
  rules: {}
  reason: 'format: must be 1, not 2'

- name: one player
  players: 1
  rules: {}
  reason: 'players: must be a list of 2 to 8 strings'

- name: an unknown option
  players: 2
  rules: {spinner: true}
  reason: 'rules: unknown option ''spinner'''

- name: a target below 25
  players: 2
  rules: {target: 0}
  reason: 'rules: target must be a whole number from 25 to 500, or null'

- name: a target in quotes
  players: 2
  rules: {target: '100'}
  reason: 'rules: target must be a whole number from 25 to 500, or null'

- name: false for a number
  players: 2
  rules: {reserve: false}
  reason: 'rules: reserve must be 0 or 2'

- name: teams with two players
  players: 2
  rules: {teams: true}
  reason: 'rules: teams needs four players'

- name: a tile dealt twice
  players: 2
  rules: {}
  rounds:
    - hands:
        - 6-6 5-4 4-2 3-1 2-0 1-0 3-3
        - 6-5 6-1 5-5 4-3 2-2 4-0 5-2
      boneyard: 6-6 1-1 2-1 3-0 3-2 4-1 4-4 5-0 5-1 5-3 6-0 6-2 6-3 6-4
      actions: []
  reason: 'round 1: 6-6 is dealt more than once'

- name: a hand of eight
  players: 2
  rules: {}
  rounds:
    - hands:
        - 6-6 5-4 4-2 3-1 2-0 1-0 3-3 6-4
        - 6-5 6-1 5-5 4-3 2-2 4-0 5-2
      boneyard: 0-0 1-1 2-1 3-0 3-2 4-1 4-4 5-0 5-1 5-3 6-0 6-2 6-3
      actions: []
  reason: 'round 1: seat 0 has 8 tiles, not 7'

- name: no boneyard
  players: 2
  rules: {}
  rounds:
    - hands:
        - 6-6 5-4 4-2 3-1 2-0 1-0 3-3
        - 6-5 6-1 5-5 4-3 2-2 4-0 5-2
      actions: []
  reason: 'round 1: boneyard is missing'

- name: a first tile that names an end
  players: 2
  rules: {}
  rounds:
    - hands:
        - 6-6 5-4 4-2 3-1 2-0 1-0 3-3
        - 6-5 6-1 5-5 4-3 2-2 4-0 5-2
      boneyard: 0-0 1-1 2-1 3-0 3-2 4-1 4-4 5-0 5-1 5-3 6-0 6-2 6-3 6-4
      actions: [6-6 left]
  reason: 'round 1, action 1 (''6-6 left''): the tile does not fit there'

- name: a later tile that names none
  players: 2
  rules: {}
  rounds:
    - hands:
        - 6-6 5-4 4-2 3-1 2-0 1-0 3-3
        - 6-5 6-1 5-5 4-3 2-2 4-0 5-2
      boneyard: 0-0 1-1 2-1 3-0 3-2 4-1 4-4 5-0 5-1 5-3 6-0 6-2 6-3 6-4
      actions: [6-6, 6-5]
  reason: 'round 1, action 2 (''6-5''): the tile does not fit there'

- name: a draw by someone who can play
  players: 2
  rules: {}
  rounds:
    - hands:
        - 6-6 5-4 4-2 3-1 2-0 1-0 3-3
        - 6-5 6-1 5-5 4-3 2-2 4-0 5-2
      boneyard: 0-0 1-1 2-1 3-0 3-2 4-1 4-4 5-0 5-1 5-3 6-0 6-2 6-3 6-4
      actions: [6-6, draw]
  reason: 'round 1, action 2 (''draw''): a player who can play must'

- name: a tile from the other hand
  players: 2
  rules: {}
  rounds:
    - hands:
        - 6-6 5-4 4-2 3-1 2-0 1-0 3-3
        - 6-5 6-1 5-5 4-3 2-2 4-0 5-2
      boneyard: 0-0 1-1 2-1 3-0 3-2 4-1 4-4 5-0 5-1 5-3 6-0 6-2 6-3 6-4
      actions: [6-5]
  reason: 'round 1, action 1 (''6-5''): the player to act does not hold that tile'

- name: an action that is not text
  players: 2
  rules: {}
  rounds:
    - hands:
        - 6-6 5-4 4-2 3-1 2-0 1-0 3-3
        - 6-5 6-1 5-5 4-3 2-2 4-0 5-2
      boneyard: 0-0 1-1 2-1 3-0 3-2 4-1 4-4 5-0 5-1 5-3 6-0 6-2 6-3 6-4
      actions: [66]
  reason: 'round 1, action 1 (66): an action must be a string'

- name: a second round before the first has ended
  players: 2
  rules: {}
  rounds:
    - hands:
        - 6-6 5-4 4-2 3-1 2-0 1-0 3-3
        - 6-5 6-1 5-5 4-3 2-2 4-0 5-2
      boneyard: 0-0 1-1 2-1 3-0 3-2 4-1 4-4 5-0 5-1 5-3 6-0 6-2 6-3 6-4
      actions: []
    - hands:
        - 6-6 5-4 4-2 3-1 2-0 1-0 3-3
        - 6-5 6-1 5-5 4-3 2-2 4-0 5-2
      boneyard: 0-0 1-1 2-1 3-0 3-2 4-1 4-4 5-0 5-1 5-3 6-0 6-2 6-3 6-4
      actions: []
  reason: 'round 2: the round before it has not ended'

- name: an action after the round's end
  players: 2
  rules: {target: null}
  rounds:
    - hands:
        - 6-5 1-1 3-1 2-2 5-5 6-4 4-4
        - 5-4 4-2 3-2 4-1 6-2 5-2 5-3
      boneyard: 3-0 1-0 4-3 6-0 2-0 5-0 6-6 3-3 6-3 2-1 4-0 0-0 5-1 6-1
      actions: [1-1, 4-1 left, 6-4 left, 6-2 left, 2-2 left, 5-2 left, 5-5 left, 5-4 left,
        3-1 right, 3-2 right, 4-4 left, 4-2 left, draw, draw, draw, draw, draw, 2-0 left,
        draw, 5-0 left, 6-5 left, draw, 6-6 left, 6-0 left, draw, draw, draw, 2-1 right,
        1-0 left, draw, draw, draw, 5-1 left, draw, 6-1 right, 6-3 right, 3-0 right, 4-0 right,
        4-3 right, pass]
  reason: 'round 1, action 40 (''pass''): the round has ended'

- name: a round after the game's end
  players: 2
  rules: {target: null}
  rounds:
    - hands:
        - 6-5 1-1 3-1 2-2 5-5 6-4 4-4
        - 5-4 4-2 3-2 4-1 6-2 5-2 5-3
      boneyard: 3-0 1-0 4-3 6-0 2-0 5-0 6-6 3-3 6-3 2-1 4-0 0-0 5-1 6-1
      actions: [1-1, 4-1 left, 6-4 left, 6-2 left, 2-2 left, 5-2 left, 5-5 left, 5-4 left,
        3-1 right, 3-2 right, 4-4 left, 4-2 left, draw, draw, draw, draw, draw, 2-0 left,
        draw, 5-0 left, 6-5 left, draw, 6-6 left, 6-0 left, draw, draw, draw, 2-1 right,
        1-0 left, draw, draw, draw, 5-1 left, draw, 6-1 right, 6-3 right, 3-0 right, 4-0 right,
        4-3 right]
    - hands:
        - 6-6 5-4 4-2 3-1 2-0 1-0 3-3
        - 6-5 6-1 5-5 4-3 2-2 4-0 5-2
      boneyard: 0-0 1-1 2-1 3-0 3-2 4-1 4-4 5-0 5-1 5-3 6-0 6-2 6-3 6-4
      actions: []
  reason: 'round 2: the game has already ended'

- name: a flipped triangle
  players: 2
  rules: {variant: triangles}
  rounds:
    - hands:
        - 0-2-5 1-3-2 0-1-3 0-0-1 0-5-5 1-1-3 1-5-5
        - 0-3-4 0-1-2 1-2-5 2-4-5 3-3-4 2-3-5 1-4-4
      boneyard: 1-1-4 0-1-1 3-5-5 2-2-2 1-4-5 2-3-3 0-0-0 1-3-3 0-1-4 0-3-3 2-3-4 4-4-4
        3-3-5 0-0-2 0-4-4 0-0-3 1-1-1 0-2-3 0-0-5 3-4-4 0-1-5 1-2-2 1-1-2 2-2-5 1-3-5
        2-4-4 3-3-3 1-3-4 2-2-3 0-4-5 0-3-5 4-4-5 1-1-5 4-5-5 0-2-4 0-0-4 3-4-5 5-5-5
        2-2-4 1-2-4 2-5-5 0-2-2
      actions: []
  reason: 'round 1: 1-3-2 is not in the set'

- name: a first triangle that is turned
  players: 2
  rules: {variant: triangles}
  rounds:
    - hands:
        - 0-2-5 1-2-3 0-1-3 0-0-1 0-5-5 1-1-3 1-5-5
        - 0-3-4 0-1-2 1-2-5 2-4-5 3-3-4 2-3-5 1-4-4
      boneyard: 1-1-4 0-1-1 3-5-5 2-2-2 1-4-5 2-3-3 0-0-0 1-3-3 0-1-4 0-3-3 2-3-4 4-4-4
        3-3-5 0-0-2 0-4-4 0-0-3 1-1-1 0-2-3 0-0-5 3-4-4 0-1-5 1-2-2 1-1-2 2-2-5 1-3-5
        2-4-4 3-3-3 1-3-4 2-2-3 0-4-5 0-3-5 4-4-5 1-1-5 4-5-5 0-2-4 0-0-4 3-4-5 5-5-5
        2-2-4 1-2-4 2-5-5 0-2-2
      actions: ['2-3-1 at 0,0']
  reason: 'round 1, action 1 (''2-3-1 at 0,0''): the tile does not fit there'

- name: a set that Draw does not take
  players: 2
  rules: {set: 12}
  reason: 'rules: set must be 6 or 9'

- name: double-nine in All Fives
  players: 2
  rules: {variant: fives, set: 9}
  reason: 'rules: set is not an option of fives'

- name: more tiles than the set has
  players: 4
  rules: {hand: 8}
  reason: 'rules: hand must be at most 7 for 4 players with this set'

- name: bonuses without partners
  players: 4
  rules: {variant: block, bonuses: dominican}
  reason: 'rules: bonuses: dominican needs block with teams'

- name: blocker in Draw
  players: 4
  rules: {teams: true, blocked: blocker}
  reason: 'rules: blocked: blocker needs block with teams'

- name: a tally with bonuses
  players: 4
  rules: {variant: block, teams: true, direction: anticlockwise, target: 200, opening: highest,
    count: all, blocked: blocker, bonuses: dominican, tally: six-love}
  reason: 'rules: bonuses cannot go with a tally of rounds'

- name: five players in Draw
  players: 5
  rules: {}
  reason: 'rules: draw is for 2 to 4 players'

- name: seven in Triangles for points
  players: 7
  rules: {variant: triangle-points, target: null}
  reason: 'rules: triangle-points is for 2 to 6 players'

- name: five in Fives and Threes
  players: 5
  rules: {variant: fives-threes}
  reason: 'rules: fives-threes is for 2 to 4 players'

- name: double-nine in Fives and Threes
  players: 2
  rules: {variant: fives-threes, set: 9}
  reason: 'rules: set is not an option of fives-threes'

- name: a tally in Fives and Threes
  players: 2
  rules: {variant: fives-threes, tally: six-love}
  reason: 'rules: tally is not an option of fives-threes'

- name: nine each for four in Fives and Threes
  players: 4
  rules: {variant: fives-threes, hand: 9}
  reason: 'rules: hand must be at most 7 for 4 players with this set'

- name: an action after the target is reached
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
      actions: [6-5, 6-4 left, 5-3 right, 3-1 right, 5-4 left, 4-1 right, pass]
  reason: 'round 3, action 7 (''pass''): the round has ended'

- name: double-six in Mexican Train
  players: 2
  rules: {variant: train, set: 6}
  reason: 'rules: set must be 9 or 12'

- name: partners in Mexican Train
  players: 4
  rules: {variant: train, teams: true}
  reason: 'rules: teams is not an option of train'

- name: more rounds than doubles
  players: 2
  rules: {variant: train, set: 9, rounds: 11}
  reason: 'rules: rounds must be at most 10 with this set'

- name: a chain in Draw
  players: 2
  rules: {chain: true}
  reason: 'rules: chain is not an option of draw'

- name: nine in Mexican Train
  players: 9
  rules: {variant: train}
  reason: 'players: must be a list of 2 to 8 strings'

- name: a blank of true
  players: 2
  rules: {variant: train, set: 9, rounds: 1, blank: true}
  reason: 'rules: blank must be 0 or 50'

- name: the engine is dealt
  players: 2
  rules: {variant: train, set: 9, rounds: 1}
  rounds:
    - hands:
        - 4-0 8-3 3-0 5-2 7-7 6-0 7-0 5-1 6-5
        - 5-5 8-6 9-6 6-6 2-0 8-2 6-4 3-2 4-2
      boneyard: 8-1 7-5 9-3 0-0 7-1 3-3 8-8 9-5 8-7 5-3 1-1 8-4 6-3 2-2 6-1 6-2 9-2 8-5
        7-2 9-7 4-4 8-0 5-4 1-0 9-0 7-4 7-3 2-1 7-6 9-8 9-4 4-3 9-1 4-1 5-0 3-1 9-9
      actions: [draw, pass]
  reason: 'round 1: 9-9 is not in the set'

- name: nine in Chickenfoot
  players: 9
  rules: {variant: chickenfoot, rounds: 1}
  reason: 'players: must be a list of 2 to 8 strings'

- name: partners in Chickenfoot
  players: 4
  rules: {variant: chickenfoot, rounds: 1, teams: true}
  reason: 'rules: teams is not an option of chickenfoot'

- name: eleven rounds of Chickenfoot
  players: 2
  rules: {variant: chickenfoot, rounds: 11}
  reason: 'rules: rounds must be a whole number from 1 to 10, or null'

- name: a chain in Chickenfoot
  players: 2
  rules: {variant: chickenfoot, rounds: 1, chain: true}
  reason: 'rules: chain is not an option of chickenfoot'

- name: double-twelve in Chickenfoot
  players: 2
  rules: {variant: chickenfoot, rounds: 1, set: 12}
  reason: 'rules: set is not an option of chickenfoot'

- name: the opening double is dealt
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
      boneyard: 4-4 9-4 7-5 5-1 8-4 8-7 6-6 9-0 4-0 0-0 4-1 1-0 8-2 5-5 9-9
      actions: [draw, pass, 9-8 on 9-9, 9-2 on 9-9, draw, 9-4 on 9-9]
  reason: 'round 1: 9-9 is not in the set'
