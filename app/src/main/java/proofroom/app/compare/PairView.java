package proofroom.app.compare;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import proofroom.app.task.TaskRunner;
import proofroom.app.task.TaskSlot;
import proofroom.app.ui.CaseFacts;
import proofroom.app.ui.ItemMedia;
import proofroom.app.ui.StatusIcon;
import proofroom.app.ui.Ui;
import proofroom.core.decision.CasePair;
import proofroom.core.decision.Comparison;
import proofroom.core.decision.ItemPair;
import proofroom.core.model.Case;
import proofroom.core.model.Criterion;
import proofroom.core.model.MediaRecord;
import proofroom.core.model.Result;
import proofroom.core.model.Run;
import proofroom.core.model.Verdict;
import proofroom.core.project.AcceptRules;
import proofroom.core.workspace.Workspace;
import proofroom.viewer.CaptionedFile;
import proofroom.viewer.ComparePane;
import proofroom.viewer.MediaLibrary;
import proofroom.viewer.Strings;

/** One case in both runs: the two outputs against each other, and beside them both sets of verdicts. */
final class PairView extends BorderPane {
    private static final Strings STRINGS = Strings.of(PairView.class);

    private final Workspace workspace;
    private final ComparePane media;
    private final VBox panel = Ui.styled(new VBox(), "item-panel");
    private final TaskSlot reading;
    private @Nullable Shown shown;

    private record Shown(Run baseline, Result before, Run candidate, Result now, boolean alike) {}

    PairView(Workspace workspace, MediaLibrary library, TaskRunner tasks) {
        this.workspace = workspace;
        reading = tasks.newSlot();
        media = new ComparePane(library);
        media.setMinWidth(0);
        ScrollPane side = Ui.scrolling(panel);
        side.setPrefWidth(310);
        setRight(side);
    }

    ComparePane media() {
        return media;
    }

    /** @param sample which of the case's pairs of items, counted round */
    void show(Comparison comparison, CasePair pair, int sample) {
        Run baseline = comparison.baseline().run();
        Run candidate = comparison.candidate().run();
        int samples = pair.items().size();
        ItemPair items = pair.items().get(sample % samples);
        reading.run(
                () -> new Shown(
                        baseline,
                        read(baseline, items.baseline()),
                        candidate,
                        read(candidate, items.candidate()),
                        items.alike()),
                read -> {
                    if (!read.equals(shown)) {
                        shown = read;
                        showMedia(read);
                        panel.getChildren()
                                .setAll(
                                        Ui.paragraph(read.now().item().name(), Styles.TITLE_4),
                                        verdicts(read),
                                        facts(read));
                        if (!read.alike()) {
                            panel.getChildren()
                                    .add(
                                            1,
                                            Ui.banner(
                                                    Styles.WARNING,
                                                    STRINGS.get("unlike", name(read.before()), name(read.now()))));
                        }
                        if (samples > 1) {
                            panel.getChildren()
                                    .add(
                                            1,
                                            Ui.button(
                                                    STRINGS.get("sample", sample % samples + 1, samples),
                                                    Feather.SKIP_FORWARD,
                                                    () -> show(comparison, pair, sample + 1)));
                        }
                    }
                });
    }

    void clear() {
        reading.cancel();
        shown = null;
        media.clear();
        panel.getChildren().clear();
    }

    private static String name(Result result) {
        return ItemPair.nameOf(result.item().allMetadata(), result.item().sample())
                .orElse("–");
    }

    private Result read(Run run, int position) {
        return workspace.results(run, position, position + 1).get(0);
    }

    private void showMedia(Shown read) {
        CaptionedFile before = exhibit("baseline.named", read.baseline(), read.before());
        CaptionedFile now = exhibit("candidate.named", read.candidate(), read.now());
        media.show(before, now);
        setCenter(
                before == null && now == null
                        ? Ui.placeholder(Feather.ALIGN_LEFT, STRINGS.get("no.media"), STRINGS.get("no.media.advice"))
                        : media);
    }

    private static @Nullable CaptionedFile exhibit(String key, Run run, Result result) {
        MediaRecord file = ItemMedia.cover(result.item());
        return file == null ? null : new CaptionedFile(STRINGS.get(key, run.system()), file);
    }

    private static Node verdicts(Shown read) {
        VBox rows = new VBox(8);
        Stream.concat(read.candidate().criteria().stream().map(Criterion::name), Stream.of(AcceptRules.CRITERION))
                .filter(name -> read.before().verdicts().containsKey(name))
                .forEach(name -> {
                    Verdict before = read.before().verdict(name);
                    Verdict now = read.now().verdict(name);
                    VBox row = new VBox(
                            2,
                            Ui.row(
                                    6,
                                    new StatusIcon(before),
                                    Ui.whole("→", Styles.TEXT_MUTED),
                                    new StatusIcon(now),
                                    Ui.label(name)));
                    if (before.status() != now.status()) {
                        row.getChildren()
                                .add(Ui.paragraph(
                                        Strings.say((now.passed() ? before : now).message()),
                                        Styles.TEXT_MUTED,
                                        Styles.TEXT_SMALL));
                    }
                    rows.getChildren().add(row);
                });
        return rows;
    }

    private static Node facts(Shown read) {
        Case testCase = read.now().item().testCase();
        VBox facts = new VBox(12);
        Stream.of(
                        CaseFacts.section(STRINGS.get("input"), testCase.input()),
                        CaseFacts.section(STRINGS.get("expected"), testCase.expected()),
                        CaseFacts.section(
                                STRINGS.get("baseline.named", read.baseline().system()),
                                read.before().item().output().value()),
                        CaseFacts.section(
                                STRINGS.get("candidate.named", read.candidate().system()),
                                read.now().item().output().value()))
                .flatMap(Optional::stream)
                .forEach(facts.getChildren()::add);
        return facts;
    }
}
