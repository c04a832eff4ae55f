package sg40k.cli;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** An argument of the form LIST:UNIT. The unit is empty text if none is named. */
record NamedUnit(String list, String unit) {
    static NamedUnit of(String argument) {
        int end = endOfList(argument);
        return new NamedUnit(argument.substring(0, end), argument.substring(Math.min(argument.length(), end + 1)));
    }

    boolean hasFile() {
        return isFile(list);
    }

    /** Both a path and a unit's name may have colons, so the list is the longest start that is a file. */
    private static int endOfList(String argument) {
        if (argument.startsWith("-:")) {
            return 1;
        }
        for (int end = argument.length(); end > 0; end = argument.lastIndexOf(':', end - 1)) {
            if (isFile(argument.substring(0, end))) {
                return end;
            }
        }
        boolean drive = argument.matches("(?s)[A-Za-z]:[\\\\/].*");
        int colon = argument.indexOf(':', drive ? 2 : 1);
        return colon < 0 ? argument.length() : colon;
    }

    private static boolean isFile(String path) {
        try {
            return Files.exists(Path.of(path)) && !Files.isDirectory(Path.of(path));
        } catch (InvalidPathException notAPath) {
            return false;
        }
    }
}
