package proofroom.core.project;

import java.util.ArrayList;
import java.util.List;
import proofroom.core.evaluator.EvaluatorType;
import proofroom.core.evaluator.RubricReview;
import proofroom.core.evaluator.audio.AudioChecks;
import proofroom.core.evaluator.file.FileChecks;
import proofroom.core.evaluator.image.ImageChecks;
import proofroom.core.evaluator.video.VideoChecks;

/** Every {@code type} that a project file can name. A new evaluator is one line here. */
final class EvaluatorTypes {
    static final List<EvaluatorType> ALL = all();

    private EvaluatorTypes() {}

    private static List<EvaluatorType> all() {
        List<EvaluatorType> types = new ArrayList<>();
        types.addAll(FileChecks.TYPES);
        types.addAll(ImageChecks.TYPES);
        types.addAll(AudioChecks.TYPES);
        types.addAll(VideoChecks.TYPES);
        types.add(RubricReview.TYPE);
        return List.copyOf(types);
    }
}
