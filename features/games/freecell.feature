Feature: FreeCell
  A pile is written bottom card first, and AC..4C stands for AC 2C 3C 4C.

  Scenario: One deck is dealt face up across eight columns
    Given deal 1 of freecell
    Then the zones are t1..t8 c1..c4 f1..f4
    And t1 holds JD KD 2S 4C 3S 6D 6S
    And t8 holds 5H 3H 3C 7S 7D TC
    And t1..t4 each have 7 cards
    And t5..t8 each have 6 cards
    And c1..c4 f1..f4 each have no cards

  Scenario: A cell holds any one card, and gives it back
    Given a game of freecell
    And these piles, with the other cards in t8:
      | t1 | 9S 8H |
      | t2 | 4C    |
    Then t1-c1:2 is refused: "c1 takes one card at a time"
    And I may play t1-c1 t1-c2 t1-c3 t1-c4
    When I play t1-c1
    Then t2-c1 is refused: "c1 already holds the 8H"
    When I play c1-t1
    Then t1 holds 9S 8H
    And c1-t1 is refused: "c1 is empty"

  Scenario: Each foundation starts with its own ace: clubs, diamonds, hearts, spades
    Given a game of freecell
    And these piles, with the other cards in t8:
      | t1..t5 | AC AD AH AS 2C |
    Then t5-f1 is refused: "the 2C can't start f1: it starts with the AC"
    And t2-f1 is refused: "the AD can't start f1: it starts with the AC"
    When I play t1-f1 t2-f2 t3-f3 t4-f4
    Then the piles are:
      | f1..f4 | AC AD AH AS |

  Scenario: A foundation builds up in suit, and keeps its cards
    Given a game of freecell
    And these piles, with the other cards in t8:
      | f1     | AC          |
      | t1..t4 | 2C 2S 3C 3D |
    Then t2-f1 is refused: "the 2S can't go on the AC: cards go up by one, in the same suit"
    And t3-f1 is refused: "the 3C can't go on the AC: cards go up by one, in the same suit"
    When I play t1-f1
    Then f1 holds AC 2C
    And f1-t4 is refused: "a card never leaves a foundation"
    And f1-c1 is refused: "a card never leaves a foundation"

  Scenario: Columns build down in alternating colours
    Given a game of freecell
    And these piles, with the other cards in t8:
      | t1..t7 | 8S 7H 7C 6D 9D AH KS |
    Then t3-t1 is refused: "the 7C can't go on the 8S: cards go down by one, in alternating colours"
    And t4-t1 is refused: "the 6D can't go on the 8S: cards go down by one, in alternating colours"
    And I may not play t5-t1 t7-t6
    When I play t2-t1
    Then t1 holds 8S 7H

  Scenario: An empty column takes any card or run, but only a run moves together
    Given a game of freecell
    And these piles, with the other cards in t8:
      | t1 | 2D 9S 8H 7C |
    Then I may play t1-t2 t1-t2:2 t1-t2:3 t1-t7:3
    And t1-t2:4 is refused: "the 2D can't move with the 9S on it: cards go down by one, in alternating colours"
    And t1-t2:5 is refused: "t1 has only 4 cards"

  Scenario Outline: A run moves at once if it is at most (free cells + 1) × 2^(empty columns)
    Given a game of freecell with cells=<cells> columns=<columns>
    And these piles, with the other cards in t4:
      | t1 | QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS |
      | t2 | <fits>                              |
      | t3 | <one more>                          |
    Then I may play t1-t2:<most>
    And t1-t3:<too many> is refused: "that run is <too many> cards, and with <room> you can move <most>"

    Examples:
      | cells | columns | most | fits | too many | one more | room                             |
      | 4     | 4       | 5    | 6D   | 6        | 7C       | 4 free cells and 0 empty columns |
      | 0     | 5       | 2    | 3C   | 3        | 4D       | 1 empty column                   |
      | 1     | 5       | 4    | 5C   | 5        | 6D       | 1 free cell and 1 empty column   |
      | 1     | 6       | 8    | 9C   | 9        | TD       | 1 free cell and 2 empty columns  |

  Scenario: Onto an empty column a run may be half as long, and a full cell doesn't count
    Given a game of freecell with cells=2 columns=4
    And these piles, with the other cards in t4:
      | t1 | 9S 8H 7S 6H 5S |
      | c1 | 2D             |
    Then I may play t1-t2:4
    And t1-t2:5 is refused: "that run is 5 cards, and with 1 free cell and 2 empty columns you can move 4 to an empty column"

  Scenario: The game is stuck when no move is legal
    Given a game of freecell with cells=1 columns=4
    And these piles, with the other cards under t4:
      | t1 | 2C 4C |
      | t2 | 6C    |
      | t3 | 8C    |
      | t4 | TC    |
    When I play t1-c1
    Then the game is stuck

  Scenario: The game is won when all cards are home
    Given a game of freecell
    And these piles, with the other cards home:
      | t1 | KS QH |
      | c1 | KH    |
    When I play t1-f3 c1-f3
    Then the game is playing
    When I play t1-f4
    Then the game is won
    And f4-t1 is refused: "the game is won"

  Scenario Outline: There may be 0 to 8 cells and 4 to 10 columns
    Given deal 1 of freecell with <options>
    Then the zones are <zones> f1..f4
    And t1 holds <first column>

    Examples:
      | options            | zones          | first column                           |
      | cells=0            | t1..t8         | JD KD 2S 4C 3S 6D 6S                   |
      | cells=8 columns=10 | t1..t10 c1..c8 | JD 9S JS 4D 6D 2H                      |
      | columns=4          | t1..t4 c1..c4  | JD 5D KD AD 2S JS 4C 4H 3S 8H 6D 6C 6S |

  Scenario: Other numbers of cells and columns are refused
    Given a game of freecell
    Then cells=9 is refused as an option: "cells must be one of 0, 1, 2, 3, 4, 5, 6, 7, 8, not 9"
    And columns=3 is refused as an option: "columns must be one of 4, 5, 6, 7, 8, 9, 10, not 3"
    And columns=11 is refused as an option: "columns must be one of 4, 5, 6, 7, 8, 9, 10, not 11"

  Scenario: Without autoplay no card goes home by itself
    Given a game of freecell
    And these piles, with the other cards in t8:
      | t1 | AH 9S |
    When I play t1-c1
    Then t1 holds AH

  Scenario: With autoplay, aces and twos go home after a move, as part of it
    Given a game of freecell with autoplay=true
    And these piles, with the other cards in t8:
      | t1 | 3H 2H AH 9S |
      | c2 | AD          |
    Then c2 holds AD
    When I play t1-c1
    Then the piles are:
      | t1 | 3H    |
      | f2 | AD    |
      | f3 | AH 2H |
    And 1 move stands

  Scenario: Another card is safe once both cards of the other colour one rank below are home
    Given a game of freecell with autoplay=true
    And these piles, with the other cards in t8:
      | f1 | AC 2C    |
      | f3 | AH 2H    |
      | f4 | AS       |
      | t1 | 4H 3H    |
      | t2 | 2S 9D 8D |
    When I play t2-c1
    Then t1 holds 4H 3H
    When I play t2-c2
    Then the piles are:
      | f4 | AS 2S  |
      | f3 | AH..3H |
      | t1 | 4H     |
