Feature: The relatives of Spider
  The rules that the reference playthroughs don't show.

  Scenario Outline: A suit from king to ace leaves by itself
    Given a game of <game>
    And these piles, with the other cards in t7:
      | t1 | 5D KS..3S |
      | t2 | 2S AS     |
    When I play t2-t1:2
    Then f1 holds KS..AS
    And t1 holds 5D

    Examples:
      | game            |
      | spiderette      |
      | will-o-the-wisp |
      | mrs-mop         |
      | simple-simon    |
      | scorpion        |
      | wasp            |

  Scenario Outline: An empty column stops a deal in Spiderette, but not in Scorpion
    Given a game of <game>
    And these piles, with the other cards in t7:
      | stock | <2C> <3C> <4C> |
    Then I <may> play deal

    Examples:
      | game            | may     |
      | spiderette      | may not |
      | will-o-the-wisp | may not |
      | scorpion        | may     |

  Scenario: In Simple Simon each empty column doubles the one-suit parts that move at once
    Given a game of simple-simon
    And these piles, with the other cards in t10:
      | t1     | 9C 8H 7H 6S 5S       |
      | t2..t8 | TD 9D KC KD KH KS QS |
    Then I may play t1-t3:4 t1-t9:2
    And t1-t2:5 is refused: "there are too few empty columns to move that run suit by suit"
    And I may not play t1-t9:4

  Scenario: In Rouge et Noir a foundation alternates in colour, and so does a run that leaves
    Given a game of rouge-et-noir
    And these piles, with the other cards face down in stock:
      | f1     | AC                                  |
      | t1     | KS QH JS TH 9C 8D 7S 6H 5S 4H 3S 2H |
      | t2..t3 | AS 2C                               |
    Then I may play t1-f1
    And I may not play t3-f1
    When I play t2-t1
    Then f5 has 13 cards
    And t1 has no cards
