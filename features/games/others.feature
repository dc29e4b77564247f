Feature: Moves between foundations

  Scenario: In Windmill a corner lends the middle a card, but never two in a row
    Given a game of windmill
    And these piles, with the other cards in stock:
      | f1     | AC                       |
      | f2     | KC..2C                   |
      | f3     | KD..4D                   |
      | r1..r8 | 3S 4S 9S 9S 9H 9H 8S 8S  |
    When I play f2-f1
    Then f2-f1 is refused: "a corner's card may go only to the middle, and never two such cards in a row"
    When I play r1-f1
    Then I may play f3-f1

  Scenario: In Crescent a card crosses where a suit's two foundations meet
    Given a game of crescent
    And these piles, with the other cards under t2:
      | f1 | KC..4C |
      | f5 | AC..3C |
      | f2 | KD..2D |
      | f6 | AD     |
      | t1 | 5C     |
    Then I may play f1-f5 f5-f1 f2-f6
    And I may not play f1-t1 f6-f2
