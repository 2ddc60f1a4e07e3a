package proofroom.core.evaluator.judge.server;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.net.http.HttpHeaders;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import proofroom.core.model.Json;
import proofroom.core.settings.TextValues;

/**
 * What a server sent back.
 *
 * @param json the body, or a missing node where that is not JSON
 */
record ServerResponse(int status, HttpHeaders headers, String body, JsonNode json) {
    private static final Pattern BASE64 = Pattern.compile("[A-Za-z0-9+/=]{80,}");
    private static final int LONGEST_MESSAGE = 400;

    static ServerResponse of(int status, HttpHeaders headers, String body) {
        JsonNode json;
        try {
            json = Json.MAPPER.readTree(body);
        } catch (JsonProcessingException e) {
            json = MissingNode.getInstance();
        }
        // Gemini wraps its errors in an array.
        return new ServerResponse(status, headers, body, json.isArray() ? json.path(0) : json);
    }

    /** LM Studio and whisper.cpp send some errors with status 200. */
    boolean succeeded() {
        return status / 100 == 2 && json.isObject() && !json.hasNonNull("error");
    }

    /** The server's own words, briefly, and without any picture that it quotes from the request. */
    String message() {
        String said = Stream.of("/error/message", "/error", "/message", "/detail")
                .map(json::at)
                .filter(JsonNode::isTextual)
                .map(JsonNode::asText)
                .findFirst()
                .orElse(body);
        return StringUtils.abbreviate(
                StringUtils.normalizeSpace(BASE64.matcher(said).replaceAll("…")), "…", LONGEST_MESSAGE);
    }

    /** The message with the error's type and code, which say more than its status does. */
    String symptoms() {
        Stream<String> codes = Stream.of("/error/type", "/error/code", "/error/param", "/error/details/error_code")
                .map(pointer -> json.at(pointer).asText());
        return Stream.concat(codes, details("quotaId")).collect(joining(" ", "", " " + message()));
    }

    /** Gemini tells which quota was reached, and how long to wait, in a list of details. */
    private Stream<String> details(String key) {
        return json.at("/error/details").findValuesAsText(key).stream();
    }

    Optional<Duration> retryAfter() {
        Optional<String> after = headers.firstValue("retry-after");
        return headers.firstValue("retry-after-ms")
                .flatMap(text -> duration(text, 1))
                .or(() -> after.flatMap(text -> duration(text, 1000)))
                .or(() -> after.flatMap(ServerResponse::until))
                .or(() -> details("retryDelay").findFirst().flatMap(text -> duration(text.replace("s", ""), 1000)))
                .map(wait -> wait.isNegative() ? Duration.ZERO : wait);
    }

    private static Optional<Duration> duration(String number, int unitMillis) {
        return TextValues.number(number).stream()
                .mapToObj(units -> Duration.ofMillis((long) Math.ceil(units * unitMillis)))
                .findFirst();
    }

    private static Optional<Duration> until(String date) {
        try {
            return Optional.of(
                    Duration.between(Instant.now(), DateTimeFormatter.RFC_1123_DATE_TIME.parse(date, Instant::from)));
        } catch (DateTimeParseException e) {
            return Optional.empty();
        }
    }
}
