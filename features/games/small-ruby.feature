Feature: Small Ruby
  A place touches the up to four places diagonally next to it. A corner is free when no card lies
  in the place beyond it.

                  p1  p2  p3  p4
                p5  p6  p7  p8  p9
             p10 p11 p12 p13 p14 p15
           p16 p17 p18 p19 p20 p21 p22
         p23 p24 p25 p26 p27 p28 p29 p30
           p31 p32 p33 p34 p35 p36 p37
             p38 p39 p40 p41 p42 p43
               p44 p45 p46 p47 p48
                 p49 p50 p51 p52

  Scenario: One deck is dealt face up to the places in order
    Given deal 1 of small-ruby
    Then the zones are p1..p52 a1..a4 k1..k4
    And p1..p52 each have 1 card
    And the piles are:
      | p1..p8 | JD 2D 9H JC 5D 7H 7C 5H |
      | p52    | 6H                      |

  Scenario: Ace piles build up in suit and king piles down, when the player chooses
    Given a game of small-ruby
    And these piles, with the other cards home:
      | p1..p4   | AD 2D 3D 4D    |
      | p49..p52 | KD QD JD TD    |
      | p23      | 5D..9D         |
    Then p2-a2 is refused: "the 2D can't start a2: it starts with the AD"
    And p1-k2 is refused: "the AD can't start k2: it starts with the KD"
    And p49-k1 is refused: "the KD can't start k1: it starts with the KC"
    When I play p1-a2
    Then p49 holds KD
    And p3-a2 is refused: "the 3D can't go on the AD: cards go up by one, in the same suit"
    When I play p2-a2 p49-k2
    Then p51-k2 is refused: "the JD can't go on the KD: cards go down by one, in the same suit"
    When I play p50-k2
    Then a2 holds AD 2D
    And k2 holds KD QD

  Scenario: Cards stay on the foundations
    Given a game of small-ruby
    And these piles, with the other cards home:
      | p1 | 7S |
    Then the legal moves are p1-a4 p1-k4
    And a4-p1 is refused: "a card never leaves a foundation"
    And k4-a4 is refused: "a card never leaves a foundation"

  Scenario: A card needs two free corners to move
    Given a game of small-ruby
    And these piles, with the other cards home:
      | p6            | 5H          |
      | p1 p2 p11 p12 | 5S 6S 7S 8S |
    Then p6-a3 is refused: "the 5H has no free corner"
    When I play p1-a4
    Then p6-a3 is refused: "the 5H has only one free corner"
    When I play p2-a4
    Then I may play p6-a3

  Scenario: Places side by side, or one above the other, don't touch
    Given a game of small-ruby
    And these piles, with the other cards home:
      | p19                     | 5H     |
      | p18 p20 p7 p34 p12 p27  | 4S..9S |
    Then I may play p19-a3

  Scenario: A card is laid on its neighbour in rank and suit, above or below
    Given a game of small-ruby
    And these piles, with the other cards home:
      | p1..p4 | 5H 6H 7H 6S |
    Then I may play p1-p2 p2-p1 p2-p3 p3-p2
    And p1-p3 is refused: "the 5H can't go on the 7H: cards go up or down by one, in the same suit"
    And p4-p3 is refused: "the 6S can't go on the 7H: cards go up or down by one, in the same suit"

  Scenario: The target needs at least one free corner
    Given a game of small-ruby
    And these piles, with the other cards home:
      | p6            | 5H          |
      | p1 p2 p11 p12 | 5S 6S 7S 8S |
      | p52           | 6H          |
    Then p52-p6 is refused: "the 5H has no free corner"
    When I play p1-a4
    Then I may play p52-p6
    When I play p2-a4
    Then I may play p52-p6

  Scenario: Corners are counted before the move
    Given a game of small-ruby
    And these piles, with the other cards home:
      | p6            | 5H          |
      | p1 p2 p11 p12 | 6H 6S 7S 8S |
    Then p1-p6 is refused: "the 5H has no free corner"

  Scenario: Cards laid on a place may leave with one free corner, but its bottom card needs two
    Given a game of small-ruby
    And these piles, with the other cards home:
      | p6         | 5H..7H   |
      | p2 p11 p12 | 6S 7S 8S |
      | p52        | 8H       |
      | p49        | 9H       |
    Then p6-a3:3 is refused: "the 5H has only one free corner"
    And I may play p6-p52

  Scenario: A series runs all up or all down
    Given a game of small-ruby
    And these piles, with the other cards home:
      | p1 | 5H 6H |
      | p2 | 7H 8H |
      | p3 | 9H    |
    Then p2-p3:2 is refused: "the 7H can't go on the 9H: cards go up or down by one, in the same suit"
    When I play p2-p3
    Then p3 holds 9H 8H
    And I may not play p3-p2:2
    When I play p3-p2 p2-p1:2
    Then p1 holds 5H..8H

  Scenario: A series can't be laid where it would run back
    Given a game of small-ruby
    And these piles, with the other cards home:
      | p1 | 5H 6H |
      | p2 | 8H 7H |
    Then I may play p2-p1
    And I may not play p2-p1:2 p1-p2:2

  Scenario: A series doesn't wrap from king to ace
    Given a game of small-ruby
    And these piles, with the other cards home:
      | p1..p2 | KH AH  |
      | p3     | 2H..QH |
    Then p2-p1 is refused: "the AH can't go on the KH: king and ace are not neighbours"
    And I may not play p1-p2

  Scenario: A series moves whole or in part, off its top, as one move
    Given a game of small-ruby
    And these piles, with the other cards home:
      | p1 | 5H..8H |
      | p2 | 4H     |
      | p3 | 9H     |
    When I play p1-p2:4 p2-p3
    Then the piles are:
      | p1 | -      |
      | p2 | 4H..7H |
      | p3 | 9H 8H  |
    And 2 moves stand

  Scenario: A series keeps its order: a rising one goes to an ace pile, a falling one to a king pile
    Given a game of small-ruby
    And these piles, with the other cards home:
      | p1 | 5H..7H |
      | p2 | 9S..7S |
    Then p1-k3:3 is refused: "the 5H can't go on the 8H: cards go down by one, in the same suit"
    And I may not play p2-a4:3
    And I may play p1-k3 p2-a4
    When I play p1-a3:3 p2-k4:3
    Then a3 holds AH..7H
    And k4 holds KS..7S

  Scenario: No card is played into an empty place
    Given a game of small-ruby
    And these piles, with the other cards home:
      | p1 | 7S |
    Then p1-p2 is refused: "no card may be played into an empty place"

  Scenario: The game is won when the figure is empty, however the suits are split
    Given a game of small-ruby
    And these piles, with the other cards home:
      | p1..p3 | 2C 7S 8S |
    When I play p1-k1 p2-a4
    Then the game is playing
    When I play p3-k4
    Then the game is won

  Scenario: The 1986 puzzle has eight first moves
    Given the 1986 puzzle of small-ruby
    Then the legal moves are p1-p52 p2-p22 p23-p16 p30-k4 p50-k3 p50-p31 p51-p38 p52-p1

  Scenario: The 1986 puzzle is won in 53 moves, from the article's opening
    Given the 1986 puzzle of small-ruby
    When I play p50-k3 p30-k4 p51-p38 p46-p10 p4-p47 p22-p2 p23-p16 p31-k3 p52-p1 p47-p8:2
    And I play p9-k2 p15-a1 p2-p21:2 p3-p24 p38-p42:2 p44-a3 p41-p40 p8-p35:3 p14-a1 p21-k3:3
    And I play p29-a2 p1-p36:2 p6-p36 p16-p34:2 p10-k2:2 p24-p13:2 p32-a2 p39-a4 p45-a1 p5-p25
    And I play p11-a1 p37-a1 p43-a2 p7-p33 p12-a4 p18-a1 p25-k1:2 p36-k1:4 p13-p33:3 p19-k3
    And I play p20-a3 p26-a1 p27-a2 p34-k4:3 p17-k4 p35-k2:4 p28-k2 p48-k4 p33-k4:5 p49-a2
    And I play p40-k3 p40-k3 p42-k3:3
    Then the game is won
    And 53 moves stand
