package proofroom.app.review;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SplitPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import proofroom.app.label.Overruling;
import proofroom.app.launch.NoRuns;
import proofroom.app.project.OpenProject;
import proofroom.app.ui.Command;
import proofroom.app.ui.Exhibits;
import proofroom.app.ui.Screen;
import proofroom.app.ui.Statuses;
import proofroom.app.ui.Stepwise;
import proofroom.app.ui.Ui;
import proofroom.core.label.Sampler;
import proofroom.core.model.Criterion;
import proofroom.core.model.Result;
import proofroom.core.model.Run;
import proofroom.core.model.Verdict;
import proofroom.core.snapshot.Snapshot;
import proofroom.viewer.CaptionedFile;
import proofroom.viewer.MediaPane;
import proofroom.viewer.Strings;
import proofroom.viewer.ViewerCommand;

/** The items on the left, the selected one's media in the middle, and its verdicts on the right. */
public final class ReviewScreen implements Screen {
    private static final Strings STRINGS = Strings.of(ReviewScreen.class);
    private static final int PAGE = 12;
    private static final double TABLE_SHARE = 0.28;
    private static final double SHEET_SHARE = 0.44;

    /** All that the middle and the right depend on. They are left alone while this stays the same. */
    private record Shown(List<Criterion> criteria, Result result, String criterion, Set<String> advisory) {}

    private final OpenProject project;
    private final ReviewModel model;
    private final Browser browser;
    private final MediaPane media;
    private final ItemPanel panel;
    private final StackPane middle = new StackPane();
    private final Node noMatch = Ui.placeholder(Feather.FILTER, STRINGS.get("none"), STRINGS.get("none.advice"));
    private final ScrollPane right;
    private final SplitPane split;
    private final StackPane view = new StackPane();
    private @Nullable Shown shown;
    private String chosenCriterion = "";
    private boolean visible;
    private boolean drawingRows;

    public ReviewScreen(OpenProject project) {
        this.project = project;
        model = new ReviewModel(project);
        media = new MediaPane(project.library());
        panel = new ItemPanel(project, this::choose, media::reveal, this::overrule);
        right = Ui.scrolling(panel);
        right.setMinWidth(260);
        noMatch.visibleProperty().bind(model.noMatchProperty());
        model.rows.addListener((InvalidationListener) rows -> letRowsDrawFirst());
        // The picture is asked for before the list scrolls, so that new rows' thumbnails don't compete with it.
        model.selectionProperty().subscribe(selection -> update());
        browser = new Browser(model, project);
        split = new SplitPane(browser, middle, right);
        SplitPane.setResizableWithParent(browser, false);
        SplitPane.setResizableWithParent(right, false);
        rememberPanels();
        browser.sheetShown()
                .addListener((property, old, sheet) -> split.setDividerPosition(0, sheet ? SHEET_SHARE : TABLE_SHARE));
        project.snapshotProperty().subscribe(snapshot -> update());
        project.onMediaMoved(() -> {
            shown = null;
            update();
            browser.checkThumbnailsAgain();
        });
        project.runProperty()
                .map(run -> true)
                .orElse(false)
                .subscribe(any -> view.getChildren().setAll(any ? split : NoRuns.of(project)));
    }

    @Override
    public Node view() {
        return view;
    }

    @Override
    public List<Command> commands() {
        FileActions files = new FileActions(project);
        return List.of(
                Command.of(STRINGS.get("next"), KeyCode.RIGHT, () -> model.move(1)),
                Command.of(STRINGS.get("previous"), KeyCode.LEFT, () -> model.move(-1)),
                Command.of(STRINGS.get("down"), KeyCode.DOWN, () -> model.move(browser.rowLength())),
                Command.of(STRINGS.get("up"), KeyCode.UP, () -> model.move(-browser.rowLength())),
                Command.of(STRINGS.get("first"), KeyCode.HOME, () -> model.select(0)),
                Command.of(STRINGS.get("last"), KeyCode.END, () -> model.select(Integer.MAX_VALUE)),
                Command.of(STRINGS.get("page.down"), KeyCode.PAGE_DOWN, () -> model.move(PAGE)),
                Command.of(STRINGS.get("page.up"), KeyCode.PAGE_UP, () -> model.move(-PAGE)),
                Command.of(STRINGS.get("overrule"), KeyCode.E, this::overrule),
                Command.of(STRINGS.get("sheet"), KeyCode.G, browser::toggleSheet),
                Command.of(STRINGS.get("panels"), KeyCode.H, this::togglePanels),
                Command.shortcut(STRINGS.get("search"), KeyCode.F, browser::focusSearch),
                Command.of(
                        STRINGS.get("folder"),
                        () -> Optional.ofNullable(shown)
                                .map(s -> Exhibits.cover(s.result().item()))
                                .ifPresent(files::showInFolder)),
                Command.of(STRINGS.get("copy.accepted"), files::copyAccepted),
                Command.of(STRINGS.get("relink"), files::relink));
    }

