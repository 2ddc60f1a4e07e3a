package proofroom.core.system.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the project's files that a script imports or starts, at any depth, by reading it. Nothing is run. */
final class ScriptImports {
    private static final long LARGEST_SCRIPT = 1 << 20;
    private static final Pattern COMMENT = Pattern.compile("(?m)^\\s*(#|//).*");
    private static final Pattern IMPORT = Pattern.compile(
            "(?mU)(?:^|[;:])\\h*(?:from\\h+([\\w.]+)\\h+)?import\\b\\h*(\\([^)]*\\)|(?:\\\\\\R|[^#;\\r\\n])+)");
    private static final Pattern IMPORT_CALL = Pattern.compile("(?U)(?:import_module|__import__)\\(\\s*[\"']([\\w.]+)");
    private static final Pattern SEARCH_PATH = Pattern.compile("sys\\.path\\b.*");
    private static final Pattern QUOTED = Pattern.compile("(?U)[\"']([\\w./-]+)[\"']");
    private static final Pattern WORD = Pattern.compile("(?U)[\\w./-]+");
    private static final Set<String> LIBRARIES = Set.of("site-packages", "node_modules");

    private final Path folder;
    private final Set<Path> roots = new LinkedHashSet<>();
    private final Set<Path> found = new TreeSet<>();

    private ScriptImports(Path folder) {
        this.folder = folder;
        roots.add(folder);
    }

    /**
     * @param modules Python modules that are imported besides the scripts
     * @return in a fixed order, without the scripts themselves and without empty files
     */
    static List<Path> of(Path folder, List<Path> scripts, List<String> modules) {
        ScriptImports imports = new ScriptImports(folder);
        List<Path> own = scripts.stream().map(Path::normalize).toList();
        own.forEach(script -> imports.roots.add(script.resolveSibling("")));
        modules.forEach(module -> imports.addModule(folder, module));
        own.forEach(imports::add);
        return imports.found.stream()
                .filter(file -> !own.contains(file) && file.toFile().length() > 0)
                .toList();
    }

    private void add(Path candidate) {
        Path file = candidate.normalize();
        boolean isOwn = isUnderARoot(file)
                && LIBRARIES.stream().noneMatch(folder.relativize(file).toString()::contains);
        if (isOwn
                && Files.isRegularFile(file)
                && found.add(file)
                && file.toFile().length() < LARGEST_SCRIPT) {
            String code = codeOf(file);
            if (file.toString().endsWith(".py")
                    || code.lines().findFirst().orElse("").matches("#!.*python.*")) {
                followPython(file, COMMENT.matcher(code).replaceAll(""));
            } else {
                followFileNames(file, COMMENT.matcher(code).replaceAll(""));
            }
        }
    }

    private void followPython(Path file, String code) {
        SEARCH_PATH
                .matcher(code)
                .results()
                .flatMap(line -> QUOTED.matcher(line.group()).results())
                .flatMap(name -> Stream.of(folder.resolve(name.group(1)), file.resolveSibling(name.group(1))))
                .map(Path::normalize)
                .filter(root -> root.startsWith(folder) && Files.isDirectory(root))
                .forEach(roots::add);
        IMPORT_CALL.matcher(code).results().forEach(call -> addImport(file, call.group(1)));
        IMPORT.matcher(code).results().forEach(statement -> {
            String from = statement.group(1);
            for (String name : statement.group(2).split(",", -1)) {
                String first = WORD.matcher(name)
                        .results()
                        .map(MatchResult::group)
                        .findFirst()
                        .orElse("");
                addImport(file, from == null ? first : from + (from.endsWith(".") ? "" : ".") + first);
            }
        });
    }

    /** Leading dots make a name relative to the importing file's package. */
    private void addImport(Path file, String name) {
        String module = name.replaceFirst("^\\.+", "");
        int dots = name.length() - module.length();
        List<Path> from = dots == 0 ? List.copyOf(roots) : List.of(file.resolveSibling("../".repeat(dots - 1)));
        from.forEach(root -> addModule(root, module));
    }

    /** Importing {@code a.b} runs {@code a} too, and {@code b} may be a module or only a name in {@code a}. */
    private void addModule(Path root, String module) {
        Path at = root;
        for (String part : module.split("\\.", -1)) {
            if (!part.matches("(?U)[\\w-]+")) {
                return;
            }
            add(at.resolve(part + ".py"));
            at = at.resolve(part);
            add(at.resolve("__init__.py"));
        }
    }

    /** Shells, JavaScript and most other languages name the file, though JavaScript may leave out its ending. */
    private void followFileNames(Path file, String code) {
        WORD.matcher(code)
                .results()
                .map(MatchResult::group)
                .flatMap(word -> word.startsWith(".")
                        ? Stream.of(word, word + ".js", word + ".ts", word + "/index.js")
                        : Stream.of(word.replaceFirst("^\\w*/", ""), word))
                .filter(name -> CommandProgram.SCRIPT.matcher(name).matches())
                .distinct()
                .flatMap(name -> Stream.of(folder.resolve(name), file.resolveSibling(name)))
                .map(Path::normalize)
                .filter(this::isUnderARoot)
                .filter(Files::isRegularFile)
                .forEach(started -> {
                    // Python looks for imports beside the script that it was started with.
                    roots.add(started.resolveSibling(""));
                    add(started);
                });
    }

    private boolean isUnderARoot(Path file) {
        return roots.stream().anyMatch(file::startsWith);
    }

    /** A file that can't be read is reported by whoever needs its digest. */
    private static String codeOf(Path file) {
        try {
            return new String(Files.readAllBytes(file), UTF_8);
        } catch (IOException e) {
            return "";
        }
    }
}
