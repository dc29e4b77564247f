Feature: Accordion

  Scenario: All the cards lie in one row
    Given deal 1 of accordion
    Then the zones are p1..p52
    And p1..p52 each have 1 card

  Scenario: A pile goes one or three places back, onto its suit or its rank
    Given a game of accordion
    And these piles, with the other cards under p1:
      | p1..p5 | 5H 9C 9H 5S 9D |
    Then the legal moves are p3-p2 p4-p1 p5-p2
    And p3-p1 is refused: "a pile moves back by one place or by three"
    And p2-p3 is refused: "a pile moves back by one place or by three"
    And p2-p1 is refused: "the 9C can't go on the 5H: the cards must be of one suit or of one rank"

  Scenario: A pile moves whole, by its top card, and the row closes up
    Given a game of accordion
    And these piles, with the other cards under p1:
      | p1 | 5H       |
      | p2 | 2C KS 9H |
      | p3 | 7D       |
    Then p2-p1 is refused: "p2 moves only as a whole"
    When I tap the 9H
    Then the 9H is on top of p1
    And p2 holds 7D
    And p3 has no cards
    And the game is stuck

  Scenario: The game is won with one pile
    Given a game of accordion
    And these piles, with the other cards under p1:
      | p1..p3 | 5H 9C 9H |
    When I play p3-p2 p2-p1:2
    Then the game is won
