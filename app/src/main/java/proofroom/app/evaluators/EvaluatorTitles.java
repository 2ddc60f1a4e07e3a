package proofroom.app.evaluators;

import proofroom.core.model.Criterion;

/** What the screens call each type of evaluator. */
public final class EvaluatorTitles {
    private EvaluatorTitles() {}

    public static String of(Criterion criterion) {
        return Forms.title(criterion.type());
    }
}
