Feature: Bear River

  Scenario: Only the last fan of a row takes a card when it is empty, and no fan takes a fourth
    Given a game of bear-river
    And these piles, with the other cards home:
      | t1 | JS KS QH |
      | t2 | KH       |
      | t3 | QS       |
    Then t2-t1 is refused: "the KH can't go to t1: there is room for 3 cards"
    And t2-t4 is refused: "no card may be played into an empty column"
    And I may play t1-t2 t2-t6 t2-t12 t2-t18
