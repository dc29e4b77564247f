Feature: Elevens

  Background:
    Given a game of elevens

  Scenario: Pairs add up to 11, and their gaps fill from the stock
    Given these piles, with the other cards under stock:
      | p1..p9 | AC TD 5H 5S JC JD QH 9C 9D |
      | stock  | 3C 4C                      |
    Then the legal moves are p1-p2 p2-p1
    And p3-p4 is refused: "the 5H can't go on the 5S: a pair must add up to 11"
    When I play p1-p2
    Then the piles are:
      | p1..p2 | 4C 3C |

  Scenario: A jack, a queen and a king go together, picked in any order
    Given these piles, with the other cards in stock:
      | p1..p9 | JC 2D QH 2S KC JD 3H 3C 3D |
    Then the legal moves are discard:p1:p3:p5 discard:p3:p5:p6
    And discard:p1:p3:p6 is refused: "three cards must be a jack, a queen and a king"
    When I tap the KC
    And I tap the JD
    Then a tap on the JC is refused: "the JC makes no set with the cards picked"
    When I tap the QH
    Then f1 holds QH KC JD
    And p1..p9 each have 1 card

  Scenario: The game is won when all the cards are discarded
    Given these piles, with the other cards in f1:
      | p1..p5 | JC QH KC 4D 7S |
    When I play p4-p5 discard:p1:p2:p3
    Then the game is won
