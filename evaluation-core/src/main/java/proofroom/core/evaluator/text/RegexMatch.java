package proofroom.core.evaluator.text;

import java.util.List;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import proofroom.core.evaluator.Check;
import proofroom.core.evaluator.EvaluatorType;
import proofroom.core.evaluator.Subject;
import proofroom.core.model.Message;
import proofroom.core.model.Verdict;
import proofroom.core.settings.Setting;
import proofroom.core.settings.Settings;
import proofroom.core.settings.ValueType;
import proofroom.core.textfile.Names;

/** Passes an output in which a pattern is found. */
public final class RegexMatch implements Check {
    private static final Setting<String> PATTERN = Setting.of(
                    "pattern", ValueType.text(), Message.of("Regular expression"))
            .required()
            .help(Message.of("In Java's syntax. Start it with `(?i)` to ignore case."));

    public static final EvaluatorType TYPE = new EvaluatorType(
            "regex",
            1,
            Message.of("Output matches a pattern"),
            Message.of("Passes where a regular expression is found anywhere in the output."),
            List.of(OutputField.SETTING, PATTERN, TimedSearch.TIMEOUT_S),
            RegexMatch::new);

    private final OutputField field;
    private final Pattern pattern;
    private final TimedSearch search;

    private RegexMatch(Settings settings) {
        field = OutputField.read(settings);
        search = TimedSearch.read(settings);

        try {
            pattern = Pattern.compile(Names.composed(settings.get(PATTERN)), Pattern.UNICODE_CHARACTER_CLASS);
        } catch (PatternSyntaxException e) {
            throw settings.mistake(
                    PATTERN,
                    Message.of(
                            "is not a regular expression: %s, near character %d.",
                            e.getDescription(), e.getIndex() + 1));
        }
    }

    @Override
    public Verdict evaluate(Subject subject) {
        return TimedSearch.orMissing(() -> field.checkText(
                subject,
                text -> search.find(pattern, text)
                        .map(match -> Verdict.pass(Message.of("The pattern matches %s.", OutputField.quoted(match))))
                        .orElseGet(() -> Verdict.fail(
                                Message.of("The pattern is not found in %s.", OutputField.quoted(text))))));
    }
}
