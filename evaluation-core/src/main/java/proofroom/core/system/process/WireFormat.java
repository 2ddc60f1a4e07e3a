package proofroom.core.system.process;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import proofroom.core.media.gate.MediaGate;
import proofroom.core.model.Case;
import proofroom.core.model.Json;
import proofroom.core.model.MediaRecord;
import proofroom.core.model.Message;
import proofroom.core.textfile.Names;

/** The JSON that goes to the user's code and comes back, over a pipe or over HTTP. */
public final class WireFormat {
    /** Media travels as files, so a longer reply is a mistake. */
    public static final int MAX_REPLY_BYTES = 16_000_000;

    public static final Message TOO_LONG = Message.of(
            "The reply is over the limit of 16 MB. Write large data to a file in `output_dir`, and name it in `media`.");

    private static final List<String> ANSWER_KEYS = List.of("output", "media", "error", "pass", "not_applicable");

    /** Python writes NaN and Infinity as bare words. */
    private static final ObjectReader READER = Json.MAPPER
            .reader()
            .with(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    private WireFormat() {}

    /** The start of a request. Its media records hold absolute paths, for code that changes its folder. */
    public static ObjectNode request(Case testCase, @Nullable String sample, List<MediaRecord> media, MediaGate gate) {
        ObjectNode request = Json.object().put("id", testCase.id()).put("sample", sample);
        request.set("input", testCase.input().tree());
        ArrayNode files = request.putArray("media");
        media.forEach(
                file -> files.add(Json.tree(file.withPath(gate.locate(file).toString()))));
        return request;
    }

    /** The text as a JSON object, if it is one. */
    public static Optional<ObjectNode> parse(String text) {
        try {
            return READER.readTree(text) instanceof ObjectNode object ? Optional.of(object) : Optional.empty();
        } catch (JsonProcessingException e) {
            return Optional.empty();
        }
    }

    /** Tells a reply from JSON that was only printed, such as a log record or the request itself. */
    static boolean isReply(ObjectNode line, ObjectNode request) {
        return (isComplete(line) || line.has("id") || line.has("score") || line.has("ready")) && !line.equals(request);
    }

    /** After a reply that is not complete, the real one may yet come, and be taken for the next item's. */
    static boolean isComplete(ObjectNode reply) {
        return ANSWER_KEYS.stream().anyMatch(reply::has);
    }

    /** Refuses a reply that says it is for another item. */
    public static void requireSameItem(ObjectNode request, ObjectNode reply) {
        for (String key : List.of("id", "sample")) {
            if (request.hasNonNull(key)
                    && reply.hasNonNull(key)
                    && !Names.tidy(reply.get(key).asText())
                            .equals(Names.tidy(request.get(key).asText()))) {
                throw new NoReplyException(Message.of(
                        "The reply has `%s` %s where %s was asked for. Send one reply for each request.",
                        key, excerpt(reply.get(key).toString()), request.get(key)));
            }
        }
    }

    /** Enough of a text for a message. */
    public static String excerpt(String text) {
        return StringUtils.abbreviate(text.strip(), "…", 400);
    }
}
