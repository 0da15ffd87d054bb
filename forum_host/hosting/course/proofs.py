"""The promise of a fair deal and its proof, in the code blocks that `forum-host verify` reads."""

from forum_host.hosting.game.transaction import Transaction
from forum_host.play.deal import seed_hash
from forum_host.render.filters import verbatim
from forum_host.rules.lineup import seal


def commitment(tx: Transaction) -> str:
    game = tx.game
    assert game.seated
    seats = " ".join(person.name for person in game.seated.players)
    deck, digest = " ".join(game.seated.deck), seed_hash(game.secret.seed)
    proofs = {"commitment": f"seed-sha256: {digest}\nseats: {seats}\ndeck: {deck}"}
    if lineup := game.lineup:
        proofs["lineup_seal"] = f"lineup-hmac: {seal(lineup.model_dump_json(), game.secret)}"
    return _worded(tx, proofs)


def reveal(tx: Transaction) -> str:
    game = tx.game
    assert game.salted
    proofs = {"seed": f"seed: {game.secret.seed}\ndealt: {' '.join(game.salted.cards)}"}
    if lineup := game.lineup:
        proofs["lineup"] = f"lineup: {lineup.model_dump_json()}"
    return _worded(tx, proofs)


def _worded(tx: Transaction, proofs: dict[str, str]) -> str:
    parts = (tx.render(f"hosting.deal.{key}", proof=verbatim(proofs[key])) for key in proofs)
    return "\n\n".join(parts)
