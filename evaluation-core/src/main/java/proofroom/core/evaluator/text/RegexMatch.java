package proofroom.core.evaluator.text;

import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import proofroom.core.evaluator.Check;
import proofroom.core.evaluator.EvaluatorType;
import proofroom.core.evaluator.Subject;
import proofroom.core.model.Verdict;
import proofroom.core.settings.Setting;
import proofroom.core.settings.Settings;
import proofroom.core.textfile.Names;

/** Passes an output in which a pattern is found. */
public final class RegexMatch implements Check {
    public static final EvaluatorType TYPE = new EvaluatorType("regex", 1, RegexMatch::new);

    private final OutputField field;
    private final Pattern pattern;
    private final TimedSearch search;

    private RegexMatch(Settings settings) {
        field = OutputField.read(settings);
        search = TimedSearch.read(settings);
        Setting given = settings.get("pattern");
        try {
            pattern = Pattern.compile(Names.composed(given.text().required()), Pattern.UNICODE_CHARACTER_CLASS);
        } catch (PatternSyntaxException e) {
            throw given.mistake("is not a regular expression: %s, near character %d."
                    .formatted(e.getDescription(), e.getIndex() + 1));
        }
    }

    @Override
    public Verdict evaluate(Subject subject) {
        return TimedSearch.orMissing(() -> field.checkText(
                subject,
                text -> search.find(pattern, text)
                        .map(match -> Verdict.pass("The pattern matches " + OutputField.quoted(match) + "."))
                        .orElseGet(
                                () -> Verdict.fail("The pattern is not found in " + OutputField.quoted(text) + "."))));
    }
}
