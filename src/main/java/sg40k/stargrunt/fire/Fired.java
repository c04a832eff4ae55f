package sg40k.stargrunt.fire;

import sg40k.stargrunt.state.UnitState;

/**
 * Both sides after a fire action. The tests that follow are found by comparing the target with what it was.
 *
 * @param flame whether a flame weapon fired, and so may start a fire
 * @param emplacedDecoySpent whether an emplaced decoy diverted a missile
 */
public record Fired(UnitState firer, Target target, boolean flame, boolean emplacedDecoySpent) {}
