Feature: Braid

  Scenario: Twenty cards make the braid, twelve fill the cells, and the next sets the base rank
    Given deal 1 of braid
    Then the zones are c1..c12 f1..f8 braid stock waste
    And braid has 20 cards
    And braid has no hidden cards
    And c1..c12 each have 1 card
    And f3 holds 8H
    And base is 8
    And stock has 71 hidden cards

  Scenario Outline: The first card that is built decides which way all the foundations go
    Given a game of braid
    And these piles, with the other cards face down in stock:
      | f1 f2  | KC KD       |
      | c5..c8 | AC QC AD QD |
    When I play <first>
    Then <other> is refused: "all the foundations go the same way as the first that was built on"
    And I may play <same>

    Examples:
      | first | same  | other |
      | c5-f1 | c7-f2 | c8-f2 |
      | c6-f1 | c8-f2 | c7-f2 |

  Scenario: The braid fills a corner by itself, and any other cell waits for the waste
    Given a game of braid
    And these piles, with the other cards face down in stock:
      | f1     | 5C             |
      | braid  | 2S 3S          |
      | c1..c5 | 6C JH JS JD 7C |
      | waste  | 9H             |
    When I play c1-f1 c5-f1
    Then c1 holds 3S
    And c5 has no cards
    And braid-c5 is refused: "a card of the braid or of a cell may only go home"
    And I may not play c1-c5
    When I play waste-c5
    Then c5 holds 9H

  Scenario: The braid's last card may go home, and then the corners take from the waste
    Given a game of braid
    And these piles, with the other cards face down in stock:
      | f1     | 5C          |
      | braid  | 6C          |
      | c1..c4 | 7C JH JS JD |
      | waste  | 9H          |
    When I play braid-f1 c1-f1 waste-c1
    Then c1 holds 9H

  Scenario: There are three passes through the stock
    Given deal 1 of braid
    When I deal 215 times
    Then deal is refused: "that was the last pass through the stock"
