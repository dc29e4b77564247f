Feature: Undo and redo

  Scenario: A new game has nothing to undo or redo
    Given deal 1 of freecell
    Then there is nothing to undo
    And there is nothing to redo

  Scenario: Undo takes back one move at a time, all the way to the deal
    Given deal 1 of freecell
    When I play t1-c1
    And I note the board
    And I play t2-c2 t3-c3
    And I undo 2 times
    Then the board is as noted
    And 1 move stands
    When I undo
    Then the board is as at the start
    And there is nothing to undo

  Scenario: Undo takes back a move with the card that it turned up and the score that it made
    Given deal 1 of klondike
    When I play t7-f4
    Then the JS is on top of t7
    When I undo
    Then the board is as at the start
    And score is -52

  Scenario: Undo takes back what went home by itself
    Given a game of freecell with autoplay=true
    And these piles, with the other cards in t8:
      | t1 | 2H AH 9S |
    When I play t1-c1
    Then f3 holds AH 2H
    When I undo
    Then the board is as at the start

  Scenario: Undo brings back a finished run
    Given a game of spider
    And these piles, with the other cards in stock:
      | t1 | <5D> KS..2S |
      | t2 | AS          |
    When I play t2-t1
    And I undo
    Then the board is as at the start

  Scenario: Redo brings back the same effects, a shuffle too
    Given deal 1 of la-belle-lucie
    When I deal 2 times
    And I note the board
    And I undo 2 times
    And I redo 2 times
    Then the board is as noted
    And the last move has the effects noted
    And there is nothing to redo

  Scenario: A new move clears what could be redone
    Given deal 1 of freecell
    When I play t1-c1 t2-c2
    And I undo 2 times
    And I play t1-c1
    Then there is nothing to redo

  Scenario: A refused move doesn't
    Given deal 1 of freecell
    When I play t1-c1
    And I undo
    Then c1-t1 is refused: "c1 is empty"
    When I redo
    Then c1 holds 6S

  Scenario: A win can be taken back
    Given a game of freecell
    And these piles, with the other cards home:
      | t1 | KS |
    When I play t1-f4
    And I undo
    Then the game is playing
    When I redo
    Then the game is won

  Scenario: Undo and redo are events too, and nothing is erased
    Given deal 1 of freecell
    When I play t1-c1
    And I undo
    And I redo
    Then the events are dealt, moved, undone, redone
    And 1 move stands
