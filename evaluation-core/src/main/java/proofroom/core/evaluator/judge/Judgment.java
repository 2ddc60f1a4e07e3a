package proofroom.core.evaluator.judge;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import proofroom.core.model.Data;
import proofroom.core.model.Json;
import proofroom.core.model.Mark;
import proofroom.core.model.Verdict;

/**
 * What a judge was shown and what it said: the evidence of its verdict.
 *
 * @param reply the model's text as it came; empty where none came
 * @param transcripts by the name that the prompt gives each file
 * @param notes what was left out or stood in for something else
 * @param cost in the currency of {@code input_price} and {@code output_price}; null without them
 * @param revision of the way that it was sent and read, which is no part of the judge's version; 0 where none is recorded
 */
public record Judgment(
        String model,
        String prompt,
        String reply,
        String reasoning,
        List<SentPicture> images,
        List<Double> frameTimes,
        Map<String, String> transcripts,
        List<String> notes,
        @Nullable String ffmpegVersion,
        @Nullable Long inputTokens,
        @Nullable Long outputTokens,
        @Nullable Double cost,
        int revision) {
    /** Empty where the verdict is not a model judge's, or the judge was never asked. */
    public static Optional<Judgment> of(Verdict verdict) {
        JsonNode evidence = verdict.evidence().tree();
        return Stream.of("model", "prompt", "reply", "reasoning", "images", "transcripts", "notes")
                        .allMatch(evidence::hasNonNull)
                ? Optional.of(Json.MAPPER.convertValue(evidence, Judgment.class))
                : Optional.empty();
    }

    /** The verdict with this as its evidence, and a mark on the timeline for each frame. */
    Verdict behind(Verdict verdict) {
        List<Mark> marks =
                images.stream().flatMap(image -> image.mark().stream()).toList();
        return new Verdict(verdict.status(), verdict.cause(), verdict.score(), verdict.reason(), Data.from(this))
                .withMarks(marks);
    }
}
