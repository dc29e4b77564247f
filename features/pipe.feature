Feature: The pipe
  A program plays by sending JSON-RPC requests, one a line, and reads one reply a line.

  Rule: Any program can play

    Background:
      Given a pipe
      And I have asked for new with {"variant": "freecell", "deal": 1}

    Scenario: A move is answered with the state, and what the move did
      When I ask for move with {"move": "t1-c1"}
      Then the result has {"game": 1, "move_count": 1, "seq": 2, "can_undo": true}
      And the result has {"effects": [{"effect": "move", "from": "t1", "to": "c1", "count": 1, "cards": ["6S"]}]}

    Scenario: Undo and redo are events too
      When I ask for move with {"move": "t1-c1"}
      And I ask for undo
      Then the result has {"move_count": 0, "seq": 3, "can_redo": true}
      When I ask for redo
      Then the result has {"move_count": 1, "seq": 4, "can_redo": false}

    Scenario: A program is held to the letter, unless it names a notation
      When I ask for move with {"move": "6s-c1"}
      Then the error is 2, and says "is no move"
      When I ask for move with {"move": "6s-c1", "notation": "cards"}
      Then the result has {"last_move": "t1-c1"}

    Scenario Outline: An error says why, and changes nothing
      When I ask for <method> with <params>
      Then the error is <code>, and says "<why>"
      When I ask for state
      Then the result has {"game": 1, "seq": 1}

      Examples:
        | method | params                  | code   | why                    |
        | move   | {"move": "t1-t2"}       | 1      | the 6S can't go on     |
        | tap    | {"zone": "t9"}          | 2      | there is no zone       |
        | undo   | {}                      | 3      | no move to undo        |
        | state  | {"game": 2}             | 4      | no open game           |
        | new    | {"board": {"t1": []}}   | 5      | the board is empty     |
        | new    | {"variant": "frecell"}  | -32602 | did you mean freecell  |
        | unod   | {}                      | -32601 | did you mean undo?     |

    Scenario: Several games are open at once, and the default is the one opened last
      When I ask for new with {"variant": "golf", "deal": 1}
      And I ask for move with {"game": 1, "move": "t1-c1"}
      And I ask for state
      Then the result has {"game": 2, "variant": "golf", "move_count": 0}
      When I ask for close
      And I ask for state
      Then the error is 4, and says "the game opened last is closed"
      When I ask for state with {"game": 1}
      Then the result has {"move_count": 1}

    Scenario: A fork has the same past and its own future
      When I ask for move with {"move": "t1-c1"}
      And I ask for fork
      And I ask for undo
      Then the result has {"game": 2, "move_count": 0}
      When I ask for state with {"game": 1}
      Then the result has {"move_count": 1}

    Scenario: Looking back changes nothing
      When I ask for move with {"move": "t1-c1"}
      And I ask for state with {"at": 0}
      Then the result has {"move_count": 0, "seq": 2}
      When I ask for state
      Then the result has {"move_count": 1}

    Scenario: A record loads as a new game
      When I ask for move with {"move": "t1-c1"}
      And I ask for record
      And I load that text
      Then the result has {"game": 2, "deal": 1, "last_move": "t1-c1", "checked": true}

    Scenario: A batch runs in its order, and a notification gets no reply
      When I send [{"jsonrpc": "2.0", "method": "move", "params": {"move": "t1-c1"}}, {"jsonrpc": "2.0", "id": "a", "method": "undo"}, {"jsonrpc": "2.0", "id": "b", "method": "redo"}]
      Then the replies have the ids ["a", "b"]
      When I ask for state
      Then the result has {"move_count": 1, "seq": 4}

    Scenario: A request typed by hand needs neither jsonrpc nor an id
      When I send {"method": "state"}
      Then the result has {"deal": 1}

  Rule: A fair pipe is for judging bots

    Background:
      Given a fair pipe
      And I have asked for new with {"variant": "klondike", "options": {"draw": 3}}

    Scenario: Its deals have no number
      Then the result has {"deal": null, "options": {"draw": 3}}
      And another new game has other cards

    Scenario Outline: It gives no help
      When I ask for <method> with <params>
      Then the error is 8, and says "fair game"

      Examples:
        | method | params                                      |
        | undo   | {}                                          |
        | fork   | {}                                          |
        | hint   | {}                                          |
        | ending | {}                                          |
        | solve  | {}                                          |
        | record | {}                                          |
        | load   | {"text": "t1-c1", "deal": 1}                |
        | new    | {"deal": 1}                                 |
        | new    | {"board": {}}                               |
        | new    | {"variant": "small-ruby", "puzzle": "1986"} |

    Scenario: A second tap is a move of its own, not a way to take the first back
      When I ask for new with {"variant": "freecell"}
      And I tap the top card of each column twice
      Then no move was replaced
