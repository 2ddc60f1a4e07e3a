package proofroom.core.decision;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import proofroom.core.model.Message;
import proofroom.core.snapshot.Correction;
import proofroom.core.snapshot.JudgeEffect;
import proofroom.core.snapshot.Reading;
import proofroom.core.statistics.Estimate;
import proofroom.core.statistics.Interval;
import proofroom.core.statistics.PairedDifference;
import proofroom.core.statistics.Tally;

/**
 * A rate, or a difference of rates, that rests on judges, with how people's labels correct it.
 *
 * @param judged the figure by the judges' verdicts
 * @param basis which labels correct it, in words that follow "corrected with"
 * @param unlabelled how many further cases could be labelled
 * @param correction given the judged figure and a number of further labels to suppose, the corrected one
 */
record CorrectedFigure(
        Estimate judged, Message basis, int unlabelled, BiFunction<Estimate, Integer, Estimate> correction) {

    /** Empty where no judge's word is taken, or nothing was scored. */
    static Optional<CorrectedFigure> ofRate(Reading reading, List<Tally> cases) {
        List<JudgeEffect> effects = reading.effects();
        return Estimate.ofRate(cases)
                .filter(rate -> !effects.isEmpty())
                .map(rate -> new CorrectedFigure(
                        rate, basis(effects, Correction.THIS_RUN), unlabelled(effects), (judged, more) -> {
                            Estimate corrected = judged;
                            for (JudgeEffect effect : effects) {
                                corrected = effect.correct(corrected, more);
                            }
                            return corrected;
                        }));
    }

    static Optional<CorrectedFigure> ofDifference(
            Reading baseline, Reading candidate, List<PairedDifference.Pair> pairs) {
        List<JudgeEffect> before = baseline.effects();
        List<JudgeEffect> now = candidate.effects();
        Optional<Estimate> difference = Estimate.ofDifference(pairs);
        if (difference.isEmpty() || (before.isEmpty() && now.isEmpty())) {
            return Optional.empty();
        }
        Side baselineSide = new Side(before, rate(pairs, PairedDifference.Pair::baseline), -1);
        Side candidateSide = new Side(now, rate(pairs, PairedDifference.Pair::candidate), 1);
        List<JudgeEffect> both = Stream.concat(now.stream(), before.stream()).toList();
        Message basis = both.stream().noneMatch(JudgeEffect::hasOwnSample)
                ? basis(both, Message.of("both runs"))
                : Stream.of(basis(now, Message.of("the candidate")), basis(before, Message.of("the baseline")))
                        .filter(words -> !words.isEmpty())
                        .reduce((one, other) -> Message.of("%s, and %s", one, other))
                        .orElseThrow();
        return Optional.of(new CorrectedFigure(
                difference.get(),
                basis,
                unlabelled(both),
                (judged, more) -> correct(judged, baselineSide, candidateSide, more)));
    }

    Estimate corrected() {
        return correction.apply(judged, 0);
    }

    /** The corrected interval if the judged one were another, and there were further labels. */
    Interval supposing(Interval ofJudged, int moreLabels) {
        Estimate supposed = ofJudged.equals(judged.interval()) ? judged : Estimate.of(judged.value(), ofJudged);
        return correction.apply(supposed, moreLabels).interval();
    }

    /** @param sign with which its rate goes into the difference */
    private record Side(List<JudgeEffect> effects, Estimate rate, int sign) {
        Optional<JudgeEffect> borrowed(String judge) {
            return effects.stream()
                    .filter(effect -> effect.judge().name().equals(judge) && !effect.hasOwnSample())
                    .findFirst();
        }
    }

    /** Where both sides go by the same error rates, those scale the difference. Otherwise each side has its own shift. */
    private static Estimate correct(Estimate judged, Side baseline, Side candidate, int moreLabels) {
        Estimate corrected = judged;
        Set<String> scaled = new HashSet<>();
        for (JudgeEffect effect : candidate.effects()) {
            Optional<JudgeEffect> other = baseline.borrowed(effect.judge().name());
            if (moreLabels == 0 && !effect.hasOwnSample() && other.isPresent()) {
                corrected = effect.correct(corrected, other.get());
                scaled.add(effect.judge().name());
            }
        }
        for (Side side : List.of(baseline, candidate)) {
            for (JudgeEffect effect : side.effects()) {
                Estimate shift = scaled.contains(effect.judge().name())
                        ? effect.unforeseen(side.rate())
                        : effect.shift(side.rate(), moreLabels);
                corrected = corrected.plus(shift.times(side.sign()));
            }
        }
        return corrected.within(-1, 1);
    }

    private static Estimate rate(List<PairedDifference.Pair> pairs, Function<PairedDifference.Pair, Tally> side) {
        return Estimate.ofRate(pairs.stream().map(side).toList()).orElseThrow();
    }

    private static Message basis(List<JudgeEffect> effects, Message run) {
        boolean several =
                effects.stream().map(effect -> effect.judge().name()).distinct().count() > 1;
        return effects.stream()
                .map(effect -> {
                    Message labels = Correction.basis(effect.labels(), effect.hasOwnSample(), run);
                    return several
                            ? Message.of("%s (`%s`)", labels, effect.judge().name())
                            : labels;
                })
                .distinct()
                .reduce((one, other) -> Message.of("%s and %s", one, other))
                .orElse(Message.EMPTY);
    }

    private static int unlabelled(List<JudgeEffect> effects) {
        return effects.stream().mapToInt(JudgeEffect::unlabelled).min().orElse(0);
    }
}
