package sg40k.lists.muster;

import java.util.List;
import sg40k.wh40k.Kit;

/**
 * Kit as a list gives it to several figures or vehicles.
 *
 * @param kit what one carrier gets
 * @param carriers how many get it; only for {@link Share#COUNTED}
 * @param companions what goes to the same carriers, as a storm shield with a thunder hammer
 */
public record Item(Kit kit, Share share, int carriers, List<Kit> companions) {
    public enum Share {
        /** "All with", "for the squad", or a figure's own. */
        EACH,
        /** What a roster's squad comes with. A leader who comes with a firearm of their own takes no weapons of it. */
        STANDARD,
        COUNTED,
        /** Named once, with no number: for everyone or for one, by what kind of thing it is. */
        UNSTATED
    }

    public Item {
        companions = List.copyOf(companions);
    }

    public static Item each(Kit kit) {
        return new Item(kit, Share.EACH, 0, List.of());
    }

    public static Item standard(Kit kit) {
        return new Item(kit, Share.STANDARD, 0, List.of());
    }

    public static Item counted(Kit kit, int carriers) {
        return new Item(kit, Share.COUNTED, carriers, List.of());
    }

    public static Item unstated(Kit kit) {
        return new Item(kit, Share.UNSTATED, 0, List.of());
    }

    public Item with(List<Kit> others) {
        return new Item(kit, share, carriers, others);
    }

    String name() {
        return kit.item().name();
    }
}
