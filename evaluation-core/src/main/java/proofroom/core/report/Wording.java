package proofroom.core.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import proofroom.core.decision.Change;
import proofroom.core.decision.Comparison;
import proofroom.core.decision.Numbers;
import proofroom.core.decision.Unpaired;
import proofroom.core.label.Overlay;
import proofroom.core.model.Answers;
import proofroom.core.model.Result;
import proofroom.core.model.Verdict;
import proofroom.core.statistics.PairedDifference;
import proofroom.core.textfile.Names;

/** Figures and findings in words, for reports and the command line. */
public final class Wording {
    private Wording() {}

    public static String finding(Change change) {
        PairedDifference difference = change.difference();
        double low = difference.interval().low();
        double high = difference.interval().high();
        return switch (change.finding()) {
            case BETTER -> "The candidate is better, by %s to %s points.".formatted(size(low), size(high));
            case WORSE -> "The candidate is worse, by %s to %s points.".formatted(size(high), size(low));
            case TOO_LITTLE_EVIDENCE ->
                "Too little evidence: it could be from %s points worse to %s better.".formatted(size(low), size(high));
            case NOTHING_TO_COMPARE -> "No case has a verdict in both runs.";
        };
    }

    /** What a comparison left out, and what to do about it. */
    public static List<String> leftOut(Comparison comparison) {
        List<String> lines = new ArrayList<>();
        comparison
                .apart()
                .forEach((criterion, why) -> lines.add("`" + criterion + "` is not compared: "
                        + switch (why) {
                            case ONLY_IN_BASELINE -> "only the baseline has it.";
                            case ONLY_IN_CANDIDATE -> "only the candidate has it.";
                            case VERSIONS_DIFFER -> "the runs used different evaluator versions.";
                        }));
        Unpaired unpaired = comparison.unpaired();
        cases(lines, "only in the baseline", unpaired.onlyInBaseline());
        cases(lines, "only in the candidate", unpaired.onlyInCandidate());
        cases(lines, "whose input differs", unpaired.inputDiffers());
        cases(lines, "whose expected values differ", unpaired.expectedDiffers());
        if (comparison.needsEvaluation()) {
            lines.add("To compare them like for like, run `proofroom evaluate %s` and `proofroom evaluate %s`."
                    .formatted(
                            comparison.baseline().run().id(),
                            comparison.candidate().run().id()));
        }
        if (!comparison.needsEvaluation()) {
            comparison.concerns().forEach(concerns -> lines.addAll(concerns.warnings()));
        }
        return lines;
    }

    /** Each person's last answer with their reason, such as {@code kim: fail (Blurred)}; empty where nobody has answered. */
    public static String answers(Result result, String criterion) {
        return Overlay.words(result.answers(criterion).ofPeople());
    }

    /** An evaluator's verdict as a rule takes it: people's answer where they have given one. */
    static Verdict withPeople(Result result, String criterion) {
        Verdict verdict = result.verdict(criterion);
        Answers.Majority people = result.answers(criterion).ofPeople().majority();
        String said = answers(result, criterion);
        if (people == Answers.Majority.NONE || verdict.reason().contains(said)) {
            return verdict;
        }
        String reason = "%s. The evaluator said: %s".formatted(said, verdict.reason());
        return people.decides()
                ? Verdict.of(people == Answers.Majority.PASS, reason)
                : Verdict.missing(Verdict.Cause.UNLABELLED, reason);
    }

    /** A criterion's name with what must be known when reading its figures. */
    public static String qualified(String criterion, Set<String> advisory, Set<String> modelLabelled) {
        return criterion
                + (advisory.contains(criterion) ? " (advisory)" : "")
                + (modelLabelled.contains(criterion) ? " (model-labelled)" : "");
    }

    public static String generation(Comparison.Side side) {
        return side.generationS() == null ? "-" : Numbers.number(side.generationS()) + " s an item";
    }

    private static void cases(List<String> lines, String why, List<String> ids) {
        if (!ids.isEmpty()) {
            lines.add("Left out, %s %s: %s.".formatted(Numbers.count(ids.size(), "case"), why, Names.some(ids)));
        }
    }

    private static String size(double share) {
        return String.format(Locale.ROOT, "%.1f", 100 * Math.abs(share));
    }
}
