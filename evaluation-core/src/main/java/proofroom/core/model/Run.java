package proofroom.core.model;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One system's recorded outputs over the dataset.
 *
 * @param id unique across machines
 * @param version the system's own {@code version}
 * @param metadata the system's settings, such as its number of steps
 * @param size how many items the run owes
 * @param status how the last attempt to evaluate it went
 * @param evaluation the one whose verdicts are shown: the latest of those that reached the most items, so an attempt
 *     that stops early hides nothing
 * @param stoppedBy what stopped the last attempt, if anything did
 * @param name what a user of this project calls it, if anything
 */
public record Run(
        String id,
        String system,
        @Nullable String version,
        Data metadata,
        Instant started,
        int size,
        Status status,
        Evaluation evaluation,
        @JsonProperty("problem") @Nullable Message stoppedBy,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String name) {

    /** One with no name, and with its problem as text. */
    public Run(
            String id,
            String system,
            @Nullable String version,
            Data metadata,
            Instant started,
            int size,
            Status status,
            @Nullable String problem,
            Evaluation evaluation) {
        this(
                id,
                system,
                version,
                metadata,
                started,
                size,
                status,
                evaluation,
                problem == null ? null : Message.text(problem),
                null);
    }

    public enum Status {
        RUNNING,
        COMPLETE,
        CANCELLED,
        /** Its process ended without a word. */
        INTERRUPTED,
        /** Changed media or a set-up that can't work ended it. */
        STOPPED
    }

    /**
     * One pass of evaluators over a run. None is ever rewritten.
     *
     * @param number counts a run's evaluations from 1
     * @param reached how many items have their verdicts
     * @param seconds the time spent in evaluators, summed over the items; generation is not in it
     * @param warnings what it found worth a warning, such as a criterion that applied to no case
     */
    public record Evaluation(
            int number,
            Instant started,
            List<Criterion> criteria,
            @JsonProperty("notes") List<Message> warnings,
            int reached,
            double seconds) {

        /** With its warnings as text. */
        public Evaluation(
                int number,
                Instant started,
                List<Criterion> criteria,
                int reached,
                double seconds,
                List<String> notes) {
            this(number, started, criteria, notes.stream().map(Message::text).toList(), reached, seconds);
        }

        /** The {@link #warnings} in English. */
        public List<String> notes() {
            return warnings.stream().map(Message::toString).toList();
        }
    }

    /** {@link #stoppedBy} in English. */
    public @Nullable String problem() {
        return stoppedBy == null ? null : stoppedBy.toString();
    }

    public Run withStatus(Status newStatus) {
        return new Run(id, system, version, metadata, started, size, newStatus, evaluation, stoppedBy, name);
    }

    public List<Criterion> criteria() {
        return evaluation.criteria();
    }

    public Optional<Criterion> criterion(String name) {
        return criteria().stream().filter(c -> c.name().equals(name)).findFirst();
    }
}
