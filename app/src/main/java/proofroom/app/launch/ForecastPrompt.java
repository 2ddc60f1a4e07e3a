package proofroom.app.launch;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import proofroom.app.task.TaskRunner;
import proofroom.app.ui.Dialogs;
import proofroom.app.ui.Ui;
import proofroom.core.evaluator.judge.RubricJudge;
import proofroom.core.model.Run;
import proofroom.core.project.Project;
import proofroom.core.run.Forecast;
import proofroom.core.run.Forecaster;
import proofroom.core.workspace.Workspace;
import proofroom.viewer.Strings;

/** Before a run that would call a model, says how many calls and images it takes. */
final class ForecastPrompt {
    private static final Strings STRINGS = Strings.of(ForecastPrompt.class);

    private record Line(String system, Forecast forecast) {}

    private final Workspace workspace;
    private final TaskRunner tasks;

    ForecastPrompt(Workspace workspace, TaskRunner tasks) {
        this.workspace = workspace;
        this.tasks = tasks;
    }

    /** Calls {@code proceed}, now or later, unless the answer is no. */
    void check(RunRequest request, Runnable proceed) {
        Project setUp = workspace.project();
        if (setUp.evaluators().stream().noneMatch(configured -> configured.evaluator() instanceof RubricJudge)) {
            proceed.run();
            return;
        }
        tasks.runWithProgress(
                STRINGS.get("forecast.counting"), task -> count(workspace.forecaster(setUp), request), lines -> {
                    int calls = lines.stream()
                            .mapToInt(line -> line.forecast().calls())
                            .sum();
                    if (calls == 0) {
                        proceed.run();
                    } else {
                        Dialogs.ask(
                                STRINGS.get("forecast.header", calls),
                                table(lines),
                                STRINGS.get("forecast.go"),
                                proceed);
                    }
                });
    }

    private static List<Line> count(Forecaster forecaster, RunRequest request) throws InterruptedException {
        Run run = request.run();
        if (run != null) {
            return forecaster.ofEvaluating(run, !request.systems().isEmpty()).stream()
                    .map(forecast -> new Line(run.system(), forecast))
                    .toList();
        }
        List<Line> lines = new ArrayList<>();
        for (String system : request.systems()) {
            forecaster
                    .ofStarting(forecaster.project().system(system))
                    .forEach(forecast -> lines.add(new Line(system, forecast)));
        }
        return lines;
    }

    private static Node table(List<Line> lines) {
        GridPane grid = new GridPane(20, 6);
        grid.addRow(
                0,
                Stream.of("system", "criterion", "calls", "images", "cached")
                        .map(column ->
                                Ui.whole(STRINGS.get("forecast." + column), Styles.TEXT_MUTED, Styles.TEXT_SMALL))
                        .toArray(Node[]::new));
        for (Line line : lines) {
            Forecast forecast = line.forecast();
            grid.addRow(
                    grid.getRowCount(),
                    Ui.label(line.system()),
                    Ui.label(forecast.criterion()),
                    number(forecast.calls()),
                    number(forecast.images()),
                    number(forecast.cached()));
        }
        grid.getChildren().stream()
                .filter(cell -> GridPane.getColumnIndex(cell) >= 2)
                .forEach(cell -> GridPane.setHalignment(cell, HPos.RIGHT));
        ScrollPane scroll = Ui.scrolling(grid);
        scroll.setPrefViewportHeight(Math.min(320, 26 * (lines.size() + 1)));
        return new VBox(12, scroll, Ui.paragraph(STRINGS.get("forecast.note"), Styles.TEXT_MUTED, Styles.TEXT_SMALL));
    }

    private static Node number(@Nullable Integer count) {
        return Ui.whole(count == null ? STRINGS.get("forecast.unknown") : "%,d".formatted(count));
    }
}
