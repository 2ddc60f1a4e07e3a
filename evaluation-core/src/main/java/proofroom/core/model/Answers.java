package proofroom.core.model;

import java.util.List;
import java.util.OptionalDouble;

/**
 * What people and models say today about one item and criterion.
 *
 * @param labels each author's standing answer; skips are left out
 * @param passAt the lowest level that passes
 */
public record Answers(List<Label> labels, int passAt) {
    public static final Answers NONE = new Answers(List.of(), 1);

    public enum Majority {
        /** Nobody has answered. */
        NONE,
        PASS,
        FAIL,
        TIE;

        public boolean decides() {
            return this == PASS || this == FAIL;
        }
    }

    /** @param history the item's labels for the criterion, the oldest first */
    public static Answers of(List<Label> history, int passAt) {
        return new Answers(
                Label.standing(history).stream()
                        .filter(label -> label.answer().decides())
                        .toList(),
                passAt);
    }

    public Answers ofPeople() {
        return new Answers(
                labels.stream()
                        .filter(label -> label.source() == Label.Source.HUMAN)
                        .toList(),
                passAt);
    }

    /** Those that have the last word: people's, or where no person has answered, the models'. */
    public Answers deciding() {
        return modelLabelled() ? this : ofPeople();
    }

    /** Whether there are answers, and none is a person's. */
    public boolean modelLabelled() {
        return !labels.isEmpty() && labels.stream().allMatch(label -> label.source() == Label.Source.MODEL);
    }

    /** The majority of the {@link #deciding} answers. */
    public Majority majority() {
        if (labels.isEmpty()) {
            return Majority.NONE;
        }
        int people = 0;
        int peoplesLead = 0;
        int everyonesLead = 0;
        for (Label label : labels) {
            int vote = passes(label) ? 1 : -1;
            everyonesLead += vote;
            if (label.source() == Label.Source.HUMAN) {
                people++;
                peoplesLead += vote;
            }
        }
        int lead = people > 0 ? peoplesLead : everyonesLead;
        return lead == 0 ? Majority.TIE : lead > 0 ? Majority.PASS : Majority.FAIL;
    }

    /** Whether one of the {@link #deciding} answers that make the majority comes with a reason. */
    public boolean hasReason() {
        Majority majority = majority();
        return majority.decides()
                && deciding().labels.stream()
                        .anyMatch(label -> passes(label) == (majority == Majority.PASS)
                                && !label.reason().isBlank());
    }

    /** The mean of the {@link #deciding} answers that are levels. */
    public OptionalDouble meanLevel() {
        return deciding().labels.stream()
                .flatMapToInt(label -> label.answer().level().stream())
                .average();
    }

    public boolean passes(Label label) {
        return label.answer().passes(passAt);
    }
}
