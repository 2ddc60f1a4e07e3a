package proofroom.core.model;

/** What a deleted run keeps of its items. */
public enum KeptItems {
    NOTHING,
    /** Those that have labels, or are in a sample. */
    LABELLED_ITEMS,
    /** People labelled all of them, which makes those labels count in a judge's validation. */
    ALL_FOR_VALIDATION,
    /** It is the candidate or the baseline of a stored decision. */
    ALL_FOR_DECISION;

    /** Tells the user that a run is deleted, and what is left of it. */
    public Message describe(Run run) {
        return switch (this) {
            case NOTHING -> Message.of("Deleted run %s of `%s`.", run.id(), run.system());
            case LABELLED_ITEMS ->
                Message.of(
                        "Deleted run %s of `%s`. The store keeps its labelled and sampled items.",
                        run.id(), run.system());
            case ALL_FOR_VALIDATION ->
                Message.of(
                        "Deleted run %s of `%s`. The store keeps its verdicts, since people labelled all of it.",
                        run.id(), run.system());
            case ALL_FOR_DECISION ->
                Message.of(
                        "Deleted run %s of `%s`. The store keeps its verdicts, since a decision rests on them.",
                        run.id(), run.system());
        };
    }
}
