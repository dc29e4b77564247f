"""Card counting: where the unseen cards may lie, given the shuffles and the cards seen since."""

from collections import Counter
from collections.abc import Mapping

from attrs import frozen

from ...model.cards import Card

Tag = int  # follows a face-down card from one shuffle to the next
NO_TAG = 0  # on a card that has been face up since its last shuffle


@frozen
class Shuffle:
    """The `cards` that had the tags `before` now lie, in some order, under the tags `after`."""

    cards: tuple[Card, ...]
    before: tuple[Tag, ...]
    after: frozenset[Tag]


@frozen
class Heap:
    """Unseen `cards` that lie somewhere under these `tags`."""

    cards: Counter[Card]
    tags: frozenset[Tag]


Heaps = tuple[Heap, ...]  # none is empty, so there are never more of them than cards


def after_shuffle(heaps: Heaps, shuffle: Shuffle, seen: Mapping[Tag, Card]) -> Heaps:
    """Widens the heaps that a shuffle drew on, and adds one for the known cards that it hid."""
    before = frozenset(shuffle.before)
    widened = [
        Heap(heap.cards, heap.tags - before | shuffle.after) if heap.tags & before else heap
        for heap in without_seen(heaps, seen)
    ]
    tagged = zip(shuffle.cards, shuffle.before, strict=True)
    known = Counter(card for card, tag in tagged if tag == NO_TAG or tag in seen)
    return (*widened, Heap(known, shuffle.after)) if known else tuple(widened)


def without_seen(heaps: Heaps, seen: Mapping[Tag, Card]) -> Heaps:
    """Takes out the cards that have been `seen` under their tags."""
    for tag in sorted({tag for heap in heaps for tag in heap.tags if tag in seen}):
        heaps = _without(heaps, seen[tag], tag)
    return heaps


def _without(heaps: Heaps, card: Card, tag: Tag) -> Heaps:
    """Takes a card that was seen under this tag out of the heap that had the least choice."""
    holders = [heap for heap in heaps if tag in heap.tags and heap.cards[card]]
    least, one = min(holders, key=lambda heap: len(heap.tags)), Counter([card])
    # It may have been another heap's copy that was seen, and then the copy left is in this one.
    rivals = [heap for heap in holders if not least.tags <= heap.tags]
    losers = {id(heap) for heap in (least, *rivals)}
    left = [Heap(heap.cards - one, heap.tags) if id(heap) in losers else heap for heap in heaps]
    left += [Heap(one, least.tags | rival.tags) for rival in rivals]
    return tuple([Heap(heap.cards, heap.tags - {tag}) for heap in left if heap.cards])
