Feature: Words for dealing and building columns

  Scenario: stairs shortens each row at its start
    Given deal 1 of somerset
    Then t1 holds JD
    And t2 holds 2D 9S
    And t7 has 7 cards
    And t8..t10 each have 8 cards

  Scenario: stairs shortens each row at its end, backwards and face down too
    Given deal 1 of batsford
    Then t1 has no hidden cards
    And t2 has 1 hidden card
    And t10 has 9 hidden cards

  Scenario: other_suit allows either colour, but not the same suit
    Given a game of thumb-and-pouch
    And these piles, with the other cards face down in stock:
      | t1..t4 | 7H 8D 8S 8H |
    Then I may play t1-t2 t1-t3
    And t1-t4 is refused: "the 7H can't go on the 8H: cards go down by one, in any other suit"

  Scenario: supermove counts the empty columns alone in a game without cells
    Given a game of streets-and-alleys
    And these piles, with the other cards in t8:
      | t1     | 9C 8H 7H       |
      | t2..t6 | TD 9D KC KD KH |
    Then I may play t1-t3:2 t1-t7
    And t1-t2:3 is refused: "that run is 3 cards, and with 1 empty column you can move 2"
    And t1-t7:2 is refused: "that run is 2 cards, and with 1 empty column you can move 1 to an empty column"
