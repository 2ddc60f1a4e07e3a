package proofroom.core.evaluator.custom;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import proofroom.core.evaluator.EvaluationContext;
import proofroom.core.evaluator.Evaluator;
import proofroom.core.evaluator.EvaluatorType;
import proofroom.core.evaluator.Roles;
import proofroom.core.evaluator.Session;
import proofroom.core.media.FileDigests;
import proofroom.core.model.Access;
import proofroom.core.settings.Settings;
import proofroom.core.system.process.Program;
import proofroom.core.system.process.RequestLimits;

/**
 * The user's own check, as a Python function or a command.
 *
 * @param code its files, as they were when the version was taken
 * @param pinned whether the version would show a change to the code, so that verdicts may be cached
 */
public record CustomEvaluator(Program program, Roles roles, RequestLimits pace, CodeFiles code, boolean pinned)
        implements Evaluator {
    public static final EvaluatorType TYPE = new EvaluatorType("custom", 1, CustomEvaluator::read);

    private static CustomEvaluator read(Settings settings) {
        Program program = Program.read(settings, Program.Purpose.EVALUATOR);
        List<Path> imported = program.importedFiles();
        CodeFiles code = new CodeFiles(
                settings.folder(),
                Stream.concat(program.sourceFiles().stream(), imported.stream()).toList());
        settings.affects(
                "sources", program.sourceFiles().stream().map(code::digestOf).toList());
        if (!imported.isEmpty()) {
            settings.affects(
                    "modules",
                    imported.stream()
                            .map(file -> file.getFileName() + " " + code.digestOf(file))
                            .sorted()
                            .toList());
        }
        boolean versioned = settings.get("version").text().optional().isPresent();
        Roles roles = settings.get("role").choice(Roles.class).orElse(Roles.ALL);
        return new CustomEvaluator(program, roles, RequestLimits.read(settings), code, versioned || !code.isEmpty());
    }

    @Override
    public Session open(EvaluationContext context) throws InterruptedException {
        code.requireUnchanged();
        return new CustomSession(
                this,
                program.start(pace, context.log()),
                context.media(),
                new FileDigests(context.media().find("")));
    }

    @Override
    public List<Access> access() {
        return List.of(program.access());
    }
}
