"""Where a card leads once it has been tapped or scanned."""

from collections.abc import Sequence
from dataclasses import replace

from games.cards import Card
from games.grand_emperor.deal import holder
from games.protocol import Move
from games.refusal import Refusal, require
from games.text import tr
from moderator.console.screens.games.grand_emperor import duelling
from moderator.console.screens.games.grand_emperor.focus import Clash, Focus, for_duel
from moderator.console.screens.games.grand_emperor.outcome import untold_duellists
from moderator.console.screens.games.grand_emperor.scene import Scene


async def enter(scene: Scene, player: str, card: Card) -> None:
    ctx, focus = scene.ctx, scene.focus
    if (other := holder(scene.state, card.name)) not in (None, player):
        scene.set_focus(replace(focus, clash=Clash(str(other), {player: card})))
    entry = _entry(player, card)
    sitting = await ctx.move(for_duel(entry, focus.picked) if focus.for_duel else entry)
    ctx.session.speaker.chime()
    if any(name != player for name in scene.missing):
        scene.set_focus(replace(focus, again=None, clash=None))
    elif focus.for_duel:
        scene.turn_to(Focus(picked=focus.picked, queueing=focus.queueing))
        await duelling.settle(scene, {"do": "duel"}, sitting)
    else:
        scene.clear_selection()


async def name_stray(scene: Scene, name: str, card: Card) -> None:
    """The Moderator has tapped whose card the camera has just read."""
    known = tr("{name} has another card entered. To replace it, cancel, then tap {name} and Card.", name=name)
    require(name not in scene.state.cards, known)
    require(name in scene.picked or len(scene.picked) < 2, tr("{player} is not in this duel.", player=name))
    await scene.ctx.move(for_duel(_entry(name, card), [name]))
    scene.set_focus(replace(scene.focus, picked=_adding(scene, [name]), stray=None))


async def scanned(scene: Scene, cards: tuple[Card, ...]) -> None:
    state, focus = scene.state, scene.focus
    holders = {card: holder(state, card.name) for card in cards}
    new = tuple(card for card, name in holders.items() if name is None)
    if player := scene.asked:
        # The last player's card may still be in view beside the new one.
        candidates = new or cards
        require(len(candidates) == 1, tr("Show one card at a time: {player}'s first.", player=player))
        await enter(scene, player, candidates[0])
        return
    known = sorted((name for name in holders.values() if name), key=state.players.index)
    # The last duel's cards may pass the camera again. They must not tell its result or join the next pair.
    known = [name for name in known if name in state.survivors or name not in untold_duellists(scene)]
    for name in known:
        if name not in state.survivors:
            scene.set_focus(replace(focus, clash=Clash(name, {})))
            raise Refusal(tr("That is {name}'s card, and {name} is out.", name=name))
    require(len(cards) <= 2, tr("Show the two cards of the duel, and no others."))
    # With two unknown cards, asking whose is which would mean showing one.
    strays = {*new, *filter(None, [focus.stray])}
    if len(strays) > 1:
        scene.set_focus(replace(focus, stray=None))
        raise Refusal(tr("Neither card is known yet. Show one at a time, and tap whose it is."))
    if len(scene.picked) == 2 and len(known) < 2:
        known = []
    if not (known or strays):
        return
    scene.ctx.session.speaker.chime()
    early = bool(scene.untold("duel"))
    scene.set_focus(replace(focus, picked=_adding(scene, known), stray=next(iter(strays), None), early=early))


def _adding(scene: Scene, names: Sequence[str]) -> tuple[str, ...]:
    """Two names take the place of whoever is picked."""
    return tuple(dict.fromkeys((*(scene.picked if len(names) < 2 else ()), *names)))[-2:]


def _entry(player: str, card: Card) -> Move:
    return {"do": "card", "player": player, "card": card.name}
