Feature: Cribbage Squares

  Scenario: The starter turns up when the square is full, and 61 points win
    Given a game of cribbage-squares
    And these piles, with the other cards in out:
      | p1..p15 | 4C..7C 4D..7D 4H..7H 4S..6S |
      | waste   | 7S                          |
      | starter | <8C>                        |
    Then starter holds ??
    When I play waste-p16
    Then starter holds 8C
    And the game is won

  Scenario: A full square of fewer points loses
    Given deal 1 of cribbage-squares
    When I play waste-p1 waste-p2 waste-p3 waste-p4 waste-p5 waste-p6 waste-p7 waste-p8
    And I play waste-p9 waste-p10 waste-p11 waste-p12 waste-p13 waste-p14 waste-p15
    Then starter holds ??
    When I play waste-p16
    Then the game is lost

  Scenario Outline: A line scores as a hand with the starter
    The total includes what each card makes with the starter in its own column.

    Given a game of cribbage-squares
    And these piles, with the other cards in out:
      | p1..p4  | <hand>    |
      | starter | <starter> |
    Then score is <total>

    Examples:
      | hand        | starter | total | because                                          |
      | 2C 4D 8H QS | KC      | 0     | nothing scores                                   |
      | 7C 8D QH QS | 2C      | 4     | a fifteen and a pair                             |
      | TC JD QH QS | 2C      | 8     | two runs of three, and a pair                    |
      | QC KD AH 2S | 8C      | 0     | the ace is low                                   |
      | 2C 4C 8C QC | KD      | 4     | a flush                                          |
      | 2C 4C 8C QC | KC      | 5     | a flush with the starter                         |
      | 2C 4C 8C QD | KC      | 0     | the starter makes no flush of three              |
      | 2C 4D 8H KS | JC      | 2     | the starter is a jack                            |
      | 5C 5D 5H JS | 5S      | 38    | the best hand is 29, and the columns make 9 more |
