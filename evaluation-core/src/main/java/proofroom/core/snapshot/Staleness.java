package proofroom.core.snapshot;

import java.util.List;
import proofroom.core.model.Message;
import proofroom.core.model.Run;
import proofroom.core.textfile.Names;

/**
 * Something that a run's verdicts rested on and that is no longer so.
 *
 * @param names of the criteria, cases or files concerned
 * @param problem for an unreadable file, what is wrong with it; otherwise empty
 */
public record Staleness(Kind kind, List<String> names, Message problem) {
    /** What puts it right. An earlier one must come first, or does the later ones' work too. */
    public enum Remedy {
        WAIT,
        MEND_FILE,
        RUN,
        EVALUATE;

        Message sentence(Run run) {
            return switch (this) {
                case WAIT -> Message.of("Wait for it to end.");
                case MEND_FILE -> Message.of("Nothing is decided until then.");
                case RUN -> Message.of("Start a new run: `proofroom run %s`.", run.system());
                case EVALUATE -> Message.of("Evaluate it again: `proofroom evaluate %s`.", run.id());
            };
        }
    }

    public enum Kind {
        RUNNING(Remedy.WAIT),
        UNREADABLE(Remedy.MEND_FILE),
        /** The dataset has none of the run's cases. */
        OTHER_CASES(Remedy.RUN),
        INPUTS(Remedy.RUN),
        /** With no dataset, the system's folder has more files than the run. */
        FILES_ADDED(Remedy.RUN),
        EVALUATORS(Remedy.EVALUATE),
        CASES_ADDED(Remedy.EVALUATE),
        CASES_REMOVED(Remedy.EVALUATE),
        EXPECTED(Remedy.EVALUATE),
        METADATA(Remedy.EVALUATE),
        SMOKE(Remedy.EVALUATE),
        REFERENCES(Remedy.EVALUATE),
        MODULES(Remedy.EVALUATE),
        /** Imported scores were taken for outputs that they are not for. */
        SCORES(Remedy.EVALUATE);

        private final Remedy remedy;

        Kind(Remedy remedy) {
            this.remedy = remedy;
        }

        public Remedy remedy() {
            return remedy;
        }
    }

    Message sentence(Run run) {
        Message some = Names.few(names);
        String system = run.system();
        int count = names.size();
        return switch (kind) {
            case RUNNING -> Message.of("Run %s of `%s` is still running.", run.id(), system);
            case UNREADABLE -> problem;
            case OTHER_CASES -> Message.of("The dataset has none of the cases that `%s` was run on.", system);
            case INPUTS ->
                Message.of(
                        "The input of %s has changed in the dataset since `%s` was run, so its outputs answer other prompts.",
                        some, system);
            case FILES_ADDED ->
                Message.of("`%s` has gained %d {file|files} (%s) since it was run.", system, count, some);
            case EVALUATORS ->
                Message.of("The evaluators have changed since `%s` was evaluated. That concerns %s.", system, some);
            case CASES_ADDED ->
                Message.of(
                        "The dataset has gained %d {case|cases} (%s) since `%s` was evaluated.", count, some, system);
            case CASES_REMOVED ->
                Message.of("The dataset has lost %d {case|cases} (%s) since `%s` was evaluated.", count, some, system);
            case EXPECTED ->
                Message.of("The expected values of %s have changed since `%s` was evaluated.", some, system);
            case METADATA ->
                Message.of("The metadata of %s has changed in the dataset since `%s` was evaluated.", some, system);
            case SMOKE ->
                Message.of("The smoke flag of %s has changed in the dataset since `%s` was evaluated.", some, system);
            case REFERENCES ->
                count == 1
                        ? Message.of("The reference %s has changed since `%s` was evaluated.", some, system)
                        : Message.of("The references %s have changed since `%s` was evaluated.", some, system);
            case MODULES ->
                count == 1
                        ? Message.of("The module %s has changed since `%s` was evaluated.", some, system)
                        : Message.of("The modules %s have changed since `%s` was evaluated.", some, system);
            case SCORES ->
                Message.of("The imported scores of %s are for other outputs than those of `%s`.", some, system);
        };
    }
}
