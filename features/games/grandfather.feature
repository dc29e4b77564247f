Feature: Grandfather
  Russian Solitaire with two redeals. The reference playthroughs stop before the first.

  Scenario: A redeal shuffles the columns, and lays them out as at the start
    Given deal 1 of grandfather
    When I note the board
    And I deal
    Then the board is not as noted
    And t1 has 1 card
    And t4 has 11 cards
    And t4 has 6 hidden cards
    And t7 has 6 cards
    And t7 has 1 hidden card

  Scenario: There are two redeals
    Given deal 1 of grandfather
    When I deal 2 times
    Then deal is refused: "the redeals are used up"

  Scenario: With few cards left the pattern stops short, and the top cards turn up
    Given a game of grandfather
    And these piles, with the other cards home:
      | t1 | 6S..KS |
    When I deal
    Then t1 has no cards
    And t2..t3 each have 2 cards
    And t2..t3 each have 1 hidden card
    And t4..t7 each have 1 card
    And t4..t7 each have no hidden cards
    And f1..f3 each have 13 cards
