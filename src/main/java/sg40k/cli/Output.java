package sg40k.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import sg40k.explain.Refusal;
import sg40k.explain.Words;

/** The options {@code --format} and {@code -o}: {@code @Mixin final Output output = new Output(console, TEXT, JSON)}. */
final class Output {
    enum Format {
        TEXT("txt", "text"),
        JSON("json", "jsonl"),
        CSV("csv"),
        HTML("html", "htm"),
        SVG("svg"),
        YAML("yaml", "yml"),
        PDF("pdf");

        @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable
        private final List<String> extensions;

        Format(String... extensions) {
            this.extensions = List.of(extensions);
        }

        String words() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private final Console console;
    private final List<Format> formats;
    private final OptionSpec formatOption;

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command = CommandSpec.create();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Write to this file. Where there are several formats, its extension picks one.")
    private @Nullable Path file;

    /** @param formats those that the command has, the default first */
    Output(Console console, Format... formats) {
        this.console = console;
        this.formats = List.of(formats);
        formatOption = OptionSpec.builder("--format")
                .type(String.class)
                .paramLabel("FORMAT")
                .completionCandidates(names())
                .hidden(formats.length == 1)
                .description(Words.any(names()) + " (default: " + formats[0].words() + ").")
                .build();
    }

    @Spec
    void offerFormats(CommandSpec mixin) {
        mixin.addOption(formatOption);
    }

    /** The format asked for. Call it before any slow work: it also refuses a call that could not be answered. */
    Format format() {
        Optional<String> named = Optional.ofNullable(formatOption.getValue());
        Format format = named.map(this::named).or(this::byExtension).orElse(formats.get(0));
        if (format == Format.PDF && target().isEmpty() && isTerminal()) {
            throw wrongCall("A PDF cannot be shown in a terminal. Name a file for it: -o sheets.pdf");
        }
        target().ifPresent(this::spareTheInput);
        return format;
    }

    void write(String text) {
        write(text.getBytes(StandardCharsets.UTF_8));
    }

    void write(byte[] content) {
        send(out -> out.write(content));
    }

    /** Writes each line as it comes, so that a long result is never held whole. */
    void writeLines(Stream<String> lines) {
        send(out -> {
            for (Iterator<String> each = lines.iterator(); each.hasNext(); ) {
                out.write((each.next() + "\n").getBytes(StandardCharsets.UTF_8));
            }
        });
    }

    private void send(WholeFile.Content content) {
        Optional<Path> target = target();
        if (target.isPresent()) {
            spareTheInput(target.get());
            WholeFile.write(target.get(), content);
            return;
        }
        try {
            console.out().flush();
            content.sendTo(console.bytes());
        } catch (IOException closed) {
            throw new UncheckedIOException(closed);
        }
    }

    private Optional<Path> target() {
        return Optional.ofNullable(file).filter(path -> !path.toString().equals("-"));
    }

    private Format named(String name) {
        return formats.stream()
                .filter(format -> format.words().equalsIgnoreCase(name) || format.extensions.contains(name))
                .findFirst()
                .orElseThrow(
                        () -> wrongCall("There is no format '" + name + "' here. Choose " + Words.any(names()) + "."));
    }

    private Optional<Format> byExtension() {
        String name = target().map(Path::getFileName).map(Path::toString).orElse("");
        if (name.lastIndexOf('.') < 1) {
            return Optional.empty();
        }
        String extension = name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        Optional<Format> format = Arrays.stream(Format.values())
                .filter(any -> any.extensions.contains(extension) && formats.contains(any))
                .findFirst();
        if (format.isEmpty() && formats.size() > 1) {
            List<String> endings =
                    formats.stream().map(any -> "." + any.extensions.get(0)).toList();
            throw wrongCall("The format of '" + name + "' cannot be told from its name. End it in " + Words.any(endings)
                    + ", or add --format.");
        }
        return format;
    }

    /** Any other argument may name an input, alone or as LIST:UNIT. */
    private void spareTheInput(Path target) {
        for (ArgSpec argument : command.args()) {
            if (argument instanceof OptionSpec option && option.longestName().equals("--output")) {
                continue;
            }
            if (argument.originalStringValues().stream()
                    .anyMatch(typed -> isSameFile(NamedUnit.of(typed).list(), target))) {
                throw Refusal.of(
                        target.toString(),
                        "this is one of the files being read, so it was left as it is. Give -o another name.");
            }
        }
    }

    private static boolean isSameFile(String typed, Path target) {
        try {
            return Files.isRegularFile(target) && Files.isSameFile(Path.of(typed), target);
        } catch (IOException | InvalidPathException notAFile) {
            return false;
        }
    }

    private boolean isTerminal() {
        return console.bytes().equals(System.out) && Terminal.showsOutput();
    }

    private List<String> names() {
        return formats.stream().map(Format::words).toList();
    }

    ParameterException wrongCall(String message) {
        return new ParameterException(command.commandLine(), message);
    }
}
