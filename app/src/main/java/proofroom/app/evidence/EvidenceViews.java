package proofroom.app.evidence;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import javafx.scene.Node;
import proofroom.app.evidence.text.AlignmentView;
import proofroom.app.evidence.text.CustomDetails;

/** The view of each evaluator type's evidence. A type with none of its own gets its marks and its plain values. */
public final class EvidenceViews {
    private static final Map<String, Function<Evidence, Node>> BY_TYPE = byType();

    private EvidenceViews() {}

    private static Map<String, Function<Evidence, Node>> byType() {
        Map<String, Function<Evidence, Node>> views = new HashMap<>();
        views.put("transcript_match", evidence -> AlignmentView.of(evidence.verdict()));
        views.put("custom", evidence -> CustomDetails.of(evidence.verdict()));
        views.put("ocr_text", OcrEvidenceView::of);
        views.put("rubric_judge", JudgeEvidence::of);
        return Map.copyOf(views);
    }

    public static Node of(Evidence evidence) {
        return BY_TYPE.getOrDefault(evidence.criterion().type(), PlainEvidence::of)
                .apply(evidence);
    }
}
