Feature: The relatives of Klondike
  The rules that the reference playthroughs don't show.

  Scenario Outline: A card may come back from a foundation
    Given a game of <game>
    And these piles, with the other cards under t2:
      | f3 | AH     |
      | t1 | <onto> |
    Then I may play f3-t1

    Examples:
      | game                | onto |
      | thumb-and-pouch     | 2D   |
      | whitehead           | 2D   |
      | gold-mine           | 2S   |
      | easthaven           | 2S   |
      | double-klondike     | 2S   |
      | gargantua           | 2S   |
      | batsford            | 2S   |
      | king-albert         | 2S   |
      | raglan              | 2S   |
      | northwest-territory | 2S   |

  Scenario Outline: A card never leaves a foundation
    Given a game of <game>
    And these piles, with the other cards under t2:
      | f3 | AH |
      | t1 | 2S |
    Then f3-t1 is refused: "a card never leaves a foundation"

    Examples:
      | game           |
      | westcliff      |
      | agnes-sorel    |
      | agnes-bernauer |
      | flower-garden  |
      | stonewall      |
      | somerset       |
      | canister       |

  Scenario: In Whitehead a run of one colour is built, but only one of a suit moves
    Given a game of whitehead
    And these piles, with the other cards face down in stock:
      | t1 | 8H 7D 6D |
      | t2 | 9H       |
      | t3 | 8D       |
    Then I may play t1-t3:2
    And t1-t2:3 is refused: "the 8H can't move with the 7D on it: only a run of one suit moves together"

  Scenario: Gargantua has two passes
    Given deal 1 of gargantua
    When I deal 119 times
    Then deal is refused: "that was the last pass through the stock"

  Scenario: Double Klondike may be drawn by threes, without a limit on the passes
    Given deal 1 of double-klondike with draw=3
    When I deal 63 times
    Then the board is as at the start

  Scenario: Batsford's reserve holds three kings, and gives them back
    Given a game of batsford
    And these piles, with the other cards face down in stock:
      | t1 | KC KD KH KS |
      | t2 | QS          |
    Then t2-r1 is refused: "the QS can't start r1: only a king may"
    When I play t1-r1 t1-r1 t1-r1
    Then t1-r1 is refused: "the KC can't go to r1: there is room for 3 cards"
    And I may not play t2-r1
    And I may play r1-t3

  Scenario: In Agnes Sorel only a deal fills an empty column, and ranks go round
    Given a game of agnes-sorel
    And these piles, with the other cards face down in stock:
      | f3     | QH KH       |
      | t1..t4 | AH KD JS QS |
    Then t3-t5 is refused: "no card may be played into an empty column"
    And I may play t1-f3 t2-t1 t4-f4
    And t3-f4 is refused: "every foundation starts with the same rank as the first"
    When I deal
    Then t5..t7 each have 1 card

  Scenario Outline: In Agnes Bernauer the rank below the base starts an empty column
    Given a game of agnes-bernauer
    And these piles, with the other cards face down in stock:
      | f3     | <base>          |
      | t1..t2 | <below> <other> |
    Then I may play t1-t3
    And t2-t3 is refused: "only the rank just below the base rank starts an empty column"

    Examples:
      | base | below | other |
      | 7H   | 6S    | KS    |
      | AH   | KS    | QD    |
