Feature: Black Hole

  Scenario: Seventeen fans of three lie round the ace of spades, and there is no stock
    Given deal 1 of black-hole
    Then the zones are t1..t17 f1
    And t1..t17 each have 3 cards
    And f1 holds AS
    And I may not play deal

  Scenario: The hole takes a card one rank up or down in any suit, and king and ace are neighbours
    Given a game of black-hole
    And these piles, with the other cards under f1:
      | f1     | AS             |
      | t1..t5 | 2H KD AC 3C QS |
    Then the legal moves are t1-f1 t2-f1
    And t4-f1 is refused: "the 3C can't go on the AS: cards go up or down by one, in any suit"
    When I play t2-f1
    Then the legal moves are t3-f1 t5-f1

  Scenario: Nothing is built on the fans, so a game may be stuck
    Given a game of black-hole
    And these piles, with the other cards under f1:
      | f1 | AS    |
      | t1 | 2H 7C |
      | t2 | 8C    |
    Then t1-t2 is refused: "no card may be played to t2"
    And the game is stuck

  Scenario: The game is won when every card is in the hole
    Given a game of black-hole
    And these piles, with the other cards under f1:
      | f1 | QS       |
      | t1 | 2H AC KD |
    When I play t1-f1 t1-f1 t1-f1
    Then the game is won
