Feature: Terrace

  Scenario: Eleven open cards make the terrace, and four are offered for the base
    Given deal 1 of terrace
    Then the zones are t1..t9 f1..f8 terrace stock waste
    And terrace holds 3D 5H JC KH 5S 5H KC KC 8D JD AS
    And the piles are:
      | t1..t4 | 8C 6C 6H TC |
      | t5..t9 | -           |
    And stock has 89 hidden cards
    And base is 0

  Scenario: Nothing else happens until one of the four has gone home
    Given deal 1 of terrace
    Then deal is refused: "first choose the card that starts the foundations"
    And terrace-f1 is refused: "first choose the card that starts the foundations"
    And t1-t5 is refused: "first choose the card that starts the foundations"

  Scenario: The choice sets the base rank, and the stock fills all nine columns
    Given deal 1 of terrace
    When I play t2-f1
    Then base is 6
    And t1..t9 each have 1 card
    And stock has 83 cards
    And t1-f2 is refused: "every foundation starts with the same rank as the first"
    And I may play t3-f2

  Scenario: Foundations build up in alternating colours, and the terrace's card may only go home
    Given a game of terrace
    And these piles, with the other cards face down in stock:
      | f1      | QC KD                      |
      | terrace | 5H AS                      |
      | t1..t9  | 2H AH 9C 9C 9D 9D 9H 9H 9S |
    Then terrace-t1 is refused: "a card of the terrace may only go home"
    And t2-f1 is refused: "the AH can't go on the KD: cards go up by one, in alternating colours"
    When I play terrace-f1 t1-f1
    Then f1 holds QC KD AS 2H

  Scenario: Columns build down in alternating colours, from ace round to king, one card at a time
    Given a game of terrace
    And these piles, with the other cards face down in stock:
      | f1     | 7C                         |
      | t1..t9 | AS KD 2H KC 9D 9D 9H 9H 9S |
    Then I may not play t4-t1
    When I play t2-t1
    Then t1 holds AS KD
    And I may not play t1-t3:2

  Scenario: A space is filled from the waste before the stock, which has no second pass
    Given a game of terrace
    And these piles, with the other cards in terrace:
      | f1     | 7C                         |
      | t1..t9 | 8H 8D 2H KC 9D 9D 9H 9H 9S |
      | waste  | 9C                         |
      | stock  | <4S>                       |
    When I play t1-f1
    Then t1 holds 9C
    When I play t1-f1
    Then t1 holds 4S
    And deal is refused: "the stock is empty"
    When I play t2-t9
    Then t2 has no cards
    And I may play t4-t2
    And I may not play terrace-t2
