package proofroom.packaging.bench;

import java.io.IOException;
import java.nio.file.Path;

/** Opens Review until all of the newest run is read. The arguments are a project with few runs and one with many. */
public final class OpeningBench {
    private static final int WARM_UP_ROUNDS = 3;
    private static final int ROUNDS = 9;

    private OpeningBench() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        DrivenWindow.drive(driven -> {
            Times few = new Times();
            Times many = new Times();
            for (int round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
                double fewSeconds = driven.openReview(Path.of(args[0])).allRows();
                double manySeconds = driven.openReview(Path.of(args[1])).allRows();
                if (round >= 0) {
                    few.add(fewSeconds);
                    many.add(manySeconds);
                }
            }
            Ratios.atMost(
                    HistoryBench.RUNS_TARGET,
                    "Opening Review, " + HistoryBench.MANY_RUNS + " runs",
                    many.median(),
                    HistoryBench.FEW_RUNS + " runs",
                    few.median());
        });
    }
}
