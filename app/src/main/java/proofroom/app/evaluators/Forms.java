package proofroom.app.evaluators;

import static proofroom.app.evaluators.Field.Kind.FLAG;
import static proofroom.app.evaluators.Field.Kind.FRAMES;
import static proofroom.app.evaluators.Field.Kind.LIST;
import static proofroom.app.evaluators.Field.Kind.MODEL;
import static proofroom.app.evaluators.Field.Kind.NUMBER;
import static proofroom.app.evaluators.Field.Kind.PROSE;
import static proofroom.app.evaluators.Field.Kind.SCALE;
import static proofroom.app.evaluators.Field.Kind.TEXT;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import proofroom.core.evaluator.RubricReview;
import proofroom.core.evaluator.judge.RubricJudge;
import proofroom.core.evaluator.judge.server.Provider;
import proofroom.core.model.Json;
import proofroom.viewer.Strings;

/** The fields of each type that has a form. What their values may be is for the project's reader to say. */
final class Forms {
    static final String JUDGE = RubricJudge.TYPE.name();
    static final String REVIEW = RubricReview.TYPE.name();

    /** @param title the string {@code group.TITLE} of a group that folds away; empty for one that always shows */
    record Group(String title, List<Field> fields) {}

    private static final Field ROLE = Field.choice("role", "output", "input", "all");
    private static final Field OUTPUT_FIELD = Field.of("output_field", TEXT);
    private static final Field REFERENCE_FIELD = Field.of("reference_field", TEXT);
    private static final Field LEVELS = Field.of("scale", SCALE);
    private static final Field PASS_AT = number("pass_at");
    private static final Field QUESTION = Field.of("question", PROSE);
    private static final List<Field> TRANSCRIBER = List.of(
            Field.of("transcriber.model", TEXT),
            Field.of("transcriber.base_url", TEXT, Provider.OPENAI.baseUrl().orElseThrow()),
            Field.of("transcriber.api_key_env", TEXT),
            Field.of("transcriber.language", TEXT));
    private static final Map<String, List<Group>> BY_TYPE = new LinkedHashMap<>();

    static {
        BY_TYPE.put(JUDGE, judge());
        plain(REVIEW, QUESTION, LEVELS, PASS_AT, Field.of("require_reason", FLAG, "false"));
        plain(
                "media_check",
                Field.choice("kind", "", "image", "audio", "video"),
                Field.of("formats", LIST),
                number("min_width"),
                number("max_width"),
                number("min_height"),
                number("max_height"),
                number("max_bytes"),
                number("min_duration_s"),
                number("max_duration_s"),
                Field.of("decode", FLAG, "false"),
                ROLE);
        plain("image_dimensions", ROLE);
        plain("image_quality", Field.of("not_blank", FLAG, "true"), number("min_sharpness"), ROLE);
        plain(
                "image_matches_reference",
                Field.of("reference_file", TEXT),
                REFERENCE_FIELD,
                Field.of("max_distance", NUMBER, "8"),
                number("max_color_distance"),
                number("min_ssim"),
                ROLE);
        plain(
                "ocr_text",
                Field.of("text_field", TEXT, "required_text"),
                Field.of("languages", LIST, "eng"),
                Field.of("min_coverage", NUMBER, "1"),
                number("max_extra_characters"),
                ROLE);
        plain(
                "audio_quality",
                number("max_silence_share"),
                number("max_silence_s"),
                number("max_clipped_share"),
                number("min_lufs"),
                number("max_lufs"),
                number("sample_rate"),
                number("channels"),
                ROLE);
        BY_TYPE.put(
                "transcript_match",
                List.of(
                        new Group(
                                "",
                                List.of(
                                        Field.of("reference_field", TEXT, "transcript"),
                                        OUTPUT_FIELD,
                                        Field.choice("unit", "word", "character"),
                                        number("max_error_rate"),
                                        Field.of("normalize", FLAG, "true"))),
                        new Group("sound", TRANSCRIBER)));
        plain(
                "video_quality",
                number("max_black_s"),
                number("max_frozen_s"),
                number("max_flicker"),
                number("max_scene_cuts"),
                number("min_fps"),
                Field.choice("has_audio", "", "true", "false"),
                ROLE);
        plain("exact_match", OUTPUT_FIELD, Field.of("value", TEXT), REFERENCE_FIELD);
        plain("contains", OUTPUT_FIELD, Field.of("value", TEXT), REFERENCE_FIELD);
        plain("regex", OUTPUT_FIELD, Field.of("pattern", TEXT));
    }

    private Forms() {}

    static List<String> types() {
        return List.copyOf(BY_TYPE.keySet());
    }

    /** Empty for a type that is set up in the project file alone. */
    static List<Group> of(String type) {
        return BY_TYPE.getOrDefault(type, List.of());
    }

    static String title(String type) {
        return BY_TYPE.containsKey(type) ? Strings.of(Forms.class).get("type." + type) : type;
    }

    /** What a new evaluator starts as, under a name that is free. */
    static ObjectNode blank(String type, Collection<String> taken) {
        String stem = type.equals(JUDGE) ? "judged" : type.equals(REVIEW) ? "reviewed" : type;
        String name = stem;
        for (int number = 2; taken.contains(name); number++) {
            name = stem + "_" + number;
        }
        ObjectNode settings = Json.object().put("type", type).put("criterion", name);
        return type.equals(JUDGE) ? settings.put("media", "output") : settings;
    }

    private static List<Group> judge() {
        List<Field> sound = new ArrayList<>(List.of(Field.choice("audio", "transcript", "native")));
        sound.addAll(TRANSCRIBER);
        return List.of(
                new Group(
                        "",
                        List.of(
                                Field.choice("provider", "openai_compatible", "openai", "anthropic"),
                                Field.of("base_url", TEXT),
                                Field.of("api_key_env", TEXT),
                                Field.of("model", MODEL),
                                Field.of("rubric_text", PROSE),
                                LEVELS,
                                PASS_AT,
                                Field.choice("media", "", "output", "input", "all", "none"),
                                Field.of("video_frames", FRAMES, "4"))),
                new Group("sound", sound),
                new Group(
                        "more",
                        List.of(
                                Field.of("rubric_file", TEXT),
                                QUESTION,
                                Field.of("concurrency", NUMBER, "4"),
                                Field.of("max_retries", NUMBER, "3"),
                                Field.of("timeout_s", NUMBER, "120"),
                                number("temperature"),
                                number("max_tokens"),
                                number("input_price"),
                                number("output_price"))));
    }

    private static void plain(String type, Field... fields) {
        BY_TYPE.put(type, List.of(new Group("", List.of(fields))));
    }

    private static Field number(String key) {
        return Field.of(key, NUMBER);
    }
}
