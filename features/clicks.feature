Feature: A click does what the player means
  Where one choice is plainly best, a click makes it. Where the choice is the game, a click picks
  the card up, and the next click says where. The cards are animated meanwhile.

  Scenario: In Spider a card goes on its own suit
    Given the table at "?variant=spider&deal=2&suits=2"
    When I click the top card of t4
    Then the top cards of t8 are 8S 7S

  Scenario: With several partners, the first click marks and the second pairs
    Given the table at "?variant=fourteen&deal=1"
    When I click the 6C
    Then the 8C is lit up
    And the page says "Moves 0"
    When I click the 8C
    Then the page says "Moves 1"
    And the top cards of f1 are 8C 6C

  Scenario Outline: So it is in every game of pairs
    Given the table at "?variant=<game>&deal=<deal>"
    When I click a card that has several partners
    Then the page says "Moves 0"
    When I click the last of its partners
    Then the page says "Moves 1"
    And those two have left

    Examples:
      | game        | deal |
      | pyramid     | 1    |
      | monte-carlo | 1    |

  Scenario: A card that could leave alone waits for its neighbour
    Given the table at "?variant=royal-marriage&deal=1"
    When I click the 7C
    And I click the 7H
    Then the page says "Moves 1"
    And the 7C is in f1
    And the 7H is in f1

  Scenario: A double-click sends such a card away alone
    Given the table at "?variant=royal-marriage&deal=1"
    When I double-click the 7C
    Then the page says "Moves 1"
    And the 7C is in f1

  Scenario: In Poker Squares the player says where, or puts the card back
    Given the table at "?variant=poker-squares&deal=1"
    When I click the JD
    And I press the keys Escape
    Then nothing is lit up
    When I click the JD
    And I click the place p13
    Then the JD is in p13
    And the page says "Moves 1"

  Scenario Outline: A click on a heap brings the card that was turned
    Given the table at "?variant=<game>&deal=1"
    When I deal a card to each of t1 t2 t3 t4 <heap>
    Then the page says "Moves 10"

    Examples:
      | game        | heap |
      | sir-tommy   | t2   |
      | calculation | t1   |

  Scenario: A second click on a pile that moves whole tries its other place
    Given the table at "?variant=accordion&deal=1"
    When I click the KC
    And I click the KC
    Then the top cards of p9 are KD KC
    And the page says "Moves 1"

  Scenario: No card in flight takes a click
    Given the table at "?variant=sultan&deal=1"
    When I click the stock 10 times, 100 ms apart
    Then the page says "Moves 10"
    And every move was a deal

  Scenario: A double-click on a button presses it once
    Given the table at "?variant=montana&deal=1"
    When I double-click the button Deal
    Then the page says "Redeals 1"

  Scenario: The cards that fit a gap light up
    Given the table at "?variant=montana&deal=4"
    When I click the place p27
    Then the 2H is lit up
    When I click the 2H
    Then the 2H is in p27

  Scenario: A gap that no card fits says so
    Given the table at "?variant=montana&deal=4"
    When I click each gap until one is refused
    Then the page says "No card"

  Scenario: The rules say how this game is played by clicks
    Given the table at "?variant=pyramid&deal=1"
    When I press Rules
    Then the page says "“Deal” is a click on the stock."
    And the page says "it leaves with its partner"
    And the page says "The pair goes to the foundation."
