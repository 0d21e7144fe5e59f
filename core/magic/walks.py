"""The methods that have a walk-through."""

from magicknight.core.magic.even_walks import DoublyEvenWalk, LuxWalk
from magicknight.core.magic.odd_walks import LoubereWalk, SiameseWalk
from magicknight.core.magic.walkthrough import Walkthrough

WALKTHROUGHS: dict[str, type[Walkthrough]] = {
    walk.method: walk for walk in (SiameseWalk, LoubereWalk, DoublyEvenWalk, LuxWalk)
}
