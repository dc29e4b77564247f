Feature: The castles
  The rules that the reference playthroughs don't show.

  Scenario: In Chessboard the first card home sets the base rank, and ranks go round
    Given a game of chessboard
    And these piles, with the other cards in t10:
      | t1..t5 | KH AH KS QD AS |
    Then I may play t3-t5 t5-t3 t4-f2
    When I play t1-f3
    Then base is 13
    And t4-f2 is refused: "every foundation starts with the same rank as the first"
    And I may play t2-f3 t3-f4

  Scenario: In Fortress king and ace are not neighbours
    Given a game of fortress
    And these piles, with the other cards in t10:
      | t1..t2 | KS AS |
    Then t1-t2 is refused: "the KS can't go on the AS: king and ace are not neighbours"

  Scenario: In Bisley a suit's two foundations meet at any rank
    Given a game of bisley
    And these piles, with the other cards home:
      | f4 | AS..6S |
      | f8 | KS..8S |
      | t1 | 7S     |
    Then the legal moves are t1-f4 t1-f8
    When I play t1-f8
    Then the game is won

  Scenario: With thirteen columns, Bisley's first four are a card short
    Given deal 1 of bisley with columns=13
    Then t1..t4 each have 3 cards
    And t5..t13 each have 4 cards
