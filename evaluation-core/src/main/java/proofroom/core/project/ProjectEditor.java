package proofroom.core.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import proofroom.core.evaluator.CriterionSettings;
import proofroom.core.model.Machine;
import proofroom.core.model.Message;
import proofroom.core.model.SetupException;
import proofroom.core.settings.SettingException;
import proofroom.core.settings.YamlEditor;
import proofroom.core.textfile.Names;
import proofroom.core.textfile.TextFile;

/**
 * Adds and changes evaluators in a project file, keeping its comments, layout and encoding. The file is replaced in one
 * step, and only by text that loads. Each call reads it anew, so edits made elsewhere meanwhile are kept.
 *
 * <p>A {@link SettingException} from here is about the evaluator that was given, and its path starts at that entry.
 */
public final class ProjectEditor {
    private static final String EVALUATORS = "evaluators";

    private final Path file;
    private final Machine machine;

    public ProjectEditor(Path folder, Machine machine) {
        this.file = Project.fileIn(folder);
        this.machine = machine;
    }

    /** An evaluator's keys as written, to be changed and given to {@link #replace}. */
    public ObjectNode evaluator(String criterion) {
        YamlEditor yaml = read();
        return (ObjectNode) yaml.values().at("/" + String.join("/", pathOf(yaml, criterion)));
    }

    /** Adds an evaluator after the others, and returns the project as it now is. */
    public Project add(ObjectNode evaluator) {
        return save(edited(null, evaluator));
    }

    /** Gives a criterion's evaluator these keys and no others, and returns the project as it now is. */
    public Project replace(String criterion, ObjectNode evaluator) {
        return save(edited(criterion, evaluator));
    }

    /**
     * The project as it would be, with nothing written.
     *
     * @param criterion the one to replace, or null to add
     */
    public Project preview(@Nullable String criterion, ObjectNode evaluator) {
        return edited(criterion, evaluator).project();
    }

    /** The file's new text, which is known to load. */
    private record Edited(String text, Project project) {}

    private Edited edited(@Nullable String criterion, ObjectNode evaluator) {
        YamlEditor yaml = read();
        int position;
        if (criterion == null) {
            yaml.append(EVALUATORS, evaluator);
            position = yaml.values().path(EVALUATORS).size() - 1;
        } else {
            List<String> path = pathOf(yaml, criterion);
            yaml.update(path, evaluator);
            position = path.size() == 1 ? 0 : Integer.parseInt(path.get(1));
        }
        try {
            return new Edited(yaml.text(), Project.parse(file, yaml.text(), machine));
        } catch (SettingException e) {
            throw e.within(List.of(EVALUATORS, String.valueOf(position)));
        }
    }

    private YamlEditor read() {
        return new YamlEditor(file, TextFile.read(file));
    }

    private List<String> pathOf(YamlEditor yaml, String criterion) {
        JsonNode evaluators = yaml.values().path(EVALUATORS);
        Predicate<JsonNode> wanted = entry ->
                Names.tidy(entry.path(CriterionSettings.NAME.key()).asText()).equals(criterion);
        if (wanted.test(evaluators)) {
            return List.of(EVALUATORS);
        }
        return IntStream.range(0, evaluators.size())
                .filter(i -> wanted.test(evaluators.path(i)))
                .mapToObj(i -> List.of(EVALUATORS, String.valueOf(i)))
                .findFirst()
                .orElseThrow(() -> new SetupException(
                        Message.of("%s no longer has a criterion `%s`. Add it again.", file.getFileName(), criterion)));
    }

    private Project save(Edited edited) {
        try {
            write(file.toRealPath(), edited.text());
        } catch (IOException e) {
            throw new SetupException(
                    Message.of("%s can't be saved (%s). Check that you may write to it and to its folder.", file, e),
                    e);
        }
        return edited.project();
    }

    private static void write(Path target, String text) throws IOException {
        byte[] bytes = encodedLike(Files.readAllBytes(target), text);
        Path draft = target.resolveSibling("." + target.getFileName() + "." + UUID.randomUUID());
        try {
            // The copy brings the file's permissions along, and a read-only one refuses to be written.
            Files.copy(target, draft, StandardCopyOption.COPY_ATTRIBUTES);
            Files.write(draft, bytes, StandardOpenOption.TRUNCATE_EXISTING, StandardOpenOption.SYNC);
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static byte[] encodedLike(byte[] original, String text) {
        String mark = "\uFEFF";
        return Stream.of(UTF_8, StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE)
                .filter(charset -> new String(original, charset).startsWith(mark))
                .map(charset -> (mark + text).getBytes(charset))
                .findFirst()
                .orElseGet(() -> text.getBytes(UTF_8));
    }
}
