package proofroom.core.evaluator.judge;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import java.io.CharArrayReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import proofroom.core.evaluator.judge.server.Completion;
import proofroom.core.evaluator.judge.server.NoAnswerException;
import proofroom.core.model.Json;
import proofroom.core.model.Message;

/** Finds the JSON answer in a reply, which may have reasoning before it and code fences or prose round it. */
final class ReplyParser {
    private static final Pattern THOUGHT_END = Pattern.compile("</(think|thinking|reasoning)>");
    private static final Pattern THOUGHT_START = Pattern.compile("<(think|thinking|reasoning)>");
    private static final int LONGEST = 200_000;

    /** Allows the slips that leave only one reading, such as a backslash before an apostrophe. */
    private static final ObjectReader READER = Json.MAPPER
            .reader()
            .withFeatures(
                    JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS,
                    JsonReadFeature.ALLOW_TRAILING_COMMA,
                    JsonReadFeature.ALLOW_BACKSLASH_ESCAPING_ANY_CHARACTER);

    private ReplyParser() {}

    /**
     * The object that has a key.
     *
     * @throws NoAnswerException where the reply is flawed, has none, has several that disagree, or has one only
     *     as a part of something malformed
     */
    static ReplyObject find(Completion reply, String key) {
        if (reply.flaw() != null) {
            throw new NoAnswerException(reply.flaw());
        }
        // LM Studio can file a structured answer under reasoning. Reasoning that only mentions one is no answer.
        Optional<ReplyObject> found = reply.text().isBlank()
                ? whole(reply.reasoning())
                : whole(reply.text()).or(() -> lastIn(afterThinking(reply.text()), key));
        ReplyObject answer = found.filter(object -> object.json().hasNonNull(key))
                .orElseThrow(() -> new NoAnswerException(Message.of("The reply holds no verdict.")));
        if (answer.isInsideBrackets()) {
            throw new NoAnswerException(
                    Message.of("The reply is not one well-formed JSON object, so its verdict is unclear."));
        }
        return answer;
    }

    private static Optional<ReplyObject> whole(String text) {
        try {
            JsonNode json =
                    READER.with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS).readTree(text);
            return Optional.of(new ReplyObject(json, "", text, ""));
        } catch (JsonProcessingException e) {
            return Optional.empty();
        }
    }

    private static String afterThinking(String text) {
        int start = THOUGHT_END
                .matcher(text)
                .results()
                .mapToInt(MatchResult::end)
                .max()
                .orElse(0);
        return THOUGHT_START.split(text.substring(start), 2)[0];
    }

    private static Optional<ReplyObject> lastIn(String text, String key) {
        List<Span> spans = new ArrayList<>();
        char[] chars = text.length() > LONGEST ? new char[0] : text.toCharArray();
        for (int at = 0; at < chars.length; at++) {
            if (chars[at] == '{') {
                at += Math.max(0, readObject(chars, at, spans) - 1);
            }
        }
        spans.removeIf(span -> !span.json().hasNonNull(key));
        if (spans.stream().map(span -> span.json().get(key)).distinct().count() > 1) {
            throw new NoAnswerException(Message.of("The reply holds several verdicts that disagree."));
        }
        return spans.stream().reduce((earlier, later) -> later).map(last -> last.in(text));
    }

    /** Returns how much was read, which for a broken object is up to its fault. */
    private static int readObject(char[] chars, int at, List<Span> spans) {
        try (JsonParser parser = READER.createParser(new CharArrayReader(chars, at, chars.length - at))) {
            JsonNode json = READER.readTree(parser);
            int length = (int) parser.currentLocation().getCharOffset();
            spans.add(new Span(json, at, at + length));
            return length;
        } catch (JsonProcessingException e) {
            return e.getLocation() == null
                    ? chars.length
                    : (int) e.getLocation().getCharOffset();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private record Span(JsonNode json, int from, int to) {
        ReplyObject in(String text) {
            return new ReplyObject(json, text.substring(0, from), text.substring(from, to), text.substring(to));
        }
    }
}
