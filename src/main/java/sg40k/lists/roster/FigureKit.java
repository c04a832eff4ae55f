package sg40k.lists.roster;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import sg40k.explain.Notice;
import sg40k.lists.muster.Gear;
import sg40k.lists.muster.Item;
import sg40k.lists.muster.Part;
import sg40k.wh40k.Group;
import sg40k.wh40k.Kit;
import sg40k.wh40k.Weapon;

/** Reads the kit that a roster gives to one kind of figure. */
record FigureKit(Setting setting, Roles roles, KitReader kit) {
    /** What costs nothing is standard kit, which a weapon dealt to the figure may replace. */
    Part equipped(Group figure, Who who, List<Kit> usual) {
        int count = who.outer().number();
        List<Kit> standard = new ArrayList<>();
        List<Item> given = new ArrayList<>();
        for (Selection self : who.selves()) {
            standard.addAll(kit.carried(self));
            for (Selection child : roles.under(self, Roles.Role.KIT)) {
                for (Kit one : kit.read(child)) {
                    if (child.number() % count != 0) {
                        given.add(Item.counted(one, child.number()));
                    } else if (child.points().signum() == 0
                            && !Gear.isSuit(one)
                            && !Gear.is(one, Weapon.Kind.AMMUNITION)) {
                        standard.add(forEach(one, child, count));
                    } else {
                        given.add(Item.each(forEach(one, child, count)));
                    }
                }
            }
            roles.under(self, Roles.Role.MOUNT)
                    .forEach(mount -> kit.ofMount(mount).forEach(one -> given.add(Item.each(one))));
        }
        if (setting.namesOnly) {
            List<Kit> listed = Stream.concat(standard.stream(), given.stream().map(Item::kit))
                    .toList();
            standard.addAll(new Unsaid(setting, listed).of(usual));
        }
        return Part.of(count, figure.carrying(Gear.added(standard)))
                .given(given)
                .otherwise(usual);
    }

    private Kit forEach(Kit one, Selection selection, int figures) {
        int each = selection.number() / figures;
        if (each > 2 && Gear.is(one, Weapon.Kind.BASIC)) {
            setting.once(
                    Notice.info(setting.root.name() + ": the roster gives each figure " + each + " of the "
                            + one.item().name() + "; it is taken as one"),
                    selection);
            return one;
        }
        return Gear.multiplied(one, each);
    }
}
