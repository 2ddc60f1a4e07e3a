package proofroom.core.evaluator.custom;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import proofroom.core.evaluator.Evaluator;
import proofroom.core.evaluator.EvaluatorType;
import proofroom.core.evaluator.Roles;
import proofroom.core.evaluator.Session;
import proofroom.core.evaluator.Workbench;
import proofroom.core.model.Access;
import proofroom.core.model.Digests;
import proofroom.core.model.SetupException;
import proofroom.core.settings.Settings;
import proofroom.core.system.process.Pace;
import proofroom.core.system.process.Program;

/**
 * The user's own check, as a Python function or a command.
 *
 * @param pinned whether the version would show a change to the code, so that verdicts may be cached
 */
public record CustomEvaluator(Program program, Roles roles, Pace pace, boolean pinned) implements Evaluator {
    public static final EvaluatorType TYPE = new EvaluatorType("custom", 1, CustomEvaluator::read);

    private static CustomEvaluator read(Settings settings) {
        Program program = Program.read(settings, Program.Purpose.EVALUATOR);
        List<String> sources =
                program.sourceFiles().stream().map(CustomEvaluator::digest).toList();
        settings.affects("sources", sources);
        boolean versioned = settings.get("version").text().optional().isPresent();
        Roles roles = settings.get("role").choice(Roles.class).orElse(Roles.ALL);
        return new CustomEvaluator(program, roles, Pace.read(settings), versioned || !sources.isEmpty());
    }

    private static String digest(Path source) {
        try {
            return Digests.ofBytes(Files.readAllBytes(source));
        } catch (IOException e) {
            throw new SetupException(source + " can't be read. Check that you may read it.", e);
        }
    }

    @Override
    public Session open(Workbench workbench) throws InterruptedException {
        return new CustomSession(this, program.start(pace, workbench.log()), workbench.media());
    }

    @Override
    public List<Access> access() {
        return List.of(program.access());
    }
}
