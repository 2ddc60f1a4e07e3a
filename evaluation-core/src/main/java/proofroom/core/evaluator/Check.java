package proofroom.core.evaluator;

/** An evaluator with nothing to start or stop: typically a record of its settings. */
public interface Check extends Evaluator, Session {
    @Override
    default Session open(EvaluationContext context) {
        return this;
    }
}
