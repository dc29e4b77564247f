Feature: Eight Off

  Scenario: Eight columns of six cards, and four of the eight cells start full
    Given deal 1 of eight-off
    Then the zones are t1..t8 c1..c8 f1..f4
    And t1..t8 each have 6 cards
    And c1 c3 c5 c7 each have 1 card
    And c2 c4 c6 c8 each have no cards

  Scenario: Columns build down in suit
    Given a game of eight-off
    And these piles, with the other cards in t8:
      | t1..t4 | 8S 7S 7H 6S |
    Then t3-t1 is refused: "the 7H can't go on the 8S: cards go down by one, in the same suit"
    And I may not play t4-t1 t1-t2
    And I may play t2-t1

  Scenario: Only a king starts an empty column
    Given a game of eight-off
    And these piles, with the other cards in t8:
      | t1 | 2D KS QS |
    Then t1-t2 is refused: "the QS can't start t2: only a king may"
    And I may play t1-t2:2

  Scenario: A run may be one card longer than the free cells, however many columns are empty
    Given a game of eight-off
    And these piles, with the other cards in t8:
      | c1..c7 | 2D 3D 4D 5D 6D 7D 8D |
      | t1     | 9S..7S                |
      | t2     | TS                    |
      | f2     | AD                    |
    Then t1-t2:3 is refused: "that run is 3 cards, and with 1 free cell you can move 2"
    And t1-c1 is refused: "c1 already holds the 2D"
    When I play c1-f2
    Then I may play t1-t2:3

  Scenario: A foundation builds up in suit from the ace, and keeps its cards
    Given a game of eight-off
    And these piles, with the other cards in t8:
      | t1..t3 | AC 2C 3C |
    When I play t1-f1
    Then I may not play t3-f1
    And I may play t2-f1
    And f1-t2 is refused: "a card never leaves a foundation"

  Scenario: With autoplay every card goes home as soon as it can
    Given a game of eight-off with autoplay=true
    And these piles, with the other cards in t8:
      | t1 | 4H..AH 9S |
    When I play t1-c1
    Then f3 holds AH..4H

  Scenario: The game is won when all cards are home
    Given a game of eight-off
    And these piles, with the other cards home:
      | t1 | QS KS |
    When I play t1-t2 t1-f4 t2-f4
    Then the game is won
