Feature: Camelot

  Scenario Outline: A picture goes only to its own places
    Given a game of camelot
    And these piles, with the other cards in stock:
      | waste | <card> |
    Then the legal moves are <moves>

    Examples:
      | card | moves                                 |
      | KS   | waste-p1 waste-p4 waste-p13 waste-p16 |
      | QS   | waste-p2 waste-p3 waste-p14 waste-p15 |
      | JS   | waste-p5 waste-p8 waste-p9 waste-p12  |

  Scenario: Any other card goes anywhere, and the next turns up
    Given a game of camelot
    And these piles, with the other cards under stock:
      | waste | 5S |
      | stock | 9D |
    Then I may play waste-p1 waste-p2 waste-p5 waste-p6
    When I play waste-p1
    Then waste holds 9D
    And I may not play p1-p2

  Scenario: Nothing is discarded or dealt until the square is full
    Given a game of camelot
    And these piles, with the other cards in stock:
      | p6..p7 | 4C TD |
      | p10    | 6C    |
      | waste  | 6S    |
    Then p6-p10 is refused: "the square must be filled first"
    And I may not play p7-f1 waste-p6 deal

  Scenario: A full square gives up tens and pairs, and a deal starts to fill it again
    Given a game of camelot
    And these piles, with the other cards in stock:
      | p1..p15 | KC QC QD KD JC 4C TD JD JH 6C 9C JS KH QH QS |
      | waste   | KS                                           |
    When I play waste-p16
    Then the legal moves are p6-p10 p10-p6 p7-f1
    When I play p6-p10 p7-f1
    Then I may not play p11-p6
    When I deal
    Then waste has 1 card

  Scenario: A picture with no place left ends the game
    Given a game of camelot
    And these piles, with the other cards in stock:
      | p1 p4 p13 p16 | KC 2C 3C 4C |
      | waste         | KS          |
    Then the game is stuck

  Scenario: The game is won when only the pictures are left, in their places
    Given a game of camelot
    And these piles, with the other cards in f1:
      | p1..p9   | KC QC QD KD JC AC 9D JD JH |
      | p12..p15 | JS KH QH QS                |
      | waste    | KS                         |
    When I play waste-p16 p6-p7
    Then the game is won
