package proofroom.app.evidence;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.StringJoiner;
import javafx.scene.Node;
import javafx.scene.control.TextArea;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.VBox;
import proofroom.app.task.TaskRunner;
import proofroom.app.ui.Ui;
import proofroom.core.evaluator.Subject;
import proofroom.core.evaluator.judge.Judgment;
import proofroom.core.media.gate.MediaGate;
import proofroom.core.model.Verdict;
import proofroom.viewer.Strings;

/** What the judge saw and said. */
final class JudgeEvidence {
    private static final Strings STRINGS = Strings.of(JudgeEvidence.class);

    private JudgeEvidence() {}

    static Node of(Evidence evidence, MediaGate media, TaskRunner tasks) {
        return Judgment.of(evidence.verdict())
                .map(judgment -> of(evidence, judgment, media, tasks))
                .orElseGet(() -> PlainEvidence.of(evidence));
    }

    private static Node of(Evidence evidence, Judgment judgment, MediaGate media, TaskRunner tasks) {
        VBox view = new VBox(6, Ui.label(STRINGS.get("saw.title"), "overline"));
        List<Node> parts = view.getChildren();
        if (!judgment.images().isEmpty()) {
            parts.add(new SentPictures(evidence, judgment.images(), media, tasks));
        }
        judgment.notes().forEach(note -> parts.add(Ui.paragraph(Strings.say(note), Styles.TEXT_SMALL, Styles.WARNING)));
        judgment.transcripts().forEach((name, words) -> {
            String label = Strings.say(Subject.label(evidence.item().media(), name));
            parts.add(Ui.paragraph(STRINGS.get("saw.transcript", label), Styles.TEXT_SMALL, Styles.TEXT_MUTED));
            parts.add(Ui.paragraph(words.isEmpty() ? STRINGS.get("saw.silent") : words, Styles.TEXT_SMALL));
        });
        parts.add(folded("saw.prompt", judgment.prompt()));
        if (!judgment.reasoning().isEmpty()) {
            parts.add(folded("saw.reasoning", judgment.reasoning()));
        }
        if (!judgment.reply().isEmpty()) {
            TitledPane reply = folded("saw.reply", judgment.reply());
            // A verdict's reason already quotes the reply. Without a verdict, the reply is what explains it.
            reply.setExpanded(evidence.verdict().status() == Verdict.Status.MISSING);
            parts.add(reply);
        }
        parts.add(Ui.paragraph(usage(judgment), Styles.TEXT_SMALL, Styles.TEXT_MUTED));
        return view;
    }

    private static TitledPane folded(String title, String text) {
        TextArea area = Ui.styled(new TextArea(text), Styles.TEXT_SMALL);
        area.setEditable(false);
        area.setWrapText(true);
        area.setPrefRowCount(Math.min(14, 3 + text.length() / 40));
        area.setAccessibleText(STRINGS.get(title));
        TitledPane pane = Ui.styled(new TitledPane(STRINGS.get(title), area), Styles.DENSE, Styles.TEXT_SMALL);
        pane.setExpanded(false);
        pane.setAnimated(false);
        return pane;
    }

    private static String usage(Judgment judgment) {
        StringJoiner usage = new StringJoiner(" · ").add(judgment.model());
        if (judgment.inputTokens() != null && judgment.outputTokens() != null) {
            usage.add(STRINGS.get("saw.tokens", judgment.inputTokens(), judgment.outputTokens()));
        }
        if (judgment.cost() != null) {
            usage.add(STRINGS.get("saw.cost", judgment.cost()));
        }
        return usage.toString();
    }
}
