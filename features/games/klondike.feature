Feature: Klondike
  <7H> is a face-down card on a board, and ?? is how a player sees it. A stock's next card is its
  last.

  Scenario: Seven columns with their top cards up, 24 cards in the stock, and an empty waste
    Given deal 1 of klondike
    Then the zones are t1..t7 f1..f4 stock waste
    And the piles are:
      | t1    | QH                   |
      | t2    | ?? TS                |
      | t7    | ?? ?? ?? ?? ?? ?? AS |
      | waste | -                    |
    And stock has 24 hidden cards

  Scenario: Deal draws one card, and only the waste's top card may be played
    Given deal 1 of klondike
    When I deal 2 times
    Then waste holds 4H AC
    And waste-t3:2 is refused: "the 4H can't move with the AC on it: only one card moves at a time"
    And stock-waste is refused: "cards leave the stock only by deal"
    And t1-waste is refused: "no card may be played to waste"
    And I may play waste-f1

  Scenario: With draw=3 deal draws three, or what is left
    Given a game of klondike with draw=3
    And these piles, with the other cards home:
      | stock | KC KD KH KS |
    When I deal
    Then waste holds KS KH KD
    When I deal
    Then waste holds KS KH KD KC
    And draw=2 is refused as an option: "draw must be one of 1, 3, not 2"

  Scenario Outline: On an empty stock, deal turns the waste over, without limit
    Given deal 1 of klondike with draw=<draw>
    When I deal <pass> times
    Then stock has no cards
    When I deal
    Then the board is as at the start
    When I deal <four more passes> times
    Then the board is as at the start

    Examples:
      | draw | pass | four more passes |
      | 1    | 24   | 100              |
      | 3    | 8    | 36               |

  Scenario: There is no deal when stock and waste are both empty
    Given a game of klondike
    And these piles, with the other cards home:
      | t1 | KS |
    Then deal is refused: "there are no cards left to deal"

  Scenario: Columns build down in alternating colours, and any part of a run moves
    Given a game of klondike
    And these piles, with the other cards in stock:
      | t1     | 9S 8H 7C 6D    |
      | t2..t6 | TD 9C 8D 7S 7H |
    Then I may play t1-t2:4 t1-t3:3 t1-t4:2 t1-t5
    And t1-t6 is refused: "the 6D can't go on the 7H: cards go down by one, in alternating colours"
    And t1-t3 is refused: "the 6D can't go on the 9C: cards go down by one, in alternating colours"

  Scenario: Only a king starts an empty column
    Given a game of klondike
    And these piles, with the other cards in stock:
      | t1 | <2D> KS QH |
    Then t1-t2 is refused: "the QH can't start t2: only a king may"
    And I may play t1-t2:2

  Scenario: A face-down card can't move, and turns up by itself when uncovered
    Given a game of klondike
    And these piles, with the other cards in stock:
      | t1 | <2D> <9S> 8H |
      | t2 | TD           |
      | t3 | 9C           |
    Then t1-t2:2 is refused: "a face-down card can't be moved"
    When I play t1-t3
    Then t1 holds ?? 9S
    And 1 move stands

  Scenario: Foundations build up in suit, and a card may come back; each card home scores 5
    Given a game of klondike
    And these piles, with the other cards in stock:
      | t1..t4 | AH 2H 2D 3S |
    Then score is -52
    And t2-f3 is refused: "the 2H can't start f3: it starts with the AH"
    When I play t1-f3
    Then I may not play t3-f3
    When I play t2-f3
    Then score is -42
    When I play f3-t4
    Then t4 holds 3S 2H
    And score is -47

  Scenario: The game is won when all cards are home
    Given a game of klondike
    And these piles, with the other cards home:
      | t1    | <KS> QH |
      | stock | KH      |
    When I play t1-f3 t1-f4 deal waste-f3
    Then the game is won
    And score is 208
