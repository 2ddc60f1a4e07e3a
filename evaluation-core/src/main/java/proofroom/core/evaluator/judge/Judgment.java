package proofroom.core.evaluator.judge;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import proofroom.core.model.Data;
import proofroom.core.model.Json;
import proofroom.core.model.Mark;
import proofroom.core.model.Message;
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
        List<Message> notes,
        @Nullable String ffmpegVersion,
        @Nullable Long inputTokens,
        @Nullable Long outputTokens,
        @Nullable Double cost,
        int revision) {
    /** Evidence gives {@code notes} as English text, so they stand again under this key in a form that translates. */
    private static final String NOTE_MESSAGES = "note_messages";

    /** Empty where the verdict is not a model judge's, or the judge was never asked. */
    public static Optional<Judgment> of(Verdict verdict) {
        JsonNode evidence = verdict.evidence().tree();
        if (!Stream.of("model", "prompt", "reply", "reasoning", "images", "transcripts", "notes")
                .allMatch(evidence::hasNonNull)) {
            return Optional.empty();
        }
        if (evidence.hasNonNull(NOTE_MESSAGES)) {
            ((ObjectNode) evidence).set("notes", evidence.get(NOTE_MESSAGES));
        }
        return Optional.of(Json.MAPPER.convertValue(evidence, Judgment.class));
    }

    /** The verdict with this as its evidence, and a mark on the timeline for each frame. */
    Verdict attachedTo(Verdict verdict) {
        List<Mark> marks =
                images.stream().flatMap(image -> image.mark().stream()).toList();
        Verdict judged = new Verdict(
                        verdict.status(), verdict.cause(), verdict.score(), verdict.message(), Data.from(this))
                .withMarks(marks);
        return notes.isEmpty() ? judged : judged.with(NOTE_MESSAGES, Json.read(Json.stored(notes), JsonNode.class));
    }
}
