package proofroom.core.evaluator.image;

import java.util.List;
import proofroom.core.evaluator.EvaluatorType;
import proofroom.core.media.MediaFile;
import proofroom.core.model.MediaRecord.Kind;

/** The evaluator types of this package. */
public final class ImageChecks {
    public static final List<EvaluatorType> TYPES = List.of(
            new EvaluatorType("image_dimensions", 1, ImageDimensions::read),
            new EvaluatorType("image_matches_reference", 1, MatchesReference::read),
            new EvaluatorType("image_quality", 1, ImageQuality::read));

    private ImageChecks() {}

    /** An image, or a video, whose first frame stands for it. */
    static boolean hasPicture(MediaFile file) {
        return file.record().kind() != Kind.AUDIO;
    }
}
