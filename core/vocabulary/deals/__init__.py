"""Words for the first deal, for dealing from a stock, and for redeals."""
