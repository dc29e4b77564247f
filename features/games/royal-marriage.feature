Feature: Royal Marriage

  Scenario: The queen of hearts is first, and the king last
    Given deal 1 of royal-marriage
    Then p1 holds QH
    And p52 holds KH
    And p2..p51 each have 1 card

  Scenario: One card or two go from between cards of one suit or rank
    Given a game of royal-marriage
    And these piles, with the other cards in f1:
      | p1..p7 | QH 2C 5H 7S 8D 5C KH |
    Then the legal moves are p2-f1 discard:p4:p5
    And p4-f1 is refused: "the cards on either side of it must be of one suit or of one rank"
    When I tap the 8D
    And I tap the 7S
    Then the piles are:
      | p1..p5 | QH 2C 5H 5C KH |
    And p6 has no cards

  Scenario: Three cards can't go at once
    Given a game of royal-marriage
    And these piles, with the other cards in f1:
      | p1..p5 | QH 2C 7S 8D KH |
    Then the game is stuck

  Scenario: The game is won when the couple meet
    Given a game of royal-marriage
    And these piles, with the other cards in f1:
      | p1..p4 | QH 2C 7S KH |
    When I play discard:p2:p3
    Then the game is won
