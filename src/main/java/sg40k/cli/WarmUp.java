package sg40k.cli;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import sg40k.explain.Resources;

/** Runs each command on each format once. The launcher records the classes that this loads in its archive. */
public final class WarmUp {
    private WarmUp() {}

    public static void main(String[] args) throws IOException {
        failures().forEach(System.err::println);
    }

    /** The calls that did not end well. */
    static List<String> failures() throws IOException {
        Path list = Files.createTempFile("sg40k", ".txt");
        try {
            Files.write(list, Resources.bytes("sg40k/examples/ultramarines.txt"));
            byte[] roster = Resources.bytes("sg40k/cli/warm-up.ros");
            Stream<String> readers = Stream.of(
                            roster,
                            zipped(roster),
                            Resources.bytes("sg40k/cli/warm-up.json"),
                            Resources.bytes("sg40k/cli/warm-up-later.json"),
                            Resources.bytes("sg40k/cli/warm-up.csv"),
                            Resources.bytes("sg40k/cli/warm-up.txt"),
                            Resources.bytes("sg40k/examples/imperial-guard.txt"),
                            Resources.bytes("sg40k/examples/space-wolves-forum-post.txt"))
                    .flatMap(input -> run("convert -", input, list));
            Stream<String> commands = Stream.of(
                            "--help",
                            "convert LIST --explain",
                            "convert LIST --format json",
                            "convert LIST --format pdf",
                            "list LIST",
                            "codex boltgun",
                            "build orks --points 500 --seed 1",
                            "odds matchup LIST LIST",
                            "odds fire --quality D8 --firepower D10 --range-die D6 --impact D10 --armour D6",
                            "scenario",
                            "simulate LIST LIST --battles 4",
                            "even --help",
                            "tonight --help",
                            "fit LIST --allowance 1000",
                            "fit LIST --allowance 375 --choice 1",
                            "fit LIST --allowance 600 --scale stargrunt",
                            "score --enemy-lost 1/2 --own-lost 1/2")
                    .flatMap(call -> run(call, new byte[0], list));
            return Stream.concat(readers, commands).toList();
        } finally {
            Files.delete(list);
        }
    }

    private static Stream<String> run(String call, byte[] input, Path list) {
        String[] args = Pattern.compile(" ")
                .splitAsStream(call)
                .map(word -> word.equals("LIST") ? list.toString() : word)
                .toArray(String[]::new);
        int exit = Cli.run(
                args,
                new ByteArrayInputStream(input),
                OutputStream.nullOutputStream(),
                OutputStream.nullOutputStream());
        return exit == 0 ? Stream.empty() : Stream.of(call);
    }

    private static byte[] zipped(byte[] roster) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.putNextEntry(new ZipEntry("warm-up.ros"));
            zip.write(roster);
        }
        return bytes.toByteArray();
    }
}
