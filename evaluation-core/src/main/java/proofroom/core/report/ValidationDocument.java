package proofroom.core.report;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.jspecify.annotations.Nullable;
import proofroom.core.label.JudgeValidation;
import proofroom.core.label.Pairing;
import proofroom.core.label.Standing;
import proofroom.core.model.Message;
import proofroom.core.statistics.Agreement;
import proofroom.core.statistics.Correlation;
import proofroom.core.statistics.Rate;

/**
 * The JSON of a judge's validation. Scripts depend on its keys, so they are spelt out here.
 *
 * @param earlierVersions null in the entry of an earlier version
 */
public record ValidationDocument(
        String criterion,
        String version,
        Standing.Status status,
        Message reason,
        Message nextStep,
        @Nullable Integer moreLabels,
        int labels,
        @Nullable Double agreement,
        double low,
        double high,
        @Nullable Double kappa,
        @Nullable Double spearman,
        @Nullable Double kendall,
        @Nullable Double weightedKappa,
        Agreement confusion,
        Share falsePass,
        Share falseFail,
        Share betweenPeople,
        int ties,
        int skips,
        int owed,
        int leftOut,
        int versionsServed,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<ValidationDocument> earlierVersions) {

    public record Share(int count, int of, @Nullable Double rate, double low, double high) {
        static Share from(Rate rate) {
            return new Share(
                    rate.items().pass(),
                    rate.items().scored(),
                    rate.value(),
                    rate.interval().low(),
                    rate.interval().high());
        }
    }

    /** @param versions the present one, then the earlier ones */
    public static ValidationDocument of(List<JudgeValidation> versions) {
        return of(
                versions.get(0),
                versions.stream().skip(1).map(earlier -> of(earlier, null)).toList());
    }

    private static ValidationDocument of(JudgeValidation validation, @Nullable List<ValidationDocument> earlier) {
        Agreement agreement = validation.agreement();
        Correlation correlation = validation.correlation();
        return new ValidationDocument(
                validation.criterion().name(),
                validation.criterion().version(),
                validation.status(),
                validation.reason(),
                validation.nextStep(),
                validation.standing().moreLabels(),
                agreement.labels(),
                validation.rate().value(),
                validation.rate().interval().low(),
                validation.rate().interval().high(),
                agreement.kappa(),
                correlation.spearman(),
                correlation.kendall(),
                correlation.weightedKappa(),
                agreement,
                Share.from(agreement.falsePasses()),
                Share.from(agreement.falseFailures()),
                Share.from(validation.betweenPeople()),
                validation.in(Pairing.Cell.TIED).size(),
                validation.in(Pairing.Cell.SKIPPED).size(),
                validation.owed(),
                validation.leftOut(),
                validation.versionsServed(),
                earlier);
    }
}
