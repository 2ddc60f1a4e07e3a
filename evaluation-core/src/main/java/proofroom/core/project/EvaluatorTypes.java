package proofroom.core.project;

import java.util.ArrayList;
import java.util.List;
import proofroom.core.evaluator.EvaluatorType;
import proofroom.core.evaluator.RubricReview;
import proofroom.core.evaluator.audio.AudioChecks;
import proofroom.core.evaluator.custom.CustomEvaluator;
import proofroom.core.evaluator.custom.ImportedScore;
import proofroom.core.evaluator.file.FileChecks;
import proofroom.core.evaluator.image.ImageChecks;
import proofroom.core.evaluator.judge.RubricJudge;
import proofroom.core.evaluator.ocr.OcrText;
import proofroom.core.evaluator.text.Contains;
import proofroom.core.evaluator.text.ExactMatch;
import proofroom.core.evaluator.text.RegexMatch;
import proofroom.core.evaluator.text.SchemaMatch;
import proofroom.core.evaluator.text.TranscriptMatch;
import proofroom.core.evaluator.video.VideoChecks;

/** Every {@code type} that a project file can name. A new evaluator is one line here. */
final class EvaluatorTypes {
    static final List<EvaluatorType> ALL = all();

    private EvaluatorTypes() {}

    private static List<EvaluatorType> all() {
        List<EvaluatorType> types = new ArrayList<>();
        types.addAll(FileChecks.TYPES);
        types.addAll(ImageChecks.TYPES);
        types.add(OcrText.TYPE);
        types.addAll(AudioChecks.TYPES);
        types.addAll(VideoChecks.TYPES);
        types.add(TranscriptMatch.TYPE);
        types.add(ExactMatch.TYPE);
        types.add(Contains.TYPE);
        types.add(RegexMatch.TYPE);
        types.add(SchemaMatch.TYPE);
        types.add(CustomEvaluator.TYPE);
        types.add(ImportedScore.TYPE);
        types.add(RubricReview.TYPE);
        types.add(RubricJudge.TYPE);
        return List.copyOf(types);
    }
}
