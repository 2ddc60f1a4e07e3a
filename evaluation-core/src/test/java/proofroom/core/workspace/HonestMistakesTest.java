package proofroom.core.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import proofroom.core.decision.Outcome;
import proofroom.core.model.MediaChangedException;
import proofroom.core.model.SetupException;
import proofroom.core.run.MediaAudit;

/** Random sequences of what users do, through one open project and through fresh ones. */
class HonestMistakesTest {
    private static final int SEEDS = Integer.getInteger("proofroom.seeds", 12);
    private static final int ROUNDS = 6;
    private static final int STEPS = 6;

    static IntStream seeds() {
        return IntStream.range(0, SEEDS);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void noRunThatBreaksARulePassesAndASoundOneDoes(int seed, @TempDir Path folder) throws Exception {
        Random random = new Random(31L * seed * seed + 1_000_003L * seed);
        EditedProject project = new EditedProject(folder, random);
        List<String> done = new ArrayList<>();
        try (Workspace kept = project.open()) {
            // Few runs would get as far as passing if mistakes only piled up, so each round starts from a sound
            // release.
            for (int round = 0; round < ROUNDS; round++) {
                project.bringUpToDate(kept);
                done.add("all put right");
                assertThat(passes(kept)).as("after %s", done).isTrue();
                for (int step = 0; step < STEPS; step++) {
                    try (Workspace fresh = project.open()) {
                        Supplier<Workspace> either =
                                () -> seed % 3 == 0 || (seed % 3 == 1 && random.nextBoolean()) ? kept : fresh;
                        done.add(project.step(either.get()));
                        if (random.nextBoolean()) {
                            done.add(project.followAdvice(either.get()));
                        }
                        if (passes(either.get())) {
                            assertThat(project.brokenRule())
                                    .as("after %s", done)
                                    .isEmpty();
                        }
                    }
                }
            }
        }
    }

    private static boolean passes(Workspace workspace) throws InterruptedException {
        try {
            return workspace
                            .decisions()
                            .gate(workspace.find("mine"), null, MediaAudit.Progress.NONE)
                            .outcome()
                    == Outcome.PASS;
        } catch (SetupException | MediaChangedException e) {
            return false;
        }
    }
}
