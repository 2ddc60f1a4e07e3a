package proofroom.core.evaluator.text;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.List;
import proofroom.core.model.Data;
import proofroom.core.model.Json;
import proofroom.core.model.Verdict;

/** The evidence of a {@code transcript_match} verdict. Summaries pool its errors and its reference's length. */
record ErrorCounts(
        ErrorRate.Unit unit,
        int errors,
        int referenceLength,
        int substitutions,
        int deletions,
        int insertions,
        String transcript,
        List<Edit> alignment) {
    static ErrorCounts of(Verdict verdict) {
        return Json.read(verdict.evidence().json(), ErrorCounts.class);
    }

    /** The counts added up, and the texts one after another. There must be at least one. */
    static ErrorCounts total(Collection<ErrorCounts> parts) {
        return new ErrorCounts(
                parts.iterator().next().unit,
                parts.stream().mapToInt(ErrorCounts::errors).sum(),
                parts.stream().mapToInt(ErrorCounts::referenceLength).sum(),
                parts.stream().mapToInt(ErrorCounts::substitutions).sum(),
                parts.stream().mapToInt(ErrorCounts::deletions).sum(),
                parts.stream().mapToInt(ErrorCounts::insertions).sum(),
                parts.stream().map(ErrorCounts::transcript).collect(joining("\n")),
                parts.stream().flatMap(part -> part.alignment.stream()).toList());
    }

    /** Against an empty reference every token is an insertion, and the rate is their number. */
    double rate() {
        return (double) errors / Math.max(1, referenceLength);
    }

    /** The verdict with these counts as its evidence, and their rate as its score. */
    Verdict attachedTo(Verdict verdict) {
        return new Verdict(verdict.status(), verdict.cause(), rate(), verdict.message(), Data.from(this));
    }
}
