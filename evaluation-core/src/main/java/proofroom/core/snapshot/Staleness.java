package proofroom.core.snapshot;

import java.util.List;
import proofroom.core.model.Run;
import proofroom.core.textfile.Names;

/**
 * Something that a run's verdicts rested on and that is no longer so.
 *
 * @param names of the criteria, cases or files concerned; for an unreadable file, what is wrong with it
 */
public record Staleness(Kind kind, List<String> names) {
    /** What puts it right. An earlier one must come first, or does the later ones' work too. */
    public enum Remedy {
        WAIT,
        MEND_FILE,
        RUN,
        EVALUATE;

        String sentence(Run run) {
            return switch (this) {
                case WAIT -> "Wait for it to end.";
                case MEND_FILE -> "Nothing is decided until then.";
                case RUN -> "Start a new run: `proofroom run %s`.".formatted(run.system());
                case EVALUATE -> "Evaluate it again: `proofroom evaluate %s`.".formatted(run.id());
            };
        }
    }

    public enum Kind {
        RUNNING(Remedy.WAIT),
        UNREADABLE(Remedy.MEND_FILE),
        /** The dataset has none of the run's cases. */
        OTHER_CASES(Remedy.RUN),
        INPUTS(Remedy.RUN),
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

    String sentence(Run run) {
        String some = Names.some(names);
        String has = names.size() == 1 ? "has" : "have";
        String plural = names.size() == 1 ? "" : "s";
        String since = "since `" + run.system() + "` was evaluated.";
        return switch (kind) {
            case RUNNING -> "Run %s of `%s` is still running.".formatted(run.id(), run.system());
            case UNREADABLE -> some;
            case OTHER_CASES -> "The dataset has none of the cases that `%s` was run on.".formatted(run.system());
            case INPUTS ->
                "The input of %s has changed in the dataset since `%s` was run, so its outputs answer other prompts."
                        .formatted(some, run.system());
            case EVALUATORS -> "The evaluators have changed %s That concerns %s.".formatted(since, some);
            case CASES_ADDED -> "The dataset has gained %d case%s (%s) %s".formatted(names.size(), plural, some, since);
            case CASES_REMOVED -> "The dataset has lost %d case%s (%s) %s".formatted(names.size(), plural, some, since);
            case EXPECTED -> "The expected values of %s have changed %s".formatted(some, since);
            case METADATA -> "The metadata of %s has changed in the dataset %s".formatted(some, since);
            case SMOKE -> "The smoke flag of %s has changed in the dataset %s".formatted(some, since);
            case REFERENCES -> "The reference%s %s %s changed %s".formatted(plural, some, has, since);
            case MODULES -> "The module%s %s %s changed %s".formatted(plural, some, has, since);
            case SCORES ->
                "The imported scores of %s are for other outputs than those of `%s`.".formatted(some, run.system());
        };
    }
}
