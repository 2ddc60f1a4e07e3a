package proofroom.core.evaluator.video;

import java.util.List;
import proofroom.core.evaluator.EvaluatorType;

/** The evaluator types of this package. */
public final class VideoChecks {
    public static final List<EvaluatorType> TYPES = List.of(new EvaluatorType("video_quality", 2, VideoQuality::read));

    private VideoChecks() {}
}
