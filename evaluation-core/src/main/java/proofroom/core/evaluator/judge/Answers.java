package proofroom.core.evaluator.judge;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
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

/** Finds the JSON answer in a reply, which may have reasoning before it and code fences or prose round it. */
final class Answers {
    private static final Pattern THOUGHT_END = Pattern.compile("</(think|thinking|reasoning)>");
    private static final Pattern THOUGHT_START = Pattern.compile("<(think|thinking|reasoning)>");
    private static final int LONGEST = 200_000;

    private Answers() {}

    /**
     * The object that has a key.
     *
     * @throws NoAnswerException where the reply is flawed, has none, or has several that disagree
     */
    static JsonNode find(Completion reply, String key) {
        if (reply.flaw() != null) {
            throw new NoAnswerException(reply.flaw());
        }
        // LM Studio can file a structured answer under reasoning. Reasoning that only mentions one is no answer.
        List<JsonNode> objects = reply.text().isBlank()
                ? whole(reply.reasoning()).stream().toList()
                : whole(reply.text()).map(List::of).orElseGet(() -> objectsIn(afterThinking(reply.text())));
        List<JsonNode> answers =
                objects.stream().filter(object -> object.hasNonNull(key)).toList();
        if (answers.isEmpty()) {
            throw new NoAnswerException("The reply holds no verdict.");
        }
        if (answers.stream().map(answer -> answer.get(key)).distinct().count() > 1) {
            throw new NoAnswerException("The reply holds several verdicts that disagree.");
        }
        return answers.get(answers.size() - 1);
    }

    private static Optional<JsonNode> whole(String text) {
        try {
            return Optional.of(Json.MAPPER
                    .reader(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    .readTree(text));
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

    private static List<JsonNode> objectsIn(String text) {
        List<JsonNode> objects = new ArrayList<>();
        char[] chars = text.length() > LONGEST ? new char[0] : text.toCharArray();
        for (int at = 0; at < chars.length; at++) {
            if (chars[at] == '{') {
                at += Math.max(0, readObject(chars, at, objects) - 1);
            }
        }
        return objects;
    }

    /** Returns how much was read. What looks like an answer inside a broken object is passed over with it. */
    private static int readObject(char[] chars, int at, List<JsonNode> objects) {
        try (JsonParser parser = Json.MAPPER.createParser(new CharArrayReader(chars, at, chars.length - at))) {
            parser.enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS.mappedFeature());
            parser.enable(JsonReadFeature.ALLOW_TRAILING_COMMA.mappedFeature());
            objects.add(parser.readValueAsTree());
            return (int) parser.currentLocation().getCharOffset();
        } catch (JsonProcessingException e) {
            return e.getLocation() == null
                    ? chars.length
                    : (int) e.getLocation().getCharOffset();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