    /** A digit chooses the verdict with that number. */
    @Override
    public boolean handle(KeyEvent pressed) {
        String name = pressed.getCode().getName();
        int index =
                pressed.getCode().isDigitKey() && !pressed.isShortcutDown() ? name.charAt(name.length() - 1) - '1' : -1;
        if (shown == null || index < 0 || index >= shown.criteria().size()) {
            return false;
        }
        choose(shown.criteria().get(index).name());
        return true;
    }

    @Override
    public Optional<Consumer<ViewerCommand>> viewer() {
        return Optional.of(media::perform);
    }

    @Override
    public void shown() {
        visible = true;
        update();
        browser.focusItems();
    }

    @Override
    public void hidden() {
        visible = false;
        shown = null;
        media.clear();
    }

    private void choose(String criterion) {
        chosenCriterion = criterion;
        if (shown != null && !shown.criterion().equals(criterion)) {
            update();
            requireNonNull(shown).result().verdict(criterion).marks().stream()
                    .filter(mark -> mark.span() != null)
                    .findFirst()
                    .ifPresent(media::reveal);
        }
    }

    private void overrule() {
        Shown now = shown;
        if (now == null || !Sampler.canBeLabelled(now.result(), now.criterion())) {
            return;
        }
        if (now.result().item().media().isEmpty() || media.shownProperty().get()) {
            now.criteria().stream()
                    .filter(criterion -> criterion.name().equals(now.criterion()))
                    .forEach(criterion -> Overruling.ask(project, criterion, now.result()));
        } else {
            project.activities().tell(STRINGS.get("unseen"));
        }
    }

    /** Styling new rows and a new item in the same frame would hold the window up for too long. */
    private void letRowsDrawFirst() {
        drawingRows = true;
        Stepwise.inTurn(() -> {
            drawingRows = false;
            update();
        });
    }

    private void update() {
        ReviewModel.Selection selection = model.selectionProperty().get();
        Run run = project.runProperty().get();
        if (!visible || selection == null || run == null) {
            shown = null;
            media.clear();
            panel.getChildren().clear();
            middle.getChildren().setAll(noMatch);
            return;
        }
        if (drawingRows) {
            return;
        }
        Result result = selection.result();
        Shown before = shown;
        if (before == null || before.result().position() != result.position()) {
            chosenCriterion = "";
            right.setVvalue(0);
        }
        Snapshot snapshot = project.snapshotProperty().get();
        Set<String> advisory = snapshot != null
                ? snapshot.advisory()
                : run.criteria().stream()
                        .filter(c -> c.decider() == Criterion.Decider.JUDGE)
                        .map(Criterion::name)
                        .collect(toSet());
        Shown now = new Shown(
                run.criteria(),
                result,
                chosenCriterion.isEmpty() ? mostTelling(run, result) : chosenCriterion,
                advisory);
        if (!now.equals(before)) {
            shown = now;
            showMedia(result, result.verdict(now.criterion()));
            if (panel.getChildren().isEmpty()) {
                Stepwise.inTurn(this::fillPanel);
            } else {
                fillPanel();
            }
            project.library().prefetch(model.upcoming(selection.index()));
        }
    }

    private void fillPanel() {
        if (shown != null) {
            panel.show(shown.criteria(), shown.result(), shown.criterion(), shown.advisory());
        }
    }

    /** The criterion that the list is filtered by, or else a failure, or else one that has something to point at. */
    private String mostTelling(Run run, Result result) {
        String filtered = model.filter.get().criterion();
        return run.criteria().stream()
                .map(Criterion::name)
                .min(Comparator.<String, Boolean>comparing(name -> !name.equals(filtered))
                        .thenComparing(name -> !result.verdict(name).failed())
                        .thenComparing(name -> result.verdict(name).marks().isEmpty()))
                .orElse("");
    }

    private void showMedia(Result result, Verdict chosen) {
        List<CaptionedFile> exhibits = new ArrayList<>(Exhibits.of(result.item()));
        Stream.concat(Stream.of(chosen), result.verdicts().values().stream())
                .flatMap(verdict -> verdict.reference().stream())
                .findFirst()
                .ifPresent(reference -> exhibits.add(new CaptionedFile(STRINGS.get("reference"), reference)));
        media.show(exhibits);
        media.setMarks(chosen.marks());
        Verdict absence = result.item().output().absence();
        if (exhibits.isEmpty()) {
            middle.getChildren()
                    .setAll(
                            absence == null
                                    ? Ui.placeholder(
                                            Feather.ALIGN_LEFT, STRINGS.get("no.media"), STRINGS.get("no.media.advice"))
                                    : Ui.placeholder(Feather.HELP_CIRCLE, Statuses.word(absence), absence.reason()));
        } else if (!middle.getChildren().contains(media)) {
            middle.getChildren().setAll(media);
        }
    }

    private void togglePanels() {
        if (view.getChildren().contains(middle)) {
            split.getItems().setAll(browser, middle, right);
            view.getChildren().setAll(split);
            rememberPanels();
        } else if (view.getChildren().contains(split)) {
            split.getItems().clear();
            view.getChildren().setAll(middle);
        }
    }

    private void rememberPanels() {
        project.settings().remember("review.divider", split, TABLE_SHARE, 0.75);
    }
}
