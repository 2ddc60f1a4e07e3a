package proofroom.core.system.process;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import proofroom.core.model.Access;
import proofroom.core.model.Json;
import proofroom.core.model.Message;
import proofroom.core.settings.Settings;
import proofroom.core.settings.YamlEntry;

/** A program with its arguments. No shell reads them. */
record CommandProgram(
        List<String> argv, Path folder, @Nullable Duration startup) implements Program {
    static final Pattern SCRIPT =
            Pattern.compile("(?i).+\\.(py|sh|bash|[cm]?js|ts|rb|pl|r|jl|lua|php|ps1|bat|cmd|java|jar|go|exe)");
    private static final Pattern PLAIN_WORD = Pattern.compile("[\\p{L}\\p{N}_./:=@%+,-]+");

    static CommandProgram read(Settings settings) {
        YamlEntry command = settings.entry(ProgramSettings.COMMAND);
        List<String> argv = settings.get(ProgramSettings.COMMAND);
        if (argv.isEmpty()
                || argv.get(0).isBlank()
                || (!command.isList() && argv.get(0).contains(" "))) {
            throw command.mistake(Message.of("must list the program and each argument, as in [python3, serve.py]."));
        }
        Duration startup = settings.find(ProgramSettings.STARTUP_TIMEOUT_S)
                .map(RequestLimits::seconds)
                .orElse(null);
        return new CommandProgram(argv, settings.folder(), startup);
    }

    /** A word as a person is shown it: quoted unless it is plain, so that no two commands look the same. */
    static String shown(String word) {
        return PLAIN_WORD.matcher(word).matches() ? word : Json.write(word);
    }

    @Override
    public Access access() {
        return new Access(
                Access.Kind.COMMAND, argv.stream().map(CommandProgram::shown).collect(joining(" ")), List.of());
    }

    /** Other files among the arguments may be ones that it writes. */
    @Override
    public List<Path> sourceFiles() {
        return argv.stream()
                .filter(word -> SCRIPT.matcher(word).matches() || (word.equals(argv.get(0)) && isOwnProgram(word)))
                .map(word -> new File(word).isAbsolute() ? new File(word) : new File(folder.toFile(), word))
                .filter(File::isFile)
                .map(File::toPath)
                .toList();
    }

    @Override
    public List<Path> importedFiles() {
        int option = argv.indexOf("-m") + 1;
        List<String> modules = option > 0 && option < argv.size() ? List.of(argv.get(option) + ".__main__") : List.of();
        return ScriptImports.of(folder, sourceFiles(), modules);
    }

    /** A link, such as a virtual environment's interpreter, leads to something that differs between machines. */
    private boolean isOwnProgram(String word) {
        File file = new File(folder.toFile(), word);
        return file.isFile() && !Files.isSymbolicLink(file.toPath());
    }

    @Override
    public ProcessPool start(RequestLimits limits, Consumer<String> log) throws InterruptedException {
        Message remedy =
                Message.of("Correct `command`: it starts with a program on the PATH, or an executable file as ./name.");
        return new ProcessPool(new Launch(access().target(), argv, folder, Map.of(), startup, remedy), limits, log);
    }
}
