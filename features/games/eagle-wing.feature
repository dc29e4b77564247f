Feature: Eagle Wing

  Scenario: The reserve's cards come out only into spaces, but the last turns up and may be played
    Given a game of eagle-wing
    And these piles, with the other cards face down in stock:
      | f1      | 7C                      |
      | reserve | <9C> <2D>               |
      | t1..t8  | 8C 2S 5S JS 2H 5H JH KH |
    Then reserve-f1 is refused: "a face-down card can't be moved"
    When I play t1-f1
    Then t1 holds 2D
    And reserve holds 9C
    And I may play reserve-f1
