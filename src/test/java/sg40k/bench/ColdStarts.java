package sg40k.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sg40k.explain.Resources;

/** Times whole commands from cold, each against an empty Java program that is run in turn with it. */
final class ColdStarts {
    private static final int ROUNDS = 11;
    /** A long run is made in every fourth round only. */
    private static final int LONG_RUN_EVERY = 4;

    private static final Path WORK = Path.of("target/bench");

    /** The yardstick. */
    public static final class Empty {
        private Empty() {}

        public static void main(String[] args) {}
    }

    private ColdStarts() {}

    /** @param roster a BattleScribe .ros of about 1,500 points; without one, our own patrol twice over */
    static void run(Optional<Path> roster) throws Exception {
        Files.createDirectories(WORK);
        String xml =
                roster.isPresent() ? Files.readString(roster.get()) : times(2, Resources.text("sg40k/cli/warm-up.ros"));
        String army = write("army.ros", xml);
        System.out.println(
                "Roster: " + roster.map(path -> path.getFileName().toString()).orElse("generated") + ", "
                        + xml.length() / 1000 + " kB");

        double once = time("convert a roster to text", "12x", 0, "convert", army);
        time("convert a roster to JSON", "12x", 0, "convert", army, "--format", "json");
        time("convert a typed list to text", "12x", 0, "convert", "examples/ultramarines.txt");
        time("convert a forum post to text", "12x", 0, "convert", "examples/space-wolves-forum-post.txt");
        time("convert a later edition's roster of 350 kB", "15x", 0, "convert", write("later.json", laterRoster()));
        double tenfold = time("convert ten times the units", "", 0, "convert", write("large.ros", times(10, xml)));
        Timings.report("  against once", "%.1fx".formatted(tenfold / once), "10x");
        time(
                "convert a roster to PDF",
                "60x",
                0,
                "convert",
                army,
                "-o",
                WORK.resolve("army.pdf").toString());
        time("match-up of two 1,500-point armies", "25x", 0, "odds", "matchup", army, "examples/orks.txt");
        String thirty = write("thirty.txt", thirtyUnits());
        time("trim 30 units", "25x", 0, "fit", thirty, "--allowance", "1500");
        time(
                "trim 30 units in Stargrunt points",
                "25x",
                0,
                "fit",
                thirty,
                "--allowance",
                "1000",
                "--scale",
                "stargrunt");
        time(
                "answer a line of 1 MB",
                "2 s",
                1,
                "convert",
                write("line.txt", "10 tactical marines with a flamer, ".repeat(30_000)));
        String chatter = IntStream.range(0, 20_000)
                .mapToObj(line ->
                        line % 20 == 0 ? "5 terminators" : "- wibbel gun" + Integer.toString(line, 36) + " of doom")
                .collect(Collectors.joining("\n"));
        time("answer a file of 20,000 lines", "2 s", 1, "convert", write("lines.txt", chatter));
        String squad =
                "Tactical Squad\n  1 Sergeant: chainsword\n  8 Space Marine\n  1 Space Marine: missile launcher\n";
        time("convert 2,000 squads, the most allowed", "", 0, "convert", write("most.txt", squad.repeat(2_000)));
        battles();
    }

    private static void battles() throws Exception {
        String one = "examples/ultramarines.txt";
        String two = "examples/orks.txt";
        inSmallHeap("simulate 1,000 battles", "150x", "simulate", one, two);
        inSmallHeap("even two armies that are near even", "500x", "even", one, two, "--seed", "1");
        inSmallHeap(
                "even two that are far apart",
                "500x",
                "even",
                "examples/imperial-guard.txt",
                "examples/tyranids.txt",
                "--seed",
                "1");
        inSmallHeap(
                "tonight's pack",
                "500x",
                "tonight",
                one,
                two,
                "--seed",
                "1",
                "-o",
                WORK.resolve("tonight.pdf").toString());
    }

    /** The Guard example's ten units, with the Eldar's eleven and the Chaos nine as allies. */
    private static String thirtyUnits() throws IOException {
        String allies =
                Files.readString(Path.of("examples/eldar.txt")) + Files.readString(Path.of("examples/chaos.txt"));
        return Files.readString(Path.of("examples/imperial-guard.txt")).replace("Platoon: Red Platoon", "")
                + allies.replaceAll("(?m)^(Army:| +Army leader).*$", "").replace("Faction:", "Allies:");
    }

    /** The roster with its units so many times over. */
    private static String times(int times, String xml) {
        int start = xml.indexOf("<selections>") + "<selections>".length();
        int end = xml.lastIndexOf("</selections>");
        return xml.substring(0, start) + xml.substring(start, end).repeat(times) + xml.substring(end);
    }

    /** Real ones of this size have about 21 units, and the rest is rule text. */
    private static String laterRoster() {
        String json = Resources.text("sg40k/cli/warm-up-later.json");
        int start = json.indexOf("{\"name\": \"Battle Size\"");
        int end = json.lastIndexOf("]}]}}");
        String entries = json.substring(start, end).replace("a warm feeling", "a warm feeling ".repeat(3_200));
        return json.substring(0, start) + String.join(",", Collections.nCopies(7, entries)) + json.substring(end);
    }

    private static String write(String name, String text) throws IOException {
        return Files.writeString(WORK.resolve(name), text).toString();
    }

    private static double time(String what, String target, int worstExit, String... args) throws Exception {
        return time(1, Map.of(), what, target, worstExit, args);
    }

    private static void inSmallHeap(String what, String target, String... args) throws Exception {
        time(LONG_RUN_EVERY, Map.of("JAVA_OPTS", "-Xmx256m"), what + " in 256 MB", target, 0, args);
    }

    private static double time(
            int every, Map<String, String> environment, String what, String target, int worstExit, String... args)
            throws Exception {
        List<String> command =
                Stream.concat(Stream.of("./sg40k"), Arrays.stream(args)).toList();
        List<String> empty = List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                "target/bench-classes",
                Empty.class.getName());
        List<Double> ours = new ArrayList<>();
        List<Double> yardstick = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            yardstick.add(Timings.of(() -> start(empty, Map.of(), 0)));
            if (round % every == 0) {
                ours.add(Timings.of(() -> start(command, environment, worstExit)));
            }
        }
        double median = new Timings(ours).median();
        double base = new Timings(yardstick).median();
        Timings.report(what, "%.0f ms = %.1fx %.0f ms".formatted(median, median / base, base), target);
        return median;
    }

    private static int start(List<String> command, Map<String, String> environment, int worstExit)
            throws IOException, InterruptedException {
        ProcessBuilder process = new ProcessBuilder(command);
        process.environment().putAll(environment);
        int exit = process.redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start()
                .waitFor();
        if (exit > worstExit) {
            throw new IllegalStateException(String.join(" ", command) + " ended with " + exit);
        }
        return exit;
    }
}
