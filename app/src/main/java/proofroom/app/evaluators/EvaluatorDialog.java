package proofroom.app.evaluators;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;
import org.jspecify.annotations.Nullable;
import proofroom.app.ui.Dialogs;
import proofroom.app.ui.MenuCommand;
import proofroom.app.ui.Ui;
import proofroom.core.evaluator.judge.server.Server;
import proofroom.core.model.Criterion;
import proofroom.core.model.Json;
import proofroom.core.model.SetupException;
import proofroom.core.project.Project;
import proofroom.core.project.ProjectEditor;
import proofroom.core.settings.Settings;
import proofroom.core.textfile.Names;
import proofroom.viewer.Strings;

/** Adds and edits evaluators in forms, and tests a judge before it is saved. */
public final class EvaluatorDialog {
    private static final Strings STRINGS = Strings.of(EvaluatorDialog.class);

    private final EvaluatorActions project;
    private final ProjectEditor editor;
    private final Dialog<ButtonType> dialog;
    private final EvaluatorList list =
            new EvaluatorList(name -> leave(() -> load(name, () -> {})), type -> leave(() -> start(type)));
    private final ScrollPane page = Ui.scrolling(new Region());
    private final StatusLine status;
    private final Node test;
    private List<Criterion> criteria;
    private @Nullable EvaluatorForm form;

    private EvaluatorDialog(EvaluatorActions project) {
        this.project = project;
        this.status = new StatusLine(project.tasks());
        this.editor = new ProjectEditor(project.workspace().project().folder(), project.machine());
        this.criteria = project.workspace().project().criteria();
        VBox.setVgrow(page, Priority.ALWAYS);
        page.setPrefViewportHeight(0);
        HBox content = new HBox(16, list, Ui.growing(new VBox(8, page, status)));
        content.setPrefHeight(
                Math.min(680, Screen.getPrimary().getVisualBounds().getHeight() - 200));
        this.dialog = Dialogs.of(STRINGS.get("dialog.title"), content, null);
        dialog.getDialogPane().setPrefWidth(960);
        this.test = button("test", ButtonBar.ButtonData.OTHER, () -> withConsent(this::test));
        button("save", ButtonBar.ButtonData.OK_DONE, this::save);
        dialog.setOnCloseRequest(event -> {
            if (form != null && form.isChanged()) {
                event.consume();
                leave(dialog::close);
            }
        });
        dialog.setOnHidden(event -> status.clear());
        list.show(criteria, null);
        dialog.show();
    }

    /** The Project menu's entry. */
    public static MenuCommand command(EvaluatorActions project) {
        return MenuCommand.of(
                STRINGS.get("command"),
                () -> project.workspace().project().criteria().stream()
                        .findFirst()
                        .ifPresentOrElse(first -> edit(project, first.name()), () -> addJudge(project)));
    }

    public static void edit(EvaluatorActions project, String criterion) {
        new EvaluatorDialog(project).load(criterion, () -> {});
    }

    /** Opens a judge's form, and tests its connection. */
    public static void testJudge(EvaluatorActions project, String criterion) {
        EvaluatorDialog opened = new EvaluatorDialog(project);
        opened.load(criterion, () -> opened.withConsent(opened::test));
    }

    public static void addCheck(EvaluatorActions project) {
        new EvaluatorDialog(project).start("media_check");
    }

    public static void addJudge(EvaluatorActions project) {
        new EvaluatorDialog(project).start(Forms.JUDGE);
    }

    /** A question for people. */
    public static void addQuestion(EvaluatorActions project) {
        new EvaluatorDialog(project).start(Forms.REVIEW);
    }

    /** A button that leaves the dialog open. */
    private Node button(String name, ButtonBar.ButtonData place, Runnable action) {
        ButtonType type = new ButtonType(STRINGS.get("dialog." + name), place);
        dialog.getDialogPane().getButtonTypes().add(type);
        Node button = dialog.getDialogPane().lookupButton(type);
        button.setId(name);
        button.addEventFilter(ActionEvent.ACTION, event -> {
            event.consume();
            action.run();
        });
        return button;
    }

