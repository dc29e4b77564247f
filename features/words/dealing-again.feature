Feature: Words for decks, deals and redeals

  Scenario: In a short pack, only its ranks are dealt
    Given deal 1 of the-wish
    Then t1..t8 each have 4 cards

  Scenario: aside gives each foundation its ace
    Given deal 1 of beleaguered-castle
    Then the piles are:
      | f1..f4 | AC AD AH AS |

  Scenario: after_deal is done before the player sees the table
    Given deal 1 of montana
    Then out has 4 cards
    And 0 moves stand

  Scenario: gather lays the piles out again in their order
    Given a game of cruel
    And these piles, with the other cards home:
      | t1 | KC QC JC |
      | t3 | KD QD    |
    When I deal
    Then the piles are:
      | t1 | QD KC QC JC |
      | t2 | KD          |

  Scenario: redeal counts its times
    Given deal 1 of perseverance
    When I deal 2 times
    Then redeals is 0
    And deal is refused: "the redeals are used up"

  Scenario: draw turns the waste over as often as its redeals allow
    Given deal 1 of vegas with draw=3
    When I deal 26 times
    Then deal is refused: "that was the last pass through the stock"

  Scenario: reaches asks for a score, and a full square is not enough
    Given deal 1 of poker-squares
    When I play the first legal move until there is none
    Then the game is lost

  Scenario: A relative has its parent's rules, but for what it changes
    Given a game of wasp
    And these piles, with the other cards face down under t7:
      | t1 | 2C 9H |
      | t7 | KS    |
    Then I may play t1-t2 t1-t2:2
