package proofroom.core.label;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import proofroom.core.model.Answer;
import proofroom.core.model.Case;
import proofroom.core.model.Criterion;
import proofroom.core.model.Data;
import proofroom.core.model.Item;
import proofroom.core.model.Label;
import proofroom.core.model.Output;
import proofroom.core.model.Question;
import proofroom.core.store.Store;

class KilledWhileSavingTest {
    private static final int KILLS = 50;

    @TempDir
    Path folder;

    /** Saves labels until it is killed, and prints each one's id once it is saved. */
    static final class Labeller {
        private Labeller() {}

        public static void main(String[] args) {
            var criterion = new Criterion(
                    "good", "t", "v", Criterion.Decider.PEOPLE, Question.NONE, Criterion.Validation.DEFAULT);
            List<Item> items = IntStream.range(0, 1_000)
                    .mapToObj(n -> new Item(Case.of("c" + n), null, Output.of(Data.EMPTY, List.of()), "d" + n))
                    .toList();
            try (Store store = Store.open(Path.of(args[0]))) {
                Sitting sitting =
                        new Sitting(store, criterion, "first", items, new Sitting.Manner(true, false, label -> true));
                for (int n = 0; !System.out.checkError(); n++) {
                    System.out.println(sitting.answer(n % items.size(), Answer.PASS, "", false)
                            .id());
                }
            }
        }
    }

    @Test
    void losesNoLabelThatWasAcknowledged() throws Exception {
        Store.open(folder).close();
        List<Callable<List<String>>> lives = new Random(6)
                .ints(KILLS, 0, 30_000)
                .<Callable<List<String>>>mapToObj(micros -> () -> killAfter(micros))
                .toList();
        List<String> acknowledged = new ArrayList<>();
        // Two at a time, so that one is also killed while the other waits to write.
        ExecutorService two = Executors.newFixedThreadPool(2);
        try {
            for (Future<List<String>> life : two.invokeAll(lives)) {
                acknowledged.addAll(life.get());
            }
        } finally {
            two.shutdownNow();
        }
        try (Store store = Store.open(folder)) {
            Set<String> kept = store.labels().all().stream().map(Label::id).collect(toSet());
            assertThat(acknowledged).hasSizeGreaterThan(KILLS).allMatch(kept::contains);
        }
    }

    private List<String> killAfter(int micros) throws IOException, InterruptedException {
        Process child = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-XX:-UsePerfData",
                        "-Djava.io.tmpdir=" + Files.createTempDirectory(folder, "native"),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Labeller.class.getName(),
                        folder.toString())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try (BufferedReader said = child.inputReader(UTF_8)) {
            List<String> ids = new ArrayList<>(List.of(requireNonNull(said.readLine(), "The child saved nothing")));
            LockSupport.parkNanos(micros * 1_000L);
            // Unlike the process's own method, the handle's leaves the pipe open for what was said last.
            child.toHandle().destroyForcibly();
            child.waitFor();
            said.lines().forEach(ids::add);
            return ids;
        } finally {
            child.destroyForcibly();
        }
    }
}
