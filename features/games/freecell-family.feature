Feature: The relatives of FreeCell
  The rules that the reference playthroughs don't show.

  Scenario: In Double FreeCell a foundation goes on from the king to the second ace
    Given a game of double-freecell
    And these piles, with the other cards in t10:
      | f1 | AC..KC |
      | t1 | 2C AC  |
    When I play t1-f1 t1-f1
    Then f1 holds AC..KC AC 2C

  Scenario: In Stalactites a foundation goes round in any suit, and stops at thirteen cards
    Given a game of stalactites
    And these piles, with the other cards in t8:
      | f1     | 3C..KC AD |
      | f2..f4 | 9S 9H 9D  |
      | t1     | 3S 2H     |
    When I play t1-f1
    Then t1-f1 is refused: "that foundation is complete"

  Scenario: In Penguin only the rank below the beak's starts an empty column
    Given a game of penguin
    And these piles, with the other cards in t7:
      | f1..f3 | AC AD AH |
      | t1     | 5D KS QS |
    Then I may play t1-t2:2
    And t1-t2 is refused: "only the rank just below the base rank starts an empty column"
