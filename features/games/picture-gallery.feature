Feature: Picture Gallery

  Scenario: A gallery of 24 cards over eight columns, with two decks
    Given deal 1 of picture-gallery
    Then the deck is 2 of each card in C D H S
    And p1..p24 t1..t8 each have 1 card
    When I deal
    Then t1..t8 each have 2 cards

  Scenario: Each row starts with its own rank, and aces are discarded
    Given a game of picture-gallery
    And these piles, with the other cards in stock:
      | t1..t5 | 4C 3D 2H AS 7C |
    Then I may play t1-p1 t2-p9 t3-p17 t4-f1
    And I may not play t1-p9 t2-p17 t3-p1 t4-p1 t5-p1 t5-f1

  Scenario: The gallery builds up by threes in suit, and only from the right rank
    Given a game of picture-gallery
    And these piles, with the other cards in stock:
      | p1..p3 | 4C 7D 7C |
      | t1..t2 | 7H TD    |
    Then I may play p3-p1
    And I may not play t1-p1
    And t2-p2 is refused: "the TD can't go to p2: nothing is built on a pile that starts with the wrong rank"

  Scenario: An empty column fills itself from the stock, and after that takes any card
    Given a game of picture-gallery
    And these piles, with the other cards under t8:
      | t1..t8 | AC AD 9C 9D 9H 9S 8C 8D |
      | stock  | KS                      |
    When I play t1-f1
    Then t1 holds KS
    When I play t2-f1
    Then I may play t1-t2 t8-t2
    And I may not play t7-t3
