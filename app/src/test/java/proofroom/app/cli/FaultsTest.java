package proofroom.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Real processes, signals and disks. */
@EnabledOnOs(OS.LINUX)
@Timeout(180)
class FaultsTest {
    private static final int CASES = 40;
    private static final int BEFORE_PAUSE = 15;

    @TempDir
    Path project;

    @TempDir
    Path scratch;

    @TempDir
    Path mount;

    @BeforeEach
    void writeProject() throws IOException {
        Files.write(
                project.resolve("cases.jsonl"),
                IntStream.range(0, CASES)
                        .mapToObj("{\"id\": \"c%02d\"}"::formatted)
                        .toList());
        // It notes each request, waits at one case while there is a file called `pause`, and passes the even cases.
        Files.writeString(project.resolve("system.sh"), """
                while read -r request; do
                    number=${request#*\\"c}
                    number=${number%%%%\\"*}
                    while [ "$number" = %d ] && [ -e pause ]; do sleep 0.05; done
                    echo "$number" >>"%s"
                    printf '{"output": {"text": "%%s", "padding": "%%20000s"}}\\n' "$number" ''
                done
                """.formatted(BEFORE_PAUSE, scratch.resolve("asked")));
        Files.writeString(project.resolve("proofroom.yaml"), """
                dataset: cases.jsonl
                systems:
                  s: {command: [sh, system.sh]}
                evaluators:
                  - {type: regex, criterion: even, output_field: text, pattern: "[02468]$"}
                """);
    }

    @Test
    void aKilledRunKeepsWhatItHadSavedAndResumesToTheSameResult() throws Exception {
        pausedRun().close();

        assertThat(status()).isEqualTo("interrupted");
        assertResumesWithoutAskingAgain();
    }

    @Test
    void ctrlCExitsWith130AndLeavesACancelledRun() throws Exception {
        try (Child child = pausedRun()) {
            new ProcessBuilder("sh", "-c", "kill -INT " + child.process().pid())
                    .start()
                    .waitFor();

            Invocation ended = child.ended();

            assertThat(ended.exitCode()).isEqualTo(130);
            assertThat(ended.err()).contains("Cancelled", "--resume").doesNotContain("Exception");
        }
        assertThat(status()).isEqualTo("cancelled");
        assertResumesWithoutAskingAgain();
    }

    @Test
    void aSecondProcessReadsAndLabelsARunThatItMayNotTakeOver() throws Exception {
        try (Child child = pausedRun()) {
            assertThat(status()).isEqualTo("running");
            assertThat(here("run", "--resume").err()).contains("being worked on elsewhere");
            assertThat(here(importing("first", BEFORE_PAUSE, "fine")).exitCode())
                    .isZero();
            Files.delete(project.resolve("pause"));
            assertThat(here("run").exitCode()).isZero();

            assertThat(child.ended().exitCode()).isZero();
        }
        assertThat(here("runs", "--json").json().findValuesAsText("status")).containsExactly("complete", "complete");
        assertThat(labelCount()).isEqualTo(BEFORE_PAUSE);
        assertStoreIsWhole();
    }

    @Test
    void aFullDiskStopsARunWhichResumesOnceThereIsRoom() throws Exception {
        here("run");
        JsonNode whole = items();
        try (Disk disk = Disk.at(mount)) {
            fill(disk, 300);

            assertSaysDiskIsFull(on(disk, "run"));

            disk.shell("rm \"$0/filler\" && rm -r \"$1/.proofroom\" && cp -r \"$0/.proofroom\" \"$1\"", project);
        }
        assertThat(status()).isIn("stopped", "interrupted");
        assertThat(here("run", "--resume").exitCode()).isZero();
        assertThat(items()).isEqualTo(whole);
        assertStoreIsWhole();
    }

    @Test
    void aFullDiskRefusesLabelsWholeAndTheEarlierOnesCanStillBeRead() throws Exception {
        here("run");
        here(importing("first", 5, "fine"));
        try (Disk disk = Disk.at(mount)) {
            fill(disk, 100);
            assertSaysDiskIsFull(on(disk, importing("second", CASES, "long ".repeat(2000))));

            disk.shell("cat /dev/zero >>\"$0/filler\"; true", project);
            Invocation exported =
                    on(disk, "labels", "export", scratch.resolve("out.csv").toString());

            assertThat(exported.out()).as(exported.err()).contains("Wrote 5 labels");
            disk.shell("rm -r \"$1/.proofroom\" && cp -r \"$0/.proofroom\" \"$1\"", project);
        }
        assertThat(labelCount()).isEqualTo(5);
        assertStoreIsWhole();
    }

    @Test
    void aReadOnlyFolderShowsEvenWhatAKilledRunSavedAndRefusesWork() throws Exception {
        pausedRun().close();
        try (Disk disk = Disk.at(mount)) {
            disk.shell("cp -r \"$1/.\" \"$0\" && mount -o remount,bind,ro \"$0\"", project);

            JsonNode shown = on(disk, "show", "s", "--json").json();
            Invocation refused = on(disk, "run");

            assertThat(shown.at("/run/status").asText()).as(shown.toString()).isEqualTo("interrupted");
            assertThat(untimed(shown.get("items"))).isEqualTo(items());
            assertThat(refused.exitCode()).isEqualTo(2);
            assertThat(refused.err()).contains("for viewing only");
        }
    }

