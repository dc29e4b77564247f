Feature: Solving
  One search serves every game. It says "solved" with moves that win, "unsolvable" only after a
  complete search, and otherwise "unknown".

  Scenario Outline: Every game has a deal that solve wins and replay accepts
    When I run: pasyans solve <game> --deal <deal> <options>
    Then the exit status is 0
    And what it printed replays to a win

    Examples:
      | game           | deal | options           |
      | freecell       | 1    |                   |
      | freecell       | 1    | -o autoplay=true  |
      | freecell       | 3    | -o cells=2        |
      | bakers-game    | 3    |                   |
      | eight-off      | 1    |                   |
      | seahaven       | 1    |                   |
      | small-ruby     | 1    |                   |
      | large-ruby     | 1    |                   |
      | large-ruby     | 1    | -o refill=at-once |
      | klondike       | 1    |                   |
      | klondike       | 1    | -o draw=3         |
      | spider         | 3    | -o suits=1        |
      | yukon          | 2    |                   |
      | golf           | 2    |                   |
      | black-hole     | 2    |                   |
      | pyramid        | 1    |                   |
      | canfield       | 1    |                   |
      | la-belle-lucie | 1    |                   |

  Scenario Outline: The shortest wins of Small Ruby
    When I run: pasyans solve small-ruby <start> --shortest --json
    Then the verdict is solved, in <moves> moves

    Examples:
      | start         | moves |
      | --puzzle 1986 | 53    |
      | --deal 1      | 52    |
      | --deal 31     | 53    |
      | --deal 2669   | 54    |
      | --deal 31168  | 52    |

  Scenario Outline: A deal that can't be won is proved so
    When I run: pasyans solve <game> --deal <deal> --json
    Then the verdict is unsolvable, in 0 moves
    And the exit status is 1

    Examples:
      | game       | deal  |
      | small-ruby | 85    |
      | freecell   | 11982 |

  Scenario: A spent budget decides nothing
    When I run: pasyans solve freecell --deal 11982 --max-states 500 --json
    Then the verdict is unknown, in 0 moves
    And it searched 500 states
    And the exit status is 3

  Scenario: A game in hand is solved from where it stands
    Given a record "mine.jsonl" of freecell deal 1 after t1-c1 t2-c2
    When I run: pasyans solve --from mine.jsonl --json
    Then its moves win the game in "mine.jsonl"

  Scenario: A survey counts the verdicts, and writes a line a deal
    When I run: pasyans survey small-ruby --deals 29-32,85 --shortest --out ruby.jsonl
    Then it says "5 deals: 4 solved, 1 unsolvable, 0 unknown"
    And it says "shortest win of 53 moves: 1 deal"
    And "ruby.jsonl" has the deals 29 30 31 32 85

  Scenario: A survey's interval counts unknown deals both ways
    When I run: pasyans survey freecell --deals 1-10 --max-states 1
    Then it says "winnable: 0.00% to 100.00% (99% interval: 0.00% to 100.00%)"
