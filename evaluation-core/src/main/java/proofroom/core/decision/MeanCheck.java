package proofroom.core.decision;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import proofroom.core.model.Answers;
import proofroom.core.model.Answers.Majority;
import proofroom.core.model.Criterion;
import proofroom.core.model.Message;
import proofroom.core.model.Question;
import proofroom.core.model.Sample;
import proofroom.core.snapshot.Assessment;
import proofroom.core.snapshot.CaseScore;
import proofroom.core.snapshot.Correction;
import proofroom.core.snapshot.Judge;
import proofroom.core.snapshot.Reading;
import proofroom.core.snapshot.Row;
import proofroom.core.statistics.Estimate;
import proofroom.core.statistics.Interval;
import proofroom.core.statistics.Mean;
import proofroom.core.statistics.Outlook;

/** Holds a rule on a mean against its scores. People's levels take part where they are on the evaluator's own scale. */
record MeanCheck(RuleCheck check, Reading reading) {
    /** Student's interval misses rare disasters, so a mean needs this many cases. */
    private static final int FEWEST_CASES = 100;

    Ruling ruling() {
        String criterion = reading.criterion();
        OptionalInt width = sharedScaleWidth();
        Judge judge = reading.snapshot().judges().get(criterion);
        boolean corrected = width.isPresent() && !reading.effects().isEmpty();
        Collection<CaseScore> cases = CaseScore.byCase(reading.rows(), row -> {
                    Assessment one = row.of(criterion);
                    Double level = one.people().level();
                    return width.isPresent() && !corrected && level != null ? one.withScore(level) : one;
                })
                .values();
        int missing = cases.stream().mapToInt(score -> score.tally().missing()).sum();
        Mean mean = CaseScore.meanOf(cases);
        if (mean == null) {
            return check.unsettled(
                    Message.of("No item has a score."),
                    missing > 0
                            ? RuleCheck.fillIn(missing)
                            : Message.of("Use `min_rate`, or an evaluator that gives scores."),
                    null);
        }
        Message figure = Message.of("The mean of %d {case|cases} is %s", mean.cases(), Numbers.mean(mean));
        Interval interval = mean.interval();
        int lacking = FEWEST_CASES - mean.cases();
        if (lacking > 0) {
            Integer more = interval == null
                    ? Integer.valueOf(lacking)
                    : check.bar().needed(Outlook.ofMean(mean.cases(), interval));
            more = more == null ? null : Math.max(more, lacking);
            return check.unsettled(
                    Message.of("%s, and a rule on a mean needs %s cases.", figure, FEWEST_CASES),
                    RuleCheck.addCases(missing, more),
                    more);
        }
        if (interval == null) {
            return check.unsettled(
                    Message.of("%s. It has no interval, because scores are missing or all the same.", figure),
                    missing > 0
                            ? RuleCheck.fillIn(missing)
                            : Message.of("Use `min_rate` or `max_failures` for this criterion."),
                    null);
        }
        if (corrected) {
            return corrected(figure, Estimate.of(mean.value(), interval), requireNonNull(judge), width.getAsInt());
        }
        Outcome outcome = check.bar().outcome(interval);
        Ruling ruling = check.ruling(
                outcome,
                Message.of("%s. The interval %s.", figure, against(outcome)),
                missing,
                mean.cases(),
                Outlook.ofMean(mean.cases(), interval));
        boolean answered = reading.rows().stream()
                .anyMatch(row -> row.of(criterion).people().majority() != Majority.NONE);
        return width.isEmpty() && (judge != null || answered) && !isReview()
                ? ruling.noting(Message.of(
                        "The scores are not on a scale that people answer on, so their answers don't move it."))
                : ruling;
    }

    /** How far a judge is from people depends on the run, and a mean has no error rates to solve from. */
    private Ruling corrected(Message figure, Estimate mean, Judge judge, int width) {
        Map<String, List<Interval>> sampled = new TreeMap<>();
        double lowered = 0;
        double raised = 0;
        for (Row row : reading.rows()) {
            Assessment one = row.of(judge.name());
            Double score = one.score();
            Double last = one.people().level();
            Answers blind = judge.ownSample().get(row.position());
            if (score != null && last != null) {
                lowered += Math.max(0, score - last) / width / reading.rows().size();
                raised += Math.max(0, last - score) / width / reading.rows().size();
            }
            if (score != null && blind != null) {
                DoubleSummaryStatistics levels = levels(blind, last).summaryStatistics();
                sampled.computeIfAbsent(row.id(), id -> new ArrayList<>())
                        .add(new Interval((levels.getMin() - score) / width, (levels.getMax() - score) / width));
            }
        }
        if (sampled.isEmpty()) {
            return new Ruling(
                    check.rule(),
                    Outcome.INSUFFICIENT_EVIDENCE,
                    Message.of(
                            "%s by the judge. Only a sample of this run can show how far that is from people's mean.",
                            figure),
                    Message.of("Draw a sample of this run and label it."),
                    null,
                    Sample.DEFAULT_SIZE);
        }
        List<Interval> sample = sampled.values().stream().map(Estimate::meanOf).toList();
        Estimate shift = Estimate.ofShift(sample, 0).plus(Estimate.ofUnsampled(sample, 1, lowered, raised));
        Estimate corrected = mean.plus(shift.times(width));
        Outcome outcome = check.bar().outcome(corrected.interval());
        Message reason = Message.of(
                "%s by the judge. Corrected with %s, it is %s. Its interval, %s, %s.",
                figure,
                Correction.basis(sample.size(), true, Correction.THIS_RUN),
                Numbers.number(corrected.value()),
                Numbers.numbers(corrected.interval()),
                against(outcome));
        return outcome == Outcome.INSUFFICIENT_EVIDENCE
                ? check.unsettled(
                        reason, Message.of("Draw a further sample of this run and label it, or add cases."), null)
                : check.ruling(outcome, reason, 0, 0, null);
    }

    /** The levels that people's answer could be: after a skip, any. */
    private DoubleStream levels(Answers blind, @Nullable Double last) {
        return last == null
                ? scale().keySet().stream().mapToDouble(Integer::doubleValue)
                : DoubleStream.concat(DoubleStream.of(last), blind.meanLevel().stream());
    }

    private OptionalInt sharedScaleWidth() {
        SortedMap<Integer, String> scale = scale();
        boolean shared = !scale.isEmpty()
                && !isReview()
                && reading.rows().stream()
                        .flatMap(row ->
                                Stream.ofNullable(row.of(reading.criterion()).score()))
                        .allMatch(score -> score == Math.rint(score) && scale.containsKey(score.intValue()));
        return shared ? OptionalInt.of(scale.lastKey() - scale.firstKey()) : OptionalInt.empty();
    }

    private Optional<Criterion> criterion() {
        return reading.snapshot().criteria().stream()
                .filter(one -> one.name().equals(reading.criterion()))
                .findFirst();
    }

    private SortedMap<Integer, String> scale() {
        return criterion().map(Criterion::question).orElse(Question.NONE).scale();
    }

    private boolean isReview() {
        return criterion()
                .filter(one -> one.decider() == Criterion.Decider.PEOPLE)
                .isPresent();
    }

    private Message against(Outcome outcome) {
        return check.against(outcome, Numbers.number(check.rule().limit()));
    }
}
