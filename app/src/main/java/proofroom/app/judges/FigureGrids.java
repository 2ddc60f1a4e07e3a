package proofroom.app.judges;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import proofroom.app.ui.Figures;
import proofroom.app.ui.RateBar;
import proofroom.app.ui.Ui;
import proofroom.core.label.JudgeValidation;
import proofroom.core.model.Digests;
import proofroom.core.statistics.Correlation;
import proofroom.core.statistics.Rate;
import proofroom.viewer.Hint;
import proofroom.viewer.Strings;

/** The figures of agreement, for one version or for several side by side. */
final class FigureGrids {
    private static final Strings STRINGS = Strings.of(FigureGrids.class);

    private FigureGrids() {}

    static Node of(JudgeValidation validation) {
        GridPane grid = new GridPane(12, 8);
        ColumnConstraints bar = new ColumnConstraints();
        bar.setHgrow(Priority.ALWAYS);
        ColumnConstraints share = new ColumnConstraints();
        share.setHalignment(HPos.RIGHT);
        grid.getColumnConstraints().addAll(new ColumnConstraints(), bar, share);
        rate(grid, "agreement", validation.rate());
        rate(grid, "false.pass", validation.agreement().falsePasses());
        rate(grid, "false.fail", validation.agreement().falseFailures());
        rate(grid, "between.people", validation.betweenPeople());

        FlowPane coefficients = new FlowPane(28, 8);
        coefficients.setPrefWrapLength(300);
        Correlation correlation = validation.correlation();
        coefficient(coefficients, "kappa", validation.agreement().kappa());
        coefficient(coefficients, "weighted.kappa", correlation.weightedKappa());
        coefficient(coefficients, "spearman", correlation.spearman());
        coefficient(coefficients, "kendall", correlation.kendall());
        return new VBox(12, grid, coefficients);
    }

    /** @param versions the present one first */
    static Node sideBySide(List<JudgeValidation> versions) {
        GridPane grid = new GridPane(24, 8);
        grid.addRow(
                0,
                Stream.of("column.version", "column.status", "agreement", "kappa", "false.pass", "false.fail")
                        .map(key -> Ui.label(STRINGS.get(key), "overline"))
                        .toArray(Node[]::new));
        for (JudgeValidation version : versions) {
            String name = Digests.brief(version.criterion().version());
            Double kappa = version.agreement().kappa();
            grid.addRow(
                    grid.getRowCount(),
                    grid.getRowCount() == 1
                            ? Ui.whole(STRINGS.get("version.now", name), Styles.TEXT_BOLD)
                            : Ui.whole(name),
                    StatusWords.badge(version),
                    brief(version.rate()),
                    Ui.whole(kappa == null ? "–" : STRINGS.get("coefficient", kappa)),
                    brief(version.agreement().falsePasses()),
                    brief(version.agreement().falseFailures()));
        }
        return grid;
    }

    private static void rate(GridPane grid, String key, Rate rate) {
        if (rate.value() != null) {
            RateBar bar = new RateBar(rate.value(), rate.interval());
            bar.setPrefWidth(80);
            grid.addRow(
                    grid.getRowCount(),
                    explained(Ui.whole(STRINGS.get(key)), key),
                    bar,
                    Ui.whole(Figures.percent(rate.value()), Styles.TEXT_BOLD),
                    Ui.whole(Figures.percents(rate.interval()), Styles.TEXT_MUTED),
                    Ui.whole(STRINGS.get("of", rate.items().pass(), rate.items().scored())));
        }
    }

    private static void coefficient(FlowPane all, String key, @Nullable Double value) {
        if (value != null) {
            all.getChildren()
                    .add(new VBox(
                            Ui.whole(STRINGS.get("coefficient", value), "figure"),
                            explained(Ui.whole(STRINGS.get(key), Styles.TEXT_MUTED), key)));
        }
    }

    private static Label brief(Rate rate) {
        return Ui.label(
                rate.value() == null
                        ? "–"
                        : STRINGS.get(
                                "brief",
                                Figures.percent(rate.value()),
                                rate.items().scored(),
                                Figures.percents(rate.interval())));
    }

    private static Label explained(Label name, String key) {
        Hint.give(name, STRINGS.get(key + ".why"));
        return name;
    }
}
