Feature: Gypsy and its relatives
  The rules that the reference playthroughs don't show.

  Scenario Outline: A card comes back from a foundation in Gypsy, and in Giant after the last deal
    Given a game of <game>
    And these piles, with the other cards <where>:
      | f3 | AH |
      | t1 | 2S |
    Then I <may> play f3-t1

    Examples:
      | game          | where              | may     |
      | gypsy         | face down in stock | may     |
      | giant         | face down in stock | may not |
      | giant         | in t2              | may     |
      | miss-milligan | in t2              | may not |

  Scenario: Miss Milligan's pocket is shut while there is a stock
    Given deal 1 of miss-milligan
    Then t1-pocket is refused: "that is allowed only once the stock is empty"

  Scenario: Then it takes one run, until that has been played
    Given a game of miss-milligan
    And these piles, with the other cards in t8:
      | t1 | 9C 3D 8H 7S |
      | t2 | 4S          |
      | t3 | 6H          |
    When I play t1-pocket:2
    Then t3-pocket is refused: "pocket already holds the 7S"
    When I play t1-t2 pocket-t1:2
    Then t1 holds 9C 8H 7S
    And I may play t3-pocket
