Feature: Words for grids, pairs and goals

  Scenario: touching allows sides and corners, and doesn't wrap round a row's end
    Given a game of monte-carlo
    And these piles, with the other cards in stock:
      | p5 p6 p9 p10 | 7C 7D 7H 7S |
    Then I may play p5-p9 p5-p10 p9-p10
    And p5-p6 is refused: "the two cards must touch, at a side or a corner"

  Scenario: close_gaps moves cards up, and has nothing to do where there is no gap
    Given deal 1 of monte-carlo
    Then deal is refused: "a deal would change nothing"
    When I play p6-p7 deal
    Then the piles are:
      | p5..p7   | 5D 5H KD |
      | p23..p25 | 4C 5C TS |

  Scenario: A figure's card is covered by those that overlap it
    Given a game of escalator
    And these piles, with the other cards under f1:
      | f1     | 7S    |
      | p1..p2 | 8H 6C |
    Then p1-f1 is refused: "the 8H is covered"
    And I may play p2-f1

  Scenario: discard_pair refills the place of the card that was played first
    Given deal 1 of thirteens
    When I play p4-p2
    Then the piles are:
      | p4 p2 | 9S 5S |

  Scenario: series keeps a pile to its direction
    Given a game of union-square
    And these piles, with the other cards in stock:
      | p1     | 5H 6H |
      | p2..p3 | 7H 5H |
    Then I may play p2-p1
    And p3-p1 is refused: "the 5H can't go to p1: a series is of one suit, and runs all up or all down"

  Scenario: at_most limits a pile
    Given deal 1 of pileon
    Then t1-t2 is refused: "the 7D can't go on the 6D: cards must be of the same rank"
    And t2-t6 is refused: "the 6D can't go to t6: there is room for 4 cards"

  Scenario: A deck may have jokers
    Given a game of thieves
    And these piles, with the other cards in stock:
      | f1 | 7S    |
      | t1 | KH JK |
    Then I may not play t1-f1:2
    When I play t1-f1 t1-f1
    Then the game is won

  Scenario: discarded wins at so many cards
    Given a game of block-ten
    And these piles, with the other cards in f1:
      | p1..p6 | TC TD TH TS QC QD |
    Then the legal moves are p5-p6 p6-p5
    When I play p5-p6
    Then the game is won

  Scenario: lined_up in rows wants each run at the start of one
    Given a game of montana
    And these piles, with the other cards in out:
      | p1..p12  | 2C..KC |
      | p14..p25 | 2D..KD |
      | p27..p38 | 2H..KH |
      | p41..p52 | 2S..KS |
    Then the game is playing
    When I play p41-p40 p42-p41 p43-p42 p44-p43 p45-p44 p46-p45
    And I play p47-p46 p48-p47 p49-p48 p50-p49 p51-p50 p52-p51
    Then the game is won

  Scenario: lined_up in a ring lets a run start anywhere, and go round the end
    Given a game of maze
    And these piles, with the other cards in out:
      | p49..p54 p1..p5 | AC..JC                  |
      | p7..p43         | QC AD..QD AH..QH AS..QS |
    Then the game is playing
    When I play p7-p6
    Then the game is won

  Scenario: Discards take the cards that they are told to, whatever they hold
    Given deal 1 of thirteens
    When I play p9-f1 p10-f1
    Then p1-f1 is refused: "the JD can't go on the KC: only a king goes alone"