    @Test
    void anUnexpectedErrorExitsWith70AndIsLogged() throws Exception {
        here("run");
        try (Connection store = connect();
                Statement statement = store.createStatement()) {
            statement.execute("DROP TABLE moved");
        }

        Invocation ended =
                Child.start(scratch, List.of(), project, "runs", "--json").ended();

        Path log = scratch.resolve("logs/proofroom.log");
        assertThat(ended.exitCode()).isEqualTo(70);
        assertThat(ended.json().get("error").asText()).contains(log.toString());
        assertThat(ended.err()).doesNotContain("\tat ");
        assertThat(log).content().contains("no such table", "\tat proofroom.");
    }

    @Test
    void aDatasetTooLargeForTheHeapIsNamedWithTheRemedy() throws Exception {
        String prompt = "x".repeat(1_000_000);
        Stream<String> rows = IntStream.range(0, Child.HEAP_MB / 2)
                .mapToObj(n -> "{\"id\": \"%d\", \"prompt\": \"한%s\"}".formatted(n, prompt));
        Files.write(project.resolve("cases.jsonl"), rows.toList());

        Invocation ended = Child.start(scratch, List.of(), project, "run").ended();

        assertThat(ended.exitCode()).isEqualTo(2);
        assertThat(ended.err()).contains("cases.jsonl needs more than", "JAVA_OPTS=-Xmx");
    }

    @Test
    void aLineOverTheLimitIsRefusedByItsNumber() throws IOException {
        String atLimit = "{\"id\": \"a\", \"p\": \"" + "x".repeat(10_000_000 - 20) + "\"}";
        Files.write(project.resolve("cases.jsonl"), List.of(atLimit, atLimit + " "));

        assertThat(here("run").err()).contains("cases.jsonl, line 2", "limit of 10 million characters");
    }

    /** A run in another process, which has saved some items and waits for the next. */
    private Child pausedRun() throws IOException, InterruptedException {
        Files.createFile(project.resolve("pause"));
        // A build that is started in the background inherits an ignored Ctrl+C.
        Child child = Child.start(scratch, List.of("env", "--default-signal=INT"), project, "run");
        while (judged() < BEFORE_PAUSE) {
            assertThat(child.process().isAlive())
                    .as(Files.readString(child.err()))
                    .isTrue();
            Thread.sleep(100);
        }
        return child;
    }

    private int judged() {
        JsonNode counts = here("show", "s", "--json").json().at("/criteria/even");
        return counts.path("pass").asInt() + counts.path("fail").asInt();
    }

    private void assertResumesWithoutAskingAgain() throws IOException, SQLException {
        assertThat(judged()).isEqualTo(BEFORE_PAUSE);
        Files.delete(project.resolve("pause"));
        assertThat(here("run", "--resume").exitCode()).isZero();
        assertThat(Files.readAllLines(scratch.resolve("asked"))).hasSize(CASES).doesNotHaveDuplicates();
        assertThat(status()).isEqualTo("complete");
        JsonNode resumed = items();
        here("run");
        assertThat(resumed).hasSize(CASES).isEqualTo(items());
        assertStoreIsWhole();
    }

    private static void assertSaysDiskIsFull(Invocation ended) {
        assertThat(ended.err()).contains("the disk is full").doesNotContain("Exception");
        assertThat(ended.exitCode()).isEqualTo(2);
    }

    private void assertStoreIsWhole() throws SQLException {
        try (Connection store = connect();
                Statement statement = store.createStatement();
                ResultSet answer = statement.executeQuery("PRAGMA integrity_check")) {
            assertThat(answer.getString(1)).isEqualTo("ok");
        }
    }

    /** Copies the project to the disk, and leaves this much room. */
    private void fill(Disk disk, int freeKilobytes) throws IOException, InterruptedException {
        disk.shell(
                "cp -r \"$1/.\" \"$0\"; cat /dev/zero >\"$0/filler\"; truncate -s -%dK \"$0/filler\""
                        .formatted(freeKilobytes),
                project);
    }

    private String[] importing(String author, int labels, String reason) throws IOException {
        Stream<String> rows =
                IntStream.range(0, labels).mapToObj(n -> "s,c%02d,even,pass,%s,%s".formatted(n, author, reason));
        Path file = Files.write(
                scratch.resolve("labels.csv"),
                Stream.concat(Stream.of("system,id,criterion,label,author,reason"), rows)
                        .toList());
        return new String[] {"labels", "import", file.toString(), "--source", "model"};
    }

    private int labelCount() {
        return here("labels", "export", scratch.resolve("out.csv").toString(), "--json")
                .json()
                .get("labels")
                .asInt();
    }

    private Connection connect() throws SQLException {
        return DriverManager.getConnection("jdbc:sqlite:" + project.resolve(".proofroom/store.db"));
    }

    private String status() {
        return here("show", "s", "--json").json().at("/run/status").asText();
    }

    private JsonNode items() {
        return untimed(here("show", "s", "--json").json().get("items"));
    }

    private static JsonNode untimed(JsonNode items) {
        items.forEach(item -> ((ObjectNode) item).remove("latency_s"));
        return items;
    }

    private Invocation here(String... args) {
        return Invocation.in(project, args);
    }

    private Invocation on(Disk disk, String... args) throws IOException, InterruptedException {
        return Child.start(scratch, disk.entrance(), disk.folder(), args).ended();
    }
}
