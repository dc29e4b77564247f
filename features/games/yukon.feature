Feature: Yukon
  <7H> is a face-down card on a board, and ?? is how a player sees it.

  Scenario: All cards are dealt to seven columns, and there is no stock
    Given deal 1 of yukon
    Then the zones are t1..t7 f1..f4
    And t1 has 1 card
    And t2 has 6 cards
    And t2 has 1 hidden card
    And t7 has 11 cards
    And t7 has 6 hidden cards
    And I may not play deal

  Scenario: Any face-up card moves with all that lies on it, down in alternating colours
    Given a game of yukon
    And these piles, with the other cards face down under t7:
      | t1     | <5C> 8H 2S KD |
      | t2..t4 | 9S 9D TS      |
      | t7     | 4D            |
    Then t1-t3:3 is refused: "the 8H can't go on the 9D: cards go down by one, in alternating colours"
    And I may not play t1-t4:3
    And t1-t2:4 is refused: "a face-down card can't be moved"
    When I play t1-t2:3
    Then t2 holds 9S 8H 2S KD

  Scenario: Only a king starts an empty column, and an uncovered card turns up by itself
    Given a game of yukon
    And these piles, with the other cards face down under t7:
      | t1 | <5C> KD 2S |
      | t7 | 4D         |
    Then t1-t2 is refused: "the 2S can't start t2: only a king may"
    When I play t1-t2:2
    Then t1 holds 5C

  Scenario: Foundations build up in suit, a card at a time, and keep their cards
    Given a game of yukon
    And these piles, with the other cards face down under t7:
      | t1 | AH 2H |
      | t2 | AS    |
      | t7 | 2D    |
    Then t1-f3:2 is refused: "f3 takes one card at a time"
    When I play t2-f4
    Then I may not play t7-f4
    And f4-t7 is refused: "a card never leaves a foundation"

  Scenario: The game is won when all cards are home
    Given a game of yukon
    And these piles, with the other cards home:
      | t1 | <QS> KS |
    When I play t1-t2 t1-f4 t2-f4
    Then the game is won
