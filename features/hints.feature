Feature: Hints
  A hint is the move of a fair player, who remembers every card that the game has shown.

  Scenario Outline: Following hints wins, and never comes back to a position
    Given deal <deal> of <game>
    When I follow the hints
    Then every hint was winning, and the game is won

    Examples:
      | game       | deal |
      | freecell   | 3    |
      | small-ruby | 1    |
      | black-hole | 2    |

  Scenario Outline: A hint says when a game is lost
    Given deal <deal> of small-ruby
    Then the hint has no move, and the outlook is lost

    Examples:
      | deal |
      | 85   |
      | 360  |

  Scenario: A hint keeps a redeal for last
    Given deal 5 of la-belle-lucie
    Then the hint is not deal

  Scenario: In Spider, cards are turned up before more are dealt
    Given deal 8 of spider with suits=2
    Then the hint is not deal
    And the hint says "Of the moves that turn up a card, this one leaves the best chances."

  Scenario: A stock that goes round is looked through first
    Given deal 8 of klondike with draw=3
    Then the hint is deal
    And the hint says "Looking through the cards first costs nothing."

  Scenario Outline: A stock that has been seen is dealt to the card that can be played
    Given deal <deal> of <game>
    When I deal <times> times
    Then the hint is deal
    And dealing as the hints say brings up the card that they name, and they play it

    Examples:
      | game                 | deal | times |
      | klondike with draw=3 | 8    | 9     |
      | canfield             | 6    | 13    |

  Scenario: No card leaves a foundation for nothing
    Given Klondike where the 3S lies on the 2S, and only a red four from home can take it
    When I follow the hints
    Then a card left a foundation, and each that did was built on before it went back
    And the game is won

  Scenario: Hints stop in a game that is dead, though cards are still face down
    Given deal 15 of klondike with draw=3
    When I follow the hints
    Then the hint has no move, and the outlook is lost
    And there were fewer than 100 hints

  Scenario: In Spider, empty columns are filled so that the game can go on
    Given one-suit Spider with two runs left on the table, eight empty columns and one deal to come
    When I follow the hints
    Then the game is won

  Scenario: Where the first search proves nothing, the player can look longer
    Given deal 338741497 of freecell
    Then the hint proves nothing, and offers to look longer
    And a longer look finds a win

  Scenario Outline: Heaps are all used, and stacked in the order of the foundations
    Given deal <deal> of <game>
    When I follow the hints
    Then the game is won
    And every heap was used

    Examples:
      | game        | deal |
      | sir-tommy   | 5001 |
      | calculation | 5002 |

  Scenario: A stock that has few passes is not dealt past the cards that can be played
    Given deal 5004 of storehouse
    When I follow the hints
    Then the game is won

  Scenario: Where every move turns up a card, that is no reason for one
    Given deal 1 of poker-squares
    Then the hint says "Here JD is likely to score the most."
