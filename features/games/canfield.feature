Feature: Canfield
  <7H> is a face-down card on a board, and ?? is how a player sees it.

  Scenario: 13 cards to the reserve, the next to its foundation, one to each column
    Given deal 1 of canfield
    Then the zones are t1..t4 f1..f4 reserve stock waste
    And reserve has 13 cards
    And reserve has 12 hidden cards
    And the AD is on top of reserve
    And the piles are:
      | f1     | QC          |
      | t1..t4 | KH 3H 2S KS |
      | waste  | -           |
    And base is 12
    And stock has 34 hidden cards

  Scenario: The first foundation card goes to the pile of its own suit
    Given deal 24 of canfield
    Then f1 f2 f3 each have no cards
    And f4 holds JS
    And base is 11

  Scenario: Every foundation starts at the base rank and builds up in suit, from king round to ace
    Given a game of canfield
    And these piles, with the other cards in stock:
      | f1     | QC          |
      | t1..t4 | KC AC AH QH |
    Then t3-f3 is refused: "every foundation starts with the same rank as the first"
    And t4-f2 is refused: "the QH can't start f2: it is for diamonds"
    And I may not play t2-f1
    When I play t4-f3 t1-f1 t2-f1
    Then f1 holds QC KC AC
    And f1-t1 is refused: "a card never leaves a foundation"

  Scenario: Columns build down in alternating colours, from ace round to king; any part of a run moves
    Given a game of canfield
    And these piles, with the other cards in stock:
      | f1     | 7C       |
      | t1     | 2H AS    |
      | t2..t4 | KD KC 2D |
    Then t3-t1 is refused: "the KC can't go on the AS: cards go down by one, in alternating colours"
    When I play t2-t1 t1-t4:2
    Then t4 holds 2D AS KD

  Scenario: The reserve's top card may be played, and the next turns up
    Given a game of canfield
    And these piles, with the other cards in stock:
      | f1      | 7C           |
      | reserve | <2D> <3D> 8C |
      | t1..t4  | 9H 2S 5S JS  |
    Then t2-reserve is refused: "no card may be played to reserve"
    And I may play reserve-f1
    When I play reserve-t1
    Then reserve holds ?? 3D

  Scenario: The reserve fills an empty column by itself, and once it is gone any card may
    Given a game of canfield
    And these piles, with the other cards in stock:
      | f1      | 7C          |
      | reserve | <TC> 9C     |
      | t1..t4  | 8C 2S 5S JS |
    When I play t1-f1
    Then t1 holds 9C
    And reserve holds TC
    And 1 move stands
    When I play t1-f1 t1-f1 deal
    Then t1 has no cards
    And I may play waste-t1 t2-t1

  Scenario: Deal draws three, and turns the waste over without limit
    Given deal 1 of canfield
    When I deal
    Then waste holds 9D QD JS
    When I deal 11 times
    Then waste has 34 cards
    When I deal 53 times
    Then the board is as at the start

  Scenario: The game is won when all cards are home
    Given a game of canfield
    And these piles, with the other cards home:
      | f1      | QC KC AC..JC |
      | f2      | QD KD AD..JD |
      | f3      | QH KH AH..JH |
      | f4      | QS KS AS..9S |
      | t1      | TS           |
      | reserve | JS           |
    When I play t1-f4 t1-f4
    Then the game is won
