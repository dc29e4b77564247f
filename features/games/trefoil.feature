Feature: Trefoil

  Scenario: Two deals shuffle the fans and lay them out in threes, and leave the foundations alone
    Given deal 1 of trefoil
    When I note the board
    And I deal
    Then the board is not as noted
    And t1..t16 each have 3 cards
    And f1..f4 each have 1 card
    When I deal
    Then deal is refused: "the redeals are used up"

  Scenario: The last fan takes the odd cards, and those after it stay empty
    Given a game of trefoil
    And these piles, with the other cards home:
      | t7  | JS KS |
      | t16 | KH QS |
    When I deal
    Then t1 has 3 cards
    And t2 has 1 card
    And t3..t16 each have no cards
    And t2-t3 is refused: "no card may be played into an empty column"
