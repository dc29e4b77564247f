Feature: Records
  A game is written to its record as it is played, and the record can be trusted afterwards.

  Background:
    Given a recorded game of freecell, deal 1
    And I have played "t1-c1 t2-c2 undo t3-c2"

  Scenario: Each event is in the file as soon as it has happened
    Then the record's events are "dealt moved moved undone moved"

  Scenario: A record replays to where the game stood
    When I leave the game
    And I open the record
    Then the history is "t1-c1 t3-c2"
    And there was no warning

  Scenario: A game resumes with its undo history
    When I play "undo undo"
    And I leave the game
    And I resume the record
    And I play "redo redo"
    And I open the record
    Then the history is "t1-c1 t3-c2"

  Scenario: A record has one writer at a time
    When I resume the record
    Then I am told "a record has one writer"
    And the file is as it was

  Scenario: An existing file is never overwritten
    When I leave the game
    And I save a new game under the same name
    Then I am told "a record never overwrites a file"
    And the file is as it was

  Scenario: A half-written last line is dropped, and the game goes on
    When I leave the game
    And the last 20 bytes are lost
    And I resume the record
    Then I am warned "line 6 of the record is half-written"
    And the history is "t1-c1"
    When I play "t4-c2"
    Then the record's events are "dealt moved moved undone moved"

  Scenario Outline: Damage anywhere else is named by its line, and the file is left alone
    When I leave the game
    And someone changes <old> to <new> in line <line>
    And I resume the record
    Then I am told "<message>"
    And the file is as it was

    Examples:
      | line | old         | new         | message                                          |
      | 1    | "deal":1    | "deal":2    | line 2: the cards are not as in deal 2           |
      | 1    | "version":1 | "version":4 | line 1: this record is of version 4              |
      | 3    | t1-c1       | t1-t2       | line 3: t1-t2 is illegal: the 6S can't go on     |
      | 4    | "to":"c2"   | "to":"c3"   | line 4: these are not the effects that t2-c2 has |
      | 5    | "seq":4     | "seq":5     | line 5: event 4 belongs here                     |
      | 5    | }           | ]           | line 5: it is not JSON                           |

  Scenario Outline: A record outlives its plugin
    When I leave the game
    And someone changes <old> to <new> in line 1
    And I open the record
    Then I am warned "<warning>"
    And the history is "t1-c1 t3-c2"
    And the game is unchecked
    When I resume the record
    Then I am told "can be looked through but not played on"

    Examples:
      | old         | new           | warning                        |
      | freecell    | oldcell       | 'oldcell' is not installed     |
      | "revision": | "revision":99 | so the moves are replayed from |
