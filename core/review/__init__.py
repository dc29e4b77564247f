"""What the solver can say of whole games: where one was lost, and which deal can be won."""
