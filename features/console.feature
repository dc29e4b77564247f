Feature: The console
  The lines under "I type" go to the standard input of the real command.

  Scenario: FreeCell is the default, and a random deal shows its number
    When I run "play" and type nothing
    Then the output matches "freecell   deal \d+   move 0"

  Scenario: Moves by zone, by card and as a tap
    When I run "play --deal 1 --record game.jsonl" and type:
      | t1 c1   |
      | 9c-C2   |
      | 10♣     |
      | 7D ->8C |
      | t3      |
    Then game.jsonl has the moves t1-c1 t2-c2 t8-c3 t8-t7 t3-c4
    And the output has "deal 1   move 5"

  Scenario: Typing a card again takes it to its next choice
    When I run "play small-ruby --puzzle 1986 --record game.jsonl" and type:
      | KH |
      | kh |
    Then game.jsonl has the moves p50-p31

  Scenario: With two decks, a card typed again is the one that was just moved
    When I run "play spider --deal 9 --record game.jsonl" and type:
      | JD |
      | t4 |
      | JD |
    Then the errors have "more than one JD can move; say which: t4 or t6"
    And game.jsonl has the moves t4-t9

  Scenario: Words that are also cards are moves only in the standard notation
    When I run "play --deal 1 --notation standard --record game.jsonl" and type:
      | 3c    |
      | t1 c1 |
    Then game.jsonl has the moves t3-c3 t1-c1

  Scenario: A refusal gives the rule, a slip gets a suggestion, and play goes on
    When I run "play --deal 1 --record game.jsonl" and type:
      | t1 t2    |
      | udno     |
      | undo     |
      | redo all |
      | finish   |
      | new x    |
      | t1 c1    |
    Then the errors have "the 6S can't go on the 9C: cards go down by one, in alternating colours"
    And the errors have "'udno' is no move or command; did you mean undo?"
    And the errors have "there is no move to undo"
    And the errors have "'redo all' is no move or command; did you mean redo?"
    And the errors have "can't finish yet"
    And the errors have "not 'x'"
    And game.jsonl has the moves t1-c1

  Scenario: Undo, redo, moves, rules and help, and nothing after quit
    When I run "play --deal 1 --record game.jsonl" and type:
      | t1 c1 |
      | t2 c2 |
      | undo  |
      | U     |
      | redo  |
      | moves |
      | rules |
      | help  |
      | quit  |
      | t3 c3 |
    Then game.jsonl has the moves t1-c1
    And the output has "9C t2-c2 t2-c3 t2-c4"
    And the output has "cells are the scarce resource"
    And the output has "undo, u take back the last move"

  Scenario: A hint that proves nothing offers to look longer
    When I run "play freecell --deal 338741497" and type:
      | hint  |
      | think |
    Then the output has "Nothing is proved yet"
    And the output has "It leads to a win."

  Scenario: A hint plays nothing, and finish wins when only moves home are left
    Given near-the-end.board is a FreeCell board with only QS KS left, in t1
    When I run "play --board near-the-end.board --record game.jsonl" and type:
      | h      |
      | t1 c1  |
      | finish |
    Then the output matches "Hint: t1-\w+, the KS to \w+. It leads to a win."
    And the output has "Only moves home are left: type finish."
    And the output has "You won in 3 moves!"
    And game.jsonl has the moves t1-c1 t1-f4 c1-f4

  Scenario: The console says when the game is stuck
    When I run "play --deal 1 -o cells=0" and type nothing
    Then the output has "FreeCell, cells=0."
    And the output has "You are stuck: no move is legal."

  Scenario: A puzzle says where it comes from, wherever it is offered
    When I run "play small-ruby --puzzle 1986" and type nothing
    Then the output has "this project chose the other 28"
    When I run "variants" and type nothing
    Then the output has "this project chose the other 28"
    And the output has "(options: draw, passes, spaces, face_up, scoring)"
    When I run "rules small-ruby" and type nothing
    Then the output has "this project chose the other 28"

  Scenario: Games are listed by family, and found by any of their names
    When I run "variants" and type nothing
    Then the output has "Yukon ace-of-hearts Ace of Hearts"
    When I run "variants baker's game" and type nothing
    Then the output has "FreeCell bakers-game Baker's Game"
    When I run "variants numerica" and type nothing
    Then the output has "Sir Tommy sir-tommy"

  Scenario: Games have a difficulty, where it has been measured, and can be sorted by it
    When I run "variants --sort difficulty" and type nothing
    Then the output has "Easy"
    And the output has "freecell FreeCell, easy"
    When I run "variants --sort difficulty travellers" and type nothing
    Then the output has "Very hard clock Clock, very hard"
    When I run "rules clock" and type nothing
    Then the output has "Difficulty: very hard. Deals won by following hints:"

  Scenario: A set of cards is picked card by card
    When I run "play elevens --deal 35" and type:
      | JH |
    Then the output has ">JH<"

  Scenario: Restart and new are new games, each in a new record
    When I run "play klondike --deal 1 -o draw=3 --record game.jsonl" and type:
      | deal    |
      | restart |
      | AS      |
      | new #24 |
    Then game.jsonl has the moves deal
    And the data folder has these games:
      | klondike | 1  | t7-f4 |
      | klondike | 24 |       |
    When I run "play --resume" and type nothing
    Then the output has "Klondike, draw=3."
    And the output has "deal 24 move 0"

  Scenario: The last game is resumed with its undo history, wherever it is recorded
    When I run "play golf" and type nothing
    And I run "play --deal 1 --record game.jsonl" and type:
      | t1 c1 |
      | t2 c2 |
      | undo  |
    Then the errors have "pasyans play --resume"
    When I run "play --resume" in another folder and type:
      | redo  |
      | t3 c3 |
    Then game.jsonl has the moves t1-c1 t2-c2 t3-c3
    When I run "play golf" and type nothing
    And I run "play --resume game.jsonl" and type:
      | undo |
    And I run "play --resume" and type:
      | undo |
    Then game.jsonl has the moves t1-c1

  Scenario: An existing file is never overwritten
    When I run "play --deal 1 --record game.jsonl" and type:
      | t1 c1 |
    Then "play --record game.jsonl" is refused with "game.jsonl"
    And game.jsonl has the moves t1-c1

  Scenario Outline: A call that can't be followed says why, and starts no game
    Then "<call>" is refused with "<why>"
    And the data folder has no games

    Examples:
      | call                            | why                      |
      | play frecell                    | did you mean freecell    |
      | rules spidr                     | did you mean spider      |
      | play --deal 0                   | from 1 to 8589934591     |
      | play --notation standart        | did you mean standard?   |
      | play golf --notation ruby       | golf                     |
      | play --resume                   | there is no last game    |
      | play --resume nowhere.jsonl     | can't read nowhere.jsonl |
      | play --resume --deal 1          | give it only --notation  |
