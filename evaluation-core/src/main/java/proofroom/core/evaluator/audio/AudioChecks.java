package proofroom.core.evaluator.audio;

import java.util.List;
import proofroom.core.evaluator.EvaluatorType;

/** The evaluator types of this package. */
public final class AudioChecks {
    public static final List<EvaluatorType> TYPES = List.of(new EvaluatorType("audio_quality", 2, AudioQuality::read));

    private AudioChecks() {}
}
