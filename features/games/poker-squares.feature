Feature: Poker Squares

  Scenario: Cards come one at a time, go to any empty place, and stay
    Given deal 1 of poker-squares
    Then waste holds JD
    When I play waste-p13
    Then waste has 1 card
    And stock has 23 cards
    And waste-p13 is refused: "p13 already holds the JD"
    And p13-p1 is refused: "no card may leave p13"

  Scenario Outline: Each row and each column scores as a poker hand
    Given a game of poker-squares with scoring=<scoring>
    And these piles, with the other cards in out:
      | <line> | <hand> |
    Then score is <points>

    Examples:
      | scoring  | line              | hand           | points |
      | american | p1..p5            | AS QS TS KS JS | 100    |
      | american | p2 p7 p12 p17 p22 | AS 2S 3S 4S 5S | 75     |
      | american | p1..p5            | 9C 9D 2S 9H 9S | 50     |
      | american | p1..p5            | 9C 9D 2S 9H 2C | 25     |
      | american | p1..p5            | QS KS AS 2S 3S | 20     |
      | american | p1..p5            | TC JD QS KH AC | 15     |
      | american | p1..p5            | 9C 9D 2S 9H 3C | 10     |
      | american | p1..p5            | 9C 9D 2S 2H 3C | 5      |
      | american | p1..p2            | 9C 9D          | 2      |
      | american | p1..p5            | QC KD AS 2H 3C | 0      |
      | english  | p1..p5            | 4C 5D 6S 7H 8C | 12     |
      | english  | p1..p5            | 2S 4S 6S 8S TS | 5      |

  Scenario: A full square of 200 points wins
    Given a game of poker-squares
    And these piles, with the other cards in out:
      | p1..p24 | 2C..6C 2D..6D 2H..6H 2S..6S 8C..JC |
      | waste   | KD                                 |
    Then the game is playing
    When I play waste-p25
    Then score is 550
    And the game is won

  Scenario: A full square of fewer loses
    Given a game of poker-squares
    And these piles, with the other cards in out:
      | p1..p24 | AH 2C..5C 2D 7C..TC 3H 4D..7D 4H 9D..QD 6H 2S..4S |
      | waste   | KS                                                |
    When I play waste-p25
    Then the game is lost
