package proofroom.packaging.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import proofroom.core.model.Run;

/** A project with many runs against one with few, and one with many labels against one with none. */
record HistoryBench(Processes processes, int divisor) {
    static final int FEW_RUNS = 20;
    static final int MANY_RUNS = 200;
    static final double RUNS_TARGET = 1.3;

    private static final double LABELS_TARGET = 3;
    private static final int ITEMS = 1_000;
    private static final int SAMPLE = 200;
    private static final int LABELS = 50_000;
    private static final int ROUNDS = 5;

    /** Each run has its own output for one case in so many. The other outputs, and their labels, recur in every run. */
    private static final int CHANGES_ONE_IN = 10;

    void measure() throws IOException, InterruptedException {
        Corpus corpus = Corpus.small(processes.data(), ITEMS / divisor);
        runs(corpus);
        labels(corpus, LABELS / ITEMS, "over " + LABELS / ITEMS + " runs");
        labels(Corpus.small(processes.data(), LABELS / divisor), 1, "on one run");
    }

    private void runs(Corpus corpus) throws IOException, InterruptedException {
        AgedProject few = AgedProject.empty(corpus, "few-runs");
        few.labelSample(few.run(item -> 0), SAMPLE / divisor);
        addRuns(few, 1, FEW_RUNS);
        AgedProject many = few.copy("many-runs");
        addRuns(many, FEW_RUNS, MANY_RUNS);
        many.requireValidatedOn(SAMPLE / divisor);
        for (String command : List.of("gate", "show")) {
            compare(RUNS_TARGET, command, many, MANY_RUNS + " runs", few, FEW_RUNS + " runs");
        }
        processes.show(
                OpeningBench.class, few.folder().toString(), many.folder().toString());
    }

    private static void addRuns(AgedProject project, int from, int to) throws IOException, InterruptedException {
        for (int number = from; number < to; number++) {
            int run = number;
            project.run(item -> (item + run) % CHANGES_ONE_IN == 0 ? run : 0);
        }
    }

    private void labels(Corpus corpus, int runs, String where) throws IOException, InterruptedException {
        AgedProject none = AgedProject.empty(corpus, "no-labels");
        List<Run> made = new ArrayList<>();
        while (made.size() < runs) {
            made.add(none.run(item -> made.size()));
        }
        AgedProject labelled = none.copy("labels");
        labelled.labelWhole(made);
        labelled.requireValidatedOn(runs * corpus.size());
        compare(LABELS_TARGET, "gate", labelled, runs * corpus.size() + " labels " + where, none, "none");
    }

    private void compare(
            double target, String command, AgedProject much, String muchIs, AgedProject little, String littleIs)
            throws IOException, InterruptedException {
        Times muchTimes = new Times();
        Times littleTimes = new Times();
        for (int round = 0; round < ROUNDS; round++) {
            littleTimes.add(processes.secondsInSmallHeap(little.folder(), command, "a"));
            muchTimes.add(processes.secondsInSmallHeap(much.folder(), command, "a"));
        }
        Ratios.atMost(target, "`" + command + "`, " + muchIs, muchTimes.median(), littleIs, littleTimes.median());
    }
}
