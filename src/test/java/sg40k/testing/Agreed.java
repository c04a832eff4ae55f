package sg40k.testing;

import java.util.List;
import sg40k.scenario.Both;
import sg40k.scenario.Scale;
import sg40k.scenario.Setup;
import sg40k.scenario.Size;
import sg40k.stargrunt.HouseRule;
import sg40k.stargrunt.HouseRules;

/** What players agree before a game, in short. */
public final class Agreed {
    private Agreed() {}

    /** With the usual sectors and no handicap. */
    public static Setup setup(Size size, Scale scale) {
        return new Setup(size, scale, size.sectors(), new Both<>(0, 0));
    }

    public static HouseRules rules(HouseRule... on) {
        return new HouseRules(List.of(on));
    }
}
