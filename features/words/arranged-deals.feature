Feature: Words that arrange a deal

  Scenario: sink_kings puts each king at the bottom of its column
    Given deal 1 of bakers-dozen
    Then t4 holds KC TH AH 6S
    And t5 holds KD 4S AS TC
    And t9 holds KS 4D QS 5D
    And t12 holds KH QH 6D 2D

  Scenario: in_turn sets aside the last cards that would do, and deals the rest in their order
    Given deal 1 of calculation
    Then the piles are:
      | f1..f4 | AC 2H 3D 4S |
    When I play deal waste-t1 deal
    Then t1 holds JD
    And waste holds 2D
