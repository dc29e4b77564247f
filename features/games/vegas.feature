Feature: Vegas
  Klondike with a limit on the passes through the stock. You pay 52, and a card at home earns 5.

  Scenario: It is dealt as Klondike is, and the stake is paid
    Given deal 1 of vegas
    Then t1 holds QH
    And t7 holds ?? ?? ?? ?? ?? ?? AS
    And stock has 24 cards
    And score is -52

  Scenario: A card earns 5 while it is home
    Given a game of vegas
    And these piles, with the other cards face down in stock:
      | t1 | AH |
      | t2 | 2S |
    When I play t1-f3
    Then score is -47
    When I play f3-t2
    Then score is -52

  Scenario: Runs move in alternating colours, and only a king starts an empty column
    Given a game of vegas
    And these piles, with the other cards face down in stock:
      | t1     | <4C> 8H 7S |
      | t2..t4 | 9C 9D KD   |
    Then I may play t4-t5
    And I may not play t1-t3:2 t1-t5:2
    When I play t1-t2:2
    Then t1 holds 4C

  Scenario: Drawing one card, there is one pass
    Given deal 1 of vegas
    When I deal 24 times
    Then waste has 24 cards
    And deal is refused: "the stock is empty"

  Scenario: Drawing three cards, there are three passes
    Given deal 1 of vegas with draw=3
    When I deal
    Then waste has 3 cards
    And redeals is 2
    When I deal 25 times
    Then waste has 24 cards
    And redeals is 0
    And deal is refused: "that was the last pass through the stock"

  Scenario: A win pays 208
    Given a game of vegas
    And these piles, with the other cards home:
      | t1 | KS |
    When I play t1-f4
    Then the game is won
    And score is 208
