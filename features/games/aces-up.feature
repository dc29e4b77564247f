Feature: Aces Up

  Scenario: Deal puts a card on each of the four columns, for one pass
    Given deal 1 of aces-up
    Then t1..t4 each have 1 card
    When I deal 12 times
    Then t1..t4 each have 13 cards
    And deal is refused: "the stock is empty"

  Scenario: A card goes when a higher one of its suit shows, and aces are highest
    Given a game of aces-up
    And these piles, with the other cards in stock:
      | t1..t3 | AS KS 9H |
      | t4     | QH 2C    |
    Then the legal moves are t2-f1 deal
    And t1-f1 is refused: "a higher card of its suit must be on top of another column, and aces are highest"

  Scenario: An empty column takes any top card, and nothing is built
    Given a game of aces-up
    And these piles, with the other cards in stock:
      | t1     | 9D 8D |
      | t2..t3 | 9S 7C |
    Then the legal moves are t1-t4 t2-t4 t3-t4 deal

  Scenario: The game is won when only the aces are left
    Given a game of aces-up
    And these piles, with the other cards in f1:
      | t1     | AC 5D    |
      | t2..t4 | AD AH AS |
    When I play t1-f1
    Then the game is won
