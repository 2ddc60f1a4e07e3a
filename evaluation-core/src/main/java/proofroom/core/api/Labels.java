package proofroom.core.api;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import proofroom.core.label.Correction;
import proofroom.core.label.JudgeValidation;
import proofroom.core.label.Overlay;
import proofroom.core.label.Sampler;
import proofroom.core.label.Validator;
import proofroom.core.model.Criterion;
import proofroom.core.model.Label;
import proofroom.core.model.Result;
import proofroom.core.model.Run;
import proofroom.core.model.Sample;
import proofroom.core.model.SetupException;
import proofroom.core.project.Project;
import proofroom.core.store.Store;

/** A project's labels and samples, and what they say of its judges. Any thread may call it; calls block. */
public final class Labels {
    private final Store store;
    private final Project project;

    Labels(Store store, Project project) {
        this.store = store;
        this.project = project;
    }

    /** Every label ever given, the oldest first. */
    public List<Label> all() {
        return store.labels().all();
    }

    /** Every sample ever drawn, the oldest first. */
    public List<Sample> samples() {
        return store.labels().samples();
    }

    /** Adds those from elsewhere that are not here yet, all or none, and returns how many of the labels were new. */
    public int merge(List<Sample> samples, List<Label> labels) {
        return store.labels().add(samples, labels);
    }

    /** Draws and records a random sample of at most this size. */
    public Sample draw(String criterion, List<Run> runs, int size, long seed) {
        return Sampler.draw(store, project.measure(criterion).criterion(), runs, size, seed);
    }

    /** A run's criteria, with the questions that the project asks today. */
    public List<Criterion> criteria(Run run) {
        return run.criteria().stream()
                .map(criterion -> Overlay.today(criterion, project))
                .toList();
    }

    /** How one version of an evaluator, the project's or a run's, agrees with people. */
    public JudgeValidation validation(Criterion criterion) {
        return new Validator(store, Overlay.today(criterion, project)).validate();
    }

    /** The same for the project's version of a criterion, then for each earlier one. */
    public List<JudgeValidation> history(String criterion) {
        Criterion current = project.measure(criterion).criterion();
        if (current.decider() == Criterion.Decider.PEOPLE) {
            throw new SetupException(
                    "People answer `" + current.name() + "` themselves, so it has no evaluator to validate.");
        }
        Validator validator = new Validator(store, current);
        return Stream.concat(Stream.of(validator.validate()), validator.otherVersions().stream())
                .toList();
    }

    /**
     * A run's rate for a criterion, corrected by people's labels.
     *
     * @param results the run's, or those of one slice of it
     * @return empty where no labels can correct it
     */
    public Optional<Correction> corrected(Run run, String criterion, List<Result> results) {
        return run.criterion(criterion).flatMap(judge -> Correction.of(validation(judge), run, results));
    }

    /** Stored results with today's labels laid over them. */
    List<Result> over(Run run, int from, int to, List<Result> stored) {
        return Overlay.apply(stored, criteria(run), store.labels().of(run, from, to));
    }
}
