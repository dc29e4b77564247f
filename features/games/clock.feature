Feature: Clock

  Scenario: Thirteen piles of four, and the middle one gives the first card
    Given deal 1 of clock
    Then p1..p12 each have 4 hidden cards
    And p13 has 3 hidden cards
    And waste holds 6H

  Scenario: A card goes under the pile of its rank, whose top card is next
    Given deal 1 of clock
    Then the legal moves are waste-p6
    And waste-p5 is refused: "the 6H can't go under p5: only a 5 may"
    When I tap the 6H
    Then p6 holds 6H ?? ?? ??
    And waste holds 6C

  Scenario: The fourth king loses the game while any card is face down
    Given a game of clock
    And these piles, with the other cards face down in p1:
      | p13   | KC KD KH |
      | waste | KS       |
    When I play waste-p13
    Then the game is lost

  Scenario: The game is won when the fourth king is the last card
    Given a game of clock
    And these piles, with the other cards in p1:
      | p13   | KC KD KH |
      | waste | KS       |
    When I play waste-p13
    Then the game is won
