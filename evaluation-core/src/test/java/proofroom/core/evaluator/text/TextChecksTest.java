package proofroom.core.evaluator.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import okhttp3.mockwebserver.MockResponse;
import okhttp3.mockwebserver.MockWebServer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import proofroom.core.TryOut;
import proofroom.core.model.SetupException;
import proofroom.core.model.Verdict;

class TextChecksTest {
    private TryOut project;

    @BeforeEach
    void inFolder(@TempDir Path folder) {
        project = new TryOut(folder);
    }

    private Verdict verdict(String evaluator, String output, String expected) throws InterruptedException {
        return project.project("outputs: replies.jsonl", evaluator)
                .rows("replies.jsonl", "{'id': 'a', 'output': " + output + "}")
                .rows("cases.jsonl", "{'id': 'a', 'expected': {" + (expected == null ? "" : "'r': " + expected) + "}}")
                .verdicts()
                .get(0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            exact_match, output_field: t, reference_field: r | {'t': 'Cat'}        | 'Cat'          | PASS
            exact_match, output_field: t, reference_field: r | {'t': 'cat'}        | 'Cat'          | FAIL
            exact_match, output_field: t, reference_field: r | {'u': 'Cat'}        | 'Cat'          | FAIL
            exact_match, output_field: t, reference_field: r | {'t': 'Cat'}        |                | NOT_APPLICABLE
            exact_match, reference_field: r, normalize: true | ' STRASSE  1'       | 'Straße 1'     | PASS
            exact_match, reference_field: r                  | {'n': 3.0}          | '3'            | PASS
            exact_match, reference_field: r                  | {'a': 1, 'b': [2]}  | {'b': [2.0], 'a': 1} | PASS
            exact_match, reference_field: r                  | []                  | ''             | FAIL
            exact_match, value: 007                          | '7'                 |                | FAIL
            exact_match, value: 007, output_field: a.0.b     | {'a': [{'b': '007'}]} |              | PASS
            contains, reference_field: r                     | 'a red fox'         | ['red', 'fox'] | PASS
            contains, reference_field: r                     | 'a red fox'         | ['red', 'dog'] | FAIL
            contains, reference_field: r                     | 'a red fox'         | []             | NOT_APPLICABLE
            contains, value: caption                         | {'caption': 'fox'}  |                | FAIL
            regex, pattern: '^\\w+ \\d$'                     | '여우 1'             |                | PASS
            regex, pattern: '^\\d'                           | 'fox 1'             |                | FAIL
            regex, pattern: '(.*a){20}b', timeout_s: 0.05    | 'aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa' | | MISSING
            transcript_match, reference_field: r             | {'text': 'Hi, YOU!'} | 'hi you'      | PASS
            transcript_match, reference_field: r             | ''                  | ''             | PASS
            """)
    void judgesTheOutput(String evaluator, String output, String expected, Verdict.Status status) throws Exception {
        assertThat(verdict("type: " + evaluator, output, expected).status()).isEqualTo(status);
    }

    @Test
    void aSchemaMayReferToFilesBesideItAndTheyAreInItsVersion() throws Exception {
        String evaluator = "type: json_schema, schema_file: s.json";
        project.rows("s.json", "{'type': 'object', 'properties': {'n': {'$ref': '작은%20수.json'}}}")
                .rows("작은 수.json", "{'maximum': 3}");

        assertThat(verdict(evaluator, "{'n': 4}", null).reason()).isEqualTo("/n: must have a maximum value of 3");
        assertThat(verdict(evaluator, "'{\\'n\\': 3}'", null).passed()).isTrue();
        assertThat(verdict(evaluator, "'{not JSON'", null).failed()).isTrue();
        assertThat(project.version())
                .isNotEqualTo(project.rows("작은 수.json", "{'maximum': 4}").version());
    }

    @ParameterizedTest
    @ValueSource(strings = {"{'$ref': '%s'}", "{'$schema': '%s'}", "{'items': {'anyOf': [{'$ref': '%s'}]}}"})
    void aRemoteSchemaIsNeverFetched(String schema) throws IOException {
        try (MockWebServer server = new MockWebServer()) {
            server.enqueue(new MockResponse().setBody("{}"));
            project.rows("s.json", schema.formatted(server.url("/s.json")));

            assertThatThrownBy(() -> verdict("type: json_schema, schema_file: s.json", "[1]", null))
                    .isInstanceOf(SetupException.class)
                    .hasMessageContaining("is not fetched");
            assertThat(server.getRequestCount()).isZero();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"{'type': 'text'}", "{'pattern': '('}", "{'$ref': '#/nothing'}", "{'type': ", "[]", ""})
    void aFaultySchemaIsNamed(String schema) {
        project.rows("s.json", schema);

        assertThatThrownBy(() -> verdict("type: json_schema, schema_file: s.json", "1", null))
                .isInstanceOf(SetupException.class)
                .hasMessageContaining("s.json");
    }
}
