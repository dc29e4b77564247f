"""What an author declares: zones, actions, rules, a variant, a notation."""
