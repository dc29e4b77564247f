Feature: Baker's Game
  FreeCell, built in suit.

  Scenario: It is dealt as FreeCell is
    Given deal 1 of bakers-game
    Then the zones are t1..t8 c1..c4 f1..f4
    And t1 holds JD KD 2S 4C 3S 6D 6S

  Scenario: Columns build down in suit, and an empty one takes any card or run
    Given a game of bakers-game
    And these piles, with the other cards in t8:
      | t1..t4 | 8S 7S 7H 6S |
    Then t3-t1 is refused: "the 7H can't go on the 8S: cards go down by one, in the same suit"
    And I may not play t4-t1 t1-t2
    When I play t2-t1
    Then I may play t1-t5 t1-t5:2 t3-t5

  Scenario: A cell holds one card, and a foundation keeps its cards
    Given a game of bakers-game
    And these piles, with the other cards in t8:
      | t1 | 2C AC 9D |
    When I play t1-c1 t1-f1
    Then t1-c1 is refused: "c1 already holds the 9D"
    And f1-t1 is refused: "a card never leaves a foundation"

  Scenario: Free cells and empty columns set how long a run may be
    Given a game of bakers-game with cells=1 columns=5
    And these piles, with the other cards in t4:
      | t1 | 9S..5S |
      | t2 | TS     |
    Then the zones are t1..t5 c1 f1..f4
    And I may play t1-t2:5 t1-t3:4
    And t1-t3:5 is refused: "that run is 5 cards, and with 1 free cell and 2 empty columns you can move 4 to an empty column"

  Scenario: With autoplay every card goes home as soon as it can
    Given a game of bakers-game with autoplay=true
    And these piles, with the other cards in t8:
      | t1 | 4H..AH 9S |
    When I play t1-c1
    Then f3 holds AH..4H

  Scenario: The game is won when all cards are home
    Given a game of bakers-game
    And these piles, with the other cards home:
      | t1 | QS KS |
    When I play t1-c1 t1-f4 c1-f4
    Then the game is won
