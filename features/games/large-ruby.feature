Feature: Large Ruby
  Small Ruby with two decks and a reserve. A stock's next card is its last.

  Scenario: The first 52 cards make the figure, and the rest wait face down
    Given deal 1 of large-ruby
    Then the zones are p1..p52 a1..a8 k1..k8 stock
    And the deck is 2 of each card in C D H S
    And the piles are:
      | p1..p8 | 3D 5H JC KH 5S 5H KC KC |
    And stock has 52 hidden cards

  Scenario: Each suit has two ace piles and two king piles
    Given a game of large-ruby
    And these piles, with the other cards in stock:
      | p1..p4 | AD AD KS KS |
    Then the legal moves are p1-a2 p1-a6 p2-a2 p2-a6 p3-k4 p3-k8 p4-k4 p4-k8 deal
    When I play p1-a2
    Then p2-a2 is refused: "the AD can't go on the AD: cards go up by one, in the same suit"

  Scenario: Corners and series are as in Small Ruby
    Given a game of large-ruby
    And these piles, with the other cards in stock:
      | p6         | AH       |
      | p2 p11 p12 | 2H 3H 9S |
    Then p6-a3 is refused: "the AH has only one free corner"
    When I play p11-p2 p2-p6:2 p6-a7:3
    Then a7 holds AH..3H

  Scenario: A series can't turn back on itself, though there are now two of each card
    Given a game of large-ruby
    And these piles, with the other cards in stock:
      | p1 | 5H 6H |
      | p2 | 5H    |
      | p3 | 7H 6H |
    Then p2-p1 is refused: "the 5H can't go to p1: a series is of one suit, and runs all up or all down"
    And p3-p1:2 is refused: "the 7H can't go to p1 with the 6H on it: a series is of one suit, and runs all up or all down"

  Scenario: A rising series doesn't go to a king pile, even if its first card fits
    Given a game of large-ruby
    And these piles, with the other cards in stock:
      | k3 | KH QH |
      | p1 | JH QH |
    Then p1-k3:2 is refused: "the JH can't go to k3 with the QH on it: cards go down by one, in the same suit"

  Scenario: Part of a series may leave a place that has one free corner
    Given a game of large-ruby
    And these piles, with the other cards in stock:
      | p6         | 5H..8H   |
      | p2 p11 p12 | 9S 9C 9D |
      | p52        | 6H       |
    When I play p6-p52:2
    Then p52 holds 6H..8H

  Scenario: There is no deal while the figure is full, and a gap waits for one
    Given deal 1 of large-ruby
    Then deal is refused: "there is no empty place to fill"
    And stock-p1 is refused: "cards leave the stock only by deal"
    When I play p4-k3
    Then p4 has no cards
    When I deal
    Then p4 has 1 card
    And stock has 51 cards

  Scenario: Deal fills the empty places from p1 on, until the stock runs out
    Given a game of large-ruby
    And these piles, with the other cards home:
      | p2    | 7S       |
      | stock | 7C 7D 7H |
    When I deal
    Then the piles are:
      | p1..p4   | 7H 7S 7D 7C |
      | p5 stock | -           |
    And deal is refused: "the stock is empty"

  Scenario: With refill=at-once every move refills the figure, and there is no deal
    Given deal 1 of large-ruby with refill=at-once
    When I play p4-k3
    Then p1..p52 each have 1 card
    And stock has 51 cards
    And 1 move stands
    And I may not play deal
    When I undo
    Then the board is as at the start

  Scenario: An empty figure is no win until all 104 cards are home
    Given a game of large-ruby
    And these piles, with the other cards home:
      | p1    | KS |
      | stock | KH |
    When I play p1-k4
    Then the legal moves are deal
    When I play deal p1-k7
    Then the game is won

  Scenario: The game is won with refill=at-once too
    Given a game of large-ruby with refill=at-once
    And these piles, with the other cards home:
      | p9    | KS |
      | stock | KH |
    When I play p9-k4 p1-k3
    Then the game is won