    private void start(String type) {
        show(Forms.blank(type, criteria.stream().map(Criterion::name).toList()), true);
        requireNonNull(form).focusName();
    }

    private void load(String criterion, Runnable then) {
        status.run(
                STRINGS.get("dialog.reading"),
                () -> editor.evaluator(criterion),
                settings -> {
                    show(settings, false);
                    then.run();
                },
                this::complain);
    }

    private void show(ObjectNode settings, boolean isNew) {
        EvaluatorForm shown = new EvaluatorForm(settings, isNew, () -> withConsent(this::listModels));
        form = shown;
        status.clear();
        page.setContent(shown);
        page.setVvalue(0);
        list.show(criteria, shown.replaces());
        test.setVisible(shown.type().equals(Forms.JUDGE));
    }

    /** Goes on, once any changes have been given up. */
    private void leave(Runnable next) {
        if (form == null || !form.isChanged()) {
            next.run();
            return;
        }
        list.show(criteria, form.replaces());
        Dialogs.ask(
                STRINGS.get("discard.title"),
                Ui.paragraph(STRINGS.get("discard.question")),
                STRINGS.get("discard.yes"),
                () -> {
                    form = null;
                    next.run();
                });
    }

    /** An address that came with the project, unlike one typed here, is not called until its owner has agreed. */
    private void withConsent(Runnable call) {
        if (form != null && form.replaces() != null) {
            project.consent().check(call);
        } else {
            call.run();
        }
    }

    private void save() {
        submit(
                "dialog.saving",
                (replaces, settings) -> {
                    Project saved = replaces == null ? editor.add(settings) : editor.replace(replaces, settings);
                    return Map.entry(nameIn(settings), saved.criteria());
                },
                saved -> {
                    criteria = saved.getValue();
                    project.saved().run();
                    load(saved.getKey(), () -> status.tell(Styles.ACCENT, STRINGS.get("dialog.saved")));
                });
    }

    private void test() {
        submit(
                "test.running",
                (replaces, settings) -> project.workspace()
                        .forecaster(editor.preview(replaces, settings))
                        .trial(nameIn(settings)),
                trial -> status.tell(
                        trial.passed() ? Styles.ACCENT : Styles.DANGER,
                        trial.passed()
                                ? STRINGS.get("test.passed", trial.expected().size(), trial.images())
                                : STRINGS.get("test.failed", Strings.say(requireNonNull(trial.problem())))));
    }

    private void listModels() {
        Path file = project.workspace().project().file();
        submit(
                "models.running",
                (replaces, settings) -> Server.read(Settings.parse(
                                file,
                                Json.write(settings.retain("provider", "base_url", "api_key_env")),
                                project.machine()))
                        .models(),
                models -> {
                    status.tell(Styles.ACCENT, STRINGS.get("models.found", models.size()));
                    requireNonNull(form).offerModels(models);
                });
    }

    /** Background work on what the form holds. */
    private interface Job<T> {
        T run(@Nullable String replaces, ObjectNode settings) throws InterruptedException;
    }

    private <T> void submit(String title, Job<T> job, Consumer<T> done) {
        if (form == null) {
            return;
        }
        form.clearMarks();
        try {
            String replaces = form.replaces();
            ObjectNode settings = form.settings();
            status.run(STRINGS.get(title), () -> job.run(replaces, settings), done, this::complain);
        } catch (SetupException e) {
            complain(String.valueOf(e.getMessage()));
        }
    }

    private void complain(String message) {
        status.tell(Styles.DANGER, form == null ? message : form.explain(message));
    }

    private static String nameIn(ObjectNode settings) {
        return Names.tidy(settings.path("criterion").asText());
    }
}
