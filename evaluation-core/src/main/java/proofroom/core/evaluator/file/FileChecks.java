package proofroom.core.evaluator.file;

import java.util.List;
import proofroom.core.evaluator.EvaluatorType;

/** The evaluator types of this package. */
public final class FileChecks {
    public static final List<EvaluatorType> TYPES = List.of(new EvaluatorType("media_check", 2, MediaCheck::read));

    private FileChecks() {}
}
