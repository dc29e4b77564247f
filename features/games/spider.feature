Feature: Spider
  <7H> is a face-down card on a board, and ?? is how a player sees it.

  Scenario: Ten columns with their top cards up, and 50 cards in the stock
    Given deal 1 of spider
    Then the zones are t1..t10 f1..f8 stock
    And t1 t4 t7 t10 each have 5 hidden cards
    And t2 t3 t5 t6 t8 t9 each have 4 hidden cards
    And stock has 50 hidden cards
    And the deck is 2 of each card in C D H S

  Scenario Outline: With two suits clubs become spades and diamonds hearts; with one, all spades
    Given deal 1 of spider with suits=<suits>
    Then the deck is <copies> of each card in <deck>
    And the piles are:
      | t1 | ?? ?? ?? ?? ?? <was 8H> |
      | t4 | ?? ?? ?? ?? ?? JS       |
    And suits=3 is refused as an option: "suits must be one of 1, 2, 4, not 3"

    Examples:
      | suits | copies | deck | was 8H |
      | 2     | 4      | H S  | 8H     |
      | 1     | 8      | S    | 8S     |

  Scenario: Columns build down in any suit, without wrap
    Given a game of spider
    And these piles, with the other cards in stock:
      | t1..t7 | 8S 7S 7H 7C 6S AS KS |
    Then I may play t2-t1 t3-t1 t4-t1
    And t5-t1 is refused: "the 6S can't go on the 8S: cards go down by one, in any suit"
    And I may not play t7-t6 t1-t2

  Scenario: Only a run of one suit moves together, and an empty column takes any card or run
    Given a game of spider
    And these piles, with the other cards in stock:
      | t1 | 9H 8S 7S |
    Then I may play t1-t2 t1-t2:2
    And t1-t2:3 is refused: "the 9H can't move with the 8S on it: only a run of one suit moves together"

  Scenario: An uncovered card turns up by itself
    Given a game of spider
    And these piles, with the other cards in stock:
      | t1 | <2D> <9S> 8S |
    Then t1-t2:2 is refused: "a face-down card can't be moved"
    When I play t1-t2
    Then t1 holds ?? 9S

  Scenario: Deal lays a card on each column, five times
    Given deal 1 of spider
    When I deal
    Then t1 has 7 cards
    And t1 has 5 hidden cards
    And t9 has 6 cards
    And stock has 40 cards
    When I deal 4 times
    Then deal is refused: "the stock is empty"

  Scenario: There is no deal while a column is empty
    Given a game of spider
    And these piles, with the other cards in stock:
      | t1..t10 | 2S 3S 4S 5S 6S 7S 8S 9S TS JS |
    Then I may play deal
    When I play t1-t2
    Then deal is refused: "you can't deal while a column is empty"

  Scenario: A run from king to ace leaves by itself, and nothing else goes to a foundation
    Given a game of spider
    And these piles, with the other cards in stock:
      | t1 | <5D> KS..2S |
      | t2 | AS          |
    Then t2-f1 is refused: "no card may be played to f1"
    When I play t2-t1
    Then t1 holds 5D
    And f1 has 13 cards
    And 1 move stands
    And f1-t2 is refused: "a card never leaves a foundation"

  Scenario: A run of mixed suits stays
    Given a game of spider
    And these piles, with the other cards in stock:
      | t1 | KS..2S |
      | t2 | AC     |
    When I play t2-t1
    Then t1 has 13 cards

  Scenario: A deal may finish a run
    Given a game of spider
    And these piles, with the other cards under stock:
      | t1      | KS..2S |
      | t2..t10 | 2H..TH |
      | stock   | AS     |
    When I deal
    Then t1 has no cards
    And f1 has 13 cards

  Scenario: The game is won when eight runs have left
    Given a game of spider
    And these piles, with the other cards home:
      | f1 | KC..AC |
      | f2 | KC..AC |
      | f3 | KD..AD |
      | f4 | KD..AD |
      | f5 | KH..AH |
      | f6 | KH..AH |
      | f7 | KS..AS |
      | f8 | -      |
      | t1 | KS..8S |
      | t2 | 7S..AS |
    When I play t2-t1:7
    Then the game is won
