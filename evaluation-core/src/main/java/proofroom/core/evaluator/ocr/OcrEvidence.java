package proofroom.core.evaluator.ocr;

import java.util.List;
import java.util.Optional;
import proofroom.core.evaluator.ocr.engine.Engine;
import proofroom.core.evaluator.ocr.engine.TextLine;
import proofroom.core.model.Data;
import proofroom.core.model.Json;
import proofroom.core.model.Verdict;

/**
 * The evidence of an {@code ocr_text} verdict, beside its marks.
 *
 * @param models as {@code models list} names them
 */
public record OcrEvidence(
        Engine engine,
        List<String> models,
        List<TextLine> lines,
        List<Phrase> phrases,
        List<String> extraText,
        int extraCharacters) {
    /** Empty where no picture was read. */
    public static Optional<OcrEvidence> of(Verdict verdict) {
        Data evidence = verdict.evidence();
        return evidence.get("phrases").isMissingNode()
                ? Optional.empty()
                : Optional.of(Json.read(evidence.json(), OcrEvidence.class));
    }
}
