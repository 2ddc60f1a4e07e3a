package proofroom.core.system.files;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import proofroom.core.model.Case;
import proofroom.core.model.Data;
import proofroom.core.model.MediaRecord.Role;
import proofroom.core.model.Message;
import proofroom.core.model.Verdict;
import proofroom.core.settings.Settings;
import proofroom.core.settings.YamlEntry;
import proofroom.core.system.Producer;
import proofroom.core.system.Reply;
import proofroom.core.system.SavedOutputs;
import proofroom.core.system.Source;
import proofroom.core.system.SourceContext;
import proofroom.core.system.SourceType;
import proofroom.core.textfile.Names;

/** The {@code files} source: outputs that were made already, found by their paths. */
public final class SavedFiles implements Source {
    public static final SourceType TYPE = new SourceType("files", SavedFiles::read);

    private final List<FilePattern> patterns;
    private final YamlEntry setting;

    private SavedFiles(List<FilePattern> patterns, YamlEntry setting) {
        this.patterns = patterns;
        this.setting = setting;
    }

    private static SavedFiles read(Settings settings) {
        YamlEntry files = settings.get("files");
        List<String> patterns = files.texts().required();
        for (String pattern : patterns) {
            FilePattern.problem(pattern).ifPresent(problem -> {
                throw files.mistake(problem);
            });
        }
        return new SavedFiles(patterns.stream().map(FilePattern::new).toList(), files);
    }

    @Override
    public Producer open(@Nullable List<Case> cases, SourceContext context) {
        if (cases != null && !patterns.stream().allMatch(FilePattern::hasId)) {
            throw setting.mistake(
                    Message.of("needs {id} where a file's name holds its case's id, as in outputs/{id}.png."));
        }
        Map<String, Case> known = cases == null ? null : cases.stream().collect(toMap(Case::id, c -> c));
        FileMatches matches = new FileMatches(context.projectFolder(), known == null ? null : known.keySet());
        patterns.forEach(matches::add);
        List<FileMatches.Group> groups = matches.groups();
        Message wanted = patterns.stream()
                .map(pattern -> Message.text(pattern.toString()))
                .reduce((one, other) -> Message.of("%s or %s", one, other))
                .orElse(Message.EMPTY);
        if (groups.isEmpty() && cases == null) {
            throw setting.mistake(Message.of(
                    "matches no file: there is nothing like %s in %s. Correct the pattern.",
                    wanted, context.projectFolder()));
        }
        if (groups.isEmpty()) {
            context.notes()
                    .accept(Message.of(
                            "No file matches %s for any case. Check the pattern against the files' names.", wanted));
        }
        if (!matches.unmatched().isEmpty()) {
            context.notes()
                    .accept(Message.of(
                            "Some files belong to no case, and were left out: %s.", Names.few(matches.unmatched())));
        }
        SavedOutputs saved = new SavedOutputs();
        if (known == null) {
            addByPrompt(groups, saved);
        } else {
            groups.forEach(group ->
                    saved.add(requireNonNull(known.get(group.id())), group.sample(), reply(group, Data.EMPTY)));
        }
        Reply absence =
                Reply.absent(Verdict.Cause.FILE_ABSENT, Message.of("No file matches %s for this item.", wanted));
        return saved.producer(cases, context.samples(), absence);
    }

    @Override
    public List<Path> savedFiles(Path projectFolder) {
        FileMatches matches = new FileMatches(projectFolder, null);
        patterns.forEach(matches::add);
        return matches.groups().stream()
                .flatMap(group -> group.files().stream())
                .distinct()
                .toList();
    }

    /** Files with the same prompt are samples of one case, which has the same id in every system. */
    private static void addByPrompt(List<FileMatches.Group> groups, SavedOutputs saved) {
        List<Optional<SavedPrompt>> prompts = groups.parallelStream()
                .map(group -> group.files().stream()
                        .map(SavedPrompt::of)
                        .flatMap(Optional::stream)
                        .findFirst())
                .toList();
        for (int i = 0; i < groups.size(); i++) {
            FileMatches.Group group = groups.get(i);
            SavedPrompt prompt = prompts.get(i).orElse(null);
            if (prompt == null) {
                saved.add(Case.of(group.id()), group.sample(), reply(group, Data.EMPTY));
            } else {
                String name = group.sample() == null ? group.id() : group.id() + " " + group.sample();
                saved.add(prompt.asCase(), name, reply(group, prompt.settings()));
            }
        }
    }

    private static Reply reply(FileMatches.Group group, Data metadata) {
        List<Reply.Attachment> files = group.files().stream()
                .map(file -> new Reply.Attachment(file, Role.OUTPUT, null))
                .toList();
        return new Reply(Data.EMPTY, files, metadata, null, null);
    }
}
