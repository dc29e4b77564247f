Feature: The table in the browser
  Any game can be played with a mouse, a finger or the keyboard.

  Scenario: Clicking a card again tries its next place
    Given the table at "?variant=freecell&deal=26"
    When I click the 8D
    Then the 8D is in t1
    When I click the 8D
    Then the 8D is in t5
    When I click the 8D
    Then the 8D is in c1
    When I click the 8D
    Then the 8D is in t1
    And the page says "Moves 1"

  Scenario: A refused move shows its reason, and a double-click plays one card
    Given the table at "?variant=freecell&deal=1"
    When I drag the 6S to f4
    Then the page says "it starts with the AS"
    And the 6S is in t1
    When I click the 6D
    Then the page says "can't move with the 6S on it"
    When I double-click the 6S
    Then the 6S is in c1
    And the page says "Moves 1"

  Scenario: Undo and redo, by button and by key
    Given the table at "?variant=freecell&deal=1"
    When I click the 6S
    And I click the 9C
    And I press the keys Control+z
    And I press Undo
    Then the 6S is in t1
    And the page says "Moves 0"
    When I press Redo
    And I press the keys Control+Shift+z
    Then the 9C is in c2

  Scenario: D deals and the Command key undoes, but no key plays under a dialog
    Given the table at "?variant=klondike&deal=1"
    When I press the keys d d Meta+z
    Then the page says "Moves 1"
    When I press Rules
    And I press the keys d Escape
    Then the page says "Moves 1"

  Scenario: The keys work on a Russian keyboard
    Given the table at "?variant=freecell&deal=1"
    When I click the 6S
    And I press Ctrl+Z on a Russian keyboard
    Then the 6S is in t1
    When I press H on a Russian keyboard
    Then a card and a place that takes it are marked

  Scenario: In a chosen puzzle, a hint marks the card and its target
    Given the table at "?variant=golf"
    When I choose the puzzle 1986 of Small Ruby
    Then the address is "?variant=small-ruby&puzzle=1986"
    When I press Hint
    Then a card and a place that takes it are marked
    When I press the keys Control+z h
    Then a card and a place that takes it are marked

  Scenario: A game is played by keyboard alone
    Given the table at "?variant=freecell&deal=1"
    When I press the keys ArrowDown Enter
    Then the 6S is in c1
    When I press the keys Space Tab Tab Space
    Then the 6S is in c3
    When I press the keys Space Escape ArrowLeft Enter
    Then the page says "Moves 2"

  Scenario: Large is much bigger, and is remembered
    Given the table at "?variant=freecell&deal=1"
    Then Large makes the ranks and suits at least half as big again, also after a reload

  Scenario: A deal is chosen by number, with options, and its address can be shared
    Given the table at "?variant=golf"
    When I choose FreeCell, deal "0", with cells 2
    Then the page says "from 1 to"
    When I say that it is deal 617
    Then the page says "Deal 617"
    And the address is "?variant=freecell&deal=617&cells=2"
    When I click the JD
    And I open the same address in a new tab
    Then the JD is in t1
    And the table has 2 cells

  Scenario: A reload goes on with the game in hand, and Back returns to it after a restart
    Given the table at "?variant=freecell&deal=617"
    When I click the JD
    And I reload the page
    Then the JD is in c1
    When I press Restart
    Then the JD is in t1
    When I go back
    Then the page says "Moves 1"
    When I press Undo
    Then the JD is in t1

  Scenario: Switching autoplay keeps the game
    Given the table at "?variant=freecell&deal=2"
    When I drag the 5S to c3
    And I switch autoplay
    Then the 5S is in c3
    And the AD is in f2
    And the address is "?variant=freecell&deal=2&autoplay=true"
    When I switch autoplay
    And I press Undo
    And I press Undo
    Then the 5S is in c3
    And the AD is in t2

  Scenario: A solution is opened, stepped, scrubbed and taken over
    Given the table at "?variant=freecell&deal=1"
    When I open the file 40-in-88.txt, saved as utf-16
    Then the page says "Nor does it fit the game in hand"
    When I say that it is deal 40
    Then the page says "Move 0 of 88"
    When I press Last move
    Then the page says "Won"
    When I scrub to move 10
    And I press Next move
    And I press the keys ArrowRight ArrowRight ArrowLeft
    And I reload the page
    Then the page says "Move 12 of"
    When I press Take over
    And I press Undo
    Then the page says "Moves 11"

  Scenario: A solution to the game in hand opens with no question, and plays by itself
    Given the table at "?variant=small-ruby&puzzle=1986"
    When I open the file 1986-in-53.txt, saved as utf-8-sig
    And I scrub to move 51
    And I press Play
    Then the page says "Move 53 of 53"

  Scenario: Solutions open in the notations that people write
    Given the table at "?variant=small-ruby&puzzle=1986"
    When I open this file, saved as cp1251:
      """
      ЧК-РК, ПК-РК
      """
    And I press Last move
    Then the KS is in k4
    When I open this file, saved as utf-8:
      """
      #40
      86 75 8a 8h
      """
    And I press Last move
    Then the page says "Move 4 of 4"
    And the AC is in f1

  Scenario: The game in hand is replayed, and its downloaded record opens again
    Given the table at "?variant=freecell&deal=617"
    When I click the JD
    And I press Replay
    Then the page says "Move 0 of 1"
    When I download the record, start a new deal, and open the record
    And I press Last move
    Then the page says "Deal 617"
    And the JD is in c1

  Scenario: A replay doesn't make the table forget the unfinished game
    Given the table at "?variant=freecell&deal=617"
    When I click the JD
    And I press Replay
    And I open this file, saved as utf-8:
      """
      #40
      86 75 8a 8h
      """
    And I go to "/"
    Then the page says "Deal 617"
    And the JD is in c1

  Scenario: Leaving a solution returns to the game that was being played
    Given the table at "?variant=small-ruby&puzzle=1986"
    When I click the KS
    And I open the file 1986-in-53.txt, saved as utf-8
    And I scrub to move 51
    And I press Replay
    Then the page says "Moves 1"
    When I open the file 1986-in-53.txt, saved as utf-8
    And I press Leave the replay
    Then the page says "Moves 1"

  Scenario: Back leaves a replay, and not the table
    Given the table at "?variant=freecell&deal=617"
    When I click the JD
    And I press Replay
    And I go back
    Then the page says "Moves 1"

  Scenario: A refusal names a pile by what the table shows
    Given the table at "?variant=freecell&deal=1"
    When I drag the 6S to f4
    Then the page says "can't start the foundation for the ace of spades"
    When I click the 6S
    And I drag the 9C to c1
    Then the page says "Cell 1 already holds"

  Scenario: A hint says what its move is for
    Given the table at "?variant=spider&deal=8"
    When I press Hint
    Then the page says "Of the moves that turn up a card, this one leaves the best chances."

  Scenario: A hint in Pyramid speaks of a pair
    Given the table at "?variant=pyramid&deal=1"
    When I press Hint
    Then the page says "Try pairing the"

  Scenario Outline: The Rubies' rules explain what the table shows
    Given the table at "?variant=<game>"
    When I press Rules
    Then the page says "a white card has enough free corners to move"
    And the page says "a corner is free when no card lies beyond it"
    And the page says "<more>"

    Examples:
      | game                      | more              |
      | small-ruby                | A grey one        |
      | large-ruby                | click the reserve |
      | large-ruby&refill=at-once | Refill: at once.  |

  Scenario: A game is found by a search, however its name is typed
    Given the table at "?variant=golf"
    When I press Games
    And I search for "bakers GAME"
    Then the list of games starts with Baker's Game
    And the picture of Baker's Game shows 8 empty piles
    When I search for "qqq"
    Then the page says "No game has such a name"
    When I search for "free cell"
    And I press the keys Enter
    Then the table has 4 cells

  Scenario: The list is narrowed to a family
    Given the table at "?variant=golf"
    When I press Games
    And I narrow the list to the family Shapes
    Then the list of games has Arch but not Golf

  Scenario: A game is found by another of its names
    Given the table at "?variant=golf"
    When I press Games
    And I search for "watch solar"
    Then the list of games starts with Dial

  Scenario: The chooser starts with the recent games, and remembers the options of each
    Given the table at "?variant=freecell&cells=2"
    When I go to "?variant=yukon"
    And I go to "?variant=golf"
    And I press Games
    Then the list of games starts with Golf, Yukon, FreeCell
    When I search for "freecell"
    And I press Start
    Then the table has 2 cells
