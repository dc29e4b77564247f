Feature: Sir Tommy and its relatives

  Scenario: A turned card is played before the next is turned
    Given deal 1 of sir-tommy
    When I deal
    Then deal is refused: "first play the card that you have turned"

  Scenario: In Strategy nothing goes home while the stock has a card
    Given deal 1 of strategy
    When I play stock-t1
    Then stock-f2 is refused: "no card goes home until the whole stock has been placed"

  Scenario: In Frog the aces that turn up among the reserve's thirteen cards go home
    Given deal 1 of frog
    Then reserve holds 3D 5H JC KH 5S 5H KC KC 8D JD 8C 6C 6H
    And f1 holds AS

  Scenario: In Colorado a space fills itself only if a turned card is waiting
    Given deal 1 of colorado
    When I play deal t16-f5 t3-f5 deal
    Then t16 holds 7C
    And t3 has no cards
    And I may play waste-t3
