package proofroom.core.model;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.cfg.EnumFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import java.io.UncheckedIOException;
import java.util.Locale;

/** The one JSON dialect of the store, the command line and bundles: snake_case keys and lower-case constants. */
public final class Json {
    /** The store, bundles and documents wrap what users give in a few levels more, which must never tip it over a limit. */
    private static final int WRAPPING = 100;

    public static final JsonMapper MAPPER = mapper(StreamReadConstraints.DEFAULT_MAX_DEPTH);
    private static final JsonMapper OWN = mapper(StreamReadConstraints.DEFAULT_MAX_DEPTH + WRAPPING);

    private static final ObjectWriter PLAIN = OWN.writer();
    private static final ObjectWriter STORING = PLAIN.withAttribute(MessageJson.STORING, true);

    private Json() {}

    private static JsonMapper mapper(int depth) {
        JsonFactory limits = JsonFactory.builder()
                .streamReadConstraints(
                        StreamReadConstraints.builder().maxNestingDepth(depth).build())
                .streamWriteConstraints(StreamWriteConstraints.builder()
                        .maxNestingDepth(StreamReadConstraints.DEFAULT_MAX_DEPTH + 2 * WRAPPING)
                        .build())
                .build();
        return JsonMapper.builder(limits)
                .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
                .enable(EnumFeature.WRITE_ENUMS_TO_LOWERCASE)
                .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
                .disable(MapperFeature.AUTO_DETECT_IS_GETTERS)
                .enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)
                .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                .disable(SerializationFeature.WRITE_DATES_AS_TIMESTAMPS)
                .addModule(new JavaTimeModule())
                .build();
    }

    public static ObjectNode object() {
        return MAPPER.createObjectNode();
    }

    public static JsonNode tree(Object value) {
        return OWN.valueToTree(value);
    }

    public static String write(Object value) {
        return write(PLAIN, value);
    }

    /** As {@link #write(Object)}, but each {@link Message} keeps its key and arguments, to be shown later in any language. */
    public static String stored(Object value) {
        return write(STORING, value);
    }

    private static String write(ObjectWriter writer, Object value) {
        try {
            return writer.writeValueAsString(value);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Writes documents for people and their programs, with each {@link Message} as text in a language. */
    public static ObjectWriter printer(Language language) {
        return MAPPER.writerWithDefaultPrettyPrinter()
                .withAttribute(Language.class, language)
                .without(JsonGenerator.Feature.AUTO_CLOSE_TARGET);
    }

    /** In UTF-8, without a copy as text: a request with pictures runs to megabytes. */
    public static byte[] bytes(Object value) {
        try {
            return MAPPER.writeValueAsBytes(value);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Reads what this product wrote. Text from users needs its own message, so it goes through {@link #MAPPER}. */
    public static <T> T read(String json, Class<T> type) {
        try {
            return OWN.readValue(json, type);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** For streams of what this product wrote. */
    public static ObjectReader reader(Class<?> type) {
        return OWN.readerFor(type);
    }

    /** A constant as JSON and YAML spell it, such as {@code not_applicable}. */
    public static String name(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
