package sg40k.stargrunt.command;

import java.util.Optional;
import sg40k.stargrunt.Command;

/** Who answers to whom. Units are named by their ids. */
public record Chain(Command command) {
    private static final int SQUAD = 0;
    private static final int PLATOON = 1;
    private static final int COMPANY = 2;

    public boolean commands(String superior, String unit) {
        return !superior.equals(unit)
                && (isCommander(superior)
                        || (!isCommander(unit)
                                && command.platoons().stream()
                                        .anyMatch(platoon -> platoon.leader().equals(Optional.of(superior))
                                                && platoon.units().contains(unit))));
    }

    /** 0 for a squad, 1 for a platoon's leader, 2 for a company's. */
    public int rank(String unit) {
        if (isCommander(unit)) {
            return top();
        }
        return command.platoons().stream().anyMatch(platoon -> platoon.leader().equals(Optional.of(unit)))
                ? PLATOON
                : SQUAD;
    }

    /** The command levels that a message between these two passes over. */
    public int levelsSkipped(String one, String other) {
        return Math.max(0, Math.abs(station(one) - station(other)) - 1);
    }

    /** The levels that this unit passes over to reach support, which is one level above the force. */
    public int levelsSkippedToSupport(String unit) {
        return top() - station(unit);
    }

    // Company-level forces answer straight to the company commander, as a platoon's leader does.
    private int station(String unit) {
        return command.companyLevel().contains(unit) ? Math.max(rank(unit), top() - 1) : rank(unit);
    }

    private int top() {
        return command.level().value() == Command.Level.COMPANY ? COMPANY : PLATOON;
    }

    private boolean isCommander(String unit) {
        return command.commander().equals(Optional.of(unit));
    }
}
