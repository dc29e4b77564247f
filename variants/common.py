"""Rules that several families have."""

import pasyans as p

RUN_IN_SUIT = p.because("only a run of one suit moves together")(p.down(p.same_suit))
BASE_CHOSEN = p.because("First choose the card that starts the foundations.")(p.has_cards("f"))
