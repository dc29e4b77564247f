Feature: Golf

  Scenario: Seven columns of five, one card on the foundation, and 16 in the stock
    Given deal 1 of golf
    Then the zones are t1..t7 f1 stock
    And t1..t7 each have 5 cards
    And f1 has 1 card
    And stock has 16 hidden cards

  Scenario: The foundation takes a card one rank up or down, in any suit
    Given a game of golf
    And these piles, with the other cards in stock:
      | f1     | 7S          |
      | t1..t4 | 8H 6C 7D 9S |
    Then the legal moves are t1-f1 t2-f1 deal
    And t3-f1 is refused: "the 7D can't go on the 7S: cards go up or down by one, in any suit"

  Scenario: A queen goes on a king, but king and ace are not neighbours
    Given a game of golf
    And these piles, with the other cards under stock:
      | f1     | KS       |
      | t1..t3 | QH AD KD |
      | stock  | AC       |
    Then I may play t1-f1
    And t2-f1 is refused: "the AD can't go on the KS: king and ace are not neighbours"
    When I deal
    Then t3-f1 is refused: "the KD can't go on the AC: king and ace are not neighbours"

  Scenario: Only top cards move, and only to the foundation
    Given a game of golf
    And these piles, with the other cards in stock:
      | f1 | 7S    |
      | t1 | 8H 7C |
      | t2 | 8D    |
    Then t1-t2 is refused: "no card may be played to t2"
    And I may not play t1-t3 t1-f1:2 f1-t2

  Scenario: Deal turns a card onto the foundation, for one pass
    Given a game of golf
    And these piles, with the other cards under f1:
      | f1    | 7S    |
      | t1    | KH    |
      | stock | 2C 4D |
    When I deal
    Then the 4D is on top of f1
    When I deal
    Then deal is refused: "the stock is empty"
    And the game is stuck

  Scenario: The game is won when the columns are empty, whatever is left in the stock
    Given a game of golf
    And these piles, with the other cards in stock:
      | f1 | 7S    |
      | t1 | 9H 8C |
    When I play t1-f1 t1-f1
    Then the game is won
